/* Whether a graph can be drawn without crossing. */
#ifndef MG_RECIPE_FLOW_PLANAR_H
#define MG_RECIPE_FLOW_PLANAR_H

#include "recipe/flow/ways.h"

/* False without memory. Takes nothing from the arena but its allocator. */
bool mg_test_planarity(const mg_flow_ways *ways, int32_t vertices, int32_t edges,
                       const mg_arena *arena, bool *is_planar);

#endif
