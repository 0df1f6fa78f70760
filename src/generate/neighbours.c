/* Lists the pairs of rooms that face each other across each cut, small cuts first.
 *
 * Where one half of a node has no room, the other half stands for all of it. So the rooms' shares
 * tile the map, however few the rooms are, and the pairs always connect them all. */
#include "generate/neighbours.h"
#include "generate/prefetch.h"
#include "generate/stages.h"

#include <string.h>

enum {
    COST_OF_BENDING = 6,
    COST_JITTER = 4
};

/* A room whose share borders one side of a node, up to `end` along it. */
typedef struct frontage {
    int32_t room;
    int32_t end;
} frontage;

/* Each direction has a stack, on which a finished node leaves the rooms along that side of it. */
typedef struct pair_finder {
    mg_work *work;
    mg_random random;
    frontage *tops[4];
} pair_finder;

int32_t mg_guess_cost(const mg_work *work, int32_t a, int32_t b) {
    const migung_room *rooms = work->floor->rooms.items;
    mg_rect shared = mg_rect_overlap(MG_RECT_OF(&rooms[a]), MG_RECT_OF(&rooms[b]));
    int32_t gap = -mg_min(shared.w, shared.h);
    int32_t shortfall = work->settings->corridors_width + 2 - mg_max(shared.w, shared.h);
    return gap + (shortfall > 0 ? COST_OF_BENDING + shortfall : 0);
}

/* Both lists end at INT32_MAX. The caller has made room for a pair for each of their rooms. */
static void pair_across(pair_finder *finder, int32_t cut, const frontage *before,
                        const frontage *after) {
    mg_work *work = finder->work;
    for (;;) {
        int32_t cost = mg_guess_cost(work, before->room, after->room);
        cost += mg_random_between(&finder->random, 0, COST_JITTER);
        work->pairs.items[work->pairs.count++] =
            (mg_pair){.a = before->room, .b = after->room, .cut = cut, .cost = cost};
        int32_t end = mg_min(before->end, after->end);
        if (end == INT32_MAX)
            return;
        before += before->end == end;
        after += after->end == end;
    }
}

/* Pairs the sides of two halves that meet at a cut, and makes the others the sides of the whole.
 * `firsts` and `seconds` are where each half's lists begin. */
static bool merge_halves(pair_finder *finder, int32_t cut, frontage *const firsts[4],
                         frontage *const seconds[4]) {
    mg_work *work = finder->work;
    const migung_node *whole = &work->floor->nodes.items[cut];
    const migung_node *second = &work->floor->nodes.items[whole->first_child + 1];
    bool of_width = second->x != whole->x;
    int32_t ahead = of_width ? MIGUNG_EAST : MIGUNG_SOUTH;
    int32_t behind = mg_opposite(ahead);
    ptrdiff_t most = (seconds[ahead] - firsts[ahead]) + (finder->tops[behind] - seconds[behind]);
    if (!MG_RESERVE(work->allocator, &work->pairs, (int32_t)most))
        return false;
    pair_across(finder, cut, firsts[ahead], seconds[behind]);

    size_t far_rooms = (size_t)(finder->tops[ahead] - seconds[ahead]);
    memmove(firsts[ahead], seconds[ahead], far_rooms * sizeof(frontage));
    finder->tops[ahead] = firsts[ahead] + far_rooms;
    finder->tops[behind] = seconds[behind];
    int32_t flank = of_width ? MIGUNG_SOUTH : MIGUNG_EAST;
    int32_t at = of_width ? second->x : second->y;
    seconds[flank][-1].end = seconds[mg_opposite(flank)][-1].end = at;
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the tree, which is logarithmic */
static bool pair_below(pair_finder *finder, int32_t node) {
    const int32_t *holds = finder->work->node_holds;
    if (holds[node] != MG_HOLDS_ROOMS_BELOW) {
        for (int32_t side = 0; side < 4; side++)
            *finder->tops[side]++ = (frontage){holds[node], INT32_MAX};
        return true;
    }
    int32_t first = finder->work->floor->nodes.items[node].first_child;
    mg_prefetch_nodes(finder->work, first);
    if (holds[first] == MG_HOLDS_NOTHING || holds[first + 1] == MG_HOLDS_NOTHING)
        return pair_below(finder, first + (holds[first] == MG_HOLDS_NOTHING));

    frontage *firsts[4];
    frontage *seconds[4];
    for (int32_t side = 0; side < 4; side++)
        firsts[side] = finder->tops[side];
    if (!pair_below(finder, first))
        return false;
    for (int32_t side = 0; side < 4; side++)
        seconds[side] = finder->tops[side];
    return pair_below(finder, first + 1) && merge_halves(finder, node, firsts, seconds);
}

migung_status mg_find_neighbours(mg_work *work) {
    int32_t rooms = work->floor->rooms.count;
    if (!MG_RESERVE(work->allocator, &work->pairs, 3 * rooms))
        return MIGUNG_NO_MEMORY;
    frontage *stacks = mg_allocate(work->allocator, 4 * (size_t)rooms, sizeof *stacks);
    if (!stacks)
        return MIGUNG_NO_MEMORY;
    pair_finder finder = {.work = work, .random = mg_stream_of(work, MG_STREAM_NEIGHBOURS)};
    for (int32_t side = 0; side < 4; side++)
        finder.tops[side] = stacks + (ptrdiff_t)side * rooms;
    bool is_done = pair_below(&finder, 0);
    mg_release(work->allocator, stacks);
    return is_done ? MIGUNG_OK : MIGUNG_NO_MEMORY;
}
