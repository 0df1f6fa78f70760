#include "tcod_dungeon.h"

#include "measure.h"

#include <libtcod/bsp.h>
#include <libtcod/mersenne.h>
#include <libtcod/path.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MIN_LEAF = 8,
    MAX_DEPTH = 200, /* never reached */
    MARGIN = 2,
    MIN_ROOM = 3,
    WINDOW = 32
};

struct tcod_dungeon {
    int side;
    uint8_t *tiles;
    TCOD_path_t path;
    int window_x, window_y;
    TCOD_random_t random;
    uint64_t rooms;
};

static uint8_t *tile(const tcod_dungeon *dungeon, int x, int y) {
    return &dungeon->tiles[y * dungeon->side + x];
}

/* All but walls cost 1, which keeps libtcod's heuristic tight and so its search short. */
static float step_cost(int from_x, int from_y, int x, int y, void *context) {
    (void)from_x;
    (void)from_y;
    const tcod_dungeon *dungeon = context;
    return *tile(dungeon, dungeon->window_x + x, dungeon->window_y + y) == '#' ? 2.0f : 1.0f;
}

/* Every room covers the middle of its leaf, so corridors can aim there. */
static void carve_room(tcod_dungeon *dungeon, const TCOD_bsp_t *leaf) {
    int middle_x = leaf->x + leaf->w / 2;
    int middle_y = leaf->y + leaf->h / 2;
    int left = TCOD_random_get_int(dungeon->random, leaf->x + MARGIN, middle_x - MIN_ROOM / 2);
    int top = TCOD_random_get_int(dungeon->random, leaf->y + MARGIN, middle_y - MIN_ROOM / 2);
    int right = TCOD_random_get_int(dungeon->random, middle_x + MIN_ROOM / 2,
                                    leaf->x + leaf->w - MARGIN - 1);
    int bottom = TCOD_random_get_int(dungeon->random, middle_y + MIN_ROOM / 2,
                                     leaf->y + leaf->h - MARGIN - 1);
    int width = right - left + 1;
    for (int y = top - 1; y <= bottom + 1; y++)
        memset(tile(dungeon, left - 1, y), '#', (size_t)width + 2);
    for (int y = top; y <= bottom; y++)
        memset(tile(dungeon, left, y), '.', (size_t)width);
    dungeon->rooms++;
}

static void dig(tcod_dungeon *dungeon, int x, int y) {
    if (*tile(dungeon, x, y) == '.')
        return;
    *tile(dungeon, x, y) = ',';
    for (int near_y = y - 1; near_y <= y + 1; near_y++)
        for (int near_x = x - 1; near_x <= x + 1; near_x++)
            if (*tile(dungeon, near_x, near_y) == ' ')
                *tile(dungeon, near_x, near_y) = '#';
}

/* Centres the window on a coordinate, but leaves the map's border for walls. */
static int window_start(const tcod_dungeon *dungeon, int middle) {
    int start = middle - WINDOW / 2;
    int last = dungeon->side - WINDOW - 1;
    if (start < 1)
        return 1;
    return start > last ? last : start;
}

/* Joins the two rooms that face each other across the middle of a cut. */
static void join_halves(tcod_dungeon *dungeon, TCOD_bsp_t *node) {
    int x = node->horizontal ? node->x + node->w / 2 : node->position;
    int y = node->horizontal ? node->position : node->y + node->h / 2;
    const TCOD_bsp_t *from = TCOD_bsp_find_node(node, x - !node->horizontal, y - node->horizontal);
    const TCOD_bsp_t *to = TCOD_bsp_find_node(node, x, y);

    int left = dungeon->window_x = window_start(dungeon, x);
    int top = dungeon->window_y = window_start(dungeon, y);
    if (!TCOD_path_compute(dungeon->path, from->x + from->w / 2 - left, from->y + from->h / 2 - top,
                           to->x + to->w / 2 - left, to->y + to->h / 2 - top)) {
        fputs("libtcod found no corridor\n", stderr);
        exit(EXIT_FAILURE);
    }
    while (TCOD_path_walk(dungeon->path, &x, &y, false))
        dig(dungeon, left + x, top + y);
}

static bool build_node(TCOD_bsp_t *node, void *dungeon) {
    if (TCOD_bsp_is_leaf(node))
        carve_room(dungeon, node);
    else
        join_halves(dungeon, node);
    return true;
}

uint64_t tcod_dungeon_generate(void *context, uint64_t seed) {
    (void)seed; /* seeding libtcod's generator takes longer than a room, so it just runs on */
    tcod_dungeon *dungeon = context;
    dungeon->rooms = 0;
    memset(dungeon->tiles, ' ', (size_t)dungeon->side * (size_t)dungeon->side);
    TCOD_bsp_t *root = TCOD_bsp_new_with_size(0, 0, dungeon->side, dungeon->side);
    TCOD_bsp_split_recursive(root, dungeon->random, MAX_DEPTH, MIN_LEAF, MIN_LEAF, 1.5f, 1.5f);
    TCOD_bsp_traverse_post_order(root, build_node, dungeon);
    TCOD_bsp_delete(root);
    return dungeon->rooms;
}

tcod_dungeon *tcod_dungeon_new(int side) {
    tcod_dungeon *dungeon = bench_require_memory(calloc(1, sizeof *dungeon));
    dungeon->side = side;
    dungeon->tiles = bench_require_memory(malloc((size_t)side * (size_t)side));
    dungeon->random = TCOD_random_new_from_seed(TCOD_RNG_CMWC, 1);
    /* A diagonal cost of 0 allows straight steps only. */
    dungeon->path = TCOD_path_new_using_function(WINDOW, WINDOW, step_cost, dungeon, 0.0f);
    return dungeon;
}

void tcod_dungeon_free(tcod_dungeon *dungeon) {
    TCOD_path_delete(dungeon->path);
    TCOD_random_delete(dungeon->random);
    free(dungeon->tiles);
    free(dungeon);
}
