/* What is on a tile. Each call reads one list, so that no dungeon has to carry an index. */
#include "base/rect.h"
#include "dungeon/dungeon.h"
#include "dungeon/traits.h"

int32_t migung_door_on_tile(const migung_floor *floor, int32_t x, int32_t y) {
    if (!mg_tile_has(migung_tile_at(floor, x, y), MG_TRAIT_DOORWAY))
        return MIGUNG_NONE;
    for (int32_t i = 0; i < floor->doors.count; i++) {
        if (mg_rect_has(MG_RECT_OF(&floor->doors.items[i]), (mg_point){x, y}))
            return i;
    }
    return MIGUNG_NONE;
}

int32_t migung_room_on_tile(const migung_floor *floor, int32_t x, int32_t y) {
    int32_t door = migung_door_on_tile(floor, x, y);
    if (door != MIGUNG_NONE)
        return floor->doors.items[door].room;
    /* The rectangle of a room that is no rectangle also holds rock, and perhaps a corridor. */
    if (mg_tile_has(migung_tile_at(floor, x, y), MG_TRAIT_OPAQUE | MG_TRAIT_PASSAGE))
        return MIGUNG_NONE;
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        if (mg_rect_has(MG_RECT_OF(&floor->rooms.items[i]), (mg_point){x, y}))
            return i;
    }
    return MIGUNG_NONE;
}

int32_t migung_marker_on_tile(const migung_floor *floor, int32_t x, int32_t y) {
    for (int32_t i = 0; i < floor->markers.count; i++) {
        if (floor->markers.items[i].x == x && floor->markers.items[i].y == y)
            return i;
    }
    return MIGUNG_NONE;
}
