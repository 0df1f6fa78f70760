/* By room, in the arena. NULL without memory. */
#include "generate/content/borders.h"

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

bool mg_find_borders(mg_content *content, mg_borders *borders) {
    const migung_floor *floor = content->floor;
    int32_t exit_depth = floor->rooms.items[content->ends.exit_room].depth;
    mg_walk from_exit;
    if (!mg_walk_by_hops(content->attempt, content->graph, content->ends.exit_room, &from_exit))
        return false;
    borders->count = 2 * exit_depth + 1;
    borders->room_levels = mg_take_indexes(content->attempt, floor->rooms.count);
    borders->passage_levels = mg_take_indexes(content->attempt, floor->passages.count);
    borders->items = mg_take_zeroed(content->attempt, borders->count, sizeof(mg_border));
    if (!borders->room_levels || !borders->passage_levels || !borders->items)
        return false;
    for (int32_t room = 0; room < floor->rooms.count; room++)
        borders->room_levels[room] =
            floor->rooms.items[room].depth - from_exit.visits[room].hops + exit_depth;
    measure_borders(floor, borders);
    return true;
}
