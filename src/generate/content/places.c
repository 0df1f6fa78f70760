#include "generate/content/places.h"

#include "generate/common/canvas.h"
#include "generate/content/markers.h"
#include "recipe/spawn.h"

enum {
    NORTH_OR_SOUTH = 1 << MIGUNG_NORTH | 1 << MIGUNG_SOUTH,
    EAST_OR_WEST = 1 << MIGUNG_EAST | 1 << MIGUNG_WEST
};

bool mg_tile_suits(const migung_floor *floor, mg_point at, int32_t place) {
    if (place == MG_PLACE_OPEN)
        return mg_is_open_floor(floor, at);
    if (place == MG_PLACE_WALL || place == MG_PLACE_CORNER) {
        int32_t walls = mg_sides_with(floor, at, MIGUNG_TILE_WALL);
        int32_t axes = ((walls & NORTH_OR_SOUTH) != 0) + ((walls & EAST_OR_WEST) != 0);
        if (axes < (place == MG_PLACE_CORNER ? 2 : 1))
            return false;
    }
    uint8_t tile = *mg_tile(floor, at.x, at.y);
    return (tile == MIGUNG_TILE_FLOOR || tile == MG_TILE_MARKED) &&
           mg_sides_with(floor, at, MIGUNG_TILE_DOORWAY) == 0;
}

bool mg_is_at_terrain(const migung_floor *floor, mg_point at, int32_t kind) {
    for (int32_t way = MIGUNG_NORTH; way <= MIGUNG_WEST; way++) {
        mg_point next = {at.x + mg_step_x(way), at.y + mg_step_y(way)};
        if (*mg_tile(floor, next.x, next.y) == MIGUNG_TILE_WATER &&
            migung_floor_terrain_at(floor, next.x, next.y) == kind)
            return true;
    }
    return migung_floor_terrain_at(floor, at.x, at.y) == kind;
}

int32_t mg_count_suitable_tiles(const migung_floor *floor, const migung_room *room, int32_t place) {
    int32_t count = 0;
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++)
            count += mg_tile_suits(floor, (mg_point){x, y}, place);
    }
    return count;
}
