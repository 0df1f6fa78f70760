/* Keeps the partition's cuts clear of anchors. */
#ifndef MG_GENERATE_LAYOUT_STEER_H
#define MG_GENERATE_LAYOUT_STEER_H

#include "generate/layout/anchors.h"

/* A cut across a node's width or its height, `at` tiles from its start. */
typedef struct mg_cut {
    bool of_width;
    int32_t at;
} mg_cut;

/* Moves a cut to the nearest legal place that crosses no anchor, on the other axis if need be.
 * `ratings` is scratch, a byte for each tile of the node's longer side. False if there is none. */
bool mg_steer_cut(const mg_attempt *attempt, const mg_anchors *anchors, int32_t node,
                  uint8_t *ratings, mg_cut *cut);

int32_t mg_count_anchors_in(const mg_anchors *anchors, int32_t node);

/* Hands the anchors of a node that has just been cut on to its children. */
void mg_pass_anchors_down(const migung_floor *floor, mg_anchors *anchors, int32_t node);

/* The first node after this one that has an anchor, or MIGUNG_NONE. */
int32_t mg_next_anchored_node(const mg_anchors *anchors, int32_t node);

#endif
