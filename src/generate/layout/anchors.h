/* Space that is claimed before any cut, and the cuts that respect it. */
#ifndef MG_GENERATE_LAYOUT_ANCHORS_H
#define MG_GENERATE_LAYOUT_ANCHORS_H

#include "generate/layout/layout.h"

/* A rectangle that no cut may cross, and that ends up with a leaf to itself. */
typedef struct mg_anchor {
    mg_rect rect;
    const mg_prefab *prefab; /* NULL for stairs that may be in any room */
    int32_t node;            /* the smallest so far that holds it */
} mg_anchor;

/* On a floor with an entrance, the first has the stairs. */
typedef struct mg_anchors {
    mg_anchor *items;
    int32_t count;
} mg_anchors;

migung_status mg_place_anchors(mg_attempt *attempt, mg_anchors *anchors);

/* Fills in the floor's nodes, and leaves each anchor with its leaf. */
migung_status mg_cut_partition(mg_attempt *attempt, mg_anchors *anchors);

#endif
