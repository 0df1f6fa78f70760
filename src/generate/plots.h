/* The parts of the map that no anchor has claimed yet.
 *
 * A claim splits its plot by straight cuts from edge to edge, and leaves no strip under the least
 * leaf. So legal cuts can always part the claims again, whatever other cuts come first. */
#ifndef MG_GENERATE_PLOTS_H
#define MG_GENERATE_PLOTS_H

#include "generate/work.h"

typedef struct mg_plots {
    const mg_settings *settings;
    mg_random random;
    bool is_thrifty; /* claims go into corners, to leave the largest spaces */
    int32_t count;
    mg_rect *items; /* room for three a claim, and one more */
} mg_plots;

typedef struct mg_claim {
    int32_t plot;
    mg_rect rect;
} mg_claim;

/* Proposes a place for something of a size, which may be swapped if it `may_turn`. False if no
 * plot holds it. */
bool mg_propose_claim(mg_plots *plots, mg_rect size, bool may_turn, mg_claim *claim);

/* A rectangle in a plot, grown to the least leaf and over any strip that is less than one. */
mg_rect mg_grown_to_leaf(const mg_settings *settings, mg_rect plot, mg_rect rect);

void mg_take_claim(mg_plots *plots, mg_claim claim);

#endif
