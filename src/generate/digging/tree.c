/* Joins the rooms into a tree. Each cut, from the smallest up, gets a corridor between its
 * cheapest pair of rooms. A pair is only ever dug while nothing joins it yet, so no loop forms, and
 * rooms that one cut cannot join tidily are picked up by a larger one. */
#include "generate/digging/connect.h"
#include "generate/rooms/pool.h"

enum {
    MOST_ROUNDS = 4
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
        migung_status status = mg_connect(digger, (mg_link){pair.a, pair.b, style, true}, random);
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

static migung_status join_from_scratch(mg_digger *digger, room_groups *groups, mg_random *random) {
    groups->count = digger->floor->rooms.count;
    for (int32_t room = 0; room < groups->count; room++)
        groups->parent[room] = digger->first_door[room] = MIGUNG_NONE;
    digger->floor->doors.count = digger->rings.count = digger->segments.count = 0;
    migung_status status = join_every_cut(digger, groups, MG_TIDY, random);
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
        if (!digger->rooms->shapes || !replace_blocking_drawings(digger, &groups, &random))
            break;
        mg_paint_rooms(digger->rooms);
        status = join_from_scratch(digger, &groups, &random);
    }
    return status;
}
