/* Several floors: their counts, their stairs, and their independence of those below. */
#include "support/inspect.h"

#include <stdio.h>
#include <string.h>

#define HALL "prefab.hall.map=###+###%0A#A...A#%0A#.....#%0A+.....+%0A#.....#%0A#A...A#%0A###+###"
#define HALLS HALL "&prefab.hall.markers.A=torch&rooms.prefab_share=1"

static void assert_room_counts(const char *code, const int32_t counts[4]) {
    migung_dungeon *dungeon = sound_dungeon_of(code, 5);
    assert_int_equal(migung_floor_count(dungeon), 4);
    for (int32_t i = 0; i < 4; i++)
        assert_int_equal(migung_room_count(migung_floor_at(dungeon, i)), counts[i]);
    migung_dungeon_free(dungeon);
}

static void the_room_count_follows_depth(void **state) {
    (void)state;
    assert_room_counts("floors.count=4&rooms.count=8,10,3", (int32_t[]){8, 10, 3, 3});
    assert_room_counts("floors.count=4&rooms.count=7&rooms.count_per_floor=-2",
                       (int32_t[]){7, 5, 3, 1});
    assert_room_counts("floors.count=4&rooms.count=1,2&rooms.count_per_floor=3",
                       (int32_t[]){1, 2, 5, 8});
}

static void assert_in_the_open(const migung_floor *floor, const migung_marker *marker) {
    for (int32_t i = 0; i < 9; i++) {
        uint8_t tile = migung_tile_at(floor, marker->x + i % 3 - 1, marker->y + i / 3 - 1);
        assert_non_null(strchr(".<>", tile));
    }
}

static void stairs_stand_on_open_floor_even_among_prefabs(void **state) {
    (void)state;
    static const char *const codes[] = {
        "floors.count=3",
        "floors.count=3&split.max_size=19",
        "floors.count=3&" HALLS,
        "floors.count=3&rooms.count=4&prefab.hall.min=4&" HALLS,
        "floors.count=3&prefab.hall.min=1&prefab.hall.role=start&" HALLS,
    };
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        for (uint64_t seed = 0; seed < 40; seed++) {
            migung_dungeon *dungeon = sound_dungeon_of(codes[i], seed);
            for (int32_t index = 0; index < 3; index++) {
                const migung_floor *floor = migung_floor_at(dungeon, index);
                assert_in_the_open(floor, migung_floor_start(floor));
                assert_in_the_open(floor, migung_floor_exit(floor));
            }
            migung_dungeon_free(dungeon);
        }
    }
}

static void deeper_floors_leave_the_upper_ones_alone(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 30; seed++) {
        migung_dungeon *shallow =
            dungeon_of("floors.count=2&locks.count=2&prefab.hall.min=1&" HALLS, seed);
        migung_dungeon *deep =
            dungeon_of("floors.count=5&locks.count=2&prefab.hall.min=1&" HALLS, seed);
        for (int32_t index = 0; index < 2; index++) {
            const uint8_t *before = migung_tiles(migung_floor_at(shallow, index));
            const uint8_t *after = migung_tiles(migung_floor_at(deep, index));
            for (int32_t i = 0; i < 80 * 50; i++)
                assert_true(before[i] == after[i] || (index == 1 && after[i] == '>'));
        }
        migung_dungeon_free(shallow);
        migung_dungeon_free(deep);
    }
}

static void a_tower_of_single_rooms_reaches_the_last_floor(void **state) {
    (void)state;
    migung_dungeon *dungeon = sound_dungeon_of("map.width=9&map.height=9&floors.count=256", 1);
    assert_int_equal(migung_floor_count(dungeon), 256);
    migung_dungeon_free(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_room_count_follows_depth),
        cmocka_unit_test(stairs_stand_on_open_floor_even_among_prefabs),
        cmocka_unit_test(deeper_floors_leave_the_upper_ones_alone),
        cmocka_unit_test(a_tower_of_single_rooms_reaches_the_last_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
