/* Sets rooms aside while the floor is still a tree, where every room on the way to the exit guards
 * it. Loops that keep to their zones leave that so, and leave the treasure its dead ends. */
#include "base/heap.h"
#include "generate/digging/digger.h"
#include "generate/digging/walk.h"

enum {
    ROOMS_TO_SPARE_ONE = 6
};

static bool is_roleless(const mg_rooms *rooms, int32_t room) {
    const mg_prefab *prefab = mg_prefab_of(rooms, room);
    return !prefab || !mg_has_role(prefab);
}

/* Or MIGUNG_NONE. A fixed prefab is to stand as it was drawn, so it is passed over. */
static int32_t furthest_roleless(const mg_digger *digger, const mg_walk *walk) {
    int32_t furthest = MIGUNG_NONE;
    for (int32_t nth = 1; nth < digger->floor->rooms.count; nth++) {
        int32_t room = walk->order[nth];
        if ((furthest == MIGUNG_NONE || walk->visits[room].steps > walk->visits[furthest].steps) &&
            is_roleless(digger->rooms, room) && !mg_is_fixed_room(digger->rooms, room))
            furthest = room;
    }
    return furthest;
}

/* Walks from the start, or from where it would be if no loop were dug. */
static bool walk_tree(mg_digger *digger, mg_walk *walk) {
    const mg_rooms *rooms = digger->rooms;
    mg_graph tree;
    if (!mg_finish_graph(digger, &tree))
        return false;
    int32_t start = rooms->start_room;
    if (start == MIGUNG_NONE) {
        mg_random random = mg_stream_of(digger->attempt, MG_STREAM_ENDS);
        int32_t anywhere = mg_random_between(&random, 0, digger->floor->rooms.count);
        int32_t origin = rooms->exit_room == MIGUNG_NONE ? anywhere : rooms->exit_room;
        if (!mg_walk_by_hops(digger->attempt, &tree, origin, walk))
            return false;
        start = furthest_roleless(digger, walk);
        start = start == MIGUNG_NONE ? origin : start;
    }
    return mg_walk_by_hops(digger->attempt, &tree, start, walk);
}

/* A boss prefab, or else the last room on the way that has no role. */
static int32_t choose_guard(const mg_digger *digger, const mg_walk *walk, int32_t exit) {
    if (digger->rooms->boss_room != MIGUNG_NONE ||
        digger->floor->rooms.count < MG_FEWEST_ROOMS_FOR_A_BOSS)
        return digger->rooms->boss_room;
    int32_t room = walk->visits[exit].from;
    while (room != MIGUNG_NONE && !is_roleless(digger->rooms, room))
        room = walk->visits[room].from;
    return room == walk->order[0] ? MIGUNG_NONE : room;
}

/* Behind the boss lies all that hangs from its passage towards the exit. */
static void mark_behind_boss(const mg_digger *digger, const mg_walk *walk, mg_zones *zones) {
    const migung_door *doors = digger->floor->doors.items;
    int32_t boss = zones->boss_room;
    if (boss == MIGUNG_NONE || boss == zones->exit_room || boss == walk->order[0])
        return;
    int32_t next = zones->exit_room;
    while (next != MIGUNG_NONE && walk->visits[next].from != boss)
        next = walk->visits[next].from;
    if (next == MIGUNG_NONE) /* it is not on the way, as when one drawing has both ends */
        return;
    int32_t passage = doors[walk->visits[next].entry].passage;
    zones->of_room[boss] = MG_ZONE_BOSS;
    for (int32_t nth = 1; nth < digger->floor->rooms.count; nth++) {
        const mg_visit *visit = &walk->visits[walk->order[nth]];
        if (doors[visit->entry].passage == passage ||
            zones->of_room[visit->from] == MG_ZONE_BEHIND_BOSS)
            zones->of_room[walk->order[nth]] = MG_ZONE_BEHIND_BOSS;
    }
}

/* The dead ends that are furthest from the start. A mere chain of rooms gives up its first. */
static migung_status seal_treasure(const mg_digger *digger, const mg_walk *walk, mg_zones *zones) {
    const migung_floor *floor = digger->floor;
    mg_heap queue = {.items = mg_take(digger->attempt, floor->rooms.count, sizeof *queue.items)};
    if (!queue.items)
        return MIGUNG_NO_MEMORY;
    int32_t wanted = mg_treasure_rooms_wanted(floor);
    for (int32_t nth = 1; nth < floor->rooms.count; nth++) {
        int32_t room = walk->order[nth];
        const mg_prefab *prefab = mg_prefab_of(digger->rooms, room);
        wanted -= prefab && prefab->fixed_role == MIGUNG_NAME_TREASURE;
        if (room != zones->exit_room && mg_is_dead_end(floor, room) &&
            is_roleless(digger->rooms, room))
            mg_heap_push(&queue, (uint32_t)(INT32_MAX - walk->visits[room].steps), room);
    }
    int32_t first = walk->order[0];
    bool may_move_start =
        digger->rooms->start_room == MIGUNG_NONE && floor->rooms.count > ROOMS_TO_SPARE_ONE;
    if (queue.count == 0 && may_move_start && mg_is_dead_end(floor, first) &&
        is_roleless(digger->rooms, first))
        mg_heap_push(&queue, 0, first);
    for (; wanted > 0 && queue.count > 0; wanted--)
        zones->of_room[mg_heap_pop(&queue)] = MG_ZONE_SEALED;
    return MIGUNG_OK;
}

migung_status mg_set_zones_aside(mg_digger *digger) {
    mg_walk walk;
    mg_zones zones = {.of_room = mg_take_zeroed(digger->attempt, digger->floor->rooms.count, 1),
                      .exit_room = digger->rooms->exit_room};
    if (!zones.of_room || !walk_tree(digger, &walk))
        return MIGUNG_NO_MEMORY;
    if (zones.exit_room == MIGUNG_NONE)
        zones.exit_room = furthest_roleless(digger, &walk);
    if (zones.exit_room == MIGUNG_NONE) /* the content step has the words for that */
        return MIGUNG_OK;
    zones.boss_room = choose_guard(digger, &walk, zones.exit_room);
    /* A hallway may lead straight to the exit. */
    if (zones.boss_room == MIGUNG_NONE && digger->rooms->layout->hallways &&
        digger->attempt->is_strict)
        return MIGUNG_NO_FIT;
    mark_behind_boss(digger, &walk, &zones);
    digger->zones = zones;
    return seal_treasure(digger, &walk, &zones);
}
