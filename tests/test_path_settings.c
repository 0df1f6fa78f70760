/* Bodies, reach, nearest cells, blocked ends and cut corners, alone and together, against a plain
 * Dijkstra that looks at every cell under the body. */
#include "support/ground.h"

#include <stdlib.h>

typedef struct walker_model {
    movement rules;
    int32_t size;
    bool cuts_corners, blocked_ends, nearest;
    int64_t reach;
    migung_cell start, goal;
} walker_model;

static bool covers(const walker_model *walker, migung_cell place, migung_cell cell) {
    return cell.x >= place.x && cell.x < place.x + walker->size && cell.y >= place.y &&
           cell.y < place.y + walker->size;
}

static migung_cell part_of(const walker_model *walker, migung_cell place, int32_t nth) {
    return (migung_cell){place.x + nth % walker->size, place.y + nth / walker->size};
}

static bool is_thin_wall(const test_ground *ground, migung_cell a, migung_cell b) {
    return directions_bar(ground, a, b) && directions_bar(ground, b, a);
}

/* The dearest terrain under the body, or 0 where it does not fit. */
static int32_t terrain_under(const test_ground *ground, const walker_model *walker,
                             migung_cell place) {
    if (place.x < 0 || place.y < 0 || place.x + walker->size > ground->width ||
        place.y + walker->size > ground->height)
        return 0;
    int32_t dearest = 1;
    for (int32_t nth = 0; nth < walker->size * walker->size; nth++) {
        migung_cell cell = part_of(walker, place, nth);
        int32_t terrain = ground->terrain[cell.y * ground->width + cell.x];
        if (terrain == 0 && !(walker->blocked_ends && (covers(walker, walker->start, cell) ||
                                                       covers(walker, walker->goal, cell))))
            return 0;
        if ((cell.x > place.x && is_thin_wall(ground, cell, (migung_cell){cell.x - 1, cell.y})) ||
            (cell.y > place.y && is_thin_wall(ground, cell, (migung_cell){cell.x, cell.y - 1})))
            return 0;
        dearest = terrain > dearest ? terrain : dearest;
    }
    return dearest;
}

static int64_t body_step(const test_ground *ground, const void *context, migung_cell from,
                         migung_cell to) {
    const walker_model *walker = context;
    int32_t axes = (from.x != to.x) + (from.y != to.y);
    int64_t terrain = terrain_under(ground, walker, to);
    if (abs(from.x - to.x) > 1 || abs(from.y - to.y) > 1 ||
        (axes == 2 && walker->rules.moves == 4) || !terrain || !terrain_under(ground, walker, from))
        return NO_WAY;
    if (axes == 2 && !walker->cuts_corners &&
        !(terrain_under(ground, walker, (migung_cell){from.x, to.y}) &&
          terrain_under(ground, walker, (migung_cell){to.x, from.y})))
        return NO_WAY;
    for (int32_t nth = 0; nth < walker->size * walker->size; nth++) {
        if (directions_bar(ground, part_of(walker, from, nth), part_of(walker, to, nth)))
            return NO_WAY;
    }
    const int64_t costs[] = {0, walker->rules.straight, walker->rules.diagonal};
    return terrain * costs[axes];
}

/* With this rule, the costs are those from the goal of Dijkstra's search, and not to it. */
static int64_t reversed_step(const test_ground *ground, const void *context, migung_cell end,
                             migung_cell beginning) {
    return body_step(ground, context, beginning, end);
}

static void configure(migung_search *search, const walker_model *walker) {
    set_movement(search, walker->rules);
    assert_int_equal(migung_search_set_size(search, walker->size, NULL), MIGUNG_OK);
    assert_int_equal(migung_search_set_reach(search, walker->reach, NULL), MIGUNG_OK);
    migung_search_set_nearest(search, walker->nearest);
    migung_search_set_blocked_ends(search, walker->blocked_ends);
    migung_search_set_cut_corners(search, walker->cuts_corners);
}

static walker_model random_walker(const test_ground *ground, uint64_t *random) {
    static const int32_t sizes[] = {1, 1, 1, 2, 2, 2, 3, 5};
    walker_model walker = {.rules = {8, 10, 14}, .reach = MIGUNG_NONE};
    if (roll(random, 0, 2) == 0)
        walker.rules = random_movement(random);
    walker.size = sizes[roll(random, 0, 7)];
    walker.cuts_corners = roll(random, 0, 1);
    walker.blocked_ends = roll(random, 0, 1);
    walker.nearest = roll(random, 0, 1);
    if (roll(random, 0, 3) == 0)
        walker.reach = (int64_t)roll(random, 0, 60) * walker.rules.straight;
    for (int32_t tries = roll(random, 1, 8); tries > 0; tries--) {
        walker.start = random_cell(ground, random);
        if (terrain_under(ground, &walker, walker.start))
            break;
    }
    walker.goal = random_cell(ground, random);
    return walker;
}

static int32_t gap_of(const test_ground *ground, int32_t index, migung_cell goal) {
    int32_t across = index % ground->width - goal.x;
    int32_t down = index / ground->width - goal.y;
    return across * across + down * down;
}

/* The index of the cell where the path must end, or MIGUNG_NONE. */
static int32_t expected_end(const test_ground *ground, const walker_model *walker,
                            const int64_t *costs) {
    int32_t best = MIGUNG_NONE;
    int32_t least = walker->nearest ? INT32_MAX : 0;
    for (int32_t i = 0; i < ground->width * ground->height; i++) {
        int32_t gap = gap_of(ground, i, walker->goal);
        if (costs[i] == NO_WAY || (walker->reach != MIGUNG_NONE && costs[i] > walker->reach) ||
            gap > least)
            continue;
        if (best == MIGUNG_NONE || gap < least || costs[i] < costs[best])
            best = i;
        least = gap;
    }
    return best;
}

static void check_path(migung_search *search, const test_ground *ground, const walker_model *walker,
                       const int64_t *costs) {
    const migung_path *path;
    assert_int_equal(migung_find_path(search, ground->grid, walker->start.x, walker->start.y,
                                      walker->goal.x, walker->goal.y, &path, NULL),
                     MIGUNG_OK);
    int32_t end = expected_end(ground, walker, costs);
    assert_int_equal(path->found, end == walker->goal.y * ground->width + walker->goal.x);
    assert_int_equal(path->cell_count > 0, end != MIGUNG_NONE);
    if (end == MIGUNG_NONE)
        return;
    migung_cell last = path->cells[path->cell_count - 1];
    assert_int_equal(last.y * ground->width + last.x, end);
    assert_memory_equal(&path->cells[0], &walker->start, sizeof last);
    int64_t walked = 0;
    for (int32_t i = 1; i < path->cell_count; i++) {
        int64_t step = body_step(ground, walker, path->cells[i - 1], path->cells[i]);
        assert_in_range(step, 1, NO_WAY - 1);
        walked += step;
    }
    assert_int_equal(walked, costs[end]);
    assert_int_equal(path->cost, costs[end]);
}

/* Unless the ends may be blocked, the model's costs hold for any goal. */
static void check_paths(migung_search *search, const test_ground *ground, walker_model walker,
                        uint64_t *random) {
    int64_t costs[GROUND_MAX_CELLS];
    dijkstra_by(ground, reversed_step, &walker, &walker.start, 1, costs);
    for (int32_t goals = walker.blocked_ends ? 1 : 8; goals > 0; goals--) {
        for (int32_t method = MIGUNG_METHOD_AUTO; method <= MIGUNG_METHOD_ASTAR; method++) {
            assert_int_equal(migung_search_set_method(search, (migung_method)method, NULL),
                             MIGUNG_OK);
            check_path(search, ground, &walker, costs);
        }
        walker.goal = random_cell(ground, random);
    }
}

static void check_field(migung_search *search, const test_ground *ground, walker_model walker,
                        uint64_t *random) {
    const uint32_t reach = (uint32_t)(roll(random, 1, 200) * walker.rules.straight);
    int64_t costs[GROUND_MAX_CELLS];
    walker.blocked_ends = false; /* fields ignore it, as they do the search's reach */
    dijkstra_by(ground, body_step, &walker, &walker.start, 1, costs);
    migung_field *field = migung_field_new();
    assert_int_equal(migung_field_fill(field, search, ground->grid, &walker.start, 1, reach, NULL),
                     MIGUNG_OK);
    for (int32_t i = 0; i < ground->width * ground->height; i++) {
        migung_cell cell = {i % ground->width, i / ground->width};
        migung_cell next = cell;
        assert_int_equal(migung_field_at(field, cell.x, cell.y),
                         costs[i] > reach ? MIGUNG_UNREACHED : costs[i]);
        if (migung_field_step(field, &next))
            assert_int_equal(costs[i] - costs[next.y * ground->width + next.x],
                             body_step(ground, &walker, cell, next));
    }
    migung_field_free(field);
}

static void on_random_ground(int32_t rounds, void (*check)(migung_search *, const test_ground *,
                                                           walker_model, uint64_t *)) {
    uint64_t random = 15;
    migung_search *search = migung_search_new();
    for (int32_t round = 0; round < rounds; round++) {
        test_ground ground;
        int32_t dearest = round % 4 == 0 ? 9 : 1;
        random_ground(&ground, &random, dearest);
        for (int32_t query = 0; query < 4; query++) {
            walker_model walker = random_walker(&ground, &random);
            configure(search, &walker);
            check(search, &ground, walker, &random);
            edit_ground(&ground, &random, dearest);
            if (round % 3 == 0)
                edit_directions(&ground, &random);
        }
        migung_grid_free(ground.grid);
    }
    migung_search_free(search);
}

static void paths_match_the_model(void **state) {
    (void)state;
    on_random_ground(200, check_paths);
}

static void fields_match_the_model(void **state) {
    (void)state;
    on_random_ground(60, check_field);
}

static const migung_path *path_to(migung_search *search, const migung_grid *grid, int32_t x,
                                  int32_t y) {
    const migung_path *path;
    assert_int_equal(migung_find_path(search, grid, 0, 0, x, y, &path, NULL), MIGUNG_OK);
    return path;
}

static void a_walker_steps_out_of_its_own_blocked_cell(void **state) {
    (void)state;
    migung_grid *grid = grid_of("#..#\n");
    migung_search *search = migung_search_new();
    assert_false(path_to(search, grid, 2, 0)->found);
    migung_search_set_blocked_ends(search, 1);
    assert_int_equal(path_to(search, grid, 2, 0)->cost, 20);
    assert_int_equal(path_to(search, grid, 3, 0)->cost, 30);
    migung_search_free(search);
    migung_grid_free(grid);
}

static void a_walled_in_goal_need_not_cost_the_whole_map(void **state) {
    (void)state;
    migung_grid *grid;
    assert_int_equal(migung_grid_new(512, 512, NULL, NULL, &grid, NULL), MIGUNG_OK);
    migung_grid_set(grid, 300, 300, 5, NULL);
    for (int32_t i = 0; i < 9; i++)
        migung_grid_set(grid, 2 + i % 3, 2 + i / 3, i == 4, NULL);
    migung_search *search = migung_search_new();
    assert_int_equal(path_to(search, grid, 3, 3)->expanded, 512 * 512 - 9);

    assert_int_equal(migung_search_set_reach(search, 100, NULL), MIGUNG_OK);
    assert_in_range(path_to(search, grid, 3, 3)->expanded, 1, 100);

    assert_int_equal(migung_search_set_reach(search, MIGUNG_NONE, NULL), MIGUNG_OK);
    migung_search_set_nearest(search, 1);
    const migung_path *to_wall = path_to(search, grid, 2, 2);
    assert_int_equal(to_wall->cost, 24);
    assert_in_range(to_wall->expanded, 1, 100);
    migung_search_free(search);
    migung_grid_free(grid);
}

static void bad_settings_are_refused_and_change_nothing(void **state) {
    (void)state;
    migung_grid *grid = grid_of("....\n...#\n");
    migung_search *search = migung_search_new();
    migung_error error;
    assert_int_equal(migung_search_set_size(search, 2, NULL), MIGUNG_OK);
    assert_int_equal(migung_search_set_size(search, 0, NULL), MIGUNG_BAD_INPUT);
    assert_int_equal(migung_search_set_size(search, 65, &error), MIGUNG_BAD_INPUT);
    assert_string_equal(error.message, "the size is 65, but must be from 1 to 64");
    assert_true(path_to(search, grid, 1, 0)->found);
    assert_false(path_to(search, grid, 2, 0)->found);

    assert_int_equal(migung_search_set_reach(search, 9, NULL), MIGUNG_OK);
    assert_int_equal(migung_search_set_reach(search, -2, NULL), MIGUNG_BAD_INPUT);
    assert_false(path_to(search, grid, 1, 0)->found);
    migung_search_free(search);
    migung_grid_free(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_match_the_model),
        cmocka_unit_test(fields_match_the_model),
        cmocka_unit_test(a_walker_steps_out_of_its_own_blocked_cell),
        cmocka_unit_test(a_walled_in_goal_need_not_cost_the_whole_map),
        cmocka_unit_test(bad_settings_are_refused_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
