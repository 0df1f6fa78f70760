/* The state of the search for seats, which its three files share. */
#ifndef MG_GENERATE_LAYOUT_SEATER_H
#define MG_GENERATE_LAYOUT_SEATER_H

#include "generate/layout/seating.h"

enum {
    MG_LEAF_IS_FREE = -1,
    MG_LEAF_IS_CROSSED = -2,
    MG_OFFERS_KEPT = 4
};

/* A way to take a step. */
typedef struct mg_seat_offer {
    int32_t cost;
    int32_t seat;
    mg_trail trail;
} mg_seat_offer;

/* The cheapest first. */
typedef struct mg_seat_offers {
    mg_seat_offer items[MG_OFFERS_KEPT];
    int32_t count;
} mg_seat_offers;

/* A node's leaves have consecutive numbers. */
typedef struct mg_leaf_run {
    int32_t first, end;
} mg_leaf_run;

/* A room, while the search runs. */
typedef struct mg_guest {
    int32_t links_left;
    int32_t weight_left; /* of the steps that will hang from it */
    int32_t bulk_left;
    mg_point centre;
} mg_guest;

typedef struct mg_seater {
    const mg_attempt *attempt;
    const mg_plan *plan;
    const mg_leaf_graph *graph;
    const int32_t *pins;
    mg_seating result;
    mg_random random;
    mg_leaf_run *runs; /* by node */
    int32_t *owners;   /* by leaf: a room, or free, or crossed */
    mg_guest *guests;  /* by room */
    int32_t *seated;   /* rooms, in order */
    int32_t seated_count;
    int32_t leaf_area;    /* the mean */
    int32_t most_crossed; /* by one link */
    int32_t spread;       /* how much rooms with much to follow keep away from others */

    /* Scratch, by leaf. A leaf is marked while its entry in `marks` equals `mark`. */
    int32_t *queue, *came_from, *distances, *to_target, *marks;
    int32_t mark;
} mg_seater;

/* Lists the free leaves beside a seat in `found`, each once, and returns how many there are. */
int32_t mg_free_leaves_beside(mg_seater *seater, int32_t seat, int32_t *found);

/* The links of a room, short of `except`, that lead to a room whose seat is beside `seat`, and that
 * are yet to be laid. */
int32_t mg_count_closable(const mg_seater *seater, int32_t room, int32_t seat, int32_t except);

void mg_find_offers(mg_seater *seater, const mg_step *step, mg_seat_offers *offers);

/* False if some seated room no longer has the space for what must hang from it. */
bool mg_all_have_space(mg_seater *seater);

#endif
