/* A floor as a small graph to plan a walk on. Its stops are the start, the exit, the keys and the
 * doors, and a hop joins two stops that have no door between them. */
#ifndef MG_ROUTE_STOPS_H
#define MG_ROUTE_STOPS_H

#include "route/traveller.h"

enum {
    MG_START_STOP,
    MG_EXIT_STOP
};

typedef struct mg_stop {
    migung_cell cell;
    const migung_door *door; /* or NULL */
    uint64_t key, lock;      /* the key that lies here, and the door's lock: one bit, or none */
    uint64_t keys_beside;    /* those that are one hop away */
    int32_t first_hop, end_hop;
} mg_stop;

typedef struct mg_hop {
    int32_t to;
    uint32_t length; /* in tenths of a straight step */
} mg_hop;

typedef struct mg_stops {
    const migung_allocator *allocator;
    const migung_floor *floor;
    uint64_t small_locks;
    migung_grid *grid; /* in which the door of each stop is barred */
    MG_ARRAY(mg_stop) stops;
    MG_ARRAY(mg_hop) hops;
} mg_stops;

/* For a floor with a start and an exit. Release `graph` even on failure. */
migung_status mg_stops_find(mg_stops *graph, const migung_traveller *traveller, int32_t floor,
                            migung_search *search, migung_error *error);
void mg_stops_release(mg_stops *graph);

/* A walker can step into a barred door, but not on. A stop that is no door stays as it is. */
void mg_bar_stop(const mg_stops *graph, int32_t stop, bool is_barred);

#endif
