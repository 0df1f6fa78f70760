/* The proof that a chart strands nobody, whatever its pieces are filled in with.
 *
 * A link's piece promises that `out` can always be reached, even by a player who comes in at either
 * end at any time, and that one who comes in at `in` can reach all its rooms. A room's piece
 * promises the way back to `in`. Their keys are their own, so the chart round them need know no
 * more than each one's mg_way_back, and that a player may get through from `out` by luck. */
#ifndef MG_RECIPE_FLOW_PROOF_H
#define MG_RECIPE_FLOW_PROOF_H

#include "recipe/flow/chart.h"

typedef struct mg_chart_proof {
    int32_t backs[MG_MOST_PIECE_NAMES]; /* given: a mg_way_back for each of the chart's uses */
    int32_t steps_left;                 /* given, and spent */
    int32_t back;                       /* found: a piece's own way back */
    int32_t turns[MG_MOST_FLOW_KEYS];   /* found: as in mg_chart_key */
} mg_chart_proof;

enum {
    MG_PROOF_STEPS = 40000000 /* well under a second's work */
};

/* Takes nothing from the judge's arena but its allocator. */
migung_status mg_chart_prove(const mg_chart_judge *judge, const mg_chart *chart,
                             mg_chart_proof *proof);

#endif
