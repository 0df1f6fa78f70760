/* Paths on random grids, against a plain Dijkstra. One search serves all of a test's grids. */
#include "support/ground.h"

#include <stdbool.h>

typedef struct trial {
    migung_method method;
    migung_heuristic heuristic;
    int32_t dearest;
    movement (*pick_rules)(uint64_t *random);
    bool may_be_longer;
} trial;

static void assert_walkable(const test_ground *ground, movement rules, const migung_path *path,
                            migung_cell start, migung_cell goal) {
    assert_memory_equal(&path->cells[0], &start, sizeof start);
    assert_memory_equal(&path->cells[path->cell_count - 1], &goal, sizeof goal);
    int64_t cost = 0;
    for (int32_t i = 1; i < path->cell_count; i++) {
        int64_t step = step_cost(ground, rules, path->cells[i - 1], path->cells[i]);
        assert_int_not_equal(step, NO_WAY);
        cost += step;
    }
    assert_int_equal(path->cost, cost);
}

/* Returns how many paths it found. */
static int32_t compare_queries(const trial *kind, const test_ground *ground, migung_search *search,
                               uint64_t *random) {
    movement rules = kind->pick_rules(random);
    set_movement(search, rules);
    migung_cell goal = random_cell(ground, random);
    int64_t costs[GROUND_MAX_CELLS];
    plain_dijkstra(ground, rules, &goal, 1, costs);

    int32_t found = 0;
    for (int32_t i = 0; i < 12; i++) {
        migung_cell start = random_cell(ground, random);
        if (i % 3 == 0) /* a short query, whose jumps rest sooner */
            start = (migung_cell){goal.x + (start.x - goal.x) / 8, goal.y + (start.y - goal.y) / 8};
        int64_t least = costs[start.y * ground->width + start.x];
        const migung_path *path;
        assert_int_equal(
            migung_find_path(search, ground->grid, start.x, start.y, goal.x, goal.y, &path, NULL),
            MIGUNG_OK);
        assert_int_equal(path->found, least != NO_WAY);
        if (!path->found)
            continue;
        found++;
        assert_walkable(ground, rules, path, start, goal);
        assert_in_range(path->cost, least,
                        kind->may_be_longer && rules.moves == 8 ? NO_WAY : least);
    }
    return found;
}

static void run_trial(trial kind, uint64_t random, int32_t grids) {
    migung_search *search = migung_search_new();
    assert_int_equal(migung_search_set_method(search, kind.method, NULL), MIGUNG_OK);
    assert_int_equal(migung_search_set_heuristic(search, kind.heuristic, NULL), MIGUNG_OK);
    int32_t found = 0;
    for (int32_t i = 0; i < grids; i++) {
        test_ground ground;
        random_ground(&ground, &random, kind.dearest);
        for (int32_t round = 0; round < 5; round++) {
            found += compare_queries(&kind, &ground, search, &random);
            if (round >= 2)
                edit_directions(&ground, &random);
            edit_ground(&ground, &random, kind.dearest);
        }
        migung_grid_free(ground.grid);
    }
    assert_true(found > 10 * grids);
    migung_search_free(search);
}

static movement rules_for_jumping(uint64_t *random) {
    static const movement rules[] = {{8, 10, 14},   {8, 1000, 1414}, {8, 2, 3},
                                     {8, 100, 101}, {8, 100, 199},   {8, 707107, 1000000}};
    return rules[roll(random, 0, 5)];
}

static void jump_point_search_is_exact(void **state) {
    (void)state;
    run_trial((trial){.method = MIGUNG_METHOD_JPS, .dearest = 1, .pick_rules = rules_for_jumping},
              1, 250);
}

static void astar_is_exact_at_any_costs(void **state) {
    (void)state;
    run_trial((trial){.method = MIGUNG_METHOD_ASTAR, .dearest = 1, .pick_rules = random_movement},
              2, 120);
}

static void astar_is_exact_on_terrain(void **state) {
    (void)state;
    run_trial((trial){.method = MIGUNG_METHOD_ASTAR, .dearest = 255, .pick_rules = random_movement},
              3, 60);
}

static void the_automatic_method_is_exact(void **state) {
    (void)state;
    run_trial((trial){.dearest = 1, .pick_rules = random_movement}, 4, 40);
    run_trial((trial){.dearest = 3, .pick_rules = random_movement}, 5, 40);
}

static void manhattan_is_exact_with_4_moves_and_walkable_with_8(void **state) {
    (void)state;
    trial kind = {.heuristic = MIGUNG_HEURISTIC_MANHATTAN,
                  .dearest = 1,
                  .pick_rules = random_movement,
                  .may_be_longer = true};
    run_trial(kind, 6, 40);
    kind.dearest = 9;
    run_trial(kind, 7, 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jump_point_search_is_exact),
        cmocka_unit_test(astar_is_exact_at_any_costs),
        cmocka_unit_test(astar_is_exact_on_terrain),
        cmocka_unit_test(the_automatic_method_is_exact),
        cmocka_unit_test(manhattan_is_exact_with_4_moves_and_walkable_with_8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
