/* Decides which doorways get a door, and which stay open arches. */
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

migung_status mg_hang_doors(mg_work *work) {
    migung_floor *floor = work->floor;
    mg_random random = mg_stream_of(work, MG_STREAM_DOORS);
    for (int32_t i = 0; i < floor->doors.count; i++) {
        migung_door *door = &floor->doors.items[i];
        if (!mg_random_chance(&random, work->settings->doors_arch_share) &&
            !faces_a_door(floor, door)) {
            door->kind = MIGUNG_DOOR_SHUT;
            mg_paint(floor, MG_RECT_OF(door), MG_TILE_SHUT);
        }
    }
    for (int32_t i = 0; i < floor->doors.count; i++)
        mg_paint(floor, MG_RECT_OF(&floor->doors.items[i]), MIGUNG_TILE_DOORWAY);
    return MIGUNG_OK;
}
