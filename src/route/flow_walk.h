/* The walk-through of a floor on which the nearest key may lead astray. */
#ifndef MG_ROUTE_FLOW_WALK_H
#define MG_ROUTE_FLOW_WALK_H

#include "route/traveller.h"

/* Whether a floor has a start, an exit and a key, and either a flow or a one-way door. */
bool mg_walk_needs_plan(const migung_floor *floor);

/* Adds the walk of such a floor to the traveller's route. */
migung_status mg_walk_by_plan(migung_traveller *traveller, migung_search *search, int32_t floor,
                              migung_error *error);

#endif
