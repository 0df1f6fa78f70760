/* Anchors whose place is given: by stairs, by an edge of the map, or by a prefab's `at`. */
#ifndef MG_GENERATE_LAYOUT_PINS_H
#define MG_GENERATE_LAYOUT_PINS_H

#include "generate/layout/anchors.h"
#include "generate/layout/claims.h"

/* Each sets the anchor's rectangle to the least that it needs. This is false if there is none. */
bool mg_pin_to_stairs(mg_free_space *space, mg_anchor *anchor, mg_stairs stairs,
                      mg_rect leaf_above);
void mg_pin_to_edge(mg_free_space *space, mg_anchor *anchor, int32_t edge);
void mg_pin_to_fixed_place(mg_free_space *space, mg_anchor *anchor);

/* Parts the pinned anchors by legal cuts, and grows each to a leaf. What is left of the map is
 * the free space. `order` is scratch, an index an anchor. False if they cannot be parted. */
bool mg_claim_pins(mg_free_space *space, mg_anchors *anchors, int32_t *order);

/* A tile from which stairs down would arrive on a prefab's <, or else on its free floor. A
 * fixed prefab needs no `random`. */
mg_point mg_pick_arrival(const mg_request *below, const mg_prefab *prefab, mg_random *random);

#endif
