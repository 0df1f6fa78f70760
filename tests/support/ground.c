#include "support/ground.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static uint8_t random_terrain(uint64_t *random, int32_t blocked_percent, int32_t dearest) {
    if (roll(random, 0, 99) < blocked_percent)
        return 0;
    return roll(random, 0, 2) == 0 ? (uint8_t)roll(random, 1, dearest) : 1;
}

void random_ground(test_ground *ground, uint64_t *random, int32_t dearest) {
    static const int32_t word_ends[] = {64, 64, 128, 192, 256, 1024};
    static const int32_t blocked_percents[] = {0, 1, 5, 12, 25, 35};
    int32_t length = word_ends[roll(random, 0, 5)];
    length = roll(random, 0, 2) == 0 ? roll(random, 1, 40) : length + roll(random, -2, 2);
    int32_t breadth = roll(random, 1, length > 64 ? GROUND_MAX_CELLS / length : 40);
    bool tall = roll(random, 0, 1) == 1;
    ground->width = tall ? breadth : length;
    ground->height = tall ? length : breadth;

    memset(ground->blocked, 0, sizeof ground->blocked);
    int32_t blocked_percent = blocked_percents[roll(random, 0, 5)];
    for (int32_t i = 0; i < length * breadth; i++)
        ground->terrain[i] = random_terrain(random, blocked_percent, dearest);
    assert_int_equal(
        migung_grid_new(ground->width, ground->height, ground->terrain, NULL, &ground->grid, NULL),
        MIGUNG_OK);
}

migung_cell random_cell(const test_ground *ground, uint64_t *random) {
    int32_t x = roll(random, 0, ground->width - 1);
    return (migung_cell){x, roll(random, 0, ground->height - 1)};
}

void edit_ground(test_ground *ground, uint64_t *random, int32_t dearest) {
    for (int32_t edits = roll(random, 1, 60); edits > 0; edits--) {
        migung_cell cell = random_cell(ground, random);
        uint8_t terrain = random_terrain(random, 30, dearest);
        ground->terrain[cell.y * ground->width + cell.x] = terrain;
        assert_int_equal(migung_grid_set(ground->grid, cell.x, cell.y, terrain, NULL), MIGUNG_OK);
    }
}

void edit_directions(test_ground *ground, uint64_t *random) {
    for (int32_t edits = 1 << roll(random, 0, 9); edits > 0; edits--) {
        migung_cell cell = random_cell(ground, random);
        uint32_t directions = (uint32_t)roll(random, 0, 15);
        directions &= (uint32_t)roll(random, 0, 15);
        ground->blocked[cell.y * ground->width + cell.x] = (uint8_t)directions;
        assert_int_equal(
            migung_grid_set_blocked_directions(ground->grid, cell.x, cell.y, directions, NULL),
            MIGUNG_OK);
    }
}

movement random_movement(uint64_t *random) {
    static const int32_t costs[][2] = {
        {10, 14}, {1000, 1414}, {1, 1},       {10, 7},      {10, 20},          {10, 25},
        {2, 3},   {4096, 4095}, {2048, 4096}, {1, 1000000}, {707107, 1000000}, {1000000, 1},
    };
    const int32_t *pair = costs[roll(random, 0, 11)];
    return (movement){roll(random, 0, 3) == 0 ? 4 : 8, pair[0], pair[1]};
}

void set_movement(migung_search *search, movement rules) {
    assert_int_equal(migung_search_set_moves(search, rules.moves, NULL), MIGUNG_OK);
    assert_int_equal(migung_search_set_costs(search, rules.straight, rules.diagonal, NULL),
                     MIGUNG_OK);
}

static int64_t terrain_at(const test_ground *ground, int32_t x, int32_t y) {
    bool inside = x >= 0 && x < ground->width && y >= 0 && y < ground->height;
    return inside ? ground->terrain[y * ground->width + x] : 0;
}

/* For two cells of one row or column, or the same cell twice. */
static bool is_barred(const test_ground *ground, migung_cell from, migung_cell to) {
    int32_t heading = (to.y < from.y) << MIGUNG_NORTH | (to.x > from.x) << MIGUNG_EAST |
                      (to.y > from.y) << MIGUNG_SOUTH | (to.x < from.x) << MIGUNG_WEST;
    return (ground->blocked[from.y * ground->width + from.x] & heading) != 0;
}

bool directions_bar(const test_ground *ground, migung_cell from, migung_cell to) {
    migung_cell corners[] = {{from.x, to.y}, {to.x, from.y}};
    for (int32_t i = 0; i < 2; i++) {
        if (is_barred(ground, from, corners[i]) || is_barred(ground, corners[i], to))
            return true;
    }
    return false;
}

int64_t step_cost(const test_ground *ground, movement rules, migung_cell from, migung_cell to) {
    int32_t across = abs(to.x - from.x);
    int32_t down = abs(to.y - from.y);
    if (across > 1 || down > 1 || across + down == 0 || (across + down == 2 && rules.moves == 4))
        return NO_WAY;
    if (!terrain_at(ground, from.x, from.y) || !terrain_at(ground, to.x, to.y) ||
        !terrain_at(ground, from.x, to.y) || !terrain_at(ground, to.x, from.y))
        return NO_WAY;
    if (directions_bar(ground, from, to))
        return NO_WAY;
    return terrain_at(ground, to.x, to.y) * (across + down == 2 ? rules.diagonal : rules.straight);
}

typedef struct frontier {
    int32_t cells[GROUND_MAX_CELLS];
    int32_t count;
} frontier;

static int32_t take_cheapest(frontier *open, const int64_t *costs) {
    int32_t best = 0;
    for (int32_t i = 1; i < open->count; i++) {
        if (costs[open->cells[i]] < costs[open->cells[best]])
            best = i;
    }
    int32_t cell = open->cells[best];
    open->cells[best] = open->cells[--open->count];
    return cell;
}

static void lower_cost(frontier *open, int64_t *costs, int32_t cell, int64_t cost) {
    if (costs[cell] == NO_WAY)
        open->cells[open->count++] = cell;
    if (cost < costs[cell])
        costs[cell] = cost;
}

void dijkstra_by(const test_ground *ground, step_rule cost_of, const void *context,
                 const migung_cell *goals, int32_t goal_count, int64_t *costs) {
    frontier open = {0};
    for (int32_t i = 0; i < ground->width * ground->height; i++)
        costs[i] = NO_WAY;
    for (int32_t i = 0; i < goal_count; i++) {
        if (cost_of(ground, context, goals[i], goals[i]) == 0)
            lower_cost(&open, costs, goals[i].y * ground->width + goals[i].x, 0);
    }
    while (open.count > 0) {
        int32_t index = take_cheapest(&open, costs);
        migung_cell to = {index % ground->width, index / ground->width};
        for (int32_t i = 0; i < 9; i++) {
            migung_cell from = {to.x + i % 3 - 1, to.y + i / 3 - 1};
            int64_t step = cost_of(ground, context, from, to);
            if (step != NO_WAY)
                lower_cost(&open, costs, from.y * ground->width + from.x, costs[index] + step);
        }
    }
}

static int64_t plain_step(const test_ground *ground, const void *rules, migung_cell from,
                          migung_cell to) {
    if (from.x == to.x && from.y == to.y && terrain_at(ground, to.x, to.y))
        return 0;
    return step_cost(ground, *(const movement *)rules, from, to);
}

void plain_dijkstra(const test_ground *ground, movement rules, const migung_cell *goals,
                    int32_t goal_count, int64_t *costs) {
    dijkstra_by(ground, plain_step, &rules, goals, goal_count, costs);
}

migung_grid *grid_of(const char *rows) {
    uint8_t terrain[GROUND_MAX_CELLS];
    int32_t count = 0;
    int32_t height = 0;
    for (const char *at = rows; *at; at++) {
        if (*at == '\n')
            height++;
        else if (*at >= '0' && *at <= '9')
            terrain[count++] = (uint8_t)(*at - '0');
        else
            terrain[count++] = *at != '#';
    }
    migung_grid *grid;
    assert_int_equal(
        migung_grid_new((int32_t)strcspn(rows, "\n"), height, terrain, NULL, &grid, NULL),
        MIGUNG_OK);
    return grid;
}

static void *tally_allocate(void *context, size_t size) {
    memory_tally *tally = context;
    if (++tally->allocations == tally->fail_at)
        return NULL;
    tally->bytes += size;
    tally->live++;
    return malloc(size);
}

static void tally_release(void *context, void *memory) {
    memory_tally *tally = context;
    tally->live--;
    free(memory);
}

migung_allocator tallying_allocator(memory_tally *tally) {
    return (migung_allocator){tally_allocate, tally_release, tally};
}
