/* A view's memory. All that a cast can need is reserved before it begins, so it cannot fail. */
#ifndef MG_SIGHT_VIEW_H
#define MG_SIGHT_VIEW_H

#include "sight/beam.h"

/* The rays between two slopes, which have yet to cross the row at this depth. */
typedef struct mg_waiting_beam {
    int64_t low, high;
    int64_t depth;
} mg_waiting_beam;

/* A bit for each cell of the window, in lanes that are its rows or its columns. */
typedef struct mg_seen_lanes {
    MG_ARRAY(uint64_t) words;
    int32_t words_per_lane;
    int32_t first_used, used_count; /* every other lane is clear */
} mg_seen_lanes;

struct migung_view {
    migung_allocator allocator;
    mg_rect window;        /* the part of the grid that holds every cell in range */
    mg_seen_lanes rows;    /* what is seen to the north and south */
    mg_seen_lanes columns; /* to the east and west */
    migung_cell eye;       /* in neither */
    int32_t seen_count;
    MG_ARRAY(migung_cell) cells;       /* empty until they are asked for */
    MG_ARRAY(int32_t) half_widths;     /* by depth, the last column in range; radius + 1 of them */
    MG_ARRAY(mg_waiting_beam) waiting; /* a stack */
};

/* Fills a view whose lanes are clear, and whose eye, window and half widths are set. */
void mg_cast_shadows(migung_view *view, const migung_grid *grid);

#endif
