/* The one place that says what each kind of tile and of door is. */
#include "dungeon/traits.h"

#include "base/text.h"

#define TILE_KINDS(X)                                                                              \
    X(ROCK, "rock", MG_TRAIT_OPAQUE)                                                               \
    X(WALL, "wall", MG_TRAIT_BUILT | MG_TRAIT_OPAQUE)                                              \
    X(WATER, "water", MG_TRAIT_BUILT)                                                              \
    X(CORRIDOR, "corridor", MG_TRAIT_BUILT | MG_TRAIT_PASSAGE)                                     \
    X(DOORWAY, "doorway", MG_TRAIT_BUILT | MG_TRAIT_PASSAGE | MG_TRAIT_DOORWAY)                    \
    X(FLOOR, "floor", MG_TRAIT_BUILT | MG_TRAIT_ROOM_FLOOR)                                        \
    X(STAIRS_UP, "stairs_up", MG_TRAIT_BUILT | MG_TRAIT_ROOM_FLOOR | MG_TRAIT_LEADS_UP)            \
    X(STAIRS_DOWN, "stairs_down", MG_TRAIT_BUILT | MG_TRAIT_ROOM_FLOOR | MG_TRAIT_LEADS_DOWN)

static const migung_door_traits door_traits[] = {
    [MIGUNG_DOOR_SHUT] = {.name = "door", .has_leaf = 1},
    [MIGUNG_DOOR_ARCH] = {.name = "arch"},
    [MIGUNG_DOOR_LOCKED] = {.name = "locked", .has_leaf = 1, .locked = 1},
    [MIGUNG_DOOR_SECRET] = {.name = "secret", .has_leaf = 1, .hidden = 1},
    [MIGUNG_DOOR_ONE_WAY] = {.name = "one_way", .has_leaf = 1, .one_way = 1},
};

#define AS_BITS(kind, text, bits) [MIGUNG_TILE_##kind] = (bits),

const uint8_t mg_trait_bits[MG_TILE_VALUES] = {TILE_KINDS(AS_BITS)};

#define HAS(bits, trait) (((bits)&MG_TRAIT_##trait) != 0)
#define AS_STRUCT(kind, text, bits)                                                                \
    [MIGUNG_TILE_##kind] = {                                                                       \
        .name = (text),                                                                            \
        .tile = MIGUNG_TILE_##kind,                                                                \
        .walkable = HAS(bits, WALKABLE),                                                           \
        .opaque = HAS(bits, OPAQUE),                                                               \
        .built = HAS(bits, BUILT),                                                                 \
        .room_floor = HAS(bits, ROOM_FLOOR),                                                       \
        .passage = HAS(bits, PASSAGE),                                                             \
        .floor_step = HAS(bits, LEADS_DOWN) - HAS(bits, LEADS_UP),                                 \
    },

/* By a tile's value. The row of a byte that is no tile has no name. */
static const migung_tile_traits tile_traits[MG_TILE_VALUES] = {TILE_KINDS(AS_STRUCT)};

const migung_tile_traits *migung_tile_traits_of(uint8_t tile) {
    static const migung_tile_traits unknown = {
        .name = "unknown", .tile = MIGUNG_TILE_ROCK, .opaque = 1};
    return tile_traits[tile].name ? &tile_traits[tile] : &unknown;
}

int32_t migung_tile_kind_count(void) {
    int32_t count = 0;
    for (int32_t tile = 0; tile < MG_TILE_VALUES; tile++)
        count += tile_traits[tile].name != NULL;
    return count;
}

const migung_tile_traits *migung_tile_kind_at(int32_t index) {
    int32_t passed = 0;
    for (int32_t tile = 0; tile < MG_TILE_VALUES; tile++) {
        if (tile_traits[tile].name && passed++ == index)
            return &tile_traits[tile];
    }
    return NULL;
}

int32_t migung_tile_is_walkable(uint8_t tile) {
    return mg_tile_has(tile, MG_TRAIT_WALKABLE);
}

int32_t migung_door_kind_count(void) {
    return (int32_t)(sizeof door_traits / sizeof door_traits[0]);
}

const migung_door_traits *migung_door_traits_of(int32_t kind) {
    static const migung_door_traits unknown = {.name = "unknown", .has_leaf = 1};
    return kind >= 0 && kind < migung_door_kind_count() ? &door_traits[kind] : &unknown;
}

mg_tile_words mg_show_byte(uint8_t byte) {
    mg_tile_words words;
    mg_text text = mg_text_over(words.text, sizeof words.text);
    mg_text_format(&text, byte > ' ' && byte < 0x7F ? "'%c'" : "byte %d", byte);
    return words;
}

mg_tile_words mg_show_tile_kinds(void) {
    mg_tile_words words;
    mg_text text = mg_text_over(words.text, sizeof words.text);
    mg_text_format(&text, "a space or one of");
    for (int32_t i = 0; i < migung_tile_kind_count(); i++) {
        int32_t character = migung_tile_kind_at(i)->tile;
        if (character != ' ')
            mg_text_format(&text, " %c", character);
    }
    return words;
}
