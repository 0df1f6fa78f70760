/* Space that is claimed before any cut, and the cuts that respect it. */
#ifndef MG_GENERATE_LAYOUT_ANCHORS_H
#define MG_GENERATE_LAYOUT_ANCHORS_H

#include "generate/layout/layout.h"

/* A rectangle that no cut may cross, and that ends up with a leaf to itself. */
typedef struct mg_anchor {
    mg_rect rect;
    const mg_prefab *prefab; /* NULL for an end that may be in any room */
    int32_t room;            /* of the plan, if there is one */
    bool is_pinned;          /* its place is given, and not chosen from the free space */
    int32_t node;            /* the smallest so far that holds it */
} mg_anchor;

typedef struct mg_anchors {
    mg_anchor *items;
    int32_t count;
    bool has_start; /* in the first */
    int32_t exit;   /* the one that has the exit, or MIGUNG_NONE */
    mg_point exit_at;
} mg_anchors;

/* With a plan, only the rooms whose place is given get one. */
migung_status mg_place_anchors(mg_attempt *attempt, const mg_request *below, const mg_plan *plan,
                               mg_anchors *anchors);

/* Fills in the floor's nodes, and leaves each anchor with its leaf. */
migung_status mg_cut_partition(mg_attempt *attempt, mg_anchors *anchors);

/* Says why an anchor found no place. */
migung_status mg_refuse_anchor(const mg_attempt *attempt, const mg_anchors *anchors,
                               const mg_anchor *anchor);

#endif
