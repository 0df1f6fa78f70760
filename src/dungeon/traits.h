/* The traits of tiles as bits, for loops that cannot afford a call a tile. */
#ifndef MG_DUNGEON_TRAITS_H
#define MG_DUNGEON_TRAITS_H

#include "migung.h"

#include <stdbool.h>

/* Each means what migung_tile_traits says. */
typedef enum mg_trait {
    MG_TRAIT_BUILT = 1,
    MG_TRAIT_OPAQUE = 2,
    MG_TRAIT_ROOM_FLOOR = 4,
    MG_TRAIT_PASSAGE = 8,
    MG_TRAIT_DOORWAY = 16, /* of a passage, the part that is in a wall */
    MG_TRAIT_LEADS_UP = 32,
    MG_TRAIT_LEADS_DOWN = 64,
    MG_TRAIT_WALKABLE = MG_TRAIT_ROOM_FLOOR | MG_TRAIT_PASSAGE
} mg_trait;

enum {
    MG_TILE_VALUES = UINT8_MAX + 1
};

/* By a tile's value. 0 for a byte that is no tile, which no floor holds. */
extern const uint8_t mg_trait_bits[MG_TILE_VALUES];

/* Whether a tile has any of these traits. */
static inline bool mg_tile_has(uint8_t tile, int32_t traits) {
    return (mg_trait_bits[tile] & traits) != 0;
}

/* Words for a message about a byte that is no tile. */
typedef struct mg_tile_words {
    char text[64];
} mg_tile_words;

mg_tile_words mg_show_byte(uint8_t byte);
mg_tile_words mg_show_tile_kinds(void);

#endif
