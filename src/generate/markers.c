#include "generate/markers.h"

#include "generate/canvas.h"
#include "generate/stages.h"

static uint8_t tile_towards(const migung_floor *floor, mg_point at, int32_t direction) {
    return *mg_tile(floor, at.x + mg_step_x(direction), at.y + mg_step_y(direction));
}

bool mg_is_free_floor(const migung_floor *floor, mg_point at) {
    if (*mg_tile(floor, at.x, at.y) != MIGUNG_TILE_FLOOR)
        return false;
    for (int32_t direction = 0; direction < 4; direction++) {
        if (tile_towards(floor, at, direction) == MIGUNG_TILE_DOORWAY)
            return false;
    }
    return true;
}

bool mg_is_open_floor(const migung_floor *floor, mg_point at) {
    for (int32_t y = at.y - 1; y <= at.y + 1; y++) {
        const uint8_t *row = mg_tile(floor, at.x - 1, y);
        for (int32_t x = 0; x < 3; x++) {
            if (row[x] != MIGUNG_TILE_FLOOR && row[x] != MG_TILE_MARKED)
                return false;
        }
    }
    return true;
}

/* In a niche, that is towards the open side. Between two walls, it is away from the first. */
static int32_t facing_away_from_wall(const migung_floor *floor, mg_point at) {
    int32_t facing = MIGUNG_NONE;
    for (int32_t behind = 0; behind < 4; behind++) {
        if (tile_towards(floor, at, behind) != MIGUNG_TILE_WALL)
            continue;
        if (tile_towards(floor, at, mg_opposite(behind)) != MIGUNG_TILE_WALL)
            return mg_opposite(behind);
        if (facing == MIGUNG_NONE)
            facing = mg_opposite(behind);
    }
    return facing;
}

migung_marker *mg_add_marker(mg_work *work, int32_t kind, int32_t room, mg_point at) {
    migung_floor *floor = work->floor;
    if (!MG_RESERVE(work->allocator, &floor->markers, 1))
        return NULL;
    *mg_tile(floor, at.x, at.y) = MG_TILE_MARKED;
    migung_marker *marker = &floor->markers.items[floor->markers.count++];
    *marker =
        (migung_marker){at.x, at.y, kind, room, MIGUNG_NONE, facing_away_from_wall(floor, at)};
    return marker;
}

static uint8_t tile_under_marker(const mg_work *work, int32_t kind) {
    if (kind == MIGUNG_NAME_START && work->floor_index > 0)
        return MIGUNG_TILE_STAIRS_UP;
    if (kind == MIGUNG_NAME_EXIT && work->floor_index < work->settings->floors_count - 1)
        return MIGUNG_TILE_STAIRS_DOWN;
    return MIGUNG_TILE_FLOOR;
}

migung_status mg_lay_stairs(mg_work *work) {
    migung_floor *floor = work->floor;
    for (int32_t i = 0; i < floor->markers.count; i++) {
        const migung_marker *marker = &floor->markers.items[i];
        *mg_tile(floor, marker->x, marker->y) = tile_under_marker(work, marker->kind);
    }
    return MIGUNG_OK;
}
