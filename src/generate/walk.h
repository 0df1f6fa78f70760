/* Walks over the room graph, which fill in the work's `visits` and `visit_order`. Each returns
 * false without memory. */
#ifndef MG_GENERATE_WALK_H
#define MG_GENERATE_WALK_H

#include "generate/work.h"

/* Reaches each room by the fewest passages. */
bool mg_walk_by_hops(mg_work *work, int32_t origin);

/* Reaches each room by the fewest steps, measured from door to door. */
bool mg_walk_by_steps(mg_work *work, int32_t origin);

#endif
