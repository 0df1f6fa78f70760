/* A flow on its way from charts to the generator. */
#ifndef MG_RECIPE_FLOW_DRAFT_H
#define MG_RECIPE_FLOW_DRAFT_H

#include "recipe/flow/records.h"
#include "recipe/flow/ways.h"

/* `flow` shows the same rooms, links and locks, which can be changed here. */
typedef struct mg_flow_draft {
    mg_arena *arena;
    mg_flow *flow;
    mg_flow_room *rooms;
    mg_flow_link *links;
    mg_flow_lock *locks;
    int32_t turns[MG_MOST_FLOW_KEYS]; /* by lock, as in mg_chart_key */
    mg_flow_ways ways;
    uint64_t *keys_in; /* by room */
} mg_flow_draft;

/* Each step is false without memory. */

/* Copies a flow's chart into a draft that has its arena alone, with a piece picked for each use.
 * For a chart that uses none, `recipe` and `random` may be NULL. */
bool mg_draft_fill(mg_flow_draft *draft, const mg_chart *chart, const migung_recipe *recipe,
                   mg_random *random);

/* Finds the ends of secret links, and numbers the locks, which outdates `keys_in`. */
bool mg_draft_solve(mg_flow_draft *draft);

bool mg_draft_write(mg_flow_draft *draft);

/* An index, with each one's chance in proportion to its weight. Some weight is above 0. */
int32_t mg_pick_by_weight(mg_random *random, const int32_t *weights, int32_t count);

#endif
