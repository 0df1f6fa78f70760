/* Blocked directions, which make ledges and thin walls. They are folded into each cell's moves, so
 * that searches pay nothing for them. */
#include "base/error.h"
#include "path/grid.h"

#include <string.h>

static uint32_t direction_bit(int32_t straight_move) {
    return 1U << (straight_move - MG_MOVE_NORTH);
}

static bool may_leave(const migung_grid *grid, migung_cell cell, int32_t straight_move) {
    return (grid->directions[mg_grid_index(grid, cell)] & direction_bit(straight_move)) == 0;
}

static bool may_turn(const migung_grid *grid, migung_cell cell, int32_t first, int32_t second) {
    return may_leave(grid, cell, first) && may_leave(grid, mg_cell_after(cell, first, 1), second);
}

bool mg_directions_allow(const migung_grid *grid, migung_cell from, int32_t move) {
    if (!mg_is_diagonal(move))
        return may_leave(grid, from, move);
    int32_t left = mg_straight_move(move);
    int32_t right = mg_straight_move(move + 1);
    return may_turn(grid, from, left, right) && may_turn(grid, from, right, left);
}

static bool has_blocked_direction_around(const migung_grid *grid, migung_cell centre) {
    for (int32_t y = centre.y - 1; y <= centre.y + 1; y++) {
        for (int32_t x = centre.x - 1; x <= centre.x + 1; x++) {
            if (migung_grid_blocked_directions(grid, x, y) != 0)
                return true;
        }
    }
    return false;
}

void mg_apply_directions(migung_grid *grid, migung_cell cell) {
    int32_t index = mg_grid_index(grid, cell);
    uint32_t by_terrain = grid->moves[index];
    grid->inbound[index] = (uint8_t)by_terrain;
    grid->directions[index] &= MG_ALL_DIRECTIONS;
    if (!has_blocked_direction_around(grid, cell))
        return;

    grid->directions[index] |= MG_NEAR_BLOCKED_DIRECTION;
    for (int32_t move = 0; move < MG_MOVE_COUNT; move++) {
        if (!mg_has_move(by_terrain, move))
            continue;
        if (!mg_directions_allow(grid, cell, move))
            grid->moves[index] &= (uint8_t) ~(1U << move);
        if (!mg_directions_allow(grid, mg_cell_after(cell, move, 1), mg_reverse_move(move)))
            grid->inbound[index] &= (uint8_t) ~(1U << move);
    }
}

bool mg_reserve_directions(migung_grid *grid) {
    if (grid->directions)
        return true;
    size_t count = (size_t)grid->stride * (size_t)grid->height;
    grid->directions = mg_allocate_zeroed(&grid->allocator, count, 2);
    if (!grid->directions)
        return false;
    grid->inbound = memcpy(grid->directions + count, grid->moves, count);
    return true;
}

uint32_t migung_grid_blocked_directions(const migung_grid *grid, int32_t x, int32_t y) {
    migung_cell cell = {x, y};
    if (!grid->directions || !mg_grid_has(grid, cell))
        return 0;
    return grid->directions[mg_grid_index(grid, cell)] & MG_ALL_DIRECTIONS;
}

migung_status migung_grid_set_blocked_directions(migung_grid *grid, int32_t x, int32_t y,
                                                 uint32_t directions, migung_error *error) {
    migung_cell cell = {x, y};
    migung_status status = mg_grid_require(grid, cell, "the cell", error);
    if (status != MIGUNG_OK)
        return status;
    if (directions > MG_ALL_DIRECTIONS)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the blocked directions are %lld, but must be from 0 to 15: a sum of north "
                       "1, east 2, south 4 and west 8",
                       (long long)directions);
    if (directions == migung_grid_blocked_directions(grid, x, y))
        return MIGUNG_OK;
    if (!mg_reserve_directions(grid))
        return mg_fail_no_memory(error);
    grid->directions[mg_grid_index(grid, cell)] = (uint8_t)directions;
    mg_derive_moves_around(grid, cell);
    return MIGUNG_OK;
}
