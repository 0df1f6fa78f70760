/* Paths on small drawn grids: the edges of the contract, the trace, memory and threads. */
#include "support/ground.h"

#include <pthread.h>
#include <stdbool.h>

static const char maze[] = "........\n"
                           ".######.\n"
                           ".#....#.\n"
                           ".#.####.\n"
                           "........\n";

static const migung_path *path_between(migung_search *search, const migung_grid *grid,
                                       migung_cell from, migung_cell to) {
    const migung_path *path;
    assert_int_equal(migung_find_path(search, grid, from.x, from.y, to.x, to.y, &path, NULL),
                     MIGUNG_OK);
    return path;
}

/* From corner to corner, by both methods. A cost of NO_WAY stands for no path. */
static void assert_crossing(const char *rows, int64_t cost, int32_t cell_count) {
    migung_grid *grid = grid_of(rows);
    migung_cell corner = {migung_grid_width(grid) - 1, migung_grid_height(grid) - 1};
    migung_search *search = migung_search_new();
    for (migung_method method = MIGUNG_METHOD_ASTAR; method <= MIGUNG_METHOD_JPS; method++) {
        migung_search_set_method(search, method, NULL);
        const migung_path *path = path_between(search, grid, (migung_cell){0, 0}, corner);
        assert_int_equal(path->found ? path->cost : NO_WAY, cost);
        assert_int_equal(path->cell_count, cell_count);
    }
    migung_search_free(search);
    migung_grid_free(grid);
}

static void no_path_differs_from_a_path_of_one_cell(void **state) {
    (void)state;
    assert_crossing(".\n", 0, 1);
    assert_crossing("#\n", NO_WAY, 0);
    assert_crossing("..#\n", NO_WAY, 0);
    assert_crossing("#..\n", NO_WAY, 0);
    assert_crossing("...\n.##\n.#.\n", NO_WAY, 0);
}

static void no_corner_is_cut(void **state) {
    (void)state;
    assert_crossing(".#\n#.\n", NO_WAY, 0);
    assert_crossing(".#\n..\n", 20, 3);
    assert_crossing("..\n..\n", 14, 2);
}

static void bad_arguments_are_named(void **state) {
    (void)state;
    migung_error error;
    migung_grid *grid;
    assert_int_equal(migung_grid_new(8193, 1, NULL, NULL, &grid, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "8193 x 1");
    assert_int_equal(migung_grid_new(1, 0, NULL, NULL, &grid, NULL), MIGUNG_BAD_INPUT);

    grid = grid_of(maze);
    migung_search *search = migung_search_new();
    const migung_path *path;
    assert_int_equal(migung_find_path(search, grid, 0, 0, 8, 0, &path, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "the goal 8,0 is off the map");
    assert_null(path);
    assert_int_equal(migung_find_path(search, grid, 0, -1, 0, 0, &path, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "the start 0,-1");
    assert_int_equal(migung_grid_set(grid, 0, 5, 1, NULL), MIGUNG_BAD_INPUT);
    assert_int_equal(migung_grid_at(grid, INT32_MIN, INT32_MAX), 0);
    assert_int_equal(migung_search_set_moves(search, 6, NULL), MIGUNG_BAD_INPUT);
    assert_int_equal(migung_search_set_costs(search, 0, 14, NULL), MIGUNG_BAD_INPUT);
    assert_int_equal(migung_search_set_costs(search, 10, 1000001, NULL), MIGUNG_BAD_INPUT);
    migung_search_free(search);
    migung_grid_free(grid);
}

static void assert_jump_needs(migung_search *search, const migung_grid *grid, const char *need) {
    migung_error error;
    const migung_path *path;
    assert_int_equal(migung_find_path(search, grid, 0, 0, 7, 4, &path, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, need);
}

static void jump_point_search_is_refused_where_it_could_err(void **state) {
    (void)state;
    migung_grid *grid = grid_of(maze);
    migung_search *search = migung_search_new();
    migung_search_set_method(search, MIGUNG_METHOD_JPS, NULL);
    migung_grid_set(grid, 3, 0, 2, NULL);
    assert_jump_needs(search, grid, "terrain");
    migung_grid_set(grid, 3, 0, 1, NULL);
    assert_true(path_between(search, grid, (migung_cell){0, 0}, (migung_cell){7, 4})->found);

    set_movement(search, (movement){8, 10, 10});
    assert_jump_needs(search, grid, "diagonal");
    set_movement(search, (movement){8, 10, 20});
    assert_jump_needs(search, grid, "diagonal");
    migung_search_set_heuristic(search, MIGUNG_HEURISTIC_MANHATTAN, NULL);
    assert_jump_needs(search, grid, "octile");
    set_movement(search, (movement){4, 10, 14});
    assert_jump_needs(search, grid, "8 moves");
    migung_search_free(search);
    migung_grid_free(grid);
}

static void a_straight_line_wins_a_tie(void **state) {
    (void)state;
    static const movement rules[] = {{8, 10, 14}, {8, 1, 1}, {8, 1, 2}};
    migung_grid *grid;
    migung_grid_new(21, 21, NULL, NULL, &grid, NULL);
    migung_search *search = migung_search_new();
    for (int32_t i = 0; i < 3 * 9; i++) {
        set_movement(search, rules[i / 9]);
        migung_cell way = {i % 3 - 1, i / 3 % 3 - 1};
        const migung_path *path = path_between(search, grid, (migung_cell){10, 10},
                                               (migung_cell){10 + 8 * way.x, 10 + 8 * way.y});
        for (int32_t step = 0; step < path->cell_count; step++) {
            assert_int_equal(path->cells[step].x, 10 + step * way.x);
            assert_int_equal(path->cells[step].y, 10 + step * way.y);
        }
    }
    migung_search_free(search);
    migung_grid_free(grid);
}

static void the_dearest_steps_do_not_overflow(void **state) {
    (void)state;
    migung_grid *grid;
    migung_grid_new(8192, 1, NULL, NULL, &grid, NULL);
    for (int32_t x = 0; x < 8192; x++)
        migung_grid_set(grid, x, 0, 255, NULL);
    migung_search *search = migung_search_new();
    set_movement(search, (movement){8, 1000000, 1000000});
    assert_int_equal(path_between(search, grid, (migung_cell){8191, 0}, (migung_cell){0, 0})->cost,
                     INT64_C(8191) * 255 * 1000000);
    migung_search_free(search);
    migung_grid_free(grid);
}

/* Enough queries, at costs high enough, that the visit stamps run out and start again. */
static void a_search_never_wears_out(void **state) {
    (void)state;
    migung_grid *grid;
    migung_grid_new(512, 512, NULL, NULL, &grid, NULL);
    migung_search *search = migung_search_new();
    set_movement(search, (movement){4, 1000000, 1000000});
    for (int32_t i = 0; i < 40000; i++)
        assert_int_equal(
            path_between(search, grid, (migung_cell){i % 500, 0}, (migung_cell){i % 500 + 2, 1})
                ->cost,
            3000000);
    migung_search_free(search);
    migung_grid_free(grid);
}

typedef struct trace_log {
    bool opened[5][8];
    int64_t closed;
    migung_trace_event last_closed;
} trace_log;

static void log_event(void *context, const migung_trace_event *event) {
    trace_log *log = context;
    assert_int_equal(event->f, event->g + event->h);
    if (event->closed) {
        assert_true(log->opened[event->y][event->x]);
        assert_true(event->f >= log->last_closed.f);
        log->last_closed = *event;
        log->closed++;
    }
    log->opened[event->y][event->x] = !event->closed;
}

static void the_trace_tells_what_the_search_did(void **state) {
    (void)state;
    migung_grid *grid = grid_of(maze);
    migung_search *search = migung_search_new();
    for (migung_method method = MIGUNG_METHOD_ASTAR; method <= MIGUNG_METHOD_JPS; method++) {
        trace_log log = {0};
        migung_search_set_method(search, method, NULL);
        migung_search_set_trace(search, log_event, &log);
        migung_path traced = *path_between(search, grid, (migung_cell){5, 0}, (migung_cell){5, 2});
        assert_int_equal(log.last_closed.g, traced.cost);
        assert_int_equal(log.last_closed.h, 0);

        migung_search_set_trace(search, NULL, NULL);
        assert_int_equal(
            path_between(search, grid, (migung_cell){5, 0}, (migung_cell){5, 2})->expanded,
            traced.expanded);
        assert_int_equal(log.closed, traced.expanded);
    }
    migung_search_free(search);
    migung_grid_free(grid);
}

/* A digest of every cell of the paths across a grid, by both methods. It asserts nothing, so that
 * any thread may call it. */
static uint64_t digest_paths(migung_search *search, const migung_grid *grid) {
    uint64_t digest = 0;
    for (int32_t i = 0; i < 40; i++) {
        const migung_path *path;
        migung_search_set_method(search, i % 2 ? MIGUNG_METHOD_ASTAR : MIGUNG_METHOD_JPS, NULL);
        if (migung_find_path(search, grid, i, 3 * i, 199 - 5 * i, 199 - i, &path, NULL) !=
            MIGUNG_OK)
            return 0;
        for (int32_t step = 0; step < path->cell_count; step++)
            digest = digest * 1000003 + (uint64_t)(path->cells[step].y * 200 + path->cells[step].x);
    }
    return digest;
}

static migung_grid *pillared_grid(void) {
    migung_grid *grid;
    migung_grid_new(200, 200, NULL, NULL, &grid, NULL);
    for (int32_t i = 0; i < 200 * 200; i += 3 + i % 7 + i % 11)
        migung_grid_set(grid, i % 200, i / 200, 0, NULL);
    return grid;
}

static void a_warm_search_is_small_and_allocates_nothing(void **state) {
    (void)state;
    migung_grid *grid = pillared_grid();
    memory_tally tally = {0};
    migung_allocator allocator = tallying_allocator(&tally);
    migung_search *search = migung_search_new_with(&allocator);
    uint64_t digest = digest_paths(search, grid);
    size_t warm = tally.allocations;
    assert_int_equal(digest_paths(search, grid), digest);
    assert_int_equal(tally.allocations, warm);
    assert_in_range(tally.bytes, 1, 16 * 200 * 200); /* the open list included */
    migung_search_free(search);
    assert_int_equal(tally.live, 0);
    migung_grid_free(grid);
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    bool failed = true;
    for (size_t fail_at = 1; failed; fail_at++) {
        memory_tally tally = {.fail_at = fail_at};
        migung_allocator allocator = tallying_allocator(&tally);
        migung_grid *grid;
        migung_grid_new(70, 70, NULL, &allocator, &grid, NULL);
        migung_search *search = migung_search_new_with(&allocator);
        if (grid && search) {
            const migung_path *path;
            migung_search_set_method(search, MIGUNG_METHOD_ASTAR, NULL);
            migung_status status = migung_find_path(search, grid, 0, 0, 69, 60, &path, NULL);
            assert_int_equal(status, tally.allocations < fail_at ? MIGUNG_OK : MIGUNG_NO_MEMORY);
            assert_int_equal(
                path_between(search, grid, (migung_cell){0, 0}, (migung_cell){69, 60})->cost, 930);
        }
        failed = tally.allocations >= fail_at;
        migung_search_free(search);
        migung_grid_free(grid);
        assert_int_equal(tally.live, 0);
    }
}

typedef struct digest_job {
    const migung_grid *grid;
    uint64_t digest;
} digest_job;

static void *run_digest_job(void *context) {
    digest_job *job = context;
    migung_search *search = migung_search_new();
    job->digest = digest_paths(search, job->grid);
    migung_search_set_size(search, 2, NULL);
    migung_search_set_blocked_ends(search, 1);
    migung_search_set_nearest(search, 1);
    for (int32_t goal = 0; goal < 60; goal++) {
        const migung_path *path;
        if (migung_find_path(search, job->grid, 0, 0, goal, goal, &path, NULL) == MIGUNG_OK)
            job->digest = job->digest * 31 + (uint64_t)path->cost;
    }
    migung_search_free(search);
    return NULL;
}

static void threads_share_a_grid(void **state) {
    (void)state;
    migung_grid *grid = pillared_grid();
    digest_job alone = {grid, 0};
    run_digest_job(&alone);
    assert_int_not_equal(alone.digest, 0);
    pthread_t threads[4];
    digest_job jobs[4];
    for (int32_t i = 0; i < 4; i++) {
        jobs[i] = (digest_job){grid, 0};
        assert_int_equal(pthread_create(&threads[i], NULL, run_digest_job, &jobs[i]), 0);
    }
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_int_equal(jobs[i].digest, alone.digest);
    }
    migung_grid_free(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_path_differs_from_a_path_of_one_cell),
        cmocka_unit_test(no_corner_is_cut),
        cmocka_unit_test(bad_arguments_are_named),
        cmocka_unit_test(jump_point_search_is_refused_where_it_could_err),
        cmocka_unit_test(a_straight_line_wins_a_tie),
        cmocka_unit_test(the_dearest_steps_do_not_overflow),
        cmocka_unit_test(a_search_never_wears_out),
        cmocka_unit_test(the_trace_tells_what_the_search_did),
        cmocka_unit_test(a_warm_search_is_small_and_allocates_nothing),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(threads_share_a_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
