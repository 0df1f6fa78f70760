/* The parts of the map that no anchor has claimed yet, which are its regions.
 *
 * A claim splits its region by straight cuts from edge to edge, and leaves no strip under the least
 * leaf. So legal cuts can always part the claims again, whatever other cuts come first. */
#ifndef MG_GENERATE_LAYOUT_CLAIMS_H
#define MG_GENERATE_LAYOUT_CLAIMS_H

#include "generate/common/request.h"

typedef struct mg_free_space {
    const mg_settings *settings;
    mg_random random;
    bool packs_tightly; /* claims go into corners, to leave the largest spaces */
    int32_t count;
    mg_rect *items; /* room for four a claim, and one more */
} mg_free_space;

typedef struct mg_claim {
    int32_t region;
    mg_rect rect;
} mg_claim;

/* Proposes a place for something of a size, which may be swapped if it `may_turn`. False if no
 * region holds it. */
bool mg_propose_claim(mg_free_space *space, mg_rect size, bool may_turn, mg_claim *claim);

/* A rectangle in a region, grown to the least leaf and over any strip that is less than one. */
mg_rect mg_grown_to_leaf(const mg_settings *settings, mg_rect region, mg_rect rect);

void mg_take_claim(mg_free_space *space, mg_claim claim);

#endif
