#include "path/grid.h"

#include "base/error.h"
#include "base/rect.h"

#include <string.h>

enum {
    GRID_MAX_SIDE = 8192
};

/* Free of branches, so that the compiler does a row many cells at a time. */
static inline uint8_t legal_moves(const uint8_t *here, ptrdiff_t stride) {
    int north = here[-stride] != 0;
    int east = here[1] != 0;
    int south = here[stride] != 0;
    int west = here[-1] != 0;
    int moves = north << MG_MOVE_NORTH | east << MG_MOVE_EAST | south << MG_MOVE_SOUTH |
                west << MG_MOVE_WEST;
    moves |= (north & east & (here[1 - stride] != 0)) << MG_MOVE_NORTH_EAST;
    moves |= (south & east & (here[1 + stride] != 0)) << MG_MOVE_SOUTH_EAST;
    moves |= (south & west & (here[-1 + stride] != 0)) << MG_MOVE_SOUTH_WEST;
    moves |= (north & west & (here[-1 - stride] != 0)) << MG_MOVE_NORTH_WEST;
    return (uint8_t)(moves * (*here != 0));
}

static void derive_all_moves(migung_grid *grid) {
    const uint8_t *restrict terrain = grid->terrain;
    uint8_t *restrict moves = grid->moves;
    int32_t stride = grid->stride;
    int32_t count = stride * grid->height;
    int32_t rough_count = 0;
    for (int32_t i = 0; i < count; i++) {
        moves[i] = legal_moves(terrain + i, stride);
        rough_count += terrain[i] > 1;
    }
    grid->rough_count = rough_count;
}

static bool fill_grid(migung_grid *grid, const uint8_t *terrain) {
    size_t width = (size_t)grid->width;
    size_t height = (size_t)grid->height;
    size_t stride = (size_t)grid->stride;
    size_t border = stride + 1;
    grid->bordered = mg_allocate_zeroed(&grid->allocator, stride * height + 2 * border, 1);
    grid->moves = mg_allocate(&grid->allocator, stride * height, 1);
    if (!grid->bordered || !grid->moves)
        return false;

    grid->terrain = grid->bordered + border;
    grid->inbound = grid->moves;
    for (size_t y = 0; y < height; y++) {
        if (terrain)
            memcpy(grid->terrain + y * stride, terrain + y * width, width);
        else
            memset(grid->terrain + y * stride, 1, width);
    }
    derive_all_moves(grid);
    return mg_lanes_build(grid);
}

migung_status migung_grid_new(int32_t width, int32_t height, const uint8_t *terrain,
                              const migung_allocator *allocator, migung_grid **grid,
                              migung_error *error) {
    *grid = NULL;
    if (width < 1 || width > GRID_MAX_SIDE || height < 1 || height > GRID_MAX_SIDE)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the grid is %d x %d, but each side must be from 1 to %d", width, height,
                       GRID_MAX_SIDE);

    migung_allocator memory = mg_allocator_or_default(allocator);
    migung_grid *made = mg_allocate(&memory, 1, sizeof *made);
    if (!made)
        return mg_fail_no_memory(error);
    *made =
        (migung_grid){.allocator = memory, .width = width, .height = height, .stride = width + 1};
    if (!fill_grid(made, terrain)) {
        migung_grid_free(made);
        return mg_fail_no_memory(error);
    }
    *grid = made;
    return MIGUNG_OK;
}

void migung_grid_free(migung_grid *grid) {
    if (!grid)
        return;
    migung_allocator allocator = grid->allocator;
    for (int32_t i = 0; i < 4; i++)
        mg_release(&allocator, grid->lanes[i].words);
    mg_release(&allocator, grid->directions);
    mg_release(&allocator, grid->moves);
    mg_release(&allocator, grid->bordered);
    mg_release(&allocator, grid);
}

int32_t migung_grid_width(const migung_grid *grid) {
    return grid->width;
}

int32_t migung_grid_height(const migung_grid *grid) {
    return grid->height;
}

uint8_t migung_grid_at(const migung_grid *grid, int32_t x, int32_t y) {
    migung_cell cell = {x, y};
    return mg_grid_has(grid, cell) ? grid->terrain[mg_grid_index(grid, cell)] : 0;
}

migung_status mg_grid_require(const migung_grid *grid, migung_cell cell, const char *what,
                              migung_error *error) {
    if (mg_grid_has(grid, cell))
        return MIGUNG_OK;
    return mg_fail(error, MIGUNG_BAD_INPUT, "",
                   "%s %d,%d is off the map; x must be from 0 to %d, and y from 0 to %d", what,
                   cell.x, cell.y, grid->width - 1, grid->height - 1);
}

/* A cell's moves, and its bits in the lanes, depend on its neighbours alone. */
void mg_derive_moves_around(migung_grid *grid, migung_cell centre) {
    for (int32_t y = mg_max(centre.y - 1, 0); y < mg_min(centre.y + 2, grid->height); y++) {
        for (int32_t x = mg_max(centre.x - 1, 0); x < mg_min(centre.x + 2, grid->width); x++) {
            migung_cell cell = {x, y};
            int32_t index = mg_grid_index(grid, cell);
            grid->moves[index] = legal_moves(grid->terrain + index, grid->stride);
            if (grid->directions)
                mg_apply_directions(grid, cell);
            mg_lanes_update(grid, cell);
        }
    }
}

migung_status migung_grid_set(migung_grid *grid, int32_t x, int32_t y, uint8_t terrain,
                              migung_error *error) {
    migung_cell cell = {x, y};
    migung_status status = mg_grid_require(grid, cell, "the cell", error);
    if (status != MIGUNG_OK)
        return status;
    uint8_t *stored = &grid->terrain[mg_grid_index(grid, cell)];
    grid->rough_count += (terrain > 1) - (*stored > 1);
    *stored = terrain;
    mg_derive_moves_around(grid, cell);
    return MIGUNG_OK;
}
