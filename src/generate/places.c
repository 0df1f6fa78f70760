#include "generate/places.h"

#include "generate/canvas.h"
#include "generate/markers.h"
#include "recipe/spawn.h"

bool mg_tile_suits(const migung_floor *floor, mg_point at, int32_t place) {
    const uint8_t *tile = mg_tile(floor, at.x, at.y);
    if (*tile != MIGUNG_TILE_FLOOR && *tile != MG_TILE_MARKED)
        return false;
    uint8_t north = tile[-floor->width];
    uint8_t south = tile[floor->width];
    uint8_t west = tile[-1];
    uint8_t east = tile[1];
    if (north == MIGUNG_TILE_DOORWAY || south == MIGUNG_TILE_DOORWAY ||
        west == MIGUNG_TILE_DOORWAY || east == MIGUNG_TILE_DOORWAY)
        return false;

    bool wall_north_or_south = north == MIGUNG_TILE_WALL || south == MIGUNG_TILE_WALL;
    bool wall_west_or_east = west == MIGUNG_TILE_WALL || east == MIGUNG_TILE_WALL;
    switch (place) {
    case MG_PLACE_WALL:
        return wall_north_or_south || wall_west_or_east;
    case MG_PLACE_CORNER:
        return wall_north_or_south && wall_west_or_east;
    case MG_PLACE_OPEN:
        return mg_is_open_floor(floor, at);
    default:
        return true;
    }
}

int32_t mg_count_suitable_tiles(const migung_floor *floor, const migung_room *room, int32_t place) {
    int32_t count = 0;
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++)
            count += mg_tile_suits(floor, (mg_point){x, y}, place);
    }
    return count;
}
