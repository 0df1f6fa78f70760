/* Distance fields, against a plain Dijkstra. */
#include "support/ground.h"

#include <stdbool.h>

static void assert_steps_downhill(const migung_field *field, const test_ground *ground,
                                  movement rules, migung_cell from) {
    uint32_t cost = migung_field_at(field, from.x, from.y);
    migung_cell to = from;
    bool moves = cost != 0 && cost != MIGUNG_UNREACHED;
    assert_int_equal(migung_field_step(field, &to), moves);
    if (moves)
        assert_int_equal(cost - migung_field_at(field, to.x, to.y),
                         step_cost(ground, rules, from, to));
}

static void compare_fill(migung_field *field, migung_search *search, const test_ground *ground,
                         uint64_t *random) {
    movement rules = random_movement(random);
    set_movement(search, rules);
    migung_cell goals[20];
    int32_t goal_count = roll(random, 0, 1) ? 1 : roll(random, 0, 20);
    for (int32_t i = 0; i < goal_count; i++)
        goals[i] = random_cell(ground, random);
    uint32_t reach =
        roll(random, 0, 1) ? MIGUNG_UNREACHED : (uint32_t)(roll(random, 0, 30) * rules.straight);

    int64_t costs[GROUND_MAX_CELLS];
    plain_dijkstra(ground, rules, goals, goal_count, costs);
    int32_t count = ground->width * ground->height;
    bool overflows = false;
    for (int32_t i = 0; i < count && reach == MIGUNG_UNREACHED; i++)
        overflows |= costs[i] != NO_WAY && costs[i] >= MIGUNG_UNREACHED;

    migung_status status =
        migung_field_fill(field, search, ground->grid, goals, goal_count, reach, NULL);
    assert_int_equal(status, overflows ? MIGUNG_BAD_INPUT : MIGUNG_OK);
    for (int32_t i = 0; i < count && !overflows; i++) {
        assert_int_equal(migung_field_costs(field)[i],
                         costs[i] <= reach ? costs[i] : MIGUNG_UNREACHED);
        assert_steps_downhill(field, ground, rules,
                              (migung_cell){i % ground->width, i / ground->width});
    }
}

static void fields_are_exact(void **state) {
    (void)state;
    uint64_t random = 1;
    migung_field *field = migung_field_new();
    migung_search *search = migung_search_new();
    for (int32_t i = 0; i < 100; i++) {
        int32_t dearest = i % 2 ? 255 : 1;
        test_ground ground;
        random_ground(&ground, &random, dearest);
        for (int32_t round = 0; round < 6; round++) {
            compare_fill(field, search, &ground, &random);
            if (round >= 3)
                edit_directions(&ground, &random);
            edit_ground(&ground, &random, dearest);
        }
        migung_grid_free(ground.grid);
    }
    migung_search_free(search);
    migung_field_free(field);
}

static void a_failed_fill_leaves_the_field_empty(void **state) {
    (void)state;
    migung_grid *grid;
    migung_grid_new(5000, 1, NULL, NULL, &grid, NULL);
    migung_field *field = migung_field_new();
    migung_search *search = migung_search_new();
    set_movement(search, (movement){8, 1000000, 1000000});
    migung_cell goals[] = {{2500, 0}, {0, 0}, {0, 1}};
    migung_error error;
    assert_int_equal(migung_field_fill(field, search, grid, &goals[0], 1, MIGUNG_UNREACHED, NULL),
                     MIGUNG_OK);
    assert_int_equal(migung_field_fill(field, search, grid, &goals[1], 1, MIGUNG_UNREACHED, &error),
                     MIGUNG_BAD_INPUT);
    assert_contains(error.message, "4294967294");
    assert_null(migung_field_costs(field));
    assert_int_equal(migung_field_at(field, 0, 0), MIGUNG_UNREACHED);
    assert_int_equal(migung_field_fill(field, search, grid, goals, 3, 0, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "0,1 is off the map");
    migung_search_free(search);
    migung_field_free(field);
    migung_grid_free(grid);
}

static void a_walker_goes_straight_where_steps_tie(void **state) {
    (void)state;
    migung_grid *grid = grid_of(".......\n.......\n.......\n");
    migung_field *field = migung_field_new();
    migung_search *search = migung_search_new();
    set_movement(search, (movement){8, 1, 1});
    migung_field_fill(field, search, grid, &(migung_cell){0, 1}, 1, MIGUNG_UNREACHED, NULL);
    migung_cell walker = {6, 1};
    while (migung_field_step(field, &walker))
        assert_int_equal(walker.y, 1);
    assert_int_equal(walker.x, 0);
    migung_search_free(search);
    migung_field_free(field);
    migung_grid_free(grid);
}

static void allocations_may_fail_and_end_once_warm(void **state) {
    (void)state;
    migung_grid *grid;
    migung_grid_new(50, 50, NULL, NULL, &grid, NULL);
    migung_cell goal = {25, 25};
    bool failed = true;
    for (size_t fail_at = 3; failed; fail_at++) {
        memory_tally tally = {.fail_at = fail_at};
        migung_allocator allocator = tallying_allocator(&tally);
        migung_field *field = migung_field_new_with(&allocator);
        migung_search *search = migung_search_new_with(&allocator);
        migung_status status =
            migung_field_fill(field, search, grid, &goal, 1, MIGUNG_UNREACHED, NULL);
        size_t warm = tally.allocations;
        failed = warm >= fail_at;
        assert_int_equal(status, failed ? MIGUNG_NO_MEMORY : MIGUNG_OK);
        assert_int_equal(migung_field_fill(field, search, grid, &goal, 1, MIGUNG_UNREACHED, NULL),
                         MIGUNG_OK);
        assert_int_equal(migung_field_at(field, 0, 0), 25 * 14);
        assert_true(failed || tally.allocations == warm);
        migung_search_free(search);
        migung_field_free(field);
        assert_int_equal(tally.live, 0);
    }
    migung_grid_free(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_are_exact),
        cmocka_unit_test(a_failed_fill_leaves_the_field_empty),
        cmocka_unit_test(a_walker_goes_straight_where_steps_tie),
        cmocka_unit_test(allocations_may_fail_and_end_once_warm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
