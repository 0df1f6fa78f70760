/* Lists the pairs of rooms that face each other across each cut, small cuts first.
 *
 * Where one half of a node has no room, the other half stands for all of it. So the rooms' shares
 * tile the map, however few the rooms are, and the pairs always connect them all. */
#include "generate/layout/leaves.h"

#include <string.h>

enum {
    MOST_PAIRS_A_PLOT = 3 /* as in any planar graph */
};

/* A room whose share borders one side of a node, up to `end` along it. */
typedef struct frontage {
    int32_t room;
    int32_t end;
} frontage;

/* Each direction has a stack, on which a finished node leaves the rooms along that side of it. */
typedef struct pair_finder {
    const migung_node *nodes;
    const int32_t *holds;
    mg_layout *layout;
    frontage *tops[4];
} pair_finder;

/* Both lists end at INT32_MAX. */
static void pair_across(pair_finder *finder, int32_t cut, const frontage *before,
                        const frontage *after) {
    for (;;) {
        mg_layout *layout = finder->layout;
        MG_ASSERT(layout->pair_count < MOST_PAIRS_A_PLOT * layout->plot_count);
        layout->pairs[layout->pair_count++] = (mg_pair){before->room, after->room, cut};
        int32_t end = mg_min(before->end, after->end);
        if (end == INT32_MAX)
            return;
        before += before->end == end;
        after += after->end == end;
    }
}

/* Pairs the sides of two halves that meet at a cut, and makes the others the sides of the whole.
 * `firsts` and `seconds` are where each half's lists begin. */
static void merge_halves(pair_finder *finder, int32_t cut, frontage *const firsts[4],
                         frontage *const seconds[4]) {
    const migung_node *whole = &finder->nodes[cut];
    const migung_node *second = &finder->nodes[whole->first_child + 1];
    bool of_width = second->x != whole->x;
    int32_t ahead = of_width ? MIGUNG_EAST : MIGUNG_SOUTH;
    int32_t behind = mg_opposite(ahead);
    pair_across(finder, cut, firsts[ahead], seconds[behind]);

    size_t far_rooms = (size_t)(finder->tops[ahead] - seconds[ahead]);
    memmove(firsts[ahead], seconds[ahead], far_rooms * sizeof(frontage));
    finder->tops[ahead] = firsts[ahead] + far_rooms;
    finder->tops[behind] = seconds[behind];
    int32_t flank = of_width ? MIGUNG_SOUTH : MIGUNG_EAST;
    int32_t at = of_width ? second->x : second->y;
    seconds[flank][-1].end = seconds[mg_opposite(flank)][-1].end = at;
}

/* As deep as the tree, which is logarithmic. */
static void pair_below(pair_finder *finder, int32_t node) {
    const int32_t *holds = finder->holds;
    if (holds[node] != MG_HOLDS_PLOTS_BELOW) {
        for (int32_t side = 0; side < 4; side++)
            *finder->tops[side]++ = (frontage){holds[node], INT32_MAX};
        return;
    }
    int32_t first = finder->nodes[node].first_child;
    if (holds[first] == MG_HOLDS_NOTHING || holds[first + 1] == MG_HOLDS_NOTHING) {
        pair_below(finder, first + (holds[first] == MG_HOLDS_NOTHING));
        return;
    }

    frontage *firsts[4];
    frontage *seconds[4];
    for (int32_t side = 0; side < 4; side++)
        firsts[side] = finder->tops[side];
    pair_below(finder, first);
    for (int32_t side = 0; side < 4; side++)
        seconds[side] = finder->tops[side];
    pair_below(finder, first + 1);
    merge_halves(finder, node, firsts, seconds);
}

bool mg_find_neighbours(mg_attempt *attempt, const int32_t *holds, mg_layout *layout) {
    int32_t plots = layout->plot_count;
    layout->pairs = mg_take(attempt, MOST_PAIRS_A_PLOT * plots, sizeof(mg_pair));
    frontage *stacks =
        layout->pairs ? mg_allocate(attempt->allocator, 4 * (size_t)plots, sizeof *stacks) : NULL;
    if (!stacks)
        return false;
    pair_finder finder = {.nodes = attempt->floor->nodes.items, .holds = holds, .layout = layout};
    for (int32_t side = 0; side < 4; side++)
        finder.tops[side] = stacks + (ptrdiff_t)side * plots;
    pair_below(&finder, 0);
    mg_release(attempt->allocator, stacks);
    return true;
}

bool mg_list_adjacency(mg_attempt *attempt, const mg_layout *layout, mg_adjacency *adjacency) {
    int32_t *first = mg_take_zeroed(attempt, layout->plot_count + 1, sizeof *first);
    int32_t *others = mg_take(attempt, 2 * layout->pair_count, sizeof *others);
    if (!first || !others)
        return false;
    for (int32_t i = 0; i < layout->pair_count; i++) {
        first[layout->pairs[i].a]++;
        first[layout->pairs[i].b]++;
    }
    for (int32_t plot = 0; plot < layout->plot_count; plot++)
        first[plot + 1] += first[plot];
    for (int32_t i = 0; i < layout->pair_count; i++) {
        others[--first[layout->pairs[i].a]] = layout->pairs[i].b;
        others[--first[layout->pairs[i].b]] = layout->pairs[i].a;
    }
    *adjacency = (mg_adjacency){first, others};
    return true;
}
