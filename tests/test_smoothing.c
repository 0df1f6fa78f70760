/* Smoothing, against a body that is swept past every cell of the map. */
#include "support/ground.h"

#include <stdbool.h>
#include <string.h>

/* In thousandths of a tile. */
typedef struct box {
    int64_t left, top, right, bottom;
} box;

typedef struct body {
    int32_t size, radius;
} body;

typedef struct line {
    migung_cell from, to;
    body walker;
} line;

static box box_of(int64_t x, int64_t y) {
    return (box){x * 1000, y * 1000, x * 1000 + 1000, y * 1000 + 1000};
}

static int32_t margin_of(body walker) {
    int32_t margin = walker.radius - (walker.size - 1) * 500;
    return margin > 0 ? margin : 0;
}

/* Whether a square, swept from the middle of the walker's cells, meets a box. It does unless an
 * axis or the line parts them. Grazing counts only for a body with no margin. */
static bool meets(line way, box target) {
    int64_t half = (way.walker.size - 1) * 500 + margin_of(way.walker);
    int64_t graze = margin_of(way.walker) == 0;
    int64_t x = way.from.x * 1000 + way.walker.size * 500;
    int64_t y = way.from.y * 1000 + way.walker.size * 500;
    int64_t dx = (int64_t)(way.to.x - way.from.x) * 1000;
    int64_t dy = (int64_t)(way.to.y - way.from.y) * 1000;
    box grown = {target.left - half - x, target.top - half - y, target.right + half - x,
                 target.bottom + half - y};
    if ((dx > 0 ? dx : 0) + graze <= grown.left || (dx < 0 ? dx : 0) - graze >= grown.right ||
        (dy > 0 ? dy : 0) + graze <= grown.top || (dy < 0 ? dy : 0) - graze >= grown.bottom)
        return false;
    bool has_left = false;
    bool has_right = false;
    for (int32_t corner = 0; corner < 4; corner++) {
        int64_t side = (corner & 1 ? grown.left : grown.right) * dy -
                       (corner & 2 ? grown.top : grown.bottom) * dx;
        has_left |= side < graze;
        has_right |= side > -graze;
    }
    return has_left && has_right;
}

/* Whether some cell of the body goes out of cell x, y by a side that is blocked. */
static bool is_barred(const test_ground *ground, line way, int32_t x, int32_t y) {
    box cell = box_of(x, y);
    const box sides[] = {{cell.left, cell.top, cell.right, cell.top},
                         {cell.right, cell.top, cell.right, cell.bottom},
                         {cell.left, cell.bottom, cell.right, cell.bottom},
                         {cell.left, cell.top, cell.left, cell.bottom}};
    const bool heads[] = {way.to.y < way.from.y, way.from.x < way.to.x, way.from.y < way.to.y,
                          way.to.x < way.from.x};
    int32_t size = way.walker.size;
    for (int32_t side = 0; side < 4; side++) {
        if (!heads[side] || !(ground->blocked[y * ground->width + x] >> side & 1))
            continue;
        for (int32_t i = 0; i < size * size; i++) {
            line part = {{way.from.x + i % size, way.from.y + i / size},
                         {way.to.x + i % size, way.to.y + i / size},
                         {1, margin_of(way.walker)}};
            if (meets(part, sides[side]))
                return true;
        }
    }
    return false;
}

static bool is_under(migung_cell place, int32_t size, int32_t x, int32_t y) {
    return x >= place.x && x < place.x + size && y >= place.y && y < place.y + size;
}

static bool is_clear(const test_ground *ground, line way, int32_t dearest) {
    for (int32_t i = 0; i < ground->width * ground->height; i++) {
        int32_t x = i % ground->width;
        int32_t y = i / ground->width;
        bool too_dear = ground->terrain[i] > dearest && !is_under(way.from, way.walker.size, x, y);
        if ((ground->terrain[i] == 0 || too_dear) && meets(way, box_of(x, y)))
            return false;
        if (ground->blocked[i] && is_barred(ground, way, x, y))
            return false;
    }
    return true;
}

static int32_t cheapest_step(const test_ground *ground, const migung_cell *from,
                             const migung_cell *to, int32_t size) {
    int32_t cheapest = 255;
    for (const migung_cell *at = from + 1; at <= to; at++) {
        int32_t dearest = 0;
        for (int32_t i = 0; i < size * size; i++) {
            int32_t terrain =
                ground->terrain[(at->y + i / size) * ground->width + at->x + i % size];
            dearest = terrain > dearest ? terrain : dearest;
        }
        cheapest = dearest < cheapest ? dearest : cheapest;
    }
    return cheapest;
}

/* A straight run of the path's own steps is no new line. */
static bool may_join(const test_ground *ground, const migung_cell *from, const migung_cell *to,
                     body walker) {
    bool is_straight = true;
    for (const migung_cell *at = from; at < to; at++)
        is_straight &=
            at[1].x - at->x == from[1].x - from->x && at[1].y - at->y == from[1].y - from->y;
    return is_straight || is_clear(ground, (line){*from, *to, walker},
                                   cheapest_step(ground, from, to, walker.size));
}

/* Returns how many cells were left out. */
static int32_t assert_smooth(const test_ground *ground, migung_search *search,
                             const migung_path *path, body walker, bool is_plain) {
    migung_cell waypoints[GROUND_MAX_CELLS];
    migung_cell in_place[GROUND_MAX_CELLS];
    int32_t count;
    assert_int_equal(migung_smooth_path(search, ground->grid, path->cells, path->cell_count,
                                        walker.radius, waypoints, &count, NULL),
                     MIGUNG_OK);
    memcpy(in_place, path->cells, (size_t)path->cell_count * sizeof *in_place);
    assert_int_equal(migung_smooth_path(search, ground->grid, in_place, path->cell_count,
                                        walker.radius, in_place, &count, NULL),
                     MIGUNG_OK);
    assert_memory_equal(in_place, waypoints, (size_t)count * sizeof *waypoints);

    /* A large body also minds thin walls inside it, and dear ground that it is still leaving. */
    bool model_is_whole = walker.size == 1 || is_plain;
    const migung_cell *last = path->cells + path->cell_count - 1;
    const migung_cell *from = path->cells;
    assert_memory_equal(from, waypoints, sizeof *from);
    if (model_is_whole && from < last && may_join(ground, from, last, walker))
        assert_int_equal(count, 2);
    for (int32_t i = 1; i < count; i++) {
        const migung_cell *to = from + 1;
        while (to <= last && memcmp(to, &waypoints[i], sizeof *to) != 0)
            to++;
        assert_true(to <= last && may_join(ground, from, to, walker));
        assert_false(model_is_whole && to < last && may_join(ground, from, to + 1, walker));
        from = to;
    }
    assert_ptr_equal(from, last);
    return path->cell_count - count;
}

static int32_t smooth_at_random(const test_ground *ground, migung_search *search, uint64_t *random,
                                bool is_plain) {
    body walker = {roll(random, 0, 1) ? 1 : roll(random, 2, 3), 0};
    const int32_t radii[] = {0, walker.size * 500, walker.size * 500 - roll(random, 1, 499)};
    walker.radius = radii[roll(random, 0, 2)];
    set_movement(search, random_movement(random));
    assert_int_equal(migung_search_set_size(search, walker.size, NULL), MIGUNG_OK);
    migung_search_set_cut_corners(search, roll(random, 0, 3) == 0);
    migung_cell from = random_cell(ground, random);
    migung_cell to = random_cell(ground, random);
    const migung_path *path;
    assert_int_equal(
        migung_find_path(search, ground->grid, from.x, from.y, to.x, to.y, &path, NULL), MIGUNG_OK);
    return path->cell_count > 0 ? assert_smooth(ground, search, path, walker, is_plain) : 0;
}

static void each_line_is_clear_and_could_go_no_further(void **state) {
    (void)state;
    uint64_t random = 1;
    migung_search *search = migung_search_new();
    migung_search_set_nearest(search, 1);
    int32_t left_out = 0;
    for (int32_t i = 0; i < 150; i++) {
        int32_t dearest = i % 3 ? 1 : 3;
        test_ground ground;
        random_ground(&ground, &random, dearest);
        for (int32_t round = 0; round < 6; round++) {
            left_out += smooth_at_random(&ground, search, &random, dearest == 1 && round <= 3);
            if (round >= 3)
                edit_directions(&ground, &random);
            edit_ground(&ground, &random, dearest);
        }
        migung_grid_free(ground.grid);
    }
    assert_true(left_out > 5000);
    migung_search_free(search);
}

static int32_t count_waypoints(const char *rows, migung_cell to, int32_t radius) {
    migung_grid *grid = grid_of(rows);
    migung_search *search = migung_search_new();
    migung_search_set_blocked_ends(search, 1);
    const migung_path *path;
    migung_cell waypoints[32];
    int32_t count;
    assert_int_equal(migung_find_path(search, grid, 0, 0, to.x, to.y, &path, NULL), MIGUNG_OK);
    assert_int_equal(migung_smooth_path(search, grid, path->cells, path->cell_count, radius,
                                        waypoints, &count, NULL),
                     MIGUNG_OK);
    migung_search_free(search);
    migung_grid_free(grid);
    return count;
}

static void corners_swamps_and_ends_are_respected(void **state) {
    (void)state;
    assert_int_equal(count_waypoints("..#.\n....\n", (migung_cell){3, 1}, 0), 3);
    assert_int_equal(count_waypoints("..9.\n....\n", (migung_cell){3, 1}, 0), 3);
    assert_int_equal(count_waypoints("...#\n....\n", (migung_cell){3, 1}, 250), 2);
    assert_int_equal(count_waypoints("...#\n....\n", (migung_cell){3, 1}, 251), 3);
    assert_int_equal(count_waypoints("#...\n...#\n", (migung_cell){3, 1}, 500), 2);
    assert_int_equal(count_waypoints(".9.2\n####\n", (migung_cell){3, 0}, 500), 2);
    assert_int_equal(count_waypoints(".\n", (migung_cell){0, 0}, 500), 1);
    assert_int_equal(count_waypoints(".#.\n", (migung_cell){2, 0}, 0), 0);
}

static void assert_refused(const migung_cell *cells, int32_t cell_count, int32_t radius,
                           const char *words) {
    migung_grid *grid = grid_of("..#.\n");
    migung_search *search = migung_search_new();
    migung_cell waypoints[2] = {{7, 7}};
    int32_t count = 1;
    migung_error error;
    assert_int_equal(
        migung_smooth_path(search, grid, cells, cell_count, radius, waypoints, &count, &error),
        MIGUNG_BAD_INPUT);
    assert_contains(error.message, words);
    assert_int_equal(count, 0);
    assert_int_equal(waypoints[0].x, 7);
    migung_search_free(search);
    migung_grid_free(grid);
}

static void bad_input_is_refused(void **state) {
    (void)state;
    const migung_cell cells[] = {{0, 0}, {1, 0}, {2, 0}, {1, 0}, {3, 0}, {INT32_MIN, 0}};
    assert_refused(cells, 2, -1, "the radius is -1");
    assert_refused(cells, 2, 501, "from 0 to 500");
    assert_refused(cells, -1, 0, "the number of cells is -1");
    assert_refused(cells + 1, 2, 0, "from 1,0 to 2,0, which is not a step");
    assert_refused(cells + 2, 2, 0, "from 2,0 to 1,0, which is not a step");
    assert_refused(cells + 3, 2, 0, "from 1,0 to 3,0, which is not a step");
    assert_refused(cells + 4, 2, 0, "is off the map");
}

static void the_longest_line_needs_no_memory(void **state) {
    (void)state;
    static migung_cell waypoints[8192];
    memory_tally tally = {0};
    migung_allocator allocator = tallying_allocator(&tally);
    migung_search *search = migung_search_new_with(&allocator);
    migung_grid *grid;
    const migung_path *path;
    int32_t count;
    assert_int_equal(migung_grid_new(8192, 65, NULL, &allocator, &grid, NULL), MIGUNG_OK);
    assert_int_equal(migung_find_path(search, grid, 8191, 64, 0, 0, &path, NULL), MIGUNG_OK);
    tally.fail_at = tally.allocations + 1;
    assert_int_equal(migung_smooth_path(search, grid, path->cells, path->cell_count, 500, waypoints,
                                        &count, NULL),
                     MIGUNG_OK);
    assert_int_equal(count, 2);
    assert_true(tally.allocations < tally.fail_at);
    migung_grid_free(grid);
    migung_search_free(search);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_is_clear_and_could_go_no_further),
        cmocka_unit_test(corners_swamps_and_ends_are_respected),
        cmocka_unit_test(bad_input_is_refused),
        cmocka_unit_test(the_longest_line_needs_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
