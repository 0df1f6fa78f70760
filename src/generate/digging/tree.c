/* Joins the rooms into a tree. Each cut, from the smallest up, gets a corridor between its
 * cheapest pair of rooms. A pair is only ever dug while nothing joins it yet, so no loop forms, and
 * rooms that one cut cannot join tidily are picked up by a larger one. */
#include "generate/digging/connect.h"
#include "generate/digging/shared_walls.h"
#include "generate/rooms/pool.h"

enum {
    MOST_ROUNDS = 4,
    HALLWAY_DOOR_CHANCE = 600
};

/* The sets of rooms that are joined so far, as a union-find forest. */
typedef struct room_groups {
    int32_t *parent; /* negative at a root: minus the size of its set */
    int32_t count;
} room_groups;

static int32_t group_of(room_groups *groups, int32_t room) {
    int32_t root = room;
    while (groups->parent[root] >= 0)
        root = groups->parent[root];
    if (root != room)
        groups->parent[room] = root;
    return root;
}

static void unite_groups(room_groups *groups, int32_t a, int32_t b) {
    int32_t larger = group_of(groups, a);
    int32_t smaller = group_of(groups, b);
    if (groups->parent[larger] > groups->parent[smaller]) {
        int32_t kept = larger;
        larger = smaller;
        smaller = kept;
    }
    groups->parent[larger] += groups->parent[smaller];
    groups->parent[smaller] = larger;
    groups->count--;
}

/* The pairs of one cut, by their indexes. */
typedef struct pair_run {
    int32_t first, end;
} pair_run;

/* By cost, and then by index. Any pair comes after MIGUNG_NONE. */
static bool comes_after(const int32_t *costs, int32_t pair, int32_t other) {
    return other == MIGUNG_NONE || costs[pair] > costs[other] ||
           (costs[pair] == costs[other] && pair > other);
}

/* The cheapest of a cut's pairs that is not joined yet, and comes after `tried`; or MIGUNG_NONE. */
static int32_t next_unjoined(const mg_rooms *rooms, room_groups *groups, pair_run cut,
                             int32_t tried) {
    const int32_t *costs = rooms->pair_costs;
    int32_t cheapest = MIGUNG_NONE;
    for (int32_t i = cut.first; i < cut.end; i++) {
        const mg_pair *pair = &rooms->layout->pairs[i];
        if ((cheapest == MIGUNG_NONE || costs[i] < costs[cheapest]) &&
            comes_after(costs, i, tried) && group_of(groups, pair->a) != group_of(groups, pair->b))
            cheapest = i;
    }
    return cheapest;
}

static migung_status join_across(mg_digger *digger, room_groups *groups, pair_run cut,
                                 mg_style style, mg_random *random) {
    int32_t index = next_unjoined(digger->rooms, groups, cut, MIGUNG_NONE);
    for (; index != MIGUNG_NONE; index = next_unjoined(digger->rooms, groups, cut, index)) {
        mg_pair pair = digger->rooms->layout->pairs[index];
        migung_status status =
            mg_connect(digger, (mg_link){pair.a, pair.b, style, true, true, NULL}, random);
        if (status == MIGUNG_NO_MEMORY)
            return status;
        if (status == MIGUNG_OK)
            unite_groups(groups, pair.a, pair.b);
    }
    return MIGUNG_OK;
}

static migung_status join_every_cut(mg_digger *digger, room_groups *groups, mg_style style,
                                    mg_random *random) {
    const mg_layout *layout = digger->rooms->layout;
    migung_status status = MIGUNG_OK;
    pair_run cut = {0, 0};
    while (cut.end < layout->pair_count && groups->count > 1 && status == MIGUNG_OK) {
        cut.first = cut.end;
        while (cut.end < layout->pair_count &&
               layout->pairs[cut.end].cut == layout->pairs[cut.first].cut)
            cut.end++;
        status = join_across(digger, groups, cut, style, random);
    }
    return status;
}

static migung_status refuse_cut_off_rooms(mg_digger *digger, int32_t groups) {
    digger->attempt->shortfall = groups - 1;
    const mg_settings *settings = digger->settings;
    if (settings->corridors_max_length > 0)
        return mg_fail(
            digger->attempt->error, MIGUNG_NO_FIT, "corridors.max_length",
            "corridors.max_length is %d, which leaves the %d rooms in %d groups; raise it "
            "or rooms.count, or lower rooms.margin_x %d and rooms.margin_y %d",
            settings->corridors_max_length, digger->floor->rooms.count, groups,
            settings->rooms_margin_x, settings->rooms_margin_y);
    return mg_fail(digger->attempt->error, MIGUNG_NO_FIT, "corridors.width",
                   "corridors.width is %d, but rooms.margin_x %d and rooms.margin_y %d leave no "
                   "way to join all %d rooms, which stay in %d groups; raise the margins or "
                   "rooms.min_size, %sor lower corridors.width",
                   settings->corridors_width, settings->rooms_margin_x, settings->rooms_margin_y,
                   digger->floor->rooms.count, groups,
                   digger->rooms->shapes ? "give required prefabs more sockets, " : "");
}

/* One that is not required, and settles neither end. */
static bool is_optional_drawing(const mg_shape *shape) {
    if (!shape->prefab)
        return shape->drawing != NULL;
    return !shape->is_required && mg_kind_of_prefab(shape->prefab) <= MG_SIDE_ROLE_PREFABS;
}

/* A drawing whose sockets cannot be reached does not fit after all. Makes one room plain at the
 * edge of each group that is cut off, and returns whether there was any. */
static bool replace_blocking_drawings(mg_digger *digger, room_groups *groups, mg_random *random) {
    int32_t count_before = groups->count;
    for (int32_t side = 0; side < 2; side++) { /* the smaller group's own rooms first */
        for (int32_t i = 0; i < digger->rooms->layout->pair_count; i++) {
            mg_pair pair = digger->rooms->layout->pairs[i];
            int32_t group_a = group_of(groups, pair.a);
            int32_t group_b = group_of(groups, pair.b);
            bool a_is_smaller = groups->parent[group_a] > groups->parent[group_b];
            int32_t room = a_is_smaller == (side == 0) ? pair.a : pair.b;
            if (group_a != group_b && is_optional_drawing(&digger->rooms->shapes[room])) {
                mg_shape_rectangle(digger->rooms, room, random);
                unite_groups(groups, pair.a, pair.b);
            }
        }
    }
    return groups->count < count_before;
}

static bool fill_plot(mg_rooms *rooms, int32_t index) {
    migung_room *room = &rooms->items[index];
    mg_rect space = rooms->layout->plots[index].space;
    if (mg_drawing_of(rooms, index) || mg_rect_holds(MG_RECT_OF(room), space))
        return false;
    *room = (migung_room){
        space.x,           space.y, space.w, space.h, .leaf = room->leaf, .prefab = MIGUNG_NONE,
        .flow = room->flow};
    return true;
}

/* Where corridors must be short, rectangles on both sides of a gap between groups grow to close it.
 * Returns whether any did. */
static bool enlarge_cut_off_rooms(mg_digger *digger, room_groups *groups) {
    const mg_layout *layout = digger->rooms->layout;
    bool has_grown = false;
    for (int32_t i = 0; i < layout->pair_count && digger->settings->corridors_max_length > 0; i++) {
        mg_pair pair = layout->pairs[i];
        if (group_of(groups, pair.a) == group_of(groups, pair.b))
            continue;
        has_grown |= fill_plot(digger->rooms, pair.a);
        has_grown |= fill_plot(digger->rooms, pair.b);
    }
    return has_grown;
}

/* Whether a boss prefab has to guard an exit that is settled in another room. */
static bool boss_is_apart(const mg_rooms *rooms) {
    return mg_follows(rooms->attempt->settings, MG_BOSS_GUARDS_EXIT) &&
           rooms->boss_room != MIGUNG_NONE && rooms->exit_room != MIGUNG_NONE &&
           rooms->boss_room != rooms->exit_room && rooms->boss_room != rooms->start_room;
}

/* Gives the exit's room one passage, from the boss's. */
static migung_status join_boss_to_exit(mg_digger *digger, room_groups *groups, mg_random *random) {
    const mg_rooms *rooms = digger->rooms;
    digger->zones = (mg_zones){mg_take_zeroed(digger->attempt, groups->count, 1), rooms->exit_room,
                               rooms->boss_room};
    if (!digger->zones.of_room)
        return MIGUNG_NO_MEMORY;
    mg_link link = {rooms->boss_room, rooms->exit_room, MG_TIDY, false, true, NULL};
    migung_status status = mg_connect(digger, link, random);
    link.style = MG_ROUGH;
    if (status == MIGUNG_NO_FIT)
        status = mg_connect(digger, link, random);
    if (status == MIGUNG_NO_FIT)
        return mg_fail(
            digger->attempt->error, status, "edition",
            "in edition 2 the boss guards the exit, but no corridor could join prefab %s "
            "to the exit's room; give them more sockets, or bring them nearer",
            mg_prefab_of(rooms, rooms->boss_room)->name);
    digger->zones.of_room[rooms->exit_room] = MG_ZONE_SEALED;
    unite_groups(groups, link.a, link.b);
    return status;
}

static bool may_use_hallway(const mg_digger *digger, int32_t room, int32_t first_door) {
    if (digger->zones.of_room &&
        (room == digger->zones.exit_room || room == digger->zones.boss_room))
        return false;
    for (int32_t door = first_door; door < digger->floor->doors.count; door++) {
        if (mg_are_twins(digger->rooms, digger->floor->doors.items[door].room, room))
            return false;
    }
    return true;
}

/* The boss's corridor is dug first, and a hallway that met it would be a way round the boss. */
static bool corridor_meets_hallway(const mg_digger *digger) {
    const mg_rect *hallways = digger->rooms->layout->hallways;
    for (int32_t i = 0; i < digger->segments.count; i++) {
        mg_rect walled = mg_rect_grown(digger->segments.items[i].rect, 1);
        for (int32_t node = 0; node < digger->floor->nodes.count; node++) {
            if (hallways[node].w > 0 && mg_rects_meet(hallways[node], walled))
                return true;
        }
    }
    return false;
}

/* Most rooms beside a hallway open onto it, up to half of all. The others are reached through their
 * neighbours. */
static migung_status join_to_hallways(mg_digger *digger, room_groups *groups, mg_random *random) {
    int32_t hallway = digger->segments.count;
    int32_t first = digger->floor->doors.count;
    if (corridor_meets_hallway(digger))
        return refuse_cut_off_rooms(digger, groups->count);
    if (!mg_carve_hallways(digger))
        return MIGUNG_NO_MEMORY;
    for (int32_t room = 0; room < digger->floor->rooms.count; room++) {
        int32_t doors = digger->floor->doors.count - first;
        mg_sockets sockets;
        mg_port port;
        if (!mg_find_hallway_port(digger, room, &sockets, &port) ||
            !may_use_hallway(digger, room, first) ||
            (doors >= 2 && (2 * doors >= digger->floor->rooms.count ||
                            !mg_random_chance(random, HALLWAY_DOOR_CHANCE))))
            continue;
        if (!mg_open_onto_hallway(digger, port, hallway, doors > 0 ? first : MIGUNG_NONE))
            return MIGUNG_NO_MEMORY;
        if (doors > 0)
            unite_groups(groups, room, digger->floor->doors.items[first].room);
    }
    return digger->floor->doors.count - first >= 2 ? MIGUNG_OK
                                                   : refuse_cut_off_rooms(digger, groups->count);
}

static migung_status join_from_scratch(mg_digger *digger, room_groups *groups, mg_random *random) {
    groups->count = digger->floor->rooms.count;
    for (int32_t room = 0; room < groups->count; room++)
        groups->parent[room] = MIGUNG_NONE;
    mg_forget_corridors(digger);
    migung_status status =
        boss_is_apart(digger->rooms) ? join_boss_to_exit(digger, groups, random) : MIGUNG_OK;
    if (status == MIGUNG_OK && digger->rooms->layout->hallways)
        status = join_to_hallways(digger, groups, random);
    if (status == MIGUNG_OK)
        status = join_every_cut(digger, groups, MG_TIDY, random);
    if (status == MIGUNG_OK)
        status = join_every_cut(digger, groups, MG_ROUGH, random);
    if (status == MIGUNG_OK && groups->count > 1)
        return refuse_cut_off_rooms(digger, groups->count);
    return status;
}

migung_status mg_dig_tree(mg_digger *digger) {
    size_t rooms = (size_t)digger->floor->rooms.count;
    room_groups groups = {.parent = mg_arena_take(&digger->attempt->arena, rooms, sizeof(int32_t))};
    if (!groups.parent)
        return MIGUNG_NO_MEMORY;

    mg_random random = mg_stream_of(digger->attempt, MG_STREAM_CORRIDORS);
    migung_status status = join_from_scratch(digger, &groups, &random);
    for (int32_t round = 1; round < MOST_ROUNDS && status == MIGUNG_NO_FIT; round++) {
        bool has_changed = enlarge_cut_off_rooms(digger, &groups);
        if (digger->rooms->shapes)
            has_changed |= replace_blocking_drawings(digger, &groups, &random);
        if (!has_changed)
            break;
        mg_paint_rooms(digger->rooms);
        status = join_from_scratch(digger, &groups, &random);
    }
    return status;
}
