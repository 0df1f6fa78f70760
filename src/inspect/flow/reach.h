/* The rooms that a player can get to from one, under some rules. */
#ifndef MG_INSPECT_FLOW_REACH_H
#define MG_INSPECT_FLOW_REACH_H

#include "inspect/flow/ways.h"

/* One-way doors are passed forwards only. Leave a field zero for no such rule. */
typedef struct mg_reach_rules {
    uint64_t shut_locks;
    uint64_t shunned_keys; /* no room that holds one of these is entered */
    bool finds_no_secret;
    const bool *shunned_rooms;
    const bool *shunned_ways; /* by index */
} mg_reach_rules;

typedef struct mg_reach {
    const mg_ways *ways;
    bool *has_room;
    int32_t *rooms; /* in the order of their finding */
    int32_t count;
    uint64_t keys; /* those in its rooms */
    int64_t work;  /* the ways that were tried, in all searches so far */
} mg_reach;

/* Checks of play stop at this much work, so that no file holds the checker up. */
#define MG_MOST_REACH_WORK (INT64_C(1) << 26)

/* False without memory. */
bool mg_reach_init(mg_reach *reach, const mg_ways *ways, mg_arena *arena);

/* Replaces the last search's result. */
void mg_reach_from(mg_reach *reach, int32_t room, const mg_reach_rules *rules);

#endif
