/* A traveller, and the route that they lay down leg by leg. */
#ifndef MG_ROUTE_TRAVELLER_H
#define MG_ROUTE_TRAVELLER_H

#include "route/floor_grid.h"

typedef struct mg_floor_view {
    uint64_t keys; /* those that the traveller holds */
    int32_t small_keys;
    mg_prop *props;      /* one a tile; NULL until the first is set */
    bool has_new_props;  /* laying one may have opened a door, which must be shut again */
    uint64_t edits_seen; /* how many of the floor's the grid reflects */
    mg_access access;    /* what the grid reflects now */
    migung_grid *grid;   /* NULL until a route needs it */
} mg_floor_view;

struct migung_traveller {
    migung_allocator allocator;
    const migung_dungeon *dungeon;
    mg_floor_view *views; /* one a floor */
    int32_t view_count;
    bool knows_secrets;
    MG_ARRAY(migung_place) places;
    migung_route route;
};

/* The grid of a floor for one who holds `keys`. It is the traveller's, and a later call for the
 * same floor changes it. */
migung_status mg_traveller_grid(migung_traveller *traveller, int32_t floor, uint64_t keys,
                                const migung_grid **grid, migung_error *error);

/* Starts a route that is `found` until a leg is not. */
void mg_route_begin(migung_traveller *traveller);

/* Adds the way between two cells of a floor. NULL for either stands for a marker that an unsound
 * dungeon lacks, to which there is no way. */
migung_status mg_route_add_leg(migung_traveller *traveller, migung_search *search, int32_t floor,
                               uint64_t keys, const migung_cell *from, const migung_cell *to,
                               migung_error *error);

/* Likewise, over a grid of the caller's. */
migung_status mg_route_add_path(migung_traveller *traveller, migung_search *search, int32_t floor,
                                const migung_grid *grid, migung_cell from, migung_cell to,
                                migung_error *error);

/* A route that is not found loses its places and its cost, unless it `keeps_part`. */
const migung_route *mg_route_finish(migung_traveller *traveller, bool keeps_part);

/* Fills `cell` and returns it, or returns NULL for no marker. */
const migung_cell *mg_cell_of_marker(const migung_marker *marker, migung_cell *cell);

#endif
