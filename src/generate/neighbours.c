/* Lists the pairs of rooms that face each other across each cut, small cuts first.
 *
 * Where one half of a node has no room, the other half stands for all of it. So the rooms' shares
 * tile the map, however few the rooms are, and the pairs always connect them all. */
#include "generate/neighbours.h"
#include "generate/stages.h"

enum {
    COST_OF_BENDING = 6,
    COST_JITTER = 4
};

/* A room whose share borders a cut, up to `end` along it. */
typedef struct frontage {
    int32_t room;
    int32_t end;
} frontage;

/* One side of a cut. */
typedef struct cut_side {
    bool cut_of_width;
    int32_t near_child; /* of a node that was cut the same way: 0 or 1 */
    frontage *rooms;
    int32_t count;
} cut_side;

typedef struct pair_finder {
    mg_work *work;
    mg_random random;
    frontage *rooms[2];
} pair_finder;

int32_t mg_guess_cost(const mg_work *work, int32_t a, int32_t b) {
    const migung_room *rooms = work->floor->rooms.items;
    mg_rect shared = mg_rect_overlap(MG_RECT_OF(&rooms[a]), MG_RECT_OF(&rooms[b]));
    int32_t gap = -mg_min(shared.w, shared.h);
    int32_t shortfall = work->settings->corridors_width + 2 - mg_max(shared.w, shared.h);
    return gap + (shortfall > 0 ? COST_OF_BENDING + shortfall : 0);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the tree, which is logarithmic */
static void list_frontage(const mg_work *work, cut_side *side, int32_t node, int32_t end) {
    const migung_node *nodes = work->floor->nodes.items;
    while (work->node_holds[node] == MG_HOLDS_ROOMS_BELOW) {
        int32_t first = nodes[node].first_child;
        const migung_node *second = &nodes[first + 1];
        if (work->node_holds[first] == MG_HOLDS_NOTHING) {
            node = first + 1;
        } else if (work->node_holds[first + 1] == MG_HOLDS_NOTHING) {
            node = first;
        } else if ((second->x != nodes[node].x) == side->cut_of_width) {
            node = first + side->near_child;
        } else {
            list_frontage(work, side, first, side->cut_of_width ? second->y : second->x);
            node = first + 1;
        }
    }
    side->rooms[side->count++] = (frontage){work->node_holds[node], end};
}

static bool pair_across(pair_finder *finder, int32_t cut) {
    mg_work *work = finder->work;
    const migung_node *nodes = work->floor->nodes.items;
    int32_t first = nodes[cut].first_child;
    bool of_width = nodes[first + 1].x != nodes[cut].x;
    cut_side before = {of_width, 1, finder->rooms[0], 0};
    cut_side after = {of_width, 0, finder->rooms[1], 0};
    list_frontage(work, &before, first, INT32_MAX);
    list_frontage(work, &after, first + 1, INT32_MAX);
    if (!MG_RESERVE(work->allocator, &work->pairs, before.count + after.count))
        return false;

    for (int32_t i = 0, j = 0; i < before.count && j < after.count;) {
        frontage a = before.rooms[i];
        frontage b = after.rooms[j];
        int32_t cost = mg_guess_cost(work, a.room, b.room);
        cost += mg_random_between(&finder->random, 0, COST_JITTER);
        work->pairs.items[work->pairs.count++] =
            (mg_pair){.a = a.room, .b = b.room, .cut = cut, .cost = cost};
        i += a.end <= b.end;
        j += b.end <= a.end;
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the tree, which is logarithmic */
static bool pair_below(pair_finder *finder, int32_t node) {
    const int32_t *holds = finder->work->node_holds;
    if (holds[node] != MG_HOLDS_ROOMS_BELOW)
        return true;
    int32_t first = finder->work->floor->nodes.items[node].first_child;
    if (!pair_below(finder, first) || !pair_below(finder, first + 1))
        return false;
    if (holds[first] == MG_HOLDS_NOTHING || holds[first + 1] == MG_HOLDS_NOTHING)
        return true;
    return pair_across(finder, node);
}

migung_status mg_find_neighbours(mg_work *work) {
    const migung_floor *floor = work->floor;
    pair_finder finder = {.work = work, .random = mg_stream_of(work, MG_STREAM_NEIGHBOURS)};

    /* No leaf is under 3 tiles, so no more than a third of a side's tiles can end a share. */
    int32_t most = mg_min(floor->rooms.count, mg_max(floor->width, floor->height) / 3 + 1);
    finder.rooms[0] = mg_arena_take(&work->arena, 2 * (size_t)most, sizeof(frontage));
    if (!finder.rooms[0] || !MG_RESERVE(work->allocator, &work->pairs, 3 * floor->rooms.count))
        return MIGUNG_NO_MEMORY;
    finder.rooms[1] = finder.rooms[0] + most;
    return pair_below(&finder, 0) ? MIGUNG_OK : MIGUNG_NO_MEMORY;
}
