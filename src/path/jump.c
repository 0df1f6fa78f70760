/* Jump point search (Harabor and Grastien, 2011), for diagonals that cut no corner.
 *
 * On plain ground many paths tie. It is enough to follow those that take their diagonal steps
 * first, and these turn only where a wall ends. So a closed cell offers not its neighbours, but
 * the next cell in each useful direction at which such a turn can be made. */
#include "path/bits.h"
#include "path/query.h"

/* The steps straight ahead to the goal or the next cell worth a look, or 0 if a wall comes first.
 */
MG_SPECIALISED int32_t jump_straight(const mg_query *query, migung_cell from, int32_t heading) {
    mg_lane_place origin = mg_lane_place_of(query->grid, from, heading);
    int32_t along = origin.along + 1;
    const mg_lane_word *word =
        mg_lane_word_at(query->grid, (mg_lane_place){origin.lane, along}, heading);
    uint64_t stops = word->stops & UINT64_MAX << (along & 63);
    for (along &= ~63; !stops; along += 64)
        stops = (++word)->stops;
    int32_t bit = mg_lowest_bit(stops);
    along += bit;

    mg_lane_place goal = mg_lane_place_of(query->grid, query->goal, heading);
    if (goal.lane == origin.lane && goal.along > origin.along && goal.along < along)
        return goal.along - origin.along;
    return (word->walls >> bit & 1) ? 0 : along - origin.along;
}

/* The steps along a diagonal to the goal, or to a cell from which a straight jump finds something.
 * 0 if a wall comes first. */
MG_SPECIALISED int32_t jump_diagonally(const mg_query *query, migung_cell cell, int32_t heading) {
    const migung_grid *grid = query->grid;
    for (int32_t steps = 1; mg_has_move(grid->moves[mg_grid_index(grid, cell)], heading); steps++) {
        cell = mg_cell_after(cell, heading, 1);
        if (mg_same_cell(cell, query->goal) ||
            jump_straight(query, cell, mg_straight_move(heading)) ||
            jump_straight(query, cell, mg_straight_move(heading + 1)))
            return steps;
    }
    return 0;
}

/* The moves by which a path that takes its diagonals first can go on. */
static inline uint32_t onward_moves(uint32_t legal, int32_t heading) {
    uint32_t onward = 1U << heading;
    if (mg_is_diagonal(heading))
        return legal &
               (onward | 1U << mg_straight_move(heading) | 1U << mg_straight_move(heading + 1));
    if (mg_opens_right(legal, heading))
        onward |= 1U << mg_straight_move(heading + 1) | 1U << mg_diagonal_move(heading);
    if (mg_opens_left(legal, heading))
        onward |= 1U << mg_straight_move(heading + 3) | 1U << mg_diagonal_move(heading + 3);
    return legal & onward;
}

MG_SPECIALISED void offer_jump(const mg_query *query, const mg_visit *from, uint32_t moves,
                               int32_t move, bool traced) {
    if (!mg_has_move(moves, move))
        return;
    int32_t steps = mg_is_diagonal(move) ? jump_diagonally(query, from->cell, move)
                                         : jump_straight(query, from->cell, move);
    if (steps > 0)
        mg_offer(query, mg_cell_after(from->cell, move, steps), move,
                 from->cost + steps * mg_move_cost(query->search, move), traced);
}

MG_SPECIALISED mg_outcome search_jumps(mg_query *query, bool traced) {
    mg_visit visit;
    mg_outcome outcome;
    while ((outcome = mg_close_next(query, &visit, traced)) == MG_SEARCHING) {
        uint32_t moves = query->grid->moves[visit.index];
        if (visit.cost > 0)
            moves = onward_moves(moves, visit.move);
        /* Written out, so that each scan is compiled for its own direction. */
        offer_jump(query, &visit, moves, MG_MOVE_NORTH_EAST, traced);
        offer_jump(query, &visit, moves, MG_MOVE_SOUTH_EAST, traced);
        offer_jump(query, &visit, moves, MG_MOVE_SOUTH_WEST, traced);
        offer_jump(query, &visit, moves, MG_MOVE_NORTH_WEST, traced);
        offer_jump(query, &visit, moves, MG_MOVE_NORTH, traced);
        offer_jump(query, &visit, moves, MG_MOVE_EAST, traced);
        offer_jump(query, &visit, moves, MG_MOVE_SOUTH, traced);
        offer_jump(query, &visit, moves, MG_MOVE_WEST, traced);
    }
    return outcome;
}

mg_outcome mg_run_jump_search(mg_query *query) {
    return query->search->trace ? search_jumps(query, true) : search_jumps(query, false);
}
