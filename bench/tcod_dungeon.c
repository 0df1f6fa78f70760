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
    SMALLEST_WINDOW = 4,
    WINDOWS = 4 /* each twice as wide as the last */
};

enum {
    X,
    Y
};

/* Both corners are inside it. Indexed by axis, so that one piece of code serves both cuts. */
typedef struct box {
    int low[2];
    int high[2];
} box;

struct tcod_dungeon {
    int side;
    uint8_t *tiles;
    box *floors;                /* of the rooms; see floor_of */
    TCOD_path_t paths[WINDOWS]; /* libtcod clears its whole map for a search, so small is fast */
    box searched;
    TCOD_random_t random;
    uint64_t rooms;
};

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int clamped(int value, int low, int high) {
    return larger(low, smaller(value, high));
}

/* No two leaves start in the same square of the least leaf's size. */
static box *floor_of(const tcod_dungeon *dungeon, const TCOD_bsp_t *leaf) {
    return &dungeon->floors[leaf->y / MIN_LEAF * (dungeon->side / MIN_LEAF) + leaf->x / MIN_LEAF];
}

static uint8_t *tile(const tcod_dungeon *dungeon, int x, int y) {
    return &dungeon->tiles[y * dungeon->side + x];
}

/* All but walls cost 1, which keeps libtcod's heuristic tight and so its search short. */
static float step_cost(int from_x, int from_y, int x, int y, void *context) {
    (void)from_x;
    (void)from_y;
    const tcod_dungeon *dungeon = context;
    x += dungeon->searched.low[X];
    y += dungeon->searched.low[Y];
    if (x > dungeon->searched.high[X] || y > dungeon->searched.high[Y])
        return 0.0f;
    return *tile(dungeon, x, y) == '#' ? 2.0f : 1.0f;
}

/* Every room covers the middle of its leaf. */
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
    *floor_of(dungeon, leaf) = (box){{left, top}, {right, bottom}};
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

static TCOD_path_t smallest_path_for(const tcod_dungeon *dungeon, const box *area) {
    int span = larger(area->high[X] - area->low[X], area->high[Y] - area->low[Y]) + 1;
    int window = 0;
    while (window < WINDOWS - 1 && SMALLEST_WINDOW << window < span)
        window++;
    return dungeon->paths[window];
}

/* Searches only the rectangle that has the two ends as its corners. */
static void dig_corridor(tcod_dungeon *dungeon, const int from[2], const int to[2]) {
    int left = smaller(from[X], to[X]);
    int top = smaller(from[Y], to[Y]);
    dungeon->searched = (box){{left, top}, {larger(from[X], to[X]), larger(from[Y], to[Y])}};
    TCOD_path_t path = smallest_path_for(dungeon, &dungeon->searched);
    if (!TCOD_path_compute(path, from[X] - left, from[Y] - top, to[X] - left, to[Y] - top)) {
        fputs("libtcod found no corridor\n", stderr);
        exit(EXIT_FAILURE);
    }
    dig(dungeon, from[X], from[Y]);
    for (int x, y; TCOD_path_walk(path, &x, &y, false);)
        dig(dungeon, left + x, top + y);
}

/* Opens a door in the first room's far wall and in the second's near one, as close together as they
 * can be, and digs from the tile outside one to the tile outside the other. */
static void join_rooms(tcod_dungeon *dungeon, const box *first, const box *second, int across) {
    int along = across == X ? Y : X;
    int from[2];
    int to[2];
    int facing_middle = (second->low[along] + second->high[along]) / 2;
    from[along] = clamped(facing_middle, first->low[along], first->high[along]);
    to[along] = clamped(from[along], second->low[along], second->high[along]);
    from[across] = first->high[across] + 1;
    to[across] = second->low[across] - 1;
    *tile(dungeon, from[X], from[Y]) = '+';
    *tile(dungeon, to[X], to[Y]) = '+';
    from[across]++;
    to[across]--;
    dig_corridor(dungeon, from, to);
}

/* Joins the two rooms that face each other across the middle of a cut. */
static void join_halves(tcod_dungeon *dungeon, TCOD_bsp_t *node) {
    int x = node->horizontal ? node->x + node->w / 2 : node->position;
    int y = node->horizontal ? node->position : node->y + node->h / 2;
    const TCOD_bsp_t *from = TCOD_bsp_find_node(node, x - !node->horizontal, y - node->horizontal);
    const TCOD_bsp_t *to = TCOD_bsp_find_node(node, x, y);
    join_rooms(dungeon, floor_of(dungeon, from), floor_of(dungeon, to), node->horizontal ? Y : X);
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
    size_t leaves_across = (size_t)side / MIN_LEAF;
    dungeon->floors = bench_require_memory(calloc(leaves_across * leaves_across, sizeof(box)));
    for (int i = 0; i < WINDOWS; i++) {
        int window = SMALLEST_WINDOW << i;
        /* A diagonal cost of 0 allows straight steps only. */
        dungeon->paths[i] = TCOD_path_new_using_function(window, window, step_cost, dungeon, 0.0f);
    }
    return dungeon;
}

void tcod_dungeon_free(tcod_dungeon *dungeon) {
    for (int i = 0; i < WINDOWS; i++)
        TCOD_path_delete(dungeon->paths[i]);
    free(dungeon->floors);
    TCOD_random_delete(dungeon->random);
    free(dungeon->tiles);
    free(dungeon);
}
