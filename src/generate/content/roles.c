/* Gives the roles boss and treasure to rooms that have none. */
#include "base/heap.h"
#include "generate/content/stages.h"

/* Only a prefab can have brought one of these. */
static int32_t rooms_with_role(const mg_content *content, migung_name role) {
    int32_t count = 0;
    for (int32_t room = 0; content->rooms->shapes && room < content->floor->rooms.count; room++)
        count += content->floor->rooms.items[room].role == (int32_t)role;
    return count;
}

/* The one that loops have kept away from, or else the last plain room on the route. */
static void choose_boss_room(mg_content *content) {
    migung_floor *floor = content->floor;
    if (floor->rooms.count < MG_FEWEST_ROOMS_FOR_A_BOSS ||
        rooms_with_role(content, MIGUNG_NAME_BOSS) > 0)
        return;
    const mg_zones *zones = &content->graph->zones;
    int32_t room = zones->of_room ? zones->boss_room : content->ends.exit_room;
    while (room != MIGUNG_NONE && floor->rooms.items[room].role != MIGUNG_NAME_PLAIN)
        room = content->ends.walk.visits[room].from;
    if (room != MIGUNG_NONE)
        floor->rooms.items[room].role = MIGUNG_NAME_BOSS;
}

int32_t *mg_measure_detours(const mg_content *content) {
    const migung_floor *floor = content->floor;
    const mg_visit *visits = content->ends.walk.visits;
    int32_t *detours = mg_take(content->attempt, floor->rooms.count, sizeof *detours);
    for (int32_t nth = 0; detours && nth < floor->rooms.count; nth++) {
        int32_t room = content->ends.walk.order[nth];
        int32_t from = visits[room].from;
        detours[room] = 0;
        if (!floor->rooms.items[room].on_route)
            detours[room] = detours[from] + visits[room].steps - visits[from].steps;
    }
    return detours;
}

/* Queues the plain rooms off the route: the furthest from it first, and among equals the last. */
static void queue_side_rooms(const migung_floor *floor, const int32_t *detours, bool dead_ends_only,
                             mg_heap *queue) {
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        const migung_room *room = &floor->rooms.items[i];
        if (!room->on_route && room->role == MIGUNG_NAME_PLAIN &&
            (!dead_ends_only || mg_is_dead_end(floor, i)))
            mg_heap_push(queue, (uint32_t)(INT32_MAX - detours[i]), i);
    }
}

static migung_status choose_treasure_rooms(mg_content *content) {
    migung_floor *floor = content->floor;
    const int32_t *detours = mg_measure_detours(content);
    mg_heap queue = {.items = mg_take(content->attempt, floor->rooms.count, sizeof *queue.items)};
    if (!detours || !queue.items)
        return MIGUNG_NO_MEMORY;

    int32_t wanted = mg_treasure_rooms_wanted(floor);
    queue_side_rooms(floor, detours, true, &queue);
    if (queue.count == 0 && !mg_follows(content->settings, MG_TREASURE_IS_DEAD_END)) {
        wanted = 1;
        queue_side_rooms(floor, detours, false, &queue);
    }
    wanted -= rooms_with_role(content, MIGUNG_NAME_TREASURE);
    for (; wanted > 0 && queue.count > 0; wanted--)
        floor->rooms.items[mg_heap_pop(&queue)].role = MIGUNG_NAME_TREASURE;
    return MIGUNG_OK;
}

migung_status mg_give_roles(mg_content *content) {
    choose_boss_room(content);
    return choose_treasure_rooms(content);
}
