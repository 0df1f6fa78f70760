/* Metrics, on dungeons small enough to count, and against plain counts on generated ones. */
#include "migung_io.h"
#include "support/inspect.h"
#include "support/plan.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_METRICS = 32
};

static int32_t metric_of(const migung_dungeon *dungeon, const char *name) {
    int32_t values[MOST_METRICS];
    int32_t index = migung_metric_find(name);
    assert_int_not_equal(index, MIGUNG_NONE);
    assert_int_equal(migung_measure(dungeon, values, migung_metric_count(), NULL), MIGUNG_OK);
    return values[index];
}

static int32_t planned(const dungeon_plan *plan, const char *name) {
    migung_dungeon *dungeon = dungeon_of_plan(plan, NULL);
    int32_t value = metric_of(dungeon, name);
    migung_dungeon_free(dungeon);
    return value;
}

static void the_table_keeps_its_order(void **state) {
    (void)state;
    static const char *const names[] = {"rooms",        "floor_share",      "loops",
                                        "dead_ends",    "corridor_length",  "corridor_bends",
                                        "route_length", "backtrack_share",  "skippable_bosses",
                                        "secret_doors", "longest_corridor", "repeated_prefabs",
                                        "room_shapes",  "rectangle_share",  "largest_lake"};
    assert_int_equal(migung_metric_count(), sizeof names / sizeof *names);
    for (int32_t i = 0; i < migung_metric_count(); i++) {
        assert_string_equal(migung_metric_at(i)->name, names[i]);
        assert_int_equal(migung_metric_find(names[i]), i);
        assert_int_equal(migung_metric_at(i)->scale, strstr(names[i], "_share") ? 1000 : 1);
    }
    assert_null(migung_metric_at(-1));
    assert_null(migung_metric_at(migung_metric_count()));
    assert_int_equal(migung_metric_find("room"), MIGUNG_NONE);
}

static void four_rooms_in_a_chain(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    assert_int_equal(planned(&plan, "rooms"), 4);
    assert_int_equal(planned(&plan, "floor_share"), 329); /* (4 * 35 + 3 * 6) / 480 */
    assert_int_equal(planned(&plan, "loops"), 0);
    assert_int_equal(planned(&plan, "dead_ends"), 2);
    assert_int_equal(planned(&plan, "corridor_length"), 12);
    assert_int_equal(planned(&plan, "corridor_bends"), 0);
    /* To (15, 3), (17, 6), (17, 13) and (20, 16). */
    assert_int_equal(planned(&plan, "route_length"), 12 + 3 + 7 + 3);
    assert_int_equal(planned(&plan, "backtrack_share"), 0);
}

static void a_ring_has_a_loop_and_no_dead_end(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_join_across(plan.floors, ROOM_C, ROOM_D, 14, 1);
    plan.floors->tiles[4][6] = MIGUNG_TILE_WALL; /* a pillar is no loop */
    assert_int_equal(planned(&plan, "loops"), 1);
    assert_int_equal(planned(&plan, "dead_ends"), 0);
}

static void width_changes_neither_length_nor_bends(void **state) {
    (void)state;
    for (int32_t width = 1; width <= 2; width++) {
        dungeon_plan plan = sound_plan(width);
        assert_int_equal(planned(&plan, "corridor_length"), 12);

        /* From C to D: four tiles across, with a jog of two down on the way. */
        plan_floor *floor = plan.floors;
        plan_carve(floor, 10, 13, 1, width, MIGUNG_TILE_CORRIDOR);
        plan_carve(floor, 11, 13, width, 2 + width, MIGUNG_TILE_CORRIDOR);
        plan_carve(floor, 11, 15, 3, width, MIGUNG_TILE_CORRIDOR);
        plan_add_door(floor, 9, 13, 1, width, ROOM_C);
        plan_add_door(floor, 14, 15, 1, width, ROOM_D);
        assert_int_equal(planned(&plan, "corridor_length"), 12 + 4 + 2);
        assert_int_equal(planned(&plan, "corridor_bends"), 2);
    }
}

static void a_loop_lets_the_boss_be_skipped(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    assert_int_equal(planned(&plan, "skippable_bosses"), 0);
    plan.floors->rooms[ROOM_B].role = MIGUNG_NAME_BOSS;
    assert_int_equal(planned(&plan, "skippable_bosses"), 0);
    plan_join_across(plan.floors, ROOM_C, ROOM_D, 14, 1);
    assert_int_equal(planned(&plan, "skippable_bosses"), 1);
    plan.floors[plan.floor_count++] = plan.floors[0];
    assert_int_equal(planned(&plan, "skippable_bosses"), 2);
}

static void secrets_and_repeats_are_counted(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan.names[0] = "hall";
    plan.floors->rooms[ROOM_A].prefab = plan.floors->rooms[ROOM_D].prefab = PLAN_FIRST_NAME;
    assert_int_equal(planned(&plan, "secret_doors"), 0);
    assert_int_equal(planned(&plan, "repeated_prefabs"), 0);
    plan.floors->doors[DOOR_A_TO_C].kind = MIGUNG_DOOR_SECRET;
    plan.floors->rooms[ROOM_B].prefab = PLAN_FIRST_NAME;
    assert_int_equal(planned(&plan, "secret_doors"), 1);
    assert_int_equal(planned(&plan, "repeated_prefabs"), 2);
}

static void shapes_count_once_however_they_are_turned(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    assert_int_equal(planned(&plan, "room_shapes"), 0);
    assert_int_equal(planned(&plan, "rectangle_share"), 1000);
    assert_int_equal(planned(&plan, "largest_lake"), 0);
    floor->tiles[6][8] = floor->tiles[17][2] = MIGUNG_TILE_WATER; /* corners of A and C */
    assert_int_equal(planned(&plan, "room_shapes"), 1);
    assert_int_equal(planned(&plan, "rectangle_share"), 500);
    floor->tiles[17][3] = MIGUNG_TILE_WATER;
    assert_int_equal(planned(&plan, "room_shapes"), 2);
    assert_int_equal(planned(&plan, "largest_lake"), 2);
}

static void the_longest_corridor_is_over_its_width(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(2);
    plan.code = "corridors.width=2";
    assert_int_equal(planned(&plan, "longest_corridor"), 4);
    plan_carve(plan.floors, 11, 5, 1, 1, MIGUNG_TILE_CORRIDOR);
    plan.floors[plan.floor_count++] = sound_plan(2).floors[0];
    assert_int_equal(planned(&plan, "longest_corridor"), 5);
}

static dungeon_plan plan_with_key(void) {
    dungeon_plan plan = sound_plan(1);
    plan_lock(plan.floors, DOOR_D_TO_B, 0);
    plan_add_key(plan.floors, 0, 4, 16);
    return plan;
}

static void fetching_a_key_is_walked_twice(void **state) {
    (void)state;
    dungeon_plan plan = plan_with_key();
    /* 13 to the key; 9 back to A's doorway at (4, 7); then to (4, 6), (8, 3), (15, 3) and on. */
    assert_int_equal(planned(&plan, "route_length"), 13 + 9 + 1 + 4 + 7 + 13);
    assert_int_equal(planned(&plan, "backtrack_share"), 191); /* 9 / 47 */
}

static void floors_add_up(void **state) {
    (void)state;
    dungeon_plan plan = plan_with_key();
    plan.floors[plan.floor_count++] = sound_plan(1).floors[0];
    assert_int_equal(planned(&plan, "rooms"), 8);
    assert_int_equal(planned(&plan, "floor_share"), 329);
    assert_int_equal(planned(&plan, "corridor_length"), 24);
    assert_int_equal(planned(&plan, "route_length"), 47 + 25);
    assert_int_equal(planned(&plan, "backtrack_share"), 125); /* 9 / 72 */
}

static void no_way_through_has_no_length(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_lock(plan.floors, DOOR_D_TO_B, 0);
    assert_int_equal(planned(&plan, "route_length"), 0);
    assert_int_equal(planned(&plan, "backtrack_share"), 0);
}

static int32_t is_solid(const migung_floor *floor, int32_t x, int32_t y) {
    return !migung_tile_is_walkable(migung_tile_at(floor, x, y));
}

static void generated_dungeons_agree_with_plain_counts(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of(
            seed % 2 ? "map.width=150&rooms.count=12" : "map.width=150&corridors.width=2", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        int32_t sides = 0;
        int32_t bends = 0;
        for (int32_t i = 0; i < 150 * migung_dungeon_height(dungeon); i++) {
            int32_t x = i % 150;
            int32_t y = i / 150;
            if (migung_tile_at(floor, x, y) != MIGUNG_TILE_CORRIDOR)
                continue;
            int32_t across = is_solid(floor, x - 1, y) + is_solid(floor, x + 1, y);
            int32_t down = is_solid(floor, x, y - 1) + is_solid(floor, x, y + 1);
            sides += across + down;
            bends += across > 0 && down > 0;
        }
        assert_int_equal(metric_of(dungeon, "corridor_length"), sides / 2);
        assert_int_equal(metric_of(dungeon, "corridor_bends"), bends);
        assert_int_equal(metric_of(dungeon, "loops"), loops_of(floor));
        assert_int_equal(metric_of(dungeon, "backtrack_share"), 0); /* there is no lock */
        migung_dungeon_free(dungeon);
    }
}

static void only_the_values_asked_for_are_written(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("rooms.count=5", 1);
    int32_t values[] = {-7, -7};
    assert_int_equal(migung_measure(dungeon, values, -1, NULL), MIGUNG_BAD_INPUT);
    assert_int_equal(migung_measure(dungeon, values, MOST_METRICS, NULL), MIGUNG_BAD_INPUT);
    assert_int_equal(values[0], -7);
    assert_int_equal(migung_measure(dungeon, values, 1, NULL), MIGUNG_OK);
    assert_int_equal(values[0], 5);
    assert_int_equal(values[1], -7);
    migung_dungeon_free(dungeon);
}

static void *allocate_until_zero(void *context, size_t size) {
    int32_t *left = context;
    return (*left)-- == 0 ? NULL : malloc(size);
}

static void release(void *context, void *memory) {
    (void)context;
    free(memory);
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    int32_t left = INT32_MAX;
    migung_allocator allocator = {allocate_until_zero, release, &left};
    dungeon_plan plan = plan_with_key();
    migung_dungeon *dungeon = dungeon_of_plan(&plan, &allocator);
    int32_t rooms = 0;
    left = INT32_MAX;
    assert_int_equal(migung_measure(dungeon, &rooms, 1, NULL), MIGUNG_OK);
    int32_t needed = INT32_MAX - left;
    assert_true(needed > 0);
    for (int32_t granted = 0; granted < needed; granted++) {
        left = granted;
        assert_int_equal(migung_measure(dungeon, &rooms, 1, NULL), MIGUNG_NO_MEMORY);
    }
    migung_dungeon_free(dungeon);
}

static void a_contact_sheet_needs_seeds_but_no_notes(void **state) {
    (void)state;
    migung_recipe *recipe = recipe_of("map.width=30&map.height=20");
    const uint64_t seeds[] = {1, UINT64_MAX};
    FILE *stream = tmpfile();
    assert_non_null(stream);
    assert_int_equal(migung_write_contact_sheet_stream(recipe, seeds, NULL, 0, NULL, stream, NULL),
                     MIGUNG_BAD_INPUT);
    assert_int_equal(migung_write_contact_sheet_stream(recipe, seeds, NULL, 2, NULL, stream, NULL),
                     MIGUNG_OK);
    char start[4];
    rewind(stream);
    assert_int_equal(fread(start, 1, sizeof start, stream), sizeof start);
    assert_memory_equal(start, "\x89PNG", sizeof start);
    fclose(stream);
    migung_recipe_free(recipe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_keeps_its_order),
        cmocka_unit_test(four_rooms_in_a_chain),
        cmocka_unit_test(a_ring_has_a_loop_and_no_dead_end),
        cmocka_unit_test(width_changes_neither_length_nor_bends),
        cmocka_unit_test(fetching_a_key_is_walked_twice),
        cmocka_unit_test(floors_add_up),
        cmocka_unit_test(a_loop_lets_the_boss_be_skipped),
        cmocka_unit_test(secrets_and_repeats_are_counted),
        cmocka_unit_test(shapes_count_once_however_they_are_turned),
        cmocka_unit_test(the_longest_corridor_is_over_its_width),
        cmocka_unit_test(no_way_through_has_no_length),
        cmocka_unit_test(generated_dungeons_agree_with_plain_counts),
        cmocka_unit_test(only_the_values_asked_for_are_written),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(a_contact_sheet_needs_seeds_but_no_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
