/* The one place that says what each kind of tile and of door is. */
#include "dungeon/traits.h"

#define TILE_ROW(value, ...) [value] = {.tile = (value), __VA_ARGS__}

const migung_tile_traits mg_tile_traits[MG_TILE_VALUES] = {
    TILE_ROW(MIGUNG_TILE_ROCK, .name = "rock", .opaque = 1),
    TILE_ROW(MIGUNG_TILE_WALL, .name = "wall", .built = 1, .opaque = 1),
    TILE_ROW(MIGUNG_TILE_WATER, .name = "water", .built = 1),
    TILE_ROW(MIGUNG_TILE_CORRIDOR, .name = "corridor", .built = 1, .walkable = 1, .passage = 1),
    TILE_ROW(MIGUNG_TILE_DOORWAY, .name = "doorway", .built = 1, .walkable = 1, .passage = 1),
    TILE_ROW(MIGUNG_TILE_FLOOR, .name = "floor", .built = 1, .walkable = 1, .room_floor = 1),
    TILE_ROW(MIGUNG_TILE_STAIRS_UP, .name = "stairs_up", .built = 1, .walkable = 1, .room_floor = 1,
             .floor_step = -1),
    TILE_ROW(MIGUNG_TILE_STAIRS_DOWN, .name = "stairs_down", .built = 1, .walkable = 1,
             .room_floor = 1, .floor_step = 1),
};

static const migung_door_traits door_traits[] = {
    [MIGUNG_DOOR_SHUT] = {.name = "door", .has_leaf = 1},
    [MIGUNG_DOOR_ARCH] = {.name = "arch"},
    [MIGUNG_DOOR_LOCKED] = {.name = "locked", .has_leaf = 1, .locked = 1},
};

const migung_tile_traits *migung_tile_traits_of(uint8_t tile) {
    static const migung_tile_traits unknown = {
        .name = "unknown", .tile = MIGUNG_TILE_ROCK, .opaque = 1};
    return mg_tile_traits[tile].name ? &mg_tile_traits[tile] : &unknown;
}

int32_t migung_tile_kind_count(void) {
    int32_t count = 0;
    for (int32_t tile = 0; tile < MG_TILE_VALUES; tile++)
        count += mg_tile_traits[tile].name != NULL;
    return count;
}

const migung_tile_traits *migung_tile_kind_at(int32_t index) {
    int32_t passed = 0;
    for (int32_t tile = 0; tile < MG_TILE_VALUES; tile++) {
        if (mg_tile_traits[tile].name && passed++ == index)
            return &mg_tile_traits[tile];
    }
    return NULL;
}

int32_t migung_tile_is_walkable(uint8_t tile) {
    return mg_tile_traits[tile].walkable;
}

int32_t migung_door_kind_count(void) {
    return (int32_t)(sizeof door_traits / sizeof door_traits[0]);
}

const migung_door_traits *migung_door_traits_of(int32_t kind) {
    static const migung_door_traits unknown = {.name = "unknown", .has_leaf = 1};
    return kind >= 0 && kind < migung_door_kind_count() ? &door_traits[kind] : &unknown;
}
