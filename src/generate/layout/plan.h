/* A flow spelt out as the room graph of one floor: every room between, and every passage. */
#ifndef MG_GENERATE_LAYOUT_PLAN_H
#define MG_GENERATE_LAYOUT_PLAN_H

#include "generate/common/attempt.h"
#include "recipe/flow/flow.h"

/* Lists of numbers, one list for each of several things. */
typedef struct mg_adjacency {
    int32_t *first; /* by thing, and one more */
    int32_t *others;
} mg_adjacency;

typedef struct mg_plan_room {
    const mg_prefab *prefab; /* that it must have, or NULL */
    int32_t size;            /* the least side of its floor, or 0 */
} mg_plan_room;

/* One passage. Each of these pairs has an entry for each end. */
typedef struct mg_plan_link {
    int32_t rooms[2];
    int32_t doors[2]; /* a migung_door_kind; arch where the flow asks for nothing */
    int32_t lock;     /* of the second door, or MIGUNG_NONE */
} mg_plan_link;

typedef struct mg_plan {
    const mg_flow *flow;
    mg_plan_room *rooms; /* the flow's own, and then those between */
    mg_plan_link *links;
    int32_t room_count, link_count;
    mg_adjacency links_of; /* by room */
} mg_plan;

migung_status mg_make_plan(mg_attempt *attempt, mg_plan *plan);

/* Gives rooms the prefabs of their roles, and those that the floor requires. */
migung_status mg_cast_prefabs(mg_attempt *attempt, mg_plan *plan, mg_random *random);

static inline int32_t mg_link_count_of(const mg_plan *plan, int32_t room) {
    return plan->links_of.first[room + 1] - plan->links_of.first[room];
}

static inline int32_t mg_other_room(const mg_plan *plan, int32_t link, int32_t room) {
    return plan->links[link].rooms[plan->links[link].rooms[0] == room];
}

#endif
