/* From the partition's leaves to plots, and to the pairs among them. */
#ifndef MG_GENERATE_LAYOUT_LEAVES_H
#define MG_GENERATE_LAYOUT_LEAVES_H

#include "generate/layout/anchors.h"

/* What a node holds, if not the index of its one plot. */
enum {
    MG_HOLDS_NOTHING = -1,
    MG_HOLDS_PLOTS_BELOW = -2
};

/* Fills in the layout's plots, and `holds` by node. */
migung_status mg_choose_leaves(mg_attempt *attempt, const mg_anchors *anchors, int32_t *holds,
                               mg_layout *layout);

/* Fills in the layout's pairs. False without memory. */
bool mg_find_neighbours(mg_attempt *attempt, const int32_t *holds, mg_layout *layout);

#endif
