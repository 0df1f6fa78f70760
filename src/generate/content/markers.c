#include "generate/content/markers.h"

#include "generate/common/canvas.h"
#include "generate/content/stages.h"

bool mg_is_free_floor(const migung_floor *floor, mg_point at) {
    return *mg_tile(floor, at.x, at.y) == MIGUNG_TILE_FLOOR &&
           mg_sides_with(floor, at, MIGUNG_TILE_DOORWAY) == 0;
}

bool mg_is_open_floor(const migung_floor *floor, mg_point at) {
    int32_t open = 0;
    for (int32_t y = -1; y <= 1; y++) {
        const uint8_t *row = mg_tile(floor, at.x - 1, at.y + y);
        for (int32_t x = 0; x < 3; x++)
            open += (row[x] == MIGUNG_TILE_FLOOR) + (row[x] == MG_TILE_MARKED);
    }
    return open == 9;
}

bool mg_find_middle_tile(const migung_floor *floor, int32_t room, mg_tile_test test,
                         const void *context, mg_point *spot) {
    mg_rect rect = MG_RECT_OF(&floor->rooms.items[room]);
    mg_point centre = mg_rect_centre(rect);
    if (mg_is_free_floor(floor, centre) && (!test || test(context, centre))) {
        *spot = centre;
        return true;
    }
    int32_t nearest = INT32_MAX;
    for (mg_point at = {rect.x, rect.y}; at.y < rect.y + rect.h; at.y++) {
        for (at.x = rect.x; at.x < rect.x + rect.w; at.x++) {
            if (mg_manhattan(at, centre) < nearest && mg_is_free_floor(floor, at) &&
                (!test || test(context, at))) {
                nearest = mg_manhattan(at, centre);
                *spot = at;
            }
        }
    }
    return nearest < INT32_MAX;
}

/* In a niche, that is towards the open side. Between two walls, it is away from the first. */
static int32_t facing_away_from_wall(const migung_floor *floor, mg_point at) {
    int32_t walls = mg_sides_with(floor, at, MIGUNG_TILE_WALL);
    if (walls == 0)
        return MIGUNG_NONE;
    int32_t lone_walls = walls & ~(walls >> 2 | walls << 2);
    int32_t choices = lone_walls ? lone_walls : walls;
    int32_t behind = 0;
    while (!(choices >> behind & 1))
        behind++;
    return mg_opposite(behind);
}

migung_marker *mg_add_marker(mg_content *content, int32_t kind, int32_t room, mg_point at) {
    migung_floor *floor = content->floor;
    if (!MG_RESERVE(content->attempt->allocator, &floor->markers, 1))
        return NULL;
    *mg_tile(floor, at.x, at.y) = MG_TILE_MARKED;
    migung_marker *marker = &floor->markers.items[floor->markers.count++];
    *marker =
        (migung_marker){at.x, at.y, kind, room, MIGUNG_NONE, facing_away_from_wall(floor, at)};
    return marker;
}

static uint8_t tile_under_marker(const mg_content *content, int32_t kind) {
    if (kind == MIGUNG_NAME_START && content->attempt->request->has_stairs_up)
        return MIGUNG_TILE_STAIRS_UP;
    if (kind == MIGUNG_NAME_EXIT && content->attempt->request->has_stairs_down)
        return MIGUNG_TILE_STAIRS_DOWN;
    return MIGUNG_TILE_FLOOR;
}

migung_status mg_lay_stairs(mg_content *content) {
    migung_floor *floor = content->floor;
    for (int32_t i = 0; i < floor->markers.count; i++) {
        const migung_marker *marker = &floor->markers.items[i];
        *mg_tile(floor, marker->x, marker->y) = tile_under_marker(content, marker->kind);
    }
    return MIGUNG_OK;
}
