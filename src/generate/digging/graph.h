/* The finished room graph: rooms and passages, with doors as the links between them. */
#ifndef MG_GENERATE_DIGGING_GRAPH_H
#define MG_GENERATE_DIGGING_GRAPH_H

#include "generate/common/attempt.h"

/* What loops have kept away from, so that the boss guards the exit and treasure is a dead end. */
typedef enum mg_zone {
    MG_ZONE_OPEN = 0,
    MG_ZONE_BOSS,
    MG_ZONE_BEHIND_BOSS,
    MG_ZONE_SEALED /* takes no further door */
} mg_zone;

typedef struct mg_zones {
    uint8_t *of_room; /* NULL where nothing was set aside */
    int32_t exit_room;
    int32_t boss_room; /* or MIGUNG_NONE */
} mg_zones;

typedef struct mg_graph {
    const migung_floor *floor; /* has the doors of each room and of each passage */
    /* By door: a ring through its passage's doors. Walks break ties in this order. */
    const int32_t *next_in_passage;
    int32_t loops;
    mg_zones zones;
} mg_graph;

/* Indexes of doors. */
typedef struct mg_door_list {
    const int32_t *items;
    int32_t count;
} mg_door_list;

static inline mg_door_list mg_doors_in_group(const mg_door_groups *groups, int32_t group) {
    int32_t first = groups->first[group];
    return (mg_door_list){groups->doors + first, groups->first[group + 1] - first};
}

static inline mg_door_list mg_all_doors(const migung_floor *floor) {
    return (mg_door_list){floor->room_doors.doors, floor->doors.count};
}

static inline mg_door_list mg_doors_of_passage(const migung_floor *floor, int32_t passage) {
    return mg_doors_in_group(&floor->passage_doors, passage);
}

/* A room's doors to passages. Those inside a drawing come last, and are left out. */
static inline mg_door_list mg_outer_doors(const migung_floor *floor, int32_t room) {
    mg_door_list doors = mg_doors_in_group(&floor->room_doors, room);
    while (doors.count > 0 && floor->doors.items[doors.items[doors.count - 1]].passage < 0)
        doors.count--;
    return doors;
}

static inline bool mg_is_dead_end(const migung_floor *floor, int32_t room) {
    return mg_outer_doors(floor, room).count == 1;
}

enum {
    MG_FEWEST_ROOMS_FOR_A_BOSS = 4
};

static inline int32_t mg_treasure_rooms_wanted(const migung_floor *floor) {
    return mg_max(1, floor->rooms.count / 8);
}

#endif
