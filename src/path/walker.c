#include "path/walker.h"

static mg_rect body_at(const mg_walker *walker, migung_cell place) {
    return (mg_rect){place.x, place.y, walker->size, walker->size};
}

static bool counts_as_open(const mg_walker *walker, migung_cell cell) {
    if (walker->grid->terrain[mg_grid_index(walker->grid, cell)] != 0)
        return true;
    for (int32_t i = 0; i < walker->blocked_end_count; i++) {
        if (mg_rect_has(body_at(walker, walker->blocked_ends[i]), (mg_point){cell.x, cell.y}))
            return true;
    }
    return false;
}

/* A body can stand astride a ledge, which is blocked one way, but not a wall, blocked both ways. */
static bool has_thin_wall(const migung_grid *grid, migung_cell cell, int32_t move) {
    return grid->directions && !mg_directions_allow(grid, cell, move) &&
           !mg_directions_allow(grid, mg_cell_after(cell, move, 1), mg_reverse_move(move));
}

bool mg_walker_fits(const mg_walker *walker, migung_cell place) {
    const migung_grid *grid = walker->grid;
    if (walker->size == 1)
        return mg_grid_has(grid, place) && counts_as_open(walker, place);
    if (!mg_rect_holds((mg_rect){0, 0, grid->width, grid->height}, body_at(walker, place)))
        return false;
    for (int32_t y = 0; y < walker->size; y++) {
        for (int32_t x = 0; x < walker->size; x++) {
            migung_cell cell = {place.x + x, place.y + y};
            if (!counts_as_open(walker, cell) ||
                (x > 0 && has_thin_wall(grid, cell, MG_MOVE_WEST)) ||
                (y > 0 && has_thin_wall(grid, cell, MG_MOVE_NORTH)))
                return false;
        }
    }
    return true;
}

static bool directions_allow_body(const mg_walker *walker, migung_cell from, int32_t move) {
    for (int32_t y = 0; walker->grid->directions && y < walker->size; y++) {
        for (int32_t x = 0; x < walker->size; x++) {
            if (!mg_directions_allow(walker->grid, (migung_cell){from.x + x, from.y + y}, move))
                return false;
        }
    }
    return true;
}

static bool clears_corner(const mg_walker *walker, uint32_t fitting, int32_t move) {
    return !mg_is_diagonal(move) || walker->cuts_corners ||
           (mg_has_move(fitting, mg_straight_move(move)) &&
            mg_has_move(fitting, mg_straight_move(move + 1)));
}

uint32_t mg_irregular_moves(const mg_walker *walker, migung_cell place, bool inbound) {
    uint32_t fitting = 0;
    for (int32_t move = 0; move < MG_MOVE_COUNT; move++)
        fitting |= (uint32_t)mg_walker_fits(walker, mg_cell_after(place, move, 1)) << move;

    uint32_t moves = 0;
    for (int32_t move = 0; move < MG_MOVE_COUNT; move++) {
        if (!mg_has_move(fitting, move) || !clears_corner(walker, fitting, move))
            continue;
        migung_cell from = inbound ? mg_cell_after(place, move, 1) : place;
        if (directions_allow_body(walker, from, inbound ? mg_reverse_move(move) : move))
            moves |= 1U << move;
    }
    return moves & walker->allowed_moves;
}

mg_walker mg_walker_of(const migung_search *search, const migung_grid *grid) {
    return (mg_walker){.grid = grid,
                       .allowed_moves = search->allowed_moves,
                       .size = search->settings.size,
                       .cuts_corners = search->settings.cuts_corners};
}

mg_walker mg_walker_between(const migung_search *search, const migung_grid *grid, migung_cell start,
                            migung_cell goal) {
    mg_walker walker = mg_walker_of(search, grid);
    const migung_cell ends[] = {start, goal};
    for (int32_t i = 0; search->settings.allows_blocked_ends && i < 2; i++) {
        if (!mg_walker_fits(&walker, ends[i]))
            walker.blocked_ends[walker.blocked_end_count++] = ends[i];
    }
    return walker;
}
