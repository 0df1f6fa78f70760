/* Gives the roles boss and treasure to rooms that have none. */
#include "generate/graph.h"
#include "generate/stages.h"

enum {
    FEWEST_ROOMS_FOR_A_BOSS = 4,
    ROOMS_PER_TREASURE = 8
};

/* Only a prefab can have brought one of these. */
static int32_t rooms_with_role(const mg_work *work, migung_name role) {
    int32_t count = 0;
    for (int32_t room = 0; work->room_prefabs && room < work->floor->rooms.count; room++)
        count += work->floor->rooms.items[room].role == (int32_t)role;
    return count;
}

/* The last plain room on the route. */
static void choose_boss_room(mg_work *work) {
    migung_floor *floor = work->floor;
    if (floor->rooms.count < FEWEST_ROOMS_FOR_A_BOSS || rooms_with_role(work, MIGUNG_NAME_BOSS) > 0)
        return;
    int32_t room = work->exit_room;
    while (room != MIGUNG_NONE && floor->rooms.items[room].role != MIGUNG_NAME_PLAIN)
        room = work->visits[room].from;
    if (room != MIGUNG_NONE)
        floor->rooms.items[room].role = MIGUNG_NAME_BOSS;
}

/* The plain rooms off the route, in rising order, and how far each is from it. */
typedef struct side_rooms {
    int32_t *rooms;
    int32_t *detours;
    int32_t count;
} side_rooms;

/* A room's detour moves down to its place in the list. */
static void list_side_rooms(const migung_floor *floor, bool dead_ends_only, side_rooms *sides) {
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        const migung_room *room = &floor->rooms.items[i];
        if (room->on_route || room->role != MIGUNG_NAME_PLAIN ||
            (dead_ends_only && !mg_is_dead_end(floor, i)))
            continue;
        sides->detours[sides->count] = sides->detours[i];
        sides->rooms[sides->count++] = i;
    }
}

static int32_t count_as_far_as(const side_rooms *sides, int32_t detour) {
    int32_t count = 0;
    for (int32_t i = 0; i < sides->count; i++)
        count += sides->detours[i] >= detour;
    return count;
}

/* The longest detour that `wanted` rooms reach, or 0. Finding it bit by bit is quicker than a
 * sort, since each count is a pass that vectorises. */
static int32_t detour_reached_by(const side_rooms *sides, int32_t wanted) {
    int32_t bit = 1;
    for (int32_t i = 0; i < sides->count; i++) {
        while (bit <= sides->detours[i] / 2)
            bit *= 2;
    }
    int32_t detour = 0;
    for (; bit > 0; bit /= 2)
        detour += count_as_far_as(sides, detour + bit) >= wanted ? bit : 0;
    return detour;
}

/* The furthest from the route, and among equals the last. */
static migung_status choose_treasure_rooms(mg_work *work) {
    migung_floor *floor = work->floor;
    side_rooms sides = {mg_take_indexes(work, floor->rooms.count), mg_measure_detours(work), 0};
    if (!sides.rooms || !sides.detours)
        return MIGUNG_NO_MEMORY;

    int32_t wanted = mg_max(1, floor->rooms.count / ROOMS_PER_TREASURE);
    list_side_rooms(floor, true, &sides);
    if (sides.count == 0) { /* loops have used up every dead end */
        wanted = 1;
        list_side_rooms(floor, false, &sides);
    }
    wanted -= rooms_with_role(work, MIGUNG_NAME_TREASURE);
    if (wanted <= 0)
        return MIGUNG_OK;
    int32_t least = detour_reached_by(&sides, wanted);
    int32_t ties_wanted = wanted - count_as_far_as(&sides, least + 1);
    for (int32_t i = sides.count - 1; i >= 0; i--) {
        if (sides.detours[i] > least || (sides.detours[i] == least && ties_wanted-- > 0))
            floor->rooms.items[sides.rooms[i]].role = MIGUNG_NAME_TREASURE;
    }
    return MIGUNG_OK;
}

migung_status mg_give_roles(mg_work *work) {
    choose_boss_room(work);
    return choose_treasure_rooms(work);
}
