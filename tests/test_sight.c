/* Views and lines, against a plain model that follows one ray at a time. */
#include "support/ground.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- The model ------------------------------------------------------------------------------ */

/* A ray is tried this many times less than a cell to each side of where it is aimed. */
#define HAIRS INT64_C(1000000)

/* A target that lies `depth` steps `ahead` of the eye, and `column` steps `aside`. */
typedef struct bearing {
    const test_ground *ground;
    migung_cell eye, ahead, aside;
    int32_t depth, column;
} bearing;

static bool is_open(const test_ground *ground, migung_cell cell) {
    return cell.x >= 0 && cell.x < ground->width && cell.y >= 0 && cell.y < ground->height &&
           ground->terrain[cell.y * ground->width + cell.x] != 0;
}

static bool is_same(migung_cell a, migung_cell b) {
    return a.x == b.x && a.y == b.y;
}

static int32_t rounded(int64_t top, int64_t bottom) {
    int64_t size = (2 * llabs(top) + bottom) / (2 * bottom);
    return (int32_t)(top < 0 ? -size : size);
}

static bool ray_arrives(const bearing *to, int64_t rise, int64_t run) {
    if (llabs(rise) > run || rounded(rise * to->depth, run) != to->column)
        return false;
    for (int32_t depth = 1; depth < to->depth; depth++) {
        int32_t column = rounded(rise * depth, run);
        migung_cell cell = {to->eye.x + depth * to->ahead.x + column * to->aside.x,
                            to->eye.y + depth * to->ahead.y + column * to->aside.y};
        if (!is_open(to->ground, cell))
            return false;
    }
    return true;
}

static bool ray_arrives_near(const bearing *to, int64_t rise, int64_t run) {
    return ray_arrives(to, rise * HAIRS - 1, run * HAIRS) ||
           ray_arrives(to, rise * HAIRS + 1, run * HAIRS);
}

/* If any ray reaches a wall, one does that grazes the side of some cell on the way. */
static bool any_ray_arrives(const bearing *to) {
    for (int64_t depth = 1; depth <= to->depth; depth++) {
        int64_t column = rounded(to->column * depth, to->depth);
        if (ray_arrives_near(to, 2 * column - 1, 2 * depth) ||
            ray_arrives_near(to, 2 * column + 1, 2 * depth))
            return true;
    }
    return false;
}

static bool model_sees(const test_ground *ground, migung_cell eye, migung_cell cell,
                       int64_t radius) {
    int32_t dx = cell.x - eye.x;
    int32_t dy = cell.y - eye.y;
    if (radius > 0 && dx * dx + dy * dy > radius * radius)
        return false;
    bearing ways[] = {{ground, eye, {dx < 0 ? -1 : 1, 0}, {0, 1}, abs(dx), dy},
                      {ground, eye, {0, dy < 0 ? -1 : 1}, {1, 0}, abs(dy), dx}};
    bool is_seen = is_same(eye, cell);
    for (const bearing *to = ways; to < ways + 2 && !is_seen; to++) {
        if (to->depth >= abs(to->column))
            is_seen = ray_arrives_near(to, to->column, to->depth) ||
                      (!is_open(ground, cell) && any_ray_arrives(to));
    }
    return is_seen;
}

/* ---- Properties ----------------------------------------------------------------------------- */

static int32_t sees(const migung_grid *grid, migung_cell from, migung_cell to, int32_t radius) {
    int32_t seen = -1;
    assert_int_equal(migung_line_of_sight(grid, from.x, from.y, to.x, to.y, radius, &seen, NULL),
                     MIGUNG_OK);
    return seen;
}

static int32_t steps_between(migung_cell a, migung_cell b) {
    int32_t dx = abs(a.x - b.x);
    int32_t dy = abs(a.y - b.y);
    return dx > dy ? dx : dy;
}

static int32_t shoot(const migung_grid *grid, migung_cell from, migung_cell to,
                     migung_cell *cells) {
    int32_t count = 0;
    assert_int_equal(migung_line_of_fire(grid, from.x, from.y, to.x, to.y, cells,
                                         steps_between(from, to) + 1, &count, NULL),
                     MIGUNG_OK);
    return count;
}

static void assert_lists_what_it_sees(migung_view *view, const test_ground *ground, migung_cell eye,
                                      int32_t seen_count) {
    bool is_listed[GROUND_MAX_CELLS] = {false};
    const migung_cell *cells = migung_view_cells(view);
    assert_int_equal(migung_view_count(view), seen_count);
    assert_true(is_same(cells[0], eye));
    for (int32_t i = 0; i < seen_count; i++) {
        assert_int_equal(migung_view_at(view, cells[i].x, cells[i].y), 1);
        assert_false(is_listed[cells[i].y * ground->width + cells[i].x]);
        is_listed[cells[i].y * ground->width + cells[i].x] = true;
    }
}

static void compare_view(migung_view *view, const test_ground *ground, uint64_t *random) {
    static const int32_t radii[] = {0, 0, 0, 1, 2, 3, 5, 8, 13, 64, 46341, INT32_MAX};
    int32_t radius = radii[roll(random, 0, sizeof radii / sizeof *radii - 1)];
    migung_cell eye = random_cell(ground, random);
    assert_int_equal(migung_view_fill(view, ground->grid, eye.x, eye.y, radius, NULL), MIGUNG_OK);
    int32_t seen_count = 0;
    for (int32_t i = 0; i < ground->width * ground->height; i++) {
        migung_cell cell = {i % ground->width, i / ground->width};
        int32_t seen = model_sees(ground, eye, cell, radius);
        assert_int_equal(migung_view_at(view, cell.x, cell.y), seen);
        assert_int_equal(sees(ground->grid, eye, cell, radius), seen);
        if (is_open(ground, eye) && is_open(ground, cell))
            assert_int_equal(sees(ground->grid, cell, eye, radius), seen);
        seen_count += seen;
    }
    assert_lists_what_it_sees(view, ground, eye, seen_count);
}

/* Each cell is a step on from the last, and less than a cell from the true line. */
static void assert_runs_straight(const migung_cell *cells, int32_t count, migung_cell to) {
    migung_cell from = cells[0];
    for (int32_t i = 1; i < count; i++) {
        int32_t cross =
            (cells[i].x - from.x) * (to.y - from.y) - (cells[i].y - from.y) * (to.x - from.x);
        assert_int_equal(steps_between(cells[i - 1], cells[i]), 1);
        assert_int_equal(steps_between(from, cells[i]), i);
        assert_true(abs(cross) < steps_between(from, to));
    }
}

static void compare_shot(const test_ground *ground, migung_cell from, migung_cell to) {
    static migung_cell cells[GROUND_MAX_CELLS];
    static migung_cell back[GROUND_MAX_CELLS];
    int32_t count = shoot(ground->grid, from, to, cells);
    bool arrives = is_same(cells[count - 1], to);
    assert_true(is_same(cells[0], from));
    assert_int_equal(arrives, sees(ground->grid, from, to, 0));
    assert_true(arrives || !is_open(ground, cells[count - 1]));
    assert_runs_straight(cells, count, to);
    for (int32_t i = 1; i < count - 1; i++)
        assert_true(is_open(ground, cells[i]));
    if (!arrives || !is_open(ground, from) || !is_open(ground, to))
        return;
    assert_int_equal(shoot(ground->grid, to, from, back), count);
    for (int32_t i = 0; i < count; i++)
        assert_true(is_same(cells[i], back[count - 1 - i]));
}

/* The model knows nothing of costs or of blocked directions, so they must change nothing. */
static void views_and_lines_are_exact(void **state) {
    (void)state;
    uint64_t random = 1;
    migung_view *view = migung_view_new();
    for (int32_t i = 0; i < 120; i++) {
        test_ground ground;
        random_ground(&ground, &random, 255);
        for (int32_t round = 0; round < 4; round++) {
            compare_view(view, &ground, &random);
            migung_cell from = random_cell(&ground, &random);
            for (int32_t to = round; to < ground.width * ground.height; to += 4)
                compare_shot(&ground, from, (migung_cell){to % ground.width, to / ground.width});
            if (round >= 2)
                edit_directions(&ground, &random);
            edit_ground(&ground, &random, 255);
        }
        migung_grid_free(ground.grid);
    }
    migung_view_free(view);
}

/* Its walls are two cells in from the edges of an open grid. */
static migung_grid *room_of(int32_t width, int32_t height) {
    migung_grid *grid;
    migung_grid_new(width + 6, height + 6, NULL, NULL, &grid, NULL);
    for (int32_t y = 2; y <= height + 3; y++) {
        for (int32_t x = 2; x <= width + 3; x++)
            migung_grid_set(grid, x, y, x > 2 && x < width + 3 && y > 2 && y < height + 3, NULL);
    }
    return grid;
}

static void a_room_shows_its_walls_and_nothing_behind(void **state) {
    (void)state;
    static const migung_cell sizes[] = {{1, 1}, {1, 9}, {7, 4}, {63, 2}, {3, 64}, {65, 1}};
    migung_view *view = migung_view_new();
    for (const migung_cell *size = sizes; size < sizes + sizeof sizes / sizeof *sizes; size++) {
        migung_grid *grid = room_of(size->x, size->y);
        for (int32_t i = 0; i < size->x * size->y; i++) {
            migung_view_fill(view, grid, 3 + i % size->x, 3 + i / size->x, 0, NULL);
            assert_int_equal(migung_view_count(view), (size->x + 2) * (size->y + 2));
            for (int32_t nth = 0; nth < migung_view_count(view); nth++) {
                assert_in_range(migung_view_cells(view)[nth].x, 2, size->x + 3);
                assert_in_range(migung_view_cells(view)[nth].y, 2, size->y + 3);
            }
        }
        migung_grid_free(grid);
    }
    migung_view_free(view);
}

/* Far out, a view's slopes have drifted most, and a line's have not drifted at all. */
static void far_shadows_agree_with_lines(void **state) {
    (void)state;
    uint64_t random = 1;
    migung_grid *grid;
    migung_grid_new(24, 8192, NULL, NULL, &grid, NULL);
    migung_view *view = migung_view_new();
    for (int32_t i = 0; i < 12; i++) {
        int32_t x = roll(&random, 0, 23);
        migung_grid_set(grid, x, roll(&random, 1000, 7000), 0, NULL);
        migung_cell eye = {roll(&random, 0, 23), i % 2 * 8191};
        migung_view_fill(view, grid, eye.x, eye.y, 0, NULL);
        for (migung_cell cell = {0, 8191 - eye.y}; cell.x < 24; cell.x++)
            assert_int_equal(migung_view_at(view, cell.x, cell.y), sees(grid, eye, cell, 0));
    }
    migung_view_free(view);
    migung_grid_free(grid);
}

/* The sanitizers watch the arithmetic, and the stack of beams, which a comb makes deepest. */
static void the_longest_grid_is_seen_to_its_end(void **state) {
    (void)state;
    migung_grid *grid;
    migung_grid_new(8192, 3, NULL, NULL, &grid, NULL);
    migung_grid_set(grid, 8190, 0, 0, NULL);
    migung_view *view = migung_view_new();
    migung_view_fill(view, grid, 0, 2, 0, NULL);
    assert_int_equal(migung_view_count(view), 8192 * 3 - 1);
    assert_int_equal(migung_view_at(view, 8191, 0), 0);
    assert_int_equal(sees(grid, (migung_cell){0, 2}, (migung_cell){8191, 0}, 0), 0);
    assert_int_equal(sees(grid, (migung_cell){0, 2}, (migung_cell){8191, 2}, 8191), 1);
    assert_int_equal(sees(grid, (migung_cell){0, 2}, (migung_cell){8191, 1}, 8191), 0);
    migung_grid_free(grid);

    migung_grid_new(201, 101, NULL, NULL, &grid, NULL);
    for (int32_t x = 1; x < 201; x += 2)
        migung_grid_set(grid, x, 100, 0, NULL);
    migung_view_free(view);
    view = migung_view_new();
    migung_view_fill(view, grid, 100, 0, 0, NULL);
    assert_int_equal(migung_view_count(view), 201 * 101);
    migung_view_free(view);
    migung_grid_free(grid);
}

/* ---- Floors --------------------------------------------------------------------------------- */

static int32_t door_kind_at(const migung_floor *floor, int32_t x, int32_t y) {
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        if (x >= door->x && x < door->x + door->w && y >= door->y && y < door->y + door->h)
            return door->kind;
    }
    return MIGUNG_NONE;
}

/* Returns a bit for each kind of door that it met, and adds to the count of water. */
static uint32_t compare_floor(const migung_dungeon *dungeon, int32_t index, int32_t *water) {
    const migung_floor *floor = migung_floor_at(dungeon, index);
    migung_grid *grid;
    assert_int_equal(migung_floor_sight_grid(dungeon, index, &grid, NULL), MIGUNG_OK);
    uint32_t kinds = 0;
    for (int32_t y = 0; y < migung_dungeon_height(dungeon); y++) {
        for (int32_t x = 0; x < migung_dungeon_width(dungeon); x++) {
            uint8_t tile = migung_tile_at(floor, x, y);
            int32_t door = door_kind_at(floor, x, y);
            bool is_shut = door != MIGUNG_NONE && door != MIGUNG_DOOR_ARCH;
            assert_int_equal(migung_grid_at(grid, x, y), !strchr("# ", tile) && !is_shut);
            kinds |= door == MIGUNG_NONE ? 0 : 1U << door;
            *water += tile == MIGUNG_TILE_WATER;
        }
    }
    migung_grid_free(grid);
    return kinds;
}

static void a_floor_has_water_clear_and_doors_shut(void **state) {
    (void)state;
    uint32_t kinds = 0;
    int32_t water = 0;
    for (int32_t i = 0; i < migung_preset_count(); i++) {
        char code[64];
        snprintf(code, sizeof code, "preset=%s", migung_preset_at(i)->name);
        migung_dungeon *dungeon = dungeon_of(code, 1);
        for (int32_t floor = 0; floor < migung_floor_count(dungeon); floor++)
            kinds |= compare_floor(dungeon, floor, &water);
        migung_dungeon_free(dungeon);
    }
    assert_int_equal(kinds, (1U << migung_door_kind_count()) - 1);
    assert_true(water > 0);
}

/* ---- Failures and memory -------------------------------------------------------------------- */

static void assert_refused(migung_status status, const migung_error *error, const char *text) {
    assert_int_equal(status, MIGUNG_BAD_INPUT);
    assert_contains(error->message, text);
}

static void a_bad_fill_changes_nothing(void **state) {
    (void)state;
    migung_error error;
    migung_grid *grid = grid_of("11#1\n");
    migung_view *view = migung_view_new();
    assert_int_equal(migung_view_at(view, 0, 0), 0);
    assert_int_equal(migung_view_count(view), 0);
    assert_null(migung_view_cells(view));

    migung_view_fill(view, grid, 0, 0, 0, NULL);
    assert_refused(migung_view_fill(view, grid, 4, 0, 0, &error), &error, "viewer 4,0 is off");
    assert_refused(migung_view_fill(view, grid, 0, INT32_MIN, 0, &error), &error, "off the map");
    assert_refused(migung_view_fill(view, grid, 3, 0, -1, &error), &error, "the radius is -1");
    migung_grid_free(grid);
    assert_int_equal(migung_view_count(view), 3);
    for (int32_t x = -1; x < 5; x++)
        assert_int_equal(migung_view_at(view, x, 0), x >= 0 && x < 3);
    assert_int_equal(migung_view_at(view, INT32_MAX, INT32_MIN), 0);
    migung_view_free(view);
    migung_view_free(NULL);
}

static void bad_lines_and_floors_are_refused(void **state) {
    (void)state;
    migung_error error;
    migung_grid *grid = grid_of("11#1\n");
    int32_t answer = 1;
    assert_refused(migung_line_of_sight(grid, 0, 0, 0, 1, 0, &answer, &error), &error,
                   "the target 0,1 is off the map");
    assert_int_equal(answer, 0);
    assert_refused(migung_line_of_sight(grid, 0, 0, 1, 0, -2, &answer, &error), &error, "radius");

    migung_cell cells[3] = {{7, 7}};
    assert_refused(migung_line_of_fire(grid, -1, 0, 0, 0, cells, 3, &answer, &error), &error,
                   "the viewer -1,0 is off the map");
    assert_refused(migung_line_of_fire(grid, 0, 0, 3, 0, cells, 3, &answer, &error), &error,
                   "needs room for 4 cells");
    assert_int_equal(cells[0].x, 7);
    migung_grid_free(grid);

    migung_dungeon *dungeon = dungeon_of("", 1);
    assert_refused(migung_floor_sight_grid(dungeon, 1, &grid, &error), &error, "no floor");
    assert_null(grid);
    migung_dungeon_free(dungeon);
}

static void a_fill_without_memory_changes_nothing(void **state) {
    (void)state;
    migung_grid *grid;
    migung_grid_new(70, 70, NULL, NULL, &grid, NULL);
    migung_status status = MIGUNG_NO_MEMORY;
    size_t nth = 0;
    while (status != MIGUNG_OK) {
        memory_tally tally = {.fail_at = 1};
        migung_allocator allocator = tallying_allocator(&tally);
        assert_null(migung_view_new_with(&allocator));
        migung_view *view = migung_view_new_with(&allocator);
        migung_view_fill(view, grid, 5, 5, 1, NULL);
        tally.fail_at = tally.allocations + ++nth;
        status = migung_view_fill(view, grid, 60, 60, 0, NULL);
        assert_true(status == MIGUNG_OK || status == MIGUNG_NO_MEMORY);
        assert_int_equal(migung_view_count(view), status == MIGUNG_OK ? 70 * 70 : 5);
        assert_int_equal(migung_view_at(view, 5, 6), 1);
        assert_int_equal(migung_view_at(view, 6, 6), status == MIGUNG_OK);
        assert_int_equal(migung_view_fill(view, grid, 60, 60, 0, NULL), MIGUNG_OK);
        migung_view_free(view);
        assert_int_equal(tally.live, 0);
    }
    assert_true(nth > 1);
    migung_grid_free(grid);
}

static void a_sight_grid_without_memory_leaks_nothing(void **state) {
    (void)state;
    memory_tally tally = {0};
    migung_allocator allocator = tallying_allocator(&tally);
    migung_recipe *recipe = migung_recipe_new_with(&allocator);
    migung_dungeon *dungeon;
    assert_int_equal(migung_generate(recipe, 1, &dungeon, NULL), MIGUNG_OK);
    migung_grid *grid = NULL;
    size_t nth = 0;
    while (!grid) {
        tally.fail_at = tally.allocations + ++nth;
        migung_status status = migung_floor_sight_grid(dungeon, 0, &grid, NULL);
        assert_int_equal(status, grid ? MIGUNG_OK : MIGUNG_NO_MEMORY);
    }
    assert_true(nth > 2);
    migung_grid_free(grid);
    migung_dungeon_free(dungeon);
    migung_recipe_free(recipe);
    assert_int_equal(tally.live, 0);
}

static void memory_follows_the_radius_and_is_reused(void **state) {
    (void)state;
    memory_tally tally = {0};
    migung_allocator allocator = tallying_allocator(&tally);
    migung_grid *grid;
    migung_grid_new(400, 400, NULL, NULL, &grid, NULL);
    migung_view *view = migung_view_new_with(&allocator);
    migung_view_fill(view, grid, 0, 0, 8, NULL);
    assert_true(tally.bytes < 4096);
    size_t allocations = tally.allocations;
    for (int32_t i = 0; i < 400; i++)
        assert_int_equal(migung_view_fill(view, grid, i, i, 1 + i % 8, NULL), MIGUNG_OK);
    assert_int_equal(tally.allocations, allocations);
    migung_view_free(view);
    migung_grid_free(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_and_lines_are_exact),
        cmocka_unit_test(a_room_shows_its_walls_and_nothing_behind),
        cmocka_unit_test(far_shadows_agree_with_lines),
        cmocka_unit_test(the_longest_grid_is_seen_to_its_end),
        cmocka_unit_test(a_floor_has_water_clear_and_doors_shut),
        cmocka_unit_test(a_bad_fill_changes_nothing),
        cmocka_unit_test(bad_lines_and_floors_are_refused),
        cmocka_unit_test(a_fill_without_memory_changes_nothing),
        cmocka_unit_test(a_sight_grid_without_memory_leaks_nothing),
        cmocka_unit_test(memory_follows_the_radius_and_is_reused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
