/* What the readers of an editable copy need to know of its edits. */
#ifndef MG_DUNGEON_EDIT_H
#define MG_DUNGEON_EDIT_H

#include "dungeon/dungeon.h"
#include "dungeon/traits.h"

enum {
    MG_RECENT_EDITS = 64
};

/* Where a floor was last edited, so that a traveller can catch up without reading all of it. */
struct mg_edits {
    uint64_t count;
    migung_cell recent[MG_RECENT_EDITS]; /* edit n is at n % MG_RECENT_EDITS */
    int32_t terrain_tiles;               /* those whose kind is not 0 */
    uint8_t *idle_terrain;               /* holds the layer while it is all 0, or is NULL */
};

static inline uint64_t mg_edit_count(const migung_floor *floor) {
    return floor->edits ? floor->edits->count : 0;
}

/* For a tile of a door: false if a game has made it into something else than a doorway. */
static inline bool mg_door_stands_on(const migung_floor *floor, migung_cell tile) {
    return !floor->edits ||
           mg_tile_has(floor->tiles[tile.y * floor->width + tile.x], MG_TRAIT_DOORWAY);
}

#endif
