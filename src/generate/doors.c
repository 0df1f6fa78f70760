/* Decides which doorways get a door, and which stay open arches. */
#include "generate/doors.h"

#include "generate/canvas.h"
#include "generate/stages.h"

/* Whether a door that is already hung lies within two steps, on either face. */
static bool faces_a_door(const migung_floor *floor, const migung_door *door) {
    ptrdiff_t step = mg_is_east_or_west(door->facing) ? 1 : floor->width;
    ptrdiff_t along = mg_is_east_or_west(door->facing) ? floor->width : 1;
    const uint8_t *tile = mg_tile(floor, door->x, door->y);
    for (int32_t i = 0; i < door->w * door->h; i++, tile += along) {
        /* Both faces are walkable, so a tile lies beyond each. */
        if (tile[step] == MG_TILE_SHUT || tile[2 * step] == MG_TILE_SHUT ||
            tile[-step] == MG_TILE_SHUT || tile[-2 * step] == MG_TILE_SHUT)
            return true;
    }
    return false;
}

bool mg_try_to_hang(migung_floor *floor, migung_door *door, migung_door_kind kind) {
    if (faces_a_door(floor, door))
        return false;
    door->kind = (int32_t)kind;
    mg_paint(floor, MG_RECT_OF(door), MG_TILE_SHUT);
    return true;
}

void mg_unhang(migung_floor *floor, migung_door *door) {
    door->kind = MIGUNG_DOOR_ARCH;
    door->lock = MIGUNG_NONE;
    mg_paint(floor, MG_RECT_OF(door), MIGUNG_TILE_DOORWAY);
}

void mg_restore_doorways(migung_floor *floor) {
    for (int32_t i = 0; i < floor->doors.count; i++)
        mg_paint(floor, MG_RECT_OF(&floor->doors.items[i]), MIGUNG_TILE_DOORWAY);
}

/* Locked doors come first, and then those that a prefab's author drew, so that it is always the
 * ordinary doorway that gives way and stays an arch. */
static void hang_required_doors(migung_floor *floor) {
    for (int32_t i = 0; i < floor->doors.count; i++) {
        if (floor->doors.items[i].kind == MIGUNG_DOOR_LOCKED)
            mg_paint(floor, MG_RECT_OF(&floor->doors.items[i]), MG_TILE_SHUT);
    }
    for (int32_t i = 0; i < floor->doors.count; i++) {
        migung_door *door = &floor->doors.items[i];
        if (door->passage == MIGUNG_NONE && !mg_try_to_hang(floor, door, MIGUNG_DOOR_SHUT))
            mg_unhang(floor, door);
    }
}

migung_status mg_hang_doors(mg_work *work) {
    migung_floor *floor = work->floor;
    mg_random random = mg_stream_of(work, MG_STREAM_DOORS);
    hang_required_doors(floor);
    for (int32_t i = 0; i < floor->doors.count; i++) {
        migung_door *door = &floor->doors.items[i];
        /* Drawn for locked doors too, so that a lock changes no door but those that it faces. */
        bool stays_open = mg_random_chance(&random, work->settings->doors_arch_share);
        if (!stays_open && door->kind == MIGUNG_DOOR_ARCH && door->passage != MIGUNG_NONE)
            mg_try_to_hang(floor, door, MIGUNG_DOOR_SHUT);
    }
    mg_restore_doorways(floor);
    return MIGUNG_OK;
}
