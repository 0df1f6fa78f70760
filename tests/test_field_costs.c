/* Starting costs and flee fields. Every step costs something, so only one field has each cell at
 * the least of its starting cost and of a step to a neighbour plus the cost there. */
#include "support/ground.h"

#include <stdbool.h>

typedef struct rig {
    test_ground ground;
    movement rules;
    migung_search *search;
    migung_field *field, *threat;
    int64_t starts[GROUND_MAX_CELLS]; /* NO_WAY but for goals */
} rig;

typedef struct goal_list {
    migung_cell cells[20];
    uint32_t costs[20];
    int32_t count;
} goal_list;

static migung_cell cell_of(const rig *on, int32_t index) {
    return (migung_cell){index % on->ground.width, index / on->ground.width};
}

static int64_t cost_by_way_of(const rig *on, migung_cell from, migung_cell to) {
    int64_t step = step_cost(&on->ground, on->rules, from, to);
    uint32_t rest = migung_field_at(on->field, to.x, to.y);
    return step == NO_WAY || rest == MIGUNG_UNREACHED ? NO_WAY : step + rest;
}

static void assert_settled(const rig *on, int32_t index, int64_t reach) {
    migung_cell from = cell_of(on, index);
    int64_t least = on->starts[index];
    for (int32_t i = 0; i < 9; i++) {
        int64_t cost =
            cost_by_way_of(on, from, (migung_cell){from.x + i % 3 - 1, from.y + i / 3 - 1});
        least = cost < least ? cost : least;
    }
    assert_int_equal(migung_field_costs(on->field)[index],
                     least <= reach ? least : MIGUNG_UNREACHED);
    migung_cell to = from;
    bool moves = least <= reach && least < on->starts[index];
    assert_int_equal(migung_field_step(on->field, &to), moves);
    if (moves)
        assert_int_equal(cost_by_way_of(on, from, to), least);
}

static goal_list random_goals(const rig *on, uint64_t *random, int32_t most) {
    goal_list goals = {.count = roll(random, 0, most)};
    int32_t unit = roll(random, 0, 1) ? on->rules.straight : 997;
    for (int32_t i = 0; i < goals.count; i++) {
        bool repeats = i > 0 && roll(random, 0, 9) == 0;
        goals.cells[i] = repeats ? goals.cells[0] : random_cell(&on->ground, random);
        goals.costs[i] =
            roll(random, 0, 19) ? (uint32_t)(roll(random, 0, 40) * unit) : MIGUNG_UNREACHED;
    }
    return goals;
}

static uint32_t random_reach(const rig *on, uint64_t *random) {
    return roll(random, 0, 1) ? 400000000 : (uint32_t)(roll(random, 0, 60) * on->rules.straight);
}

static void check_starting_costs(rig *on, uint64_t *random) {
    goal_list goals = random_goals(on, random, 20);
    uint32_t reach = random_reach(on, random);
    assert_int_equal(migung_field_fill_with_costs(on->field, on->search, on->ground.grid,
                                                  goals.cells, goals.costs, goals.count, reach,
                                                  NULL),
                     MIGUNG_OK);
    int32_t count = on->ground.width * on->ground.height;
    for (int32_t i = 0; i < count; i++)
        on->starts[i] = NO_WAY;
    for (int32_t i = 0; i < goals.count; i++) {
        int32_t index = goals.cells[i].y * on->ground.width + goals.cells[i].x;
        if (on->ground.terrain[index] && goals.costs[i] < on->starts[index])
            on->starts[index] = goals.costs[i];
    }
    for (int32_t i = 0; i < count; i++)
        assert_settled(on, i, reach);
}

/* The ground changes after the threat's fill, as if the two walked on different grids. */
static void check_flight(rig *on, uint64_t *random) {
    goal_list goals = random_goals(on, random, 3);
    assert_int_equal(migung_field_fill(on->threat, on->search, on->ground.grid, goals.cells,
                                       goals.count, random_reach(on, random), NULL),
                     MIGUNG_OK);
    edit_ground(&on->ground, random, 3);
    int32_t daring = roll(random, 101, 1000);
    assert_int_equal(
        migung_field_flee(on->field, on->search, on->ground.grid, on->threat, daring, NULL),
        MIGUNG_OK);

    const uint32_t *danger = migung_field_costs(on->threat);
    int32_t count = on->ground.width * on->ground.height;
    int64_t farthest = 0;
    for (int32_t i = 0; i < count; i++) {
        if (danger[i] != MIGUNG_UNREACHED && danger[i] > farthest)
            farthest = danger[i];
    }
    for (int32_t i = 0; i < count; i++) {
        bool is_refuge = on->ground.terrain[i] && danger[i] != 0 && danger[i] != MIGUNG_UNREACHED;
        on->starts[i] = is_refuge ? (farthest - danger[i]) * daring / 100 : NO_WAY;
        assert_settled(on, i, is_refuge ? (int64_t)MIGUNG_UNREACHED : -1);
    }
}

/* With any body, the field is the least of each goal's own field plus its starting cost. */
static void check_large_body(rig *on, uint64_t *random) {
    assert_int_equal(migung_search_set_size(on->search, roll(random, 1, 3), NULL), MIGUNG_OK);
    migung_search_set_cut_corners(on->search, roll(random, 0, 1));
    goal_list goals = random_goals(on, random, 3);
    uint32_t reach = random_reach(on, random);
    int32_t count = on->ground.width * on->ground.height;
    for (int32_t i = 0; i < count; i++)
        on->starts[i] = MIGUNG_UNREACHED;
    for (int32_t goal = 0; goal < goals.count; goal++) {
        migung_field_fill(on->field, on->search, on->ground.grid, &goals.cells[goal], 1, reach,
                          NULL);
        for (int32_t i = 0; i < count; i++) {
            int64_t cost = (int64_t)migung_field_costs(on->field)[i] + goals.costs[goal];
            if (cost <= reach && cost < on->starts[i])
                on->starts[i] = cost;
        }
    }
    migung_field_fill_with_costs(on->field, on->search, on->ground.grid, goals.cells, goals.costs,
                                 goals.count, reach, NULL);
    for (int32_t i = 0; i < count; i++)
        assert_int_equal(migung_field_costs(on->field)[i], on->starts[i]);
}

static void on_random_grounds(void (*check)(rig *, uint64_t *)) {
    uint64_t random = 1;
    rig on = {
        .search = migung_search_new(), .field = migung_field_new(), .threat = migung_field_new()};
    for (int32_t i = 0; i < 50; i++) {
        int32_t dearest = i % 2 ? 255 : 1;
        random_ground(&on.ground, &random, dearest);
        for (int32_t round = 0; round < 4; round++) {
            on.rules = random_movement(&random);
            set_movement(on.search, on.rules);
            check(&on, &random);
            if (round >= 1)
                edit_directions(&on.ground, &random);
            edit_ground(&on.ground, &random, dearest);
        }
        migung_grid_free(on.ground.grid);
    }
    migung_field_free(on.threat);
    migung_field_free(on.field);
    migung_search_free(on.search);
}

static void starting_costs_are_exact(void **state) {
    (void)state;
    on_random_grounds(check_starting_costs);
    on_random_grounds(check_large_body);
}

static void flee_fields_are_exact(void **state) {
    (void)state;
    on_random_grounds(check_flight);
}

static void a_large_body_flees_only_where_it_fits(void **state) {
    (void)state;
    migung_grid *grid = grid_of(".....#####\n..........\n");
    migung_search *search = migung_search_new();
    migung_field *threat = migung_field_new();
    migung_field *flight = migung_field_new();
    migung_field_fill(threat, search, grid, &(migung_cell){0, 0}, 1, MIGUNG_UNREACHED, NULL);
    for (int32_t size = 1; size <= 2; size++) {
        migung_search_set_size(search, size, NULL);
        migung_field_flee(flight, search, grid, threat, MIGUNG_DEFAULT_DARING, NULL);
        migung_cell monster = {1, 0};
        while (migung_field_step(flight, &monster))
            continue;
        assert_int_equal(monster.x, size == 1 ? 9 : 3);
    }
    migung_field_free(flight);
    migung_field_free(threat);
    migung_search_free(search);
    migung_grid_free(grid);
}

static void assert_no_flight(rig *on, const migung_grid *grid, const migung_field *threat,
                             int32_t daring, const char *words) {
    migung_error error;
    assert_int_equal(migung_field_fill(on->field, on->search, grid, NULL, 0, 0, NULL), MIGUNG_OK);
    assert_int_equal(migung_field_flee(on->field, on->search, grid, threat, daring, &error),
                     MIGUNG_BAD_INPUT);
    assert_contains(error.message, words);
    assert_null(migung_field_costs(on->field));
}

static void bad_input_is_refused(void **state) {
    (void)state;
    rig on = {
        .search = migung_search_new(), .field = migung_field_new(), .threat = migung_field_new()};
    migung_grid *small = grid_of("..\n");
    migung_grid *grid;
    migung_grid_new(3000, 1, NULL, NULL, &grid, NULL);
    set_movement(on.search, (movement){8, 1000000, 1000000});
    migung_cell goal = {0, 0};
    assert_no_flight(&on, grid, on.threat, 200, "is empty");
    migung_field_fill(on.threat, on.search, grid, &goal, 1, MIGUNG_UNREACHED, NULL);
    assert_no_flight(&on, grid, on.threat, 100, "the daring is 100");
    assert_no_flight(&on, grid, on.threat, 1001, "from 101 to 1000");
    assert_no_flight(&on, grid, on.field, 200, "from itself");
    assert_no_flight(&on, small, on.threat, 200, "3000 x 1, but the grid is 2 x 1");
    assert_no_flight(&on, grid, on.threat, 144, "2999000000, and 144% of that");
    assert_int_equal(migung_field_flee(on.field, on.search, grid, on.threat, 143, NULL), MIGUNG_OK);

    migung_error error;
    assert_int_equal(migung_field_fill_with_costs(on.field, on.search, small, &goal,
                                                  &(uint32_t){MIGUNG_UNREACHED - 1}, 1,
                                                  MIGUNG_UNREACHED, &error),
                     MIGUNG_BAD_INPUT);
    assert_contains(error.message, "the most that a distance field holds");
    migung_grid_free(grid);
    migung_grid_free(small);
    migung_field_free(on.threat);
    migung_field_free(on.field);
    migung_search_free(on.search);
}

static void allocations_may_fail_and_end_once_warm(void **state) {
    (void)state;
    migung_grid *grid;
    migung_grid_new(65, 63, NULL, NULL, &grid, NULL);
    migung_search *own = migung_search_new();
    migung_field *threat = migung_field_new();
    migung_field_fill(threat, own, grid, &(migung_cell){0, 0}, 1, MIGUNG_UNREACHED, NULL);
    bool failed = true;
    for (size_t fail_at = 3; failed; fail_at++) {
        memory_tally tally = {.fail_at = fail_at};
        migung_allocator allocator = tallying_allocator(&tally);
        migung_field *field = migung_field_new_with(&allocator);
        migung_search *search = migung_search_new_with(&allocator);
        migung_status status = migung_field_flee(field, search, grid, threat, 1000, NULL);
        size_t warm = tally.allocations;
        failed = warm >= fail_at;
        assert_int_equal(status, failed ? MIGUNG_NO_MEMORY : MIGUNG_OK);
        assert_int_equal(migung_field_costs(field) == NULL, failed);
        assert_int_equal(migung_field_flee(field, search, grid, threat, 1000, NULL), MIGUNG_OK);
        assert_int_equal(migung_field_at(field, 60, 62), 40);
        assert_true(failed || tally.allocations == warm);
        migung_search_free(search);
        migung_field_free(field);
        assert_int_equal(tally.live, 0);
    }
    migung_field_free(threat);
    migung_search_free(own);
    migung_grid_free(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starting_costs_are_exact),
        cmocka_unit_test(flee_fields_are_exact),
        cmocka_unit_test(a_large_body_flees_only_where_it_fits),
        cmocka_unit_test(bad_input_is_refused),
        cmocka_unit_test(allocations_may_fail_and_end_once_warm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
