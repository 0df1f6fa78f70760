/* The eight moves. A set of them is a byte, with bit n for move n. */
#ifndef MG_PATH_MOVES_H
#define MG_PATH_MOVES_H

#include "migung.h"
#include "path/specialised.h"

#include <stdbool.h>

/* Searches try moves in this order and take up the newest cell first, so where costs tie, a
 * straight step wins over a diagonal one. */
enum {
    MG_MOVE_NORTH_EAST,
    MG_MOVE_SOUTH_EAST,
    MG_MOVE_SOUTH_WEST,
    MG_MOVE_NORTH_WEST,
    MG_MOVE_NORTH,
    MG_MOVE_EAST,
    MG_MOVE_SOUTH,
    MG_MOVE_WEST,
    MG_MOVE_COUNT
};

enum {
    MG_STRAIGHT_MOVES = 0xF0,
    MG_ALL_MOVES = 0xFF
};

static inline int32_t mg_move_x(int32_t move) {
    static const int32_t change[MG_MOVE_COUNT] = {1, 1, -1, -1, 0, 1, 0, -1};
    return change[move];
}

static inline int32_t mg_move_y(int32_t move) {
    static const int32_t change[MG_MOVE_COUNT] = {-1, 1, 1, -1, -1, 0, 1, 0};
    return change[move];
}

MG_SPECIALISED migung_cell mg_cell_after(migung_cell cell, int32_t move, int32_t steps) {
    return (migung_cell){cell.x + mg_move_x(move) * steps, cell.y + mg_move_y(move) * steps};
}

static inline bool mg_same_cell(migung_cell a, migung_cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool mg_is_diagonal(int32_t move) {
    return move < MG_MOVE_NORTH;
}

static inline bool mg_has_move(uint32_t moves, int32_t move) {
    return (moves >> move & 1) != 0;
}

static inline int32_t mg_reverse_move(int32_t move) {
    return move ^ 2;
}

/* The straight and the diagonal move that lie `turns` quarters clockwise of north and north-east.
 * Only the two low bits of `turns` count, so it may itself be a move. */
static inline int32_t mg_straight_move(int32_t turns) {
    return MG_MOVE_NORTH + (turns & 3);
}

static inline int32_t mg_diagonal_move(int32_t turns) {
    return turns & 3;
}

/* For one who came straight to a cell with these legal moves: whether a wall has just ended on
 * their right or left. Only then can a shortest path need to turn that way here. */
MG_SPECIALISED bool mg_opens_right(uint32_t moves, int32_t heading) {
    return (moves >> mg_straight_move(heading + 1) & ~moves >> mg_diagonal_move(heading + 1) & 1) !=
           0;
}

MG_SPECIALISED bool mg_opens_left(uint32_t moves, int32_t heading) {
    return (moves >> mg_straight_move(heading + 3) & ~moves >> mg_diagonal_move(heading + 2) & 1) !=
           0;
}

#endif
