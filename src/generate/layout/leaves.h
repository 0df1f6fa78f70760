/* From the partition's leaves to plots, and to the pairs among them. */
#ifndef MG_GENERATE_LAYOUT_LEAVES_H
#define MG_GENERATE_LAYOUT_LEAVES_H

#include "generate/layout/plots.h"

/* What a node holds, if not the index of its one plot. */
enum {
    MG_HOLDS_NOTHING = -1,
    MG_HOLDS_PLOTS_BELOW = -2,
    MG_HOLDS_CLAIM = -3,   /* a leaf that is sure of a plot, until it is given one */
    MG_HOLDS_NO_SPACE = -4 /* likewise, one that is sure of none */
};

/* Fills in the layout's plots, and `holds` by node. */
migung_status mg_choose_leaves(mg_attempt *attempt, const mg_anchors *anchors, int32_t *holds,
                               mg_layout *layout);

/* Fills in the layout's pairs. False without memory. */
bool mg_find_neighbours(mg_attempt *attempt, const int32_t *holds, mg_layout *layout);

/* Every leaf as a plot, and which of them share enough border for a corridor to cross. */
typedef struct mg_leaf_graph {
    mg_layout layout;
    int32_t *plot_of; /* by node */
    mg_adjacency beside;
} mg_leaf_graph;

/* `outline` is the layout so far. A leaf with no space has no neighbour. False without memory. */
bool mg_build_leaf_graph(mg_attempt *attempt, const mg_layout *outline, int32_t least_border,
                         mg_leaf_graph *graph);

/* Claims more leaves in `holds`, each beside another, until `wanted` are claimed: first those that
 * join the claims that are there. False without memory. */
bool mg_claim_cluster(mg_attempt *attempt, const mg_layout *layout, int32_t wanted, int32_t *holds);

/* Lays a plan's rooms out in the partition, and merges the leaves of each seat. */
migung_status mg_lay_out_plan(mg_attempt *attempt, const mg_anchors *anchors, mg_layout *layout);

#endif
