/* The first step: cuts the map into leaves, and says which get a room and which may be joined. */
#ifndef MG_GENERATE_LAYOUT_LAYOUT_H
#define MG_GENERATE_LAYOUT_LAYOUT_H

#include "generate/common/attempt.h"
#include "generate/common/landing.h"
#include "generate/layout/plan.h"

/* The ground of one room. Plots and rooms have the same numbers. */
typedef struct mg_plot {
    int32_t leaf;
    mg_rect space; /* where a room's floor may lie, within the margins and the outline */
} mg_plot;

/* Two plots that face each other across a cut, with none between. `a` is west or north of `b`. */
typedef struct mg_pair {
    int32_t a, b;
    int32_t cut; /* the node that was cut */
} mg_pair;

/* A plot that was set aside for a prefab. */
typedef struct mg_reservation {
    int32_t plot;
    const mg_prefab *prefab;
} mg_reservation;

/* Where the corridor of a plan's link is to run. The pairs have an entry for each of its ends. */
typedef struct mg_course {
    int32_t facings[2]; /* the side by which it leaves each plot */
    mg_rect borders[2]; /* the part of that side which it may cross */
    mg_rect crossed;    /* bounds the empty leaves on its way; empty if it has none */
    int32_t crossed_count;
} mg_course;

typedef struct mg_layout {
    mg_plot *plots;
    int32_t plot_count;
    mg_pair *pairs; /* they connect all plots; without a plan, by cut and the small cuts first */
    int32_t pair_count;
    mg_reservation *reservations;
    int32_t reservation_count;
    int32_t start_plot; /* each MIGUNG_NONE unless the layout settles it */
    int32_t exit_plot;
    mg_stairs start; /* each with an x of MIGUNG_NONE unless the layout settles its tile too */
    mg_stairs exit;
    const mg_plan
        *plan;          /* NULL without a flow. Its rooms are the plots, and its links the pairs. */
    mg_course *courses; /* by link */
    mg_rect *hallways;  /* by node: that along its cut, or an empty one. NULL if there are none. */
    const uint8_t *is_inside; /* by tile: whether it may be floor. NULL without a mask. */
} mg_layout;

/* The floor of a room that fills a leaf and shares its walls: all but the leaf's first column and
 * row, the map's edge, and any hallway. It takes no account of the outline. */
mg_rect mg_ground_of(const mg_attempt *attempt, const mg_layout *layout, int32_t node);

static inline bool mg_may_be_floor(const mg_layout *layout, const migung_floor *floor,
                                   mg_point at) {
    if (at.x < 1 || at.y < 1 || at.x > floor->width - 2 || at.y > floor->height - 2)
        return false;
    return !layout->is_inside || layout->is_inside[at.y * floor->width + at.x];
}

/* Also fills in the floor's nodes. `below` is the next floor's request, short of its entrance. */
migung_status mg_lay_out(mg_attempt *attempt, const mg_request *below, mg_layout *layout);

/* The plots beside each plot, by the pairs. False without memory. */
bool mg_list_adjacency(mg_attempt *attempt, const mg_layout *layout, mg_adjacency *adjacency);

/* Tries out whether another floor's required prefabs have space round its entrance. MIGUNG_NO_FIT,
 * with no message, if they found none. */
migung_status mg_try_anchors(mg_attempt *attempt, const mg_request *below);

/* The end of a refusal over too few rooms: it names a required prefab that takes the space of
 * many, and is otherwise empty. */
typedef struct mg_crowding {
    char text[2 * MG_KEY_BYTES];
} mg_crowding;

mg_crowding mg_describe_crowding(const mg_request *request);

/* Says that a flow does not fit, and on what size of map it should. */
migung_status mg_refuse_plan(const mg_attempt *attempt, const mg_plan *plan, const char *cause);

migung_status mg_refuse_outline(const mg_attempt *attempt, const char *what);

#endif
