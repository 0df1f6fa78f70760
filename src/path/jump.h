/* Jump point search (Harabor and Grastien, 2011).
 *
 * On plain ground many paths tie. It is enough to follow those that take their diagonal steps
 * first, and these turn only where a wall ends. So a closed cell offers not its neighbours, but
 * the nearest cells, ahead or off a diagonal, at which such a turn can be made.
 *
 * A move is skipped only if a way as good lies among the cell's eight neighbours. A blocked
 * direction there may bar that way, so jumps end at such a cell, and every move is tried from it.
 *
 * Below, `walker` is the query's. As an argument, it can be a constant NULL. */
#ifndef MG_PATH_JUMP_H
#define MG_PATH_JUMP_H

#include "path/bits.h"
#include "path/walker_jumps.h"

/* The most steps that a diagonal takes before it waits its turn on the open list. */
enum {
    LONGEST_DIAGONAL = 16
};
_Static_assert(4 * 2 * LONGEST_DIAGONAL <= MG_OPEN_BATCH, "one cell's offers must fit in a batch");

/* The first word of the lane in which a cell lies. */
MG_SPECIALISED const mg_lane_word *lane_through(const migung_grid *grid, migung_cell cell,
                                                int32_t heading) {
    mg_lane_place place = {mg_lane_place_of(grid, cell, heading).lane, 0};
    return mg_lane_word_at(grid, place, heading);
}

/* How many words on the lane of `heading` lies after a move. */
MG_SPECIALISED ptrdiff_t lane_change(const migung_grid *grid, int32_t move, int32_t heading) {
    ptrdiff_t lanes = mg_move_x(heading) == 0 ? mg_move_x(move) : mg_move_y(move);
    return lanes * grid->lanes[heading - MG_MOVE_NORTH].words_per_lane;
}

/* The steps straight ahead to the goal or the next cell worth a look, or 0 if a wall comes first.
 */
MG_SPECIALISED int32_t jump_straight(const mg_query *query, const mg_walker *walker,
                                     const mg_lane_word *lane, migung_cell from, int32_t heading) {
    if (walker)
        return mg_walker_jump(query, walker, lane, from, heading);
    mg_lane_place origin = mg_lane_place_of(query->grid, from, heading);
    int32_t along = origin.along + 1;
    const mg_lane_word *word = lane + ((uint32_t)along >> 6);
    uint64_t stops = word->stops & UINT64_MAX << (along & 63);
    /* Most jumps meet a wall within their first word, and cannot meet the goal. */
    mg_lane_place goal = mg_lane_place_of(query->grid, query->goal, heading);
    if ((stops & (0 - stops) & word->walls) != 0 && goal.lane != origin.lane)
        return 0;

    along &= ~63;
    for (int32_t words = query->longest_scan; !stops; along += 64)
        stops = (++word)->stops | (uint64_t)(--words == 0) << 63;
    int32_t bit = mg_lowest_bit(stops);
    along += bit;
    if (goal.lane == origin.lane && goal.along > origin.along && goal.along < along)
        return goal.along - origin.along;
    return (word->walls >> bit & 1) ? 0 : along - origin.along;
}

/* The moves by which a path that takes its diagonals first can go on. */
MG_SPECIALISED uint32_t onward_moves(const mg_walker *walker, uint32_t legal, int32_t heading) {
    uint32_t fan = 1U << mg_straight_move(heading) | 1U << mg_straight_move(heading + 1);
    if (walker && walker->cuts_corners)
        return mg_corners_to_cut(legal, heading) |
               (legal & (1U << heading | (mg_is_diagonal(heading) ? fan : 0)));
    uint32_t right = 1U << mg_straight_move(heading + 1) | 1U << mg_diagonal_move(heading);
    uint32_t left = 1U << mg_straight_move(heading + 3) | 1U << mg_diagonal_move(heading + 3);
    uint32_t turns = right * mg_opens_right(legal, heading) | left * mg_opens_left(legal, heading);
    return legal & (1U << heading | (mg_is_diagonal(heading) ? fan : turns));
}

MG_SPECIALISED void offer_straight(const mg_query *query, migung_cell from, int64_t cost,
                                   int32_t move, int32_t steps, bool traced) {
    if (steps > 0)
        mg_offer(query, mg_cell_after(from, move, steps), move,
                 cost + (int64_t)steps * query->search->straight, traced);
}

MG_SPECIALISED bool is_irregular(const mg_query *query, const mg_walker *walker, migung_cell cell) {
    return walker ? mg_is_irregular(walker, cell)
                  : mg_is_near_blocked_direction(query->grid, mg_grid_index(query->grid, cell));
}

MG_SPECIALISED uint32_t legal_moves_at(const mg_query *query, const mg_walker *walker,
                                       migung_cell cell) {
    return walker ? mg_regular_moves(walker, cell)
                  : query->grid->moves[mg_grid_index(query->grid, cell)];
}

/* Walks a diagonal, and offers what the two straight jumps from each of its cells find. A cell
 * where they find something is marked, for the way back, but need not wait on the open list. */
MG_SPECIALISED void sweep_diagonal(const mg_query *query, const mg_walker *walker,
                                   const mg_closed_cell *from, int32_t move, bool traced) {
    int32_t left = mg_straight_move(move);
    int32_t right = mg_straight_move(move + 1);
    migung_cell cell = from->cell;
    int64_t cost = from->cost;
    const mg_lane_word *left_lane = lane_through(query->grid, cell, left);
    const mg_lane_word *right_lane = lane_through(query->grid, cell, right);
    uint32_t legal = 1U << move;
    for (int32_t steps = 1; mg_has_move(legal, move); steps++) {
        cell = mg_cell_after(cell, move, 1);
        cost += query->search->diagonal;
        legal = legal_moves_at(query, walker, cell);
        if (steps == query->longest_diagonal || mg_same_cell(cell, query->goal) ||
            is_irregular(query, walker, cell) ||
            (walker && walker->cuts_corners && mg_corners_to_cut(legal, move))) {
            mg_offer(query, cell, move, cost, traced);
            return;
        }
        left_lane += lane_change(query->grid, move, left);
        right_lane += lane_change(query->grid, move, right);
        int32_t left_steps = jump_straight(query, walker, left_lane, cell, left);
        int32_t right_steps = jump_straight(query, walker, right_lane, cell, right);
        if (left_steps == 0 && right_steps == 0)
            continue;
        if (!mg_mark_way(query, cell, move, cost))
            return;
        offer_straight(query, cell, cost, left, left_steps, traced);
        offer_straight(query, cell, cost, right, right_steps, traced);
    }
}

MG_SPECIALISED void offer_jump(const mg_query *query, const mg_walker *walker,
                               const mg_closed_cell *from, uint32_t moves, int32_t move,
                               bool traced) {
    if (!mg_has_move(moves, move))
        return;
    if (mg_is_diagonal(move))
        sweep_diagonal(query, walker, from, move, traced);
    else
        offer_straight(query, from->cell, from->cost, move,
                       jump_straight(query, walker, lane_through(query->grid, from->cell, move),
                                     from->cell, move),
                       traced);
}

/* Written out, so that each scan is compiled for its own direction. */
MG_SPECIALISED void offer_jumps(const mg_query *query, const mg_walker *walker,
                                const mg_closed_cell *from, uint32_t moves, bool traced) {
    offer_jump(query, walker, from, moves, MG_MOVE_NORTH_EAST, traced);
    offer_jump(query, walker, from, moves, MG_MOVE_SOUTH_EAST, traced);
    offer_jump(query, walker, from, moves, MG_MOVE_SOUTH_WEST, traced);
    offer_jump(query, walker, from, moves, MG_MOVE_NORTH_WEST, traced);
    offer_jump(query, walker, from, moves, MG_MOVE_NORTH, traced);
    offer_jump(query, walker, from, moves, MG_MOVE_EAST, traced);
    offer_jump(query, walker, from, moves, MG_MOVE_SOUTH, traced);
    offer_jump(query, walker, from, moves, MG_MOVE_WEST, traced);
}

/* `unrolled` is for the commonest searches, since it takes eight times the code. */
MG_SPECIALISED mg_outcome search_jumps(mg_query *query, const mg_walker *walker, bool traced,
                                       bool unrolled) {
    mg_closed_cell visit;
    mg_outcome outcome;
    while ((outcome = mg_close_next_in_reach(query, walker, &visit, traced)) == MG_SEARCHING) {
        bool irregular = is_irregular(query, walker, visit.cell);
        if (walker && irregular) {
            mg_offer_walker_steps(query, &visit);
            continue;
        }
        uint32_t legal = legal_moves_at(query, walker, visit.cell);
        uint32_t moves =
            visit.cost > 0 && !irregular ? onward_moves(walker, legal, visit.move) : legal;
        if (unrolled) {
            offer_jumps(query, walker, &visit, moves, traced);
            continue;
        }
        for (uint32_t rest = moves; rest != 0; rest &= rest - 1)
            offer_jump(query, walker, &visit, moves, mg_lowest_bit(rest), traced);
    }
    return outcome;
}

/* For a grid with no blocked directions, and a walker who has no setting but a size or a reach. A
 * size of 0 stands for no walker. */
MG_SPECIALISED mg_outcome search_simple_jumps(mg_query *query, int32_t size) {
    migung_grid grid;
    mg_query own = mg_private_query(query, &grid);
    grid.directions = NULL; /* as it was, but now the compiler drops each test of it */
    const mg_walker walker = {.grid = &grid, .allowed_moves = MG_ALL_MOVES, .size = size};
    mg_outcome outcome = search_jumps(&own, size > 0 ? &walker : NULL, false, true);
    query->expanded = own.expanded;
    return outcome;
}

#endif
