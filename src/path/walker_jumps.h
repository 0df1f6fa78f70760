/* Straight jumps for a walker who is large, cuts corners or has a blocked end. They read the same
 * lanes as a plain walker's: the front of the body meets walls, and its back clears their ends. */
#ifndef MG_PATH_WALKER_JUMPS_H
#define MG_PATH_WALKER_JUMPS_H

#include "path/query.h"

/* The moves past the end of a wall, for one who cuts corners and came by `heading`. */
MG_SPECIALISED uint32_t mg_corners_to_cut(uint32_t legal, int32_t heading) {
    bool diagonal = mg_is_diagonal(heading);
    int32_t right_wall = mg_straight_move(heading + 1 + diagonal);
    int32_t left_wall = mg_straight_move(heading + 3);
    uint32_t right = (uint32_t)!mg_has_move(legal, right_wall)
                     << mg_diagonal_move(heading + diagonal);
    uint32_t left = (uint32_t)!mg_has_move(legal, left_wall) << mg_diagonal_move(heading + 3);
    return legal & (right | left);
}

/* The steps until a place is within `margin` of a target, or `most` if that is fewer. */
MG_SPECIALISED int32_t mg_steps_until_near(migung_cell from, int32_t heading, migung_cell target,
                                           int32_t margin, int32_t most) {
    int32_t across = target.x - from.x;
    int32_t down = target.y - from.y;
    int32_t aside = mg_move_x(heading) != 0 ? down : across;
    if (mg_abs(aside) > margin)
        return most;
    int32_t ahead = across * mg_move_x(heading) + down * mg_move_y(heading) - margin;
    return ahead > 0 ? mg_min(ahead, most) : most;
}

/* The lanes that a body covers. */
typedef struct mg_swath {
    const mg_lane_word *first;
    int32_t count;
    int32_t spacing; /* in words */
} mg_swath;

MG_SPECIALISED uint64_t mg_swath_bits(mg_swath swath, uint32_t word, bool walls) {
    uint64_t bits = 0;
    const mg_lane_word *lane = swath.first + word;
    for (int32_t i = 0; i < swath.count; i++, lane += swath.spacing)
        bits |= walls ? lane->walls : lane->stops;
    return bits;
}

MG_SPECIALISED bool mg_swath_has_wall(mg_swath swath, int32_t along) {
    return (mg_swath_bits(swath, (uint32_t)along / 64, true) >> (along & 63) & 1) != 0;
}

/* The steps from `along` to the next wall or stop in any lane. More than `most` if it is farther.
 */
MG_SPECIALISED int32_t mg_swath_scan(mg_swath swath, int32_t along, int32_t most, bool walls) {
    uint32_t word = (uint32_t)(along + 1) / 64;
    uint64_t bits = mg_swath_bits(swath, word, walls) & UINT64_MAX << ((along + 1) & 63);
    while (!bits) {
        if ((int32_t)++word * 64 - along > most)
            return most + 1;
        bits = mg_swath_bits(swath, word, walls);
    }
    return (int32_t)word * 64 + mg_lowest_bit(bits) - along;
}

/* From a regular place: the steps to the next place worth a look, or 0 if a wall comes first. */
MG_SPECIALISED int32_t mg_walker_jump(const mg_query *query, const mg_walker *walker,
                                      const mg_lane_word *lane, migung_cell from, int32_t heading) {
    const migung_grid *grid = walker->grid;
    int32_t most = mg_steps_until_near(from, heading, query->goal, 0, 64 * query->longest_scan);
    for (int32_t i = 0; i < walker->blocked_end_count; i++)
        most = mg_steps_until_near(from, heading, walker->blocked_ends[i], walker->size, most);

    mg_lane_place corner = mg_lane_place_of(grid, from, heading);
    mg_swath swath = {lane, walker->size, grid->lanes[heading - MG_MOVE_NORTH].words_per_lane};
    bool corner_leads = heading == MG_MOVE_NORTH || heading == MG_MOVE_WEST;
    int32_t front = corner.along + (corner_leads ? 0 : walker->size - 1);
    int32_t back = front - (walker->size - 1);

    /* Most jumps meet a wall before anything else, and then one scan is enough. */
    int32_t horizon = most + front - back;
    int32_t to_stop = mg_swath_scan(swath, back, horizon, false);
    if (!walker->cuts_corners && to_stop <= horizon && mg_swath_has_wall(swath, back + to_stop))
        return 0;

    int32_t to_wall = mg_swath_scan(swath, front, most, true);
    if (to_wall == 1)
        return 0;
    if (grid->directions)
        most = mg_min(most, mg_swath_scan(swath, front, most, false));
    int32_t steps = mg_min(most, to_wall - 1);

    /* One who cuts corners turns a step before the wall beside them has ended. */
    int32_t early = walker->cuts_corners;
    int32_t to_turn = early ? mg_swath_scan(swath, back + 1, steps - 1, false) : to_stop;
    if (to_turn <= steps - early)
        return to_turn;
    if (steps == most)
        return steps;
    migung_cell last = mg_cell_after(from, heading, steps);
    return early && mg_corners_to_cut(mg_regular_moves(walker, last), heading) ? steps : 0;
}

#endif
