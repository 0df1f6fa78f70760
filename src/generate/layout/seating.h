/* Seats the rooms of a plan in the partition, so that each link can be a short corridor.
 *
 * A seat is a node: a leaf, or several that merge for a large room or one with many links. A link
 * crosses a border between its seats, or else empty leaves, which it then has to itself. */
#ifndef MG_GENERATE_LAYOUT_SEATING_H
#define MG_GENERATE_LAYOUT_SEATING_H

#include "generate/layout/leaves.h"

enum {
    MG_MOST_LEAVES_CROSSED = 9
};

/* One move of the search: it seats a room beside another, or closes a loop between two. */
typedef struct mg_step {
    int32_t room;
    int32_t link;   /* from a room that is seated already; MIGUNG_NONE for a room that begins */
    bool closes;    /* the room is seated already too */
    int32_t target; /* the seated room that the loop in hand is to end at, or MIGUNG_NONE */
    int32_t links_to_go; /* to there */
    int32_t weight;      /* the rooms that will hang from this one, itself included */
    int32_t bulk;        /* likewise in tenths, but those further off count for less */
} mg_step;

/* Orders the steps: loops as soon as they are met, the shortest first, and then the branches.
 * `pins` is by room, and not MIGUNG_NONE for those that must begin. Returns how many there are, or
 * MIGUNG_NONE without memory. `steps` has space for one a room and one a link. */
int32_t mg_order_steps(mg_attempt *attempt, const mg_plan *plan, const int32_t *pins,
                       mg_random *random, mg_step *steps);

/* The leaves of a link, as the leaf graph numbers them: from one in a seat to one in the other. */
typedef struct mg_trail {
    int32_t leaves[MG_MOST_LEAVES_CROSSED + 2];
    int32_t count;
    int32_t from_room;
} mg_trail;

typedef struct mg_seating {
    int32_t *seats;   /* by room */
    mg_trail *trails; /* by link */
} mg_seating;

/* `pins` is by room: a leaf's node that its seat must hold, or MIGUNG_NONE. On MIGUNG_NO_FIT it
 * sets the attempt's shortfall, and no message. */
migung_status mg_seat_plan(mg_attempt *attempt, const mg_plan *plan, const mg_leaf_graph *graph,
                           const int32_t *pins, mg_seating *seating);

#endif
