/* A floor's flow as the generator reads it: chosen, with every piece filled in, and proven. */
#ifndef MG_RECIPE_FLOW_FLOW_H
#define MG_RECIPE_FLOW_FLOW_H

#include "base/arena.h"
#include "base/random.h"
#include "recipe/values/sets.h"

typedef struct mg_flow_room {
    const char *id;
    const char *role;
    int32_t size; /* the least side of its floor, or 0 */
} mg_flow_room;

typedef struct mg_flow_link {
    int32_t left, right; /* rooms */
    mg_range between; /* plain rooms; any choice keeps two links from joining the same two rooms */
    int32_t door;     /* a migung_door_kind: arch for an open link, locked, secret or one-way */
    int32_t lock;     /* or MIGUNG_NONE */
    /* Of a secret link: the ends that a player can reach without it. At least one. */
    bool is_secret_at_left, is_secret_at_right;
} mg_flow_link;

/* Locks are numbered in an order that solves the floor, even for a game that takes each small key
 * to open only the lock of its number. */
typedef struct mg_flow_lock {
    const char *name; /* NULL for a small lock */
    int32_t key_room;
} mg_flow_lock;

/* It is in one piece, can be drawn without crossing, and strands nobody. */
typedef struct mg_flow {
    const char *name;
    const char *text; /* in the flow language, with no piece left in it */
    const mg_flow_room *rooms;
    const mg_flow_link *links;
    const mg_flow_lock *locks;
    int32_t room_count, link_count, lock_count;
    int32_t start, exit; /* rooms */
} mg_flow;

/* Whether any flow is allowed on a floor, which is its number less 1. */
bool mg_floor_has_flow(const migung_recipe *recipe, int32_t floor);

/* For such a floor of a valid recipe: picks a flow and its pieces by weight. The result lies in the
 * arena or in the recipe. */
migung_status mg_pick_flow(const migung_recipe *recipe, int32_t floor, mg_random *random,
                           mg_arena *arena, const mg_flow **flow, migung_error *error);

/* Reads text that has no pieces, for the checker. It proves nothing, so it leaves locks in the
 * order of their keys, and the ends of secret links unset. */
migung_status mg_flow_read(const char *text, mg_arena *arena, const mg_flow **flow,
                           migung_error *error);

#endif
