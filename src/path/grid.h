/* A grid's terrain, and what is worked out from it so that searches need not look around. */
#ifndef MG_PATH_GRID_H
#define MG_PATH_GRID_H

#include "base/memory.h"
#include "path/moves.h"

/* 64 cells of a lane, the first in the lowest bit. */
typedef struct mg_lane_word {
    uint64_t stops; /* where a jump ends: at a wall, or at a cell worth a look */
    uint64_t walls; /* which of those cannot be entered from the cell before */
} mg_lane_word;

/* The rows or columns as one straight move meets them, so that every scan runs towards higher bits.
 * Each lane ends in a wall. */
typedef struct mg_lanes {
    mg_lane_word *words;
    int32_t words_per_lane;
} mg_lanes;

typedef struct mg_lane_place {
    int32_t lane, along;
} mg_lane_place;

/* The bits of a cell's `directions`. */
enum {
    MG_ALL_DIRECTIONS = 15,        /* bit n: no step leaves by migung_direction n */
    MG_NEAR_BLOCKED_DIRECTION = 16 /* the cell or one of its eight neighbours has such a bit */
};

struct migung_grid {
    migung_allocator allocator;
    int32_t width, height;
    int32_t stride;      /* width + 1: a blocked cell parts each row from the next */
    int32_t rough_count; /* cells that cost more than plain ground */
    uint8_t *bordered;   /* the terrain, with a blocked row above and below */
    uint8_t *terrain;    /* points into `bordered` */
    uint8_t *moves;      /* each cell's legal moves; none for a blocked one */
    mg_lanes lanes[4];   /* north, east, south and west */
    uint8_t *directions; /* NULL until one is blocked */
    uint8_t *inbound;    /* bit n: the neighbour at move n may step here; till then, `moves` */
};

static inline int32_t mg_grid_index(const migung_grid *grid, migung_cell cell) {
    return cell.y * grid->stride + cell.x;
}

static inline bool mg_grid_has(const migung_grid *grid, migung_cell cell) {
    return cell.x >= 0 && cell.x < grid->width && cell.y >= 0 && cell.y < grid->height;
}

static inline bool mg_is_near_blocked_direction(const migung_grid *grid, int32_t index) {
    return grid->directions && (grid->directions[index] & MG_NEAR_BLOCKED_DIRECTION) != 0;
}

MG_SPECIALISED mg_lane_place mg_lane_place_of(const migung_grid *grid, migung_cell cell,
                                              int32_t heading) {
    switch (heading) {
    case MG_MOVE_NORTH:
        return (mg_lane_place){cell.x, grid->height - 1 - cell.y};
    case MG_MOVE_EAST:
        return (mg_lane_place){cell.y, cell.x};
    case MG_MOVE_SOUTH:
        return (mg_lane_place){cell.x, cell.y};
    default:
        return (mg_lane_place){cell.y, grid->width - 1 - cell.x};
    }
}

MG_SPECIALISED mg_lane_word *mg_lane_word_at(const migung_grid *grid, mg_lane_place place,
                                             int32_t heading) {
    const mg_lanes *lanes = &grid->lanes[heading - MG_MOVE_NORTH];
    return lanes->words + (place.lane * lanes->words_per_lane + (place.along >> 6));
}

/* MIGUNG_BAD_INPUT for a cell off the map. `what` names it, as in "the goal". */
migung_status mg_grid_require(const migung_grid *grid, migung_cell cell, const char *what,
                              migung_error *error);

/* Brings all that is worked out up to date with one cell's terrain and directions. */
void mg_derive_moves_around(migung_grid *grid, migung_cell centre);

/* Makes room for blocked directions, so that setting them cannot fail. False without memory. */
bool mg_reserve_directions(migung_grid *grid);

/* For a move between two cells of a grid that has `directions`. A diagonal needs both ways round
 * its corner free. */
bool mg_directions_allow(const migung_grid *grid, migung_cell from, int32_t move);

/* Narrows the moves that a cell's terrain allows, in a grid that has `directions`. */
void mg_apply_directions(migung_grid *grid, migung_cell cell);

/* Makes the lanes from the grid's moves. False without memory. */
bool mg_lanes_build(migung_grid *grid);

/* Brings the lanes up to date with one cell's moves. */
void mg_lanes_update(migung_grid *grid, migung_cell cell);

#endif
