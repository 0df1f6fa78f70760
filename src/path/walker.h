/* Where a walker fits and may step, by the settings of a search. All is worked out from the grid as
 * it is needed and nothing is kept, so edits cost no more, and threads can still share a grid. */
#ifndef MG_PATH_WALKER_H
#define MG_PATH_WALKER_H

#include "base/rect.h"
#include "path/grid.h"
#include "path/search.h"

/* Its place is the top left cell of its body. */
typedef struct mg_walker {
    const migung_grid *grid;
    uint32_t allowed_moves;
    int32_t size;
    bool cuts_corners;
    int32_t blocked_end_count;
    migung_cell blocked_ends[2]; /* places under which every cell counts as open */
} mg_walker;

mg_walker mg_walker_of(const migung_search *search, const migung_grid *grid);

/* The same for one way, whose ends may be blocked if the search allows that. */
mg_walker mg_walker_between(const migung_search *search, const migung_grid *grid, migung_cell start,
                            migung_cell goal);

/* Whether it is all on open cells, with no thin wall between them. Any place may be asked about. */
bool mg_walker_fits(const mg_walker *walker, migung_cell place);

/* The slow half of the two functions at the end. */
uint32_t mg_irregular_moves(const mg_walker *walker, migung_cell place, bool inbound);

/* Whether the grid's own moves are the walker's. */
static inline bool mg_walker_is_plain(const mg_walker *walker) {
    return walker->size == 1 && !walker->cuts_corners && walker->blocked_end_count == 0;
}

/* ---- For places where the walker fits ---- */

/* What multiplies the cost of a step to a place: the dearest terrain under the body. */
static inline int32_t mg_walker_terrain(const mg_walker *walker, migung_cell place) {
    const migung_grid *grid = walker->grid;
    int32_t dearest = 1;
    if (grid->rough_count == 0)
        return dearest;
    const uint8_t *row = grid->terrain + mg_grid_index(grid, place);
    for (int32_t y = 0; y < walker->size; y++, row += grid->stride) {
        for (int32_t x = 0; x < walker->size; x++)
            dearest = mg_max(dearest, row[x]);
    }
    return dearest;
}

/* Whether the body touches a blocked end or a blocked direction, so that terrain alone does not
 * tell its moves. */
MG_SPECIALISED bool mg_is_irregular(const mg_walker *walker, migung_cell place) {
    for (int32_t i = 0; i < walker->blocked_end_count; i++) {
        migung_cell end = walker->blocked_ends[i];
        if (mg_abs(place.x - end.x) <= walker->size && mg_abs(place.y - end.y) <= walker->size)
            return true;
    }
    const migung_grid *grid = walker->grid;
    for (int32_t y = 0; grid->directions && y < walker->size; y++) {
        for (int32_t x = 0; x < walker->size; x++) {
            if (mg_is_near_blocked_direction(grid,
                                             mg_grid_index(grid, place) + y * grid->stride + x))
                return true;
        }
    }
    return false;
}

MG_SPECIALISED uint32_t mg_moves_of_part(const mg_walker *walker, int32_t index) {
    const migung_grid *grid = walker->grid;
    uint32_t moves = grid->moves[index];
    for (int32_t move = 0; walker->cuts_corners && mg_is_diagonal(move); move++) {
        int32_t corner = index + mg_move_y(move) * grid->stride + mg_move_x(move);
        moves |= (uint32_t)(grid->terrain[corner] != 0) << move;
    }
    return moves;
}

/* Elsewhere, a body can make the moves that every cell of its rim can, and each can be undone. */
MG_SPECIALISED uint32_t mg_regular_moves(const mg_walker *walker, migung_cell place) {
    int32_t stride = walker->grid->stride;
    int32_t last = walker->size - 1;
    int32_t top_left = mg_grid_index(walker->grid, place);
    int32_t bottom_right = top_left + last * stride + last;
    uint32_t moves = walker->allowed_moves & mg_moves_of_part(walker, top_left);
    for (int32_t i = 0; i < last; i++) {
        moves &= mg_moves_of_part(walker, top_left + 1 + i);
        moves &= mg_moves_of_part(walker, top_left + (1 + i) * stride);
        moves &= mg_moves_of_part(walker, bottom_right - i);
        moves &= mg_moves_of_part(walker, bottom_right - i * stride);
    }
    return moves;
}

static inline uint32_t mg_walker_moves(const mg_walker *walker, migung_cell place) {
    return mg_is_irregular(walker, place) ? mg_irregular_moves(walker, place, false)
                                          : mg_regular_moves(walker, place);
}

/* Bit n: the walker may step here from the place at move n. */
static inline uint32_t mg_walker_inbound(const mg_walker *walker, migung_cell place) {
    if (mg_walker_is_plain(walker))
        return walker->grid->inbound[mg_grid_index(walker->grid, place)] & walker->allowed_moves;
    return mg_is_irregular(walker, place) ? mg_irregular_moves(walker, place, true)
                                          : mg_regular_moves(walker, place);
}

#endif
