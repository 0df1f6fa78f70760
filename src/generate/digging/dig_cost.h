/* The rock that a corridor search moves through. Its body is a square as wide as the corridor,
 * and stands at its top left tile. */
#ifndef MG_GENERATE_DIGGING_DIG_COST_H
#define MG_GENERATE_DIGGING_DIG_COST_H

#include "generate/digging/corridor.h"

enum {
    MG_COST_FORBIDDEN = -1
};

typedef struct mg_rock {
    const migung_floor *floor;
    const mg_corridor_spec *spec;
} mg_rock;

typedef struct mg_body {
    mg_point at;
    int32_t heading;
} mg_body;

static inline mg_body mg_stepped(mg_point from, int32_t heading) {
    return (mg_body){{from.x + mg_step_x(heading), from.y + mg_step_y(heading)}, heading};
}

/* The price of digging the first `depth` rows or columns of a body, by what lies beside them. */
int32_t mg_cost_to_dig(mg_rock rock, mg_body body, int32_t depth);

/* False if every way from one body to the other has a kink, or more than two bends. */
bool mg_may_reach_tidily(mg_rock rock, mg_body from, mg_body to);

#endif
