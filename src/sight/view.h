/* A view's memory. All that a cast can need is reserved before it begins, so it cannot fail. */
#ifndef MG_SIGHT_VIEW_H
#define MG_SIGHT_VIEW_H

#include "sight/beam.h"

/* A beam that has yet to cross the row at this depth. */
typedef struct mg_waiting_beam {
    mg_beam beam;
    int32_t depth;
} mg_waiting_beam;

struct migung_view {
    migung_allocator allocator;
    mg_rect window;                    /* the part of the grid that holds every cell in range */
    MG_ARRAY(uint8_t) seen;            /* by cell of the window; 1 for those of `cells` alone */
    MG_ARRAY(migung_cell) cells;       /* with room for one more than the window has */
    MG_ARRAY(int32_t) half_widths;     /* by depth, the last column in range; radius + 1 of them */
    MG_ARRAY(mg_waiting_beam) waiting; /* a stack */
};

/* Replaces a view's `cells` with those that the eye sees. Its window and half widths are set. */
void mg_cast_shadows(migung_view *view, const migung_grid *grid, migung_cell eye);

#endif
