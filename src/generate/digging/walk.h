/* Walks over the room graph. Each lies in the arena, and is false without memory. */
#ifndef MG_GENERATE_DIGGING_WALK_H
#define MG_GENERATE_DIGGING_WALK_H

#include "generate/digging/graph.h"

/* How a room is reached from the room where a walk began. */
typedef struct mg_visit {
    int32_t steps; /* to its entry, measured from door to door as if no wall were between */
    int32_t hops;  /* the passages on that way; 0 in a walk by steps */
    int32_t entry; /* the door that one comes in by */
    int32_t from;  /* the room before */
} mg_visit;

typedef struct mg_walk {
    mg_visit *visits; /* by room */
    int32_t *order;   /* the rooms, each after the one that it is reached from */
} mg_walk;

/* Reaches each room by the fewest passages. */
bool mg_walk_by_hops(mg_attempt *attempt, const mg_graph *graph, int32_t origin, mg_walk *walk);

/* Reaches each room by the fewest steps. */
bool mg_walk_by_steps(mg_attempt *attempt, const mg_graph *graph, int32_t origin, mg_walk *walk);

#endif
