/* The cost from one cell to every other. Unlike a distance field, it holds a cost of any size, but
 * lasts only until the search's next query. */
#ifndef MG_PATH_FLOOD_H
#define MG_PATH_FLOOD_H

#include "migung.h"

#include <stdbool.h>

#define MG_NOT_FLOODED INT64_MAX

/* `start` must be open. The search's trace hears nothing. False without memory. */
bool mg_flood_from(migung_search *search, const migung_grid *grid, migung_cell start);

/* The cost of a cell of the grid that was just flooded, or MG_NOT_FLOODED. */
int64_t mg_flooded_cost(const migung_search *search, const migung_grid *grid, migung_cell cell);

#endif
