/* Questions about the finished room graph, once the start and the exit are placed. */
#ifndef MG_GENERATE_GRAPH_H
#define MG_GENERATE_GRAPH_H

#include "generate/work.h"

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

/* A room's doors to passages. Those inside a prefab come last, and are left out. */
static inline mg_door_list mg_outer_doors(const migung_floor *floor, int32_t room) {
    mg_door_list doors = mg_doors_in_group(&floor->room_doors, room);
    while (doors.count > 0 && floor->doors.items[doors.items[doors.count - 1]].passage < 0)
        doors.count--;
    return doors;
}

static inline bool mg_is_dead_end(const migung_floor *floor, int32_t room) {
    const migung_room *at = &floor->rooms.items[room];
    return (at->prefab == MIGUNG_NONE ? at->door_count : mg_outer_doors(floor, room).count) == 1;
}

/* By room: the steps to it since the last room on the route, so 0 on the route itself. The array
 * is in the arena. NULL without memory. */
int32_t *mg_measure_detours(mg_work *work);

#endif
