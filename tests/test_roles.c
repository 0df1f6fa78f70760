/* The roles that the generator gives to rooms. */
#include "support/inspect.h"

static int32_t count_role(const migung_floor *floor, migung_name role) {
    int32_t count = 0;
    for (int32_t i = 0; i < migung_room_count(floor); i++)
        count += migung_room_at(floor, i)->role == (int32_t)role;
    return count;
}

static void the_boss_waits_in_the_room_before_the_exit(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of("corridors.loops=0", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        const migung_room *exit = migung_room_at(floor, migung_floor_exit(floor)->room);
        assert_int_equal(count_role(floor, MIGUNG_NAME_BOSS), 1);
        for (int32_t i = 0; i < migung_room_count(floor); i++) {
            const migung_room *room = migung_room_at(floor, i);
            assert_int_equal(room->role == MIGUNG_NAME_BOSS,
                             room->on_route && room->depth == exit->depth - 1);
        }
        migung_dungeon_free(dungeon);
    }
}

static void one_room_in_eight_is_a_treasure_room_where_dead_ends_allow(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        migung_dungeon *dungeon =
            sound_dungeon_of("map.width=120&map.height=80&corridors.loops=0.1", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        int32_t dead_ends = 0;
        for (int32_t i = 0; i < migung_room_count(floor); i++) {
            const migung_room *room = migung_room_at(floor, i);
            int is_dead_end = room->door_count == 1 && !room->on_route;
            dead_ends += is_dead_end;
            assert_true(is_dead_end || room->role != MIGUNG_NAME_TREASURE);
        }
        int32_t share = migung_room_count(floor) / 8;
        assert_int_equal(count_role(floor, MIGUNG_NAME_TREASURE),
                         dead_ends < share ? dead_ends : share);
        migung_dungeon_free(dungeon);
    }
}

static void a_floor_with_no_dead_end_still_has_a_treasure_room(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 30; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of("corridors.loops=1", seed);
        assert_true(count_role(migung_floor_at(dungeon, 0), MIGUNG_NAME_TREASURE) >= 1);
        migung_dungeon_free(dungeon);
    }
}

static void a_floor_of_three_rooms_or_fewer_has_no_boss(void **state) {
    (void)state;
    static const char *const codes[] = {"rooms.count=1", "rooms.count=2", "rooms.count=3"};
    for (uint64_t seed = 0; seed < 30; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of(codes[seed % 3], seed);
        assert_int_equal(count_role(migung_floor_at(dungeon, 0), MIGUNG_NAME_BOSS), 0);
        assert_int_equal(count_role(migung_floor_at(dungeon, 0), MIGUNG_NAME_START), 1);
        migung_dungeon_free(dungeon);
    }
}

static void a_boss_prefab_is_the_only_boss_room(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of(
            "floors.count=2&prefab.lair.role=boss&prefab.lair.min=1&prefab.lair.max=1&"
            "prefab.lair.map=%23%23%23%23%23%0A%23...%23%0A%23...%23%0A%23...%23%0A%23%23%23%23%23",
            seed);
        const migung_floor *floor = migung_floor_at(dungeon, 1);
        assert_int_equal(count_role(floor, MIGUNG_NAME_BOSS), 1);
        assert_int_equal(migung_room_at(floor, migung_floor_exit(floor)->room)->role,
                         MIGUNG_NAME_BOSS);
        migung_dungeon_free(dungeon);
    }
}

/* No way to the exit can lead through the boss. */
static void one_drawing_with_both_ends_leaves_no_place_for_a_boss(void **state) {
    (void)state;
    migung_recipe *recipe =
        recipe_of("edition=2&map.width=40&map.height=40&corridors.loops=1&"
                  "prefab.a.map=#####%0A#<.>#%0A#...#%0A#####&prefab.a.min=1&"
                  "prefab.b.map=###%0A#.#%0A###&prefab.b.role=boss&prefab.b.min=1");
    migung_dungeon *dungeon = NULL;
    assert_int_equal(migung_generate(recipe, 1, &dungeon, NULL), MIGUNG_NO_FIT);
    migung_recipe_free(recipe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_boss_waits_in_the_room_before_the_exit),
        cmocka_unit_test(one_room_in_eight_is_a_treasure_room_where_dead_ends_allow),
        cmocka_unit_test(a_floor_with_no_dead_end_still_has_a_treasure_room),
        cmocka_unit_test(a_floor_of_three_rooms_or_fewer_has_no_boss),
        cmocka_unit_test(a_boss_prefab_is_the_only_boss_room),
        cmocka_unit_test(one_drawing_with_both_ends_leaves_no_place_for_a_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
