/* Blocked directions. The tests of exact paths and of fields meet them on random grids. */
#include "support/ground.h"

static int64_t cost_between(const migung_grid *grid, migung_cell from, migung_cell to) {
    migung_search *search = migung_search_new();
    const migung_path *path;
    assert_int_equal(migung_find_path(search, grid, from.x, from.y, to.x, to.y, &path, NULL),
                     MIGUNG_OK);
    int64_t cost = path->found ? path->cost : NO_WAY;
    migung_search_free(search);
    return cost;
}

static void block(migung_grid *grid, int32_t x, int32_t y, uint32_t directions) {
    assert_int_equal(migung_grid_set_blocked_directions(grid, x, y, directions, NULL), MIGUNG_OK);
    assert_int_equal(migung_grid_blocked_directions(grid, x, y), directions);
}

static void a_thin_wall_parts_two_open_cells(void **state) {
    (void)state;
    migung_grid *grid = grid_of("..\n..\n");
    migung_cell left = {0, 0};
    migung_cell right = {1, 0};
    block(grid, 0, 0, 1 << MIGUNG_EAST);
    block(grid, 1, 0, 1 << MIGUNG_WEST);
    assert_int_equal(cost_between(grid, left, right), 30); /* no diagonal grazes its end */
    assert_int_equal(cost_between(grid, right, left), 30);
    block(grid, 0, 0, 0);
    assert_int_equal(cost_between(grid, left, right), 10);
    migung_grid_free(grid);
}

static void a_ledge_can_only_be_jumped_down(void **state) {
    (void)state;
    migung_grid *grid = grid_of("..\n..\n");
    migung_cell top = {0, 0};
    migung_cell foot = {1, 1};
    block(grid, 0, 1, 1 << MIGUNG_NORTH);
    block(grid, 1, 1, 1 << MIGUNG_NORTH);
    assert_int_equal(cost_between(grid, top, foot), 14);
    assert_int_equal(cost_between(grid, foot, top), NO_WAY);

    migung_search *search = migung_search_new();
    migung_field *field = migung_field_new();
    migung_field_fill(field, search, grid, &foot, 1, MIGUNG_UNREACHED, NULL);
    assert_int_equal(migung_field_at(field, top.x, top.y), 14);
    migung_field_fill(field, search, grid, &top, 1, MIGUNG_UNREACHED, NULL);
    assert_int_equal(migung_field_step(field, &foot), 0);
    migung_field_free(field);
    migung_search_free(search);
    migung_grid_free(grid);
}

static void bad_cells_and_directions_are_refused(void **state) {
    (void)state;
    migung_error error;
    migung_grid *grid = grid_of("..\n");
    block(grid, 1, 0, 15);
    assert_int_equal(migung_grid_set_blocked_directions(grid, 2, 0, 1, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "2,0 is off the map");
    assert_int_equal(migung_grid_set_blocked_directions(grid, 1, 0, 16, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "are 16, but must be from 0 to 15");
    assert_int_equal(migung_grid_blocked_directions(grid, 1, 0), 15);
    assert_int_equal(migung_grid_blocked_directions(grid, -1, 0), 0);
    migung_grid_free(grid);
}

static void only_the_first_blocked_direction_allocates(void **state) {
    (void)state;
    memory_tally tally = {0};
    migung_allocator allocator = tallying_allocator(&tally);
    migung_grid *grid;
    assert_int_equal(migung_grid_new(9, 9, NULL, &allocator, &grid, NULL), MIGUNG_OK);
    size_t before = tally.live;
    tally.fail_at = tally.allocations + 1;
    block(grid, 1, 1, 0);
    assert_int_equal(migung_grid_set_blocked_directions(grid, 1, 1, 3, NULL), MIGUNG_NO_MEMORY);
    assert_int_equal(migung_grid_blocked_directions(grid, 1, 1), 0);
    block(grid, 1, 1, 3);
    block(grid, 8, 8, 12);
    assert_int_equal(tally.live, before + 1);
    migung_grid_free(grid);
    assert_int_equal(tally.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thin_wall_parts_two_open_cells),
        cmocka_unit_test(a_ledge_can_only_be_jumped_down),
        cmocka_unit_test(bad_cells_and_directions_are_refused),
        cmocka_unit_test(only_the_first_blocked_direction_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
