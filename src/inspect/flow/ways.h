/* A floor with a flow, read from its tiles as rooms and the ways between them. */
#ifndef MG_INSPECT_FLOW_WAYS_H
#define MG_INSPECT_FLOW_WAYS_H

#include "inspect/checker.h"

/* One passage, taken in one direction. */
typedef struct mg_way {
    const migung_door *out, *in; /* the door that it leaves by, and the one that it ends at */
    const struct mg_way *next;   /* the next way out of the same room, or NULL */
    uint64_t locks;
    bool is_secret;
    bool is_one_way;
    bool is_barred; /* it is one-way, and this is the wrong direction */
} mg_way;

/* A set of locks or of keys has a bit for each lock's number. */
typedef struct mg_ways {
    const migung_floor *floor;
    /* A copy of the floor's doors, and after it the far side of each that is in a shared wall, so
     * that every way has two ends. */
    migung_door *doors;
    mg_way *items;
    int32_t count;
    const mg_way **first_of_room;
    uint64_t *keys_of_room;
    uint64_t small_locks;
    int32_t start, exit; /* rooms */
    bool is_whole;       /* false if the floor is no such graph, and the rest is of no use */
} mg_ways;

/* NULL if the room has none. */
static inline const mg_way *mg_first_way(const mg_ways *ways, int32_t room) {
    return ways->first_of_room[room];
}

/* The floor's number for the door at one end of a way. */
static inline int32_t mg_door_of_end(const mg_ways *ways, const migung_door *end) {
    return (int32_t)(end - ways->doors) % ways->floor->doors.count;
}

static inline bool mg_door_is_ordinary(const migung_door *door) {
    const migung_door_traits *traits = migung_door_traits_of(door->kind);
    return !traits->locked && !traits->hidden && !traits->one_way;
}

/* Each of these reports what it finds, and is false only without memory. */
bool mg_find_ways(mg_checker *checker, mg_ways *ways);
bool mg_check_likeness_to_flow(mg_checker *checker, const mg_ways *ways);
bool mg_check_stranding(mg_checker *checker, const mg_ways *ways);
bool mg_check_secret_ends(mg_checker *checker, const mg_ways *ways);
bool mg_check_lock_order(mg_checker *checker, const mg_ways *ways);

#endif
