/* Random terrain with rules of movement, and a plain Dijkstra to judge paths and fields by. */
#ifndef TESTS_GROUND_H
#define TESTS_GROUND_H

#include "support/support.h"

#include <stdbool.h>

enum {
    GROUND_MAX_CELLS = 4096
};
#define NO_WAY INT64_MAX

typedef struct movement {
    int32_t moves, straight, diagonal;
} movement;

/* The test's own copy of the terrain, and the library's grid of it. Free the grid. */
typedef struct test_ground {
    int32_t width, height;
    uint8_t terrain[GROUND_MAX_CELLS];
    uint8_t blocked[GROUND_MAX_CELLS]; /* directions */
    migung_grid *grid;
} test_ground;

/* Many have a side that ends near the end of a 64-bit word. `dearest` bounds the terrain. */
void random_ground(test_ground *ground, uint64_t *random, int32_t dearest);
void edit_ground(test_ground *ground, uint64_t *random, int32_t dearest);

/* Blocks directions in a few cells or in many, and frees them in others. */
void edit_directions(test_ground *ground, uint64_t *random);
migung_cell random_cell(const test_ground *ground, uint64_t *random);

/* Ordinary costs and odd ones: equal, a cheap diagonal, a useless one, tiny and huge. */
movement random_movement(uint64_t *random);
void set_movement(migung_search *search, movement rules);

/* Whether blocked directions forbid a step between two cells of the ground. */
bool directions_bar(const test_ground *ground, migung_cell from, migung_cell to);

/* NO_WAY for a step that the rules forbid. */
int64_t step_cost(const test_ground *ground, movement rules, migung_cell from, migung_cell to);

/* The cost from each cell to the nearest goal, or NO_WAY. */
void plain_dijkstra(const test_ground *ground, movement rules, const migung_cell *goals,
                    int32_t goal_count, int64_t *costs);

/* The same by a rule of the test's own, which gives 0 for staying where one can stand. */
typedef int64_t (*step_rule)(const test_ground *ground, const void *context, migung_cell from,
                             migung_cell to);
void dijkstra_by(const test_ground *ground, step_rule cost_of, const void *context,
                 const migung_cell *goals, int32_t goal_count, int64_t *costs);

/* From rows that each end in a newline: '#' is blocked, and a digit is that terrain. */
migung_grid *grid_of(const char *rows);

/* Counts what passes through an allocator. The allocation numbered `fail_at`, from 1, fails. */
typedef struct memory_tally {
    size_t allocations, bytes, live, fail_at;
} memory_tally;

migung_allocator tallying_allocator(memory_tally *tally);

#endif
