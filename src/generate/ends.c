/* The start and the exit: the two ends of about the longest walk on the floor, unless the stairs
 * or a prefab's role have already settled one of them. */
#include "generate/anchors.h"
#include "generate/canvas.h"
#include "generate/markers.h"
#include "generate/stages.h"
#include "generate/walk.h"

enum {
    COST_BY_A_WALL = 1 << 16,
    COST_BY_A_DOORWAY = 1 << 17,
    FAR_ENOUGH = 600 /* thousandths of the longest walk from the start */
};

/* The best tile for an end, near `aim`. Only a tiny room has to use one by a doorway. */
static bool find_end_tile(const mg_work *work, int32_t index, mg_point aim, mg_point *found) {
    const migung_floor *floor = work->floor;
    const migung_room *room = &floor->rooms.items[index];
    *found = aim;
    if (mg_is_free_floor(floor, aim) && mg_is_open_floor(floor, aim))
        return true;
    int32_t least = INT32_MAX;
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++) {
            mg_point at = {x, y};
            int32_t cost = mg_manhattan(at, aim);
            if (cost >= least || *mg_tile(floor, x, y) != MIGUNG_TILE_FLOOR)
                continue;
            cost += mg_is_open_floor(floor, at) ? 0 : COST_BY_A_WALL;
            cost += mg_is_free_floor(floor, at) ? 0 : COST_BY_A_DOORWAY;
            if (cost < least) {
                least = cost;
                *found = at;
            }
        }
    }
    return least < INT32_MAX;
}

static mg_point centre_of_room(const mg_work *work, int32_t room) {
    return mg_rect_centre(MG_RECT_OF(&work->floor->rooms.items[room]));
}

static bool can_hold_an_end(const mg_work *work, int32_t index, bool may_have_role) {
    const migung_room *room = &work->floor->rooms.items[index];
    if (room->prefab == MIGUNG_NONE)
        return true;
    if (room->role == MIGUNG_NAME_TREASURE || (room->role != MIGUNG_NAME_PLAIN && !may_have_role))
        return false;
    mg_point tile;
    return find_end_tile(work, index, centre_of_room(work, index), &tile) &&
           mg_is_free_floor(work->floor, tile);
}

static bool is_further(mg_visit a, mg_visit b) {
    return a.steps > b.steps || (a.steps == b.steps && a.hops > b.hops);
}

/* By the last walk. Backwards, since that meets far rooms early, and they rule the rest out. */
static int32_t furthest_host_of(const mg_work *work, int32_t except, bool may_have_role) {
    int32_t furthest = MIGUNG_NONE;
    mg_visit best = {.steps = -1};
    for (int32_t nth = work->floor->rooms.count - 1; nth >= 0; nth--) {
        int32_t room = work->visit_order[nth];
        if (is_further(work->visits[room], best) && room != except &&
            can_hold_an_end(work, room, may_have_role)) {
            furthest = room;
            best = work->visits[room];
        }
    }
    return furthest;
}

/* The other end's room serves for both when no other can. */
static int32_t furthest_host(const mg_work *work, int32_t other_end) {
    int32_t room = furthest_host_of(work, other_end, false);
    if (room == MIGUNG_NONE)
        room = furthest_host_of(work, other_end, true);
    return room == MIGUNG_NONE ? other_end : room;
}

static bool choose_start_room(mg_work *work) {
    if (work->start_room != MIGUNG_NONE)
        return true;
    mg_random random = mg_stream_of(work, MG_STREAM_ENDS);
    int32_t anywhere = mg_random_between(&random, 0, work->floor->rooms.count);
    if (!mg_walk_by_hops(work, work->exit_room == MIGUNG_NONE ? anywhere : work->exit_room))
        return false;
    work->start_room = furthest_host(work, work->exit_room);
    return true;
}

/* In a tree there is one way to each room, so the walk by hops is also the walk by steps. */
static bool walk_from_start(mg_work *work) {
    if (!mg_walk_by_hops(work, work->start_room))
        return false;
    for (int32_t room = 0; room < work->floor->rooms.count; room++)
        work->floor->rooms.items[room].depth = work->visits[room].hops;
    return work->loops == 0 || mg_walk_by_steps(work, work->start_room);
}

static bool exit_is_far_enough(const mg_work *work) {
    int64_t longest = 0;
    for (int32_t room = 0; room < work->floor->rooms.count; room++)
        longest = work->visits[room].steps > longest ? work->visits[room].steps : longest;
    return (int64_t)work->visits[work->exit_room].steps * MG_ONE >= longest * FAR_ENOUGH;
}

static migung_status refuse_ends(const mg_work *work) {
    if (work->room_prefabs)
        return mg_fail(work->error, MIGUNG_NO_FIT, "rooms.count",
                       "of the floor's %d rooms, too few have free floor and a role other than "
                       "treasure to hold the start and the exit; raise rooms.count, or lower "
                       "rooms.prefab_share or a prefab's min",
                       work->floor->rooms.count);
    return mg_fail(work->error, MIGUNG_NO_FIT, "rooms.min_size",
                   "the only room is 1 x 1, too small for both the start and the exit; "
                   "raise rooms.min_size, or enlarge the map");
}

static mg_point corner_away_from(const migung_room *room, mg_point point) {
    mg_point centre = mg_rect_centre(MG_RECT_OF(room));
    return (mg_point){point.x < centre.x ? room->x + room->w - 1 : room->x,
                      point.y < centre.y ? room->y + room->h - 1 : room->y};
}

/* Each stands in the middle of its room, or in opposite corners of a room that they share. */
static migung_status mark_ends(mg_work *work) {
    const migung_room *first = &work->floor->rooms.items[work->start_room];
    bool share = work->start_room == work->exit_room;
    mg_point start = work->stairs;
    mg_point aim = share ? (mg_point){first->x, first->y} : centre_of_room(work, work->start_room);
    if (work->floor_index == 0 && !find_end_tile(work, work->start_room, aim, &start))
        return refuse_ends(work);
    if (!mg_add_marker(work, MIGUNG_NAME_START, work->start_room, start))
        return MIGUNG_NO_MEMORY;

    mg_point exit;
    aim = share ? corner_away_from(first, start) : centre_of_room(work, work->exit_room);
    if (!find_end_tile(work, work->exit_room, aim, &exit))
        return refuse_ends(work);
    return mg_add_marker(work, MIGUNG_NAME_EXIT, work->exit_room, exit) ? MIGUNG_OK
                                                                        : MIGUNG_NO_MEMORY;
}

static void mark_route(mg_work *work) {
    migung_room *rooms = work->floor->rooms.items;
    for (int32_t room = work->exit_room; room != MIGUNG_NONE; room = work->visits[room].from)
        rooms[room].on_route = 1;
    if (rooms[work->exit_room].role != MIGUNG_NAME_BOSS)
        rooms[work->exit_room].role = MIGUNG_NAME_EXIT;
    rooms[work->start_room].role = MIGUNG_NAME_START;
}

migung_status mg_place_start_and_exit(mg_work *work) {
    if (!choose_start_room(work))
        return MIGUNG_NO_MEMORY;
    if (work->start_room == MIGUNG_NONE)
        return refuse_ends(work);
    if (!walk_from_start(work))
        return MIGUNG_NO_MEMORY;
    if (work->exit_room == MIGUNG_NONE)
        work->exit_room = furthest_host(work, work->start_room);
    if (work->is_choosy && work->room_prefabs && !exit_is_far_enough(work))
        return MIGUNG_NO_FIT;
    mark_route(work);
    migung_status status = mark_ends(work);
    return status == MIGUNG_OK && work->is_choosy ? mg_try_anchors_below(work) : status;
}
