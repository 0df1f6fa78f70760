#include "geometry/lining.h"

#include "dungeon/traits.h"

#include <string.h>

/* NULL without memory. */
static uint8_t *layer_with_margin(const migung_allocator *allocator, const migung_floor *floor,
                                  const uint8_t *layer, uint8_t beyond) {
    size_t width = (size_t)floor->width;
    size_t wider = width + 2 * (size_t)MG_LINING_MARGIN;
    size_t taller = (size_t)floor->height + 2 * (size_t)MG_LINING_MARGIN;
    uint8_t *result = mg_allocate(allocator, taller, wider);
    if (!result)
        return NULL;
    memset(result, beyond, taller * wider);
    for (size_t y = 0; y < (size_t)floor->height; y++)
        memcpy(&result[(y + MG_LINING_MARGIN) * wider + MG_LINING_MARGIN], &layer[y * width],
               width);
    return result;
}

static void wall_in_open_tiles(const migung_floor *lined) {
    for (int32_t i = 0; i < lined->width * lined->height; i++) {
        if (mg_tile_has(lined->tiles[i], MG_TRAIT_OPAQUE))
            continue;
        for (int32_t near = 0; near < 9; near++) {
            uint8_t *tile = &lined->tiles[i + (near / 3 - 1) * lined->width + near % 3 - 1];
            if (!mg_tile_has(*tile, MG_TRAIT_BUILT))
                *tile = MIGUNG_TILE_WALL;
        }
    }
}

static bool move_rooms_and_doors(const migung_allocator *allocator, const migung_floor *floor,
                                 migung_floor *lined) {
    if (!MG_RESERVE(allocator, &lined->rooms, floor->rooms.count) ||
        !MG_RESERVE(allocator, &lined->doors, floor->doors.count))
        return false;
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        migung_room room = floor->rooms.items[i];
        room.x += MG_LINING_MARGIN;
        room.y += MG_LINING_MARGIN;
        lined->rooms.items[lined->rooms.count++] = room;
    }
    for (int32_t i = 0; i < floor->doors.count; i++) {
        migung_door door = floor->doors.items[i];
        door.x += MG_LINING_MARGIN;
        door.y += MG_LINING_MARGIN;
        lined->doors.items[lined->doors.count++] = door;
    }
    return true;
}

bool mg_line_floor(const migung_allocator *allocator, const migung_floor *floor,
                   migung_floor *lined) {
    *lined = (migung_floor){
        .width = floor->width + 2 * MG_LINING_MARGIN,
        .height = floor->height + 2 * MG_LINING_MARGIN,
        .tiles = layer_with_margin(allocator, floor, floor->tiles, MIGUNG_TILE_ROCK),
    };
    if (!lined->tiles)
        return false;
    wall_in_open_tiles(lined);
    if (floor->terrain)
        lined->terrain = layer_with_margin(allocator, floor, floor->terrain, 0);
    return (lined->terrain || !floor->terrain) && move_rooms_and_doors(allocator, floor, lined);
}

void mg_release_lined_floor(const migung_allocator *allocator, migung_floor *lined) {
    mg_release(allocator, lined->doors.items);
    mg_release(allocator, lined->rooms.items);
    mg_release(allocator, lined->terrain);
    mg_release(allocator, lined->tiles);
}
