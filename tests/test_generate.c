/* One floor of plain rooms: counts, looks, and the inputs that other generators have failed on. */
#include "support/inspect.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns whether there was a dungeon. */
static int assert_sound_or_explained(const char *code, uint64_t seed) {
    migung_error error;
    migung_dungeon *dungeon = NULL;
    migung_recipe *recipe = recipe_of(code);
    migung_status status = migung_generate(recipe, seed, &dungeon, &error);
    if (status == MIGUNG_OK && migung_check(dungeon, NULL, NULL, &error) != MIGUNG_OK)
        fail_msg("%s, seed %llu: %s", code, (unsigned long long)seed, error.message);
    if (status != MIGUNG_OK) {
        assert_int_equal(status, MIGUNG_NO_FIT);
        assert_null(dungeon);
        assert_true(error.key[0] != '\0');
        assert_contains(error.message, error.key);
    }
    migung_dungeon_free(dungeon);
    migung_recipe_free(recipe);
    return status == MIGUNG_OK;
}

static void every_tiny_map_is_sound_or_explained(void **state) {
    (void)state;
    static const char *const styles[] = {
        "",
        "&split.min_width=5&split.min_height=5&rooms.margin_x=1&rooms.margin_y=1",
        "&split.min_width=3&split.min_height=3&rooms.margin_x=1&rooms.margin_y=1&rooms.min_size=1",
    };
    for (size_t style = 0; style < sizeof styles / sizeof *styles; style++) {
        int made = 0;
        for (int size = 0; size < 400; size++) {
            char code[256];
            (void)snprintf(code, sizeof code, "map.width=%d&map.height=%d%s", size % 20 + 1,
                           size / 20 + 1, styles[style]);
            made += assert_sound_or_explained(code, (uint64_t)size);
        }
        assert_true(made >= 14 * 14);
    }
    assert_true(assert_sound_or_explained("map.width=42&map.height=16", 1));
}

static void too_many_rooms_are_refused_with_the_numbers(void **state) {
    (void)state;
    migung_error error =
        refusal_of("map.width=20&map.height=20&rooms.count=10&rooms.min_size=5", 1);
    assert_contains(error.message, "rooms.count is 10");
    assert_contains(error.message, "at most 4");

    error = refusal_of("split.max_size=60&rooms.count=30", 1);
    assert_string_equal(error.key, "rooms.count");
    assert_contains(error.message, "30 rooms");
    assert_contains(error.message, "split.max_size");
}

static void min_size_counts_floor_and_not_walls(void **state) {
    (void)state;
    migung_dungeon *dungeon = sound_dungeon_of(
        "rooms.min_size=4&split.min_width=8&split.min_height=8&rooms.size_weight=0", 3);
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    int32_t smallest = INT32_MAX;
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        const migung_room *room = migung_room_at(floor, i);
        smallest = room->w < smallest ? room->w : smallest;
        smallest = room->h < smallest ? room->h : smallest;
    }
    assert_int_equal(smallest, 4);
    migung_dungeon_free(dungeon);
}

static void crowded_rooms_stay_sound(void **state) {
    (void)state;
    static const char *const codes[] = {
        "rooms.margin_x=1&rooms.margin_y=1&rooms.start_weight=0&rooms.size_weight=1",
        "rooms.margin_x=1&rooms.margin_y=1&split.min_width=5&split.min_height=6&corridors.loops=1",
        "rooms.margin_x=1&rooms.margin_y=1&corridors.width=3",
        "rooms.margin_x=1&rooms.size_weight=0.2&rooms.start_weight=0.9&corridors.width=2",
        "rooms.start_weight=0.3&rooms.size_weight=0.9&corridors.width=4&corridors.loops=0.5",
    };
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        for (uint64_t seed = 0; seed < 40; seed++)
            migung_dungeon_free(sound_dungeon_of(codes[i], seed));
    }
}

static void the_room_count_is_exact_and_any_leaf_may_be_picked(void **state) {
    (void)state;
    int picked[4] = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        migung_dungeon *dungeon =
            sound_dungeon_of("map.width=24&map.height=24&split.range=0&rooms.count=2", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        assert_int_equal(migung_room_count(floor), 2);
        for (int32_t i = 0; i < 2; i++)
            picked[migung_room_at(floor, i)->leaf - 3]++;
        migung_dungeon_free(dungeon);
    }
    for (int leaf = 0; leaf < 4; leaf++)
        assert_in_range(picked[leaf], 160, 240);
}

static void floors_have_exactly_their_loops(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        migung_dungeon *looped = sound_dungeon_of("corridors.loops=0.2", seed);
        migung_dungeon *tree = sound_dungeon_of("corridors.loops=0", seed);
        const migung_floor *floor = migung_floor_at(looped, 0);
        assert_int_equal(loops_of(floor), migung_room_count(floor) / 5);
        assert_int_equal(loops_of(migung_floor_at(tree, 0)), 0);
        migung_dungeon_free(looped);
        migung_dungeon_free(tree);
    }
}

static void the_exit_is_far_from_the_start(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        migung_dungeon *dungeon = dungeon_of("", seed);
        const migung_marker *start = migung_floor_start(migung_floor_at(dungeon, 0));
        const migung_marker *exit = migung_floor_exit(migung_floor_at(dungeon, 0));
        int32_t *steps = steps_from(dungeon, 0, start->x, start->y);
        int32_t furthest = 0;
        for (int32_t i = 0; i < 80 * 50; i++)
            furthest = steps[i] > furthest ? steps[i] : furthest;
        assert_true(steps[exit->y * 80 + exit->x] * 4 >= furthest * 3);
        free(steps);
        migung_dungeon_free(dungeon);
    }
}

static void default_doors_keep_clear_of_corners(void **state) {
    (void)state;
    int doors = 0, cornered = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        migung_dungeon *dungeon = dungeon_of("", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        for (int32_t i = 0; i < migung_door_count(floor); i++, doors++) {
            const migung_door *door = migung_door_at(floor, i);
            const migung_room *room = migung_room_at(floor, door->room);
            cornered += door->x == room->x || door->x == room->x + room->w - 1 ||
                        door->y == room->y || door->y == room->y + room->h - 1;
        }
        migung_dungeon_free(dungeon);
    }
    assert_true(cornered * 500 < doors);
}

static void a_retry_leaves_nothing_behind(void **state) {
    (void)state;
    /* Few partitions of this map have 26 leaves, and few such crowded floors can be joined. */
    static const char *const codes[] = {
        "rooms.count=26",
        "rooms.margin_x=1&rooms.margin_y=1&split.min_width=6&split.min_height=6&corridors.width=3",
    };
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        int made = 0;
        for (uint64_t seed = 0; seed < 20; seed++)
            made += assert_sound_or_explained(codes[i], seed);
        assert_true(made >= 15);
    }
}

static void a_seed_gives_one_dungeon_and_another_seed_another(void **state) {
    (void)state;
    migung_dungeon *first = dungeon_of("", UINT64_MAX);
    migung_dungeon *again = dungeon_of("", UINT64_MAX);
    migung_dungeon *other = dungeon_of("", UINT64_MAX >> 1);
    assert_true(migung_dungeon_hash(first) == migung_dungeon_hash(again));
    assert_true(migung_dungeon_hash(first) != migung_dungeon_hash(other));
    migung_dungeon_free(first);
    migung_dungeon_free(again);
    migung_dungeon_free(other);
}

static void a_few_rooms_on_a_vast_map_are_joined(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 3; seed++)
        migung_dungeon_free(sound_dungeon_of(
            "map.width=900&map.height=900&rooms.count=5&corridors.loops=0.4", seed));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tiny_map_is_sound_or_explained),
        cmocka_unit_test(too_many_rooms_are_refused_with_the_numbers),
        cmocka_unit_test(min_size_counts_floor_and_not_walls),
        cmocka_unit_test(crowded_rooms_stay_sound),
        cmocka_unit_test(the_room_count_is_exact_and_any_leaf_may_be_picked),
        cmocka_unit_test(floors_have_exactly_their_loops),
        cmocka_unit_test(the_exit_is_far_from_the_start),
        cmocka_unit_test(default_doors_keep_clear_of_corners),
        cmocka_unit_test(a_retry_leaves_nothing_behind),
        cmocka_unit_test(a_seed_gives_one_dungeon_and_another_seed_another),
        cmocka_unit_test(a_few_rooms_on_a_vast_map_are_joined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
