/* Where a route spends its small keys. */
#ifndef MG_ROUTE_SMALL_KEYS_H
#define MG_ROUTE_SMALL_KEYS_H

#include "route/traveller.h"

/* The keys with which the traveller crosses a floor between two of its cells: those that they hold,
 * and those of the small locks on the cheapest way that their small keys pay for. */
migung_status mg_keys_for_leg(migung_traveller *traveller, migung_search *search, int32_t floor,
                              migung_cell from, migung_cell to, uint64_t *keys,
                              migung_error *error);

#endif
