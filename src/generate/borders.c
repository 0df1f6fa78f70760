#include "generate/borders.h"

#include "generate/graph.h"

/* By room, in the arena. NULL without memory. */
static int32_t *hops_from_exit(mg_work *work) {
    const migung_floor *floor = work->floor;
    int32_t *hops = mg_take_indexes(work, floor->rooms.count);
    int32_t *queue = mg_take_indexes(work, floor->rooms.count);
    bool *is_walked = mg_arena_take_zeroed(&work->arena, (size_t)floor->passages.count, 1);
    if (!hops || !queue || !is_walked)
        return NULL;

    int32_t count = 0;
    queue[count++] = work->exit_room;
    hops[work->exit_room] = 0;
    for (int32_t nth = 0; nth < count; nth++) {
        mg_door_list own = mg_outer_doors(floor, queue[nth]);
        for (int32_t i = 0; i < own.count; i++) {
            int32_t passage = floor->doors.items[own.items[i]].passage;
            mg_door_list others = mg_doors_of_passage(floor, passage);
            for (int32_t j = 0; j < others.count && !is_walked[passage]; j++) {
                int32_t room = floor->doors.items[others.items[j]].room;
                if (hops[room] != MIGUNG_NONE)
                    continue;
                hops[room] = hops[queue[nth]] + 1;
                queue[count++] = room;
            }
            is_walked[passage] = true;
        }
    }
    return hops;
}

/* Each entry first holds what it has more than the next, and a running sum does the rest. */
static void measure_borders(const migung_floor *floor, mg_borders *borders) {
    mg_border *items = borders->items;
    for (int32_t room = 0; room < floor->rooms.count; room++) {
        items[borders->room_levels[room]].rooms++;
        items[borders->room_levels[room]].side_rooms += !floor->rooms.items[room].on_route;
    }
    for (int32_t passage = 0; passage < floor->passages.count; passage++) {
        mg_door_list doors = mg_doors_of_passage(floor, passage);
        int32_t lowest = INT32_MAX;
        for (int32_t i = 0; i < doors.count; i++) {
            int32_t level = borders->room_levels[floor->doors.items[doors.items[i]].room];
            items[level].doors++;
            lowest = mg_min(lowest, level);
        }
        items[lowest].doors -= doors.count;
        borders->passage_levels[passage] = lowest;
    }
    for (int32_t level = borders->count - 2; level >= 0; level--) {
        items[level].doors += items[level + 1].doors;
        items[level].rooms += items[level + 1].rooms;
        items[level].side_rooms += items[level + 1].side_rooms;
    }
}

bool mg_find_borders(mg_work *work, mg_borders *borders) {
    const migung_floor *floor = work->floor;
    int32_t exit_depth = floor->rooms.items[work->exit_room].depth;
    const int32_t *hops = hops_from_exit(work);
    borders->count = 2 * exit_depth + 1;
    borders->room_levels = mg_take_indexes(work, floor->rooms.count);
    borders->passage_levels = mg_take_indexes(work, floor->passages.count);
    borders->items = mg_arena_take_zeroed(&work->arena, (size_t)borders->count, sizeof(mg_border));
    if (!hops || !borders->room_levels || !borders->passage_levels || !borders->items)
        return false;
    for (int32_t room = 0; room < floor->rooms.count; room++)
        borders->room_levels[room] = floor->rooms.items[room].depth - hops[room] + exit_depth;
    measure_borders(floor, borders);
    return true;
}
