/* Gives the roles boss and treasure to rooms that have none. */
#include "generate/graph.h"
#include "generate/stages.h"

enum {
    FEWEST_ROOMS_FOR_A_BOSS = 4,
    ROOMS_PER_TREASURE = 8
};

static int32_t rooms_with_role(const migung_floor *floor, migung_name role) {
    int32_t count = 0;
    for (int32_t room = 0; room < floor->rooms.count; room++)
        count += floor->rooms.items[room].role == (int32_t)role;
    return count;
}

/* The last plain room on the route. */
static void choose_boss_room(mg_work *work) {
    migung_floor *floor = work->floor;
    if (floor->rooms.count < FEWEST_ROOMS_FOR_A_BOSS ||
        rooms_with_role(floor, MIGUNG_NAME_BOSS) > 0)
        return;
    int32_t room = work->exit_room;
    while (room != MIGUNG_NONE && floor->rooms.items[room].role != MIGUNG_NAME_PLAIN)
        room = work->visits[room].from;
    if (room != MIGUNG_NONE)
        floor->rooms.items[room].role = MIGUNG_NAME_BOSS;
}

/* Queues the plain rooms off the route, the furthest from it first. */
static void queue_side_rooms(mg_work *work, const int32_t *detours, bool dead_ends_only) {
    const migung_floor *floor = work->floor;
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        const migung_room *room = &floor->rooms.items[i];
        if (!room->on_route && room->role == MIGUNG_NAME_PLAIN &&
            (!dead_ends_only || mg_is_dead_end(floor, i)))
            mg_heap_push(&work->queue, (uint32_t)(INT32_MAX - detours[i]), i);
    }
}

static migung_status choose_treasure_rooms(mg_work *work) {
    migung_floor *floor = work->floor;
    const int32_t *detours = mg_measure_detours(work);
    work->queue.count = 0;
    if (!detours || !MG_RESERVE(work->allocator, &work->queue, floor->rooms.count))
        return MIGUNG_NO_MEMORY;

    int32_t wanted = mg_max(1, floor->rooms.count / ROOMS_PER_TREASURE);
    queue_side_rooms(work, detours, true);
    if (work->queue.count == 0) { /* loops have used up every dead end */
        wanted = 1;
        queue_side_rooms(work, detours, false);
    }
    wanted -= rooms_with_role(floor, MIGUNG_NAME_TREASURE);
    for (; wanted > 0 && work->queue.count > 0; wanted--)
        floor->rooms.items[mg_heap_pop(&work->queue)].role = MIGUNG_NAME_TREASURE;
    return MIGUNG_OK;
}

migung_status mg_give_roles(mg_work *work) {
    choose_boss_room(work);
    return choose_treasure_rooms(work);
}
