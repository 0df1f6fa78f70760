/* Joins the rooms into a tree. Each cut, from the smallest up, gets a corridor between its
 * cheapest pair of rooms. A pair is only ever dug while nothing joins it yet, so no loop forms, and
 * rooms that one cut cannot join tidily are picked up by a larger one. */
#include "generate/connect.h"
#include "generate/prefetch.h"
#include "generate/rooms.h"
#include "generate/stages.h"
#include "generate/urn.h"

enum {
    PAIR_TRIED = 1 << 30, /* added to a pair's cost for the length of one pass */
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

static mg_pair *cheapest_unjoined(room_groups *groups, mg_pair *pairs, int32_t count) {
    mg_pair *cheapest = NULL;
    int32_t least = PAIR_TRIED;
    for (int32_t i = 0; i < count; i++) {
        if (pairs[i].cost < least && group_of(groups, pairs[i].a) != group_of(groups, pairs[i].b)) {
            cheapest = &pairs[i];
            least = cheapest->cost;
        }
    }
    return cheapest;
}

static migung_status join_across(mg_work *work, room_groups *groups, mg_pair *pairs, int32_t count,
                                 mg_manner manner, mg_random *random) {
    for (mg_pair *pair; (pair = cheapest_unjoined(groups, pairs, count)) != NULL;) {
        migung_status status =
            mg_connect(work, (mg_errand){pair->a, pair->b, manner, true}, random);
        if (status == MIGUNG_NO_MEMORY)
            return status;
        if (status == MIGUNG_OK)
            unite_groups(groups, pair->a, pair->b);
        pair->cost += PAIR_TRIED;
    }
    for (int32_t i = 0; i < count; i++)
        pairs[i].cost &= PAIR_TRIED - 1;
    return MIGUNG_OK;
}

static migung_status join_every_cut(mg_work *work, room_groups *groups, mg_manner manner,
                                    mg_random *random) {
    mg_pair *pairs = work->pairs.items;
    migung_status status = MIGUNG_OK;
    int32_t first = 0;
    int32_t fetched = 0;
    while (first < work->pairs.count && groups->count > 1 && status == MIGUNG_OK) {
        int32_t end = first + 1;
        while (end < work->pairs.count && pairs[end].cut == pairs[first].cut)
            end++;
        if (manner == MG_TIDY)
            mg_prefetch_tiles(work->floor, pairs[first].b, &fetched);
        status = join_across(work, groups, pairs + first, end - first, manner, random);
        first = end;
    }
    return status;
}

static migung_status refuse_cut_off_rooms(mg_work *work, int32_t groups) {
    work->shortfall = groups - 1;
    const mg_settings *settings = work->settings;
    return mg_fail(work->error, MIGUNG_NO_FIT, "corridors.width",
                   "corridors.width is %d, but rooms.margin_x %d and rooms.margin_y %d leave no "
                   "way to join all %d rooms, which stay in %d groups; raise the margins or "
                   "rooms.min_size, %sor lower corridors.width",
                   settings->corridors_width, settings->rooms_margin_x, settings->rooms_margin_y,
                   work->floor->rooms.count, groups,
                   work->room_prefabs ? "give required prefabs more sockets, " : "");
}

static bool is_optional_prefab(const mg_work *work, int32_t room) {
    const mg_prefab *prefab = work->room_prefabs[room];
    if (!prefab || mg_kind_of_prefab(prefab) > MG_SIDE_ROLE_PREFABS)
        return false;
    for (int32_t i = 0; i < work->anchors.count; i++) {
        const mg_anchor *anchor = &work->anchors.items[i];
        if (anchor->prefab && work->node_holds[anchor->node] == room)
            return false;
    }
    return true;
}

/* A prefab whose sockets cannot be reached does not fit after all. Makes one room plain at the
 * edge of each group that is cut off, and returns whether there was any. */
static bool replace_blocking_prefabs(mg_work *work, room_groups *groups, mg_random *random) {
    int32_t count_before = groups->count;
    for (int32_t side = 0; side < 2; side++) { /* the smaller group's own rooms first */
        for (int32_t i = 0; i < work->pairs.count; i++) {
            mg_pair pair = work->pairs.items[i];
            int32_t group_a = group_of(groups, pair.a);
            int32_t group_b = group_of(groups, pair.b);
            bool a_is_smaller = groups->parent[group_a] > groups->parent[group_b];
            int32_t room = a_is_smaller == (side == 0) ? pair.a : pair.b;
            if (group_a != group_b && is_optional_prefab(work, room)) {
                mg_shape_plain_room(work, room, random);
                unite_groups(groups, pair.a, pair.b);
            }
        }
    }
    return groups->count < count_before;
}

static migung_status join_from_scratch(mg_work *work, room_groups *groups, mg_random *random) {
    groups->count = work->floor->rooms.count;
    for (int32_t room = 0; room < groups->count; room++)
        groups->parent[room] = work->first_door[room] = MIGUNG_NONE;
    work->floor->doors.count = work->links.count = work->stretches.count = 0;
    migung_status status = join_every_cut(work, groups, MG_TIDY, random);
    if (status == MIGUNG_OK)
        status = join_every_cut(work, groups, MG_ANY_WAY, random);
    if (status == MIGUNG_OK && groups->count > 1)
        return refuse_cut_off_rooms(work, groups->count);
    return status;
}

static bool reserve_room_graph(mg_work *work) {
    int32_t rooms = work->floor->rooms.count;
    int32_t corridors = rooms + mg_loops_wanted(work);
    work->first_door = mg_arena_take(&work->arena, (size_t)rooms, sizeof(int32_t));
    return work->first_door && MG_RESERVE(work->allocator, &work->floor->doors, 2 * corridors) &&
           MG_RESERVE(work->allocator, &work->links, 2 * corridors) &&
           MG_RESERVE(work->allocator, &work->stretches, corridors + corridors / 3 + 8);
}

migung_status mg_join_rooms(mg_work *work) {
    size_t rooms = (size_t)work->floor->rooms.count;
    room_groups groups = {.parent = mg_arena_take(&work->arena, rooms, sizeof(int32_t))};
    if (!groups.parent || !reserve_room_graph(work))
        return MIGUNG_NO_MEMORY;

    mg_random random = mg_stream_of(work, MG_STREAM_CORRIDORS);
    migung_status status = join_from_scratch(work, &groups, &random);
    for (int32_t round = 1; round < MOST_ROUNDS && status == MIGUNG_NO_FIT; round++) {
        if (!work->room_prefabs || !replace_blocking_prefabs(work, &groups, &random))
            break;
        mg_paint_rooms(work);
        status = join_from_scratch(work, &groups, &random);
    }
    return status;
}
