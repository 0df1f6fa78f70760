/* A floor as a grid to look across. */
#include "base/error.h"
#include "dungeon/edit.h"
#include "route/floor_grid.h"

static void shut_doors(uint8_t *clear, const migung_floor *floor) {
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        if (!migung_door_traits_of(door->kind)->has_leaf)
            continue;
        for (int32_t nth = 0; nth < mg_door_tile_count(door); nth++) {
            migung_cell tile = mg_door_tile(door, nth);
            if (mg_door_stands_on(floor, tile))
                clear[tile.y * floor->width + tile.x] = 0;
        }
    }
}

migung_status migung_floor_sight_grid(const migung_dungeon *dungeon, int32_t floor,
                                      migung_grid **grid, migung_error *error) {
    *grid = NULL;
    migung_status status = mg_require_floor(dungeon, floor, error);
    if (status != MIGUNG_OK)
        return status;

    const migung_floor *source = &dungeon->floors.items[floor];
    size_t area = (size_t)source->width * (size_t)source->height;
    uint8_t *clear = mg_allocate(&dungeon->allocator, area, 1);
    if (!clear)
        return mg_fail_no_memory(error);
    for (size_t i = 0; i < area; i++)
        clear[i] = !mg_tile_has(source->tiles[i], MG_TRAIT_OPAQUE);
    shut_doors(clear, source);
    status =
        migung_grid_new(source->width, source->height, clear, &dungeon->allocator, grid, error);
    mg_release(&dungeon->allocator, clear);
    return status;
}
