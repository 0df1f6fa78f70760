/* Edition 2, and the keys that direct a floor. The checker tests their rules; these are the cases
 * that must be met by construction, and what the checker cannot see. */
#include "support/inspect.h"
#include "support/recipes.h"

#include <stdio.h>
#include <string.h>

#define ARENA                                                                                      \
    "prefab.arena.map=#########\n#.......#\n#<..D..>#\n#.......#\n#########&prefab.arena.markers." \
    "D=dragon&prefab.arena.role=boss"
#define HUT(name) "&prefab." name ".map=#####\n#...#\n#...#\n#####&prefab." name ".at="

static void assert_never_refused(const char *code, uint64_t seeds) {
    for (uint64_t seed = 0; seed < seeds; seed++)
        migung_dungeon_free(sound_dungeon_of(code, seed));
}

static void ordinary_wishes_are_met_on_every_seed(void **state) {
    (void)state;
    static const char *const codes[] = {
        "rooms.count=6&corridors.max_length=12",
        "edition=2&corridors.max_length=3",
        "edition=2&rooms.count=5&corridors.max_length=6&floors.count=3",
        "preset=temple&spawn.chest.solid=true&spawn.monster.solid=true",
        "preset=crypt&edition=2&spawn.skeleton.min_distance=12&doors.secret_share=0.3",
        "preset=tabletop&edition=2&rooms.start_edge=south",
        "preset=tower&edition=2",
        "preset=crypt&corridors.width=2&corridors.clearance=true",
        "preset=ruin&corridors.width=3&corridors.clearance=true",
        "floors.first=1000000&floors.entry=2,2",
        "floors.count=3" HUT("a") "0,0" HUT("b") "30,20" HUT("c") "38,24" HUT("d") "75,46",
        "floors.count=3&locks.count=2&tier.t.floors=3&tier.t.rooms.count=1&tier.t.locks.count="
        "0&" ARENA "&prefab.arena.floors=3&prefab.arena.at=30,20",
    };
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        assert_never_refused(codes[i], 25);
}

static void a_boss_prefab_on_a_small_map_keeps_its_role(void **state) {
    (void)state;
    char code[1024] = "edition=2&map.width=32&map.height=32&floors.count=2&prefab.b.role=boss&"
                      "prefab.b.min=1&prefab.b.floors=2&prefab.b.map=";
    char *at = code + strlen(code);
    for (int y = 0; y < 15; y++) {
        for (int x = 0; x < 15; x++)
            *at++ = x % 14 == 0 || y % 14 == 0 ? '#' : '.';
        *at++ = '\n';
    }
    assert_never_refused(code, 300);
}

static void floors_made_one_at_a_time_equal_those_of_the_whole(void **state) {
    (void)state;
    static const char recipe[] =
        "edition=2&spawn.rat.count=2&spawn.rat.count_per_floor=1&tier.t.floors=3..&tier.t.locks."
        "count=2&tier.t.rooms.margin_x=3&floors.continues=true";
    for (uint64_t seed = 0; seed < 20; seed++) {
        char code[512];
        snprintf(code, sizeof code, "%s&floors.count=5", recipe);
        migung_dungeon *whole = sound_dungeon_of(code, seed);
        for (int32_t index = 1; index < 5; index++) {
            const migung_marker *above = migung_floor_exit(migung_floor_at(whole, index - 1));
            snprintf(code, sizeof code, "%s&floors.first=%d&floors.entry=%d,%d", recipe, index + 1,
                     above->x, above->y);
            migung_dungeon *alone = sound_dungeon_of(code, seed);
            const migung_floor *floor = migung_floor_at(alone, 0);
            assert_memory_equal(migung_tiles(floor), migung_tiles(migung_floor_at(whole, index)),
                                80 * 50);
            assert_int_equal(migung_marker_count(floor),
                             migung_marker_count(migung_floor_at(whole, index)));
            migung_dungeon_free(alone);
        }
        migung_dungeon_free(whole);
    }
}

static void secret_doors_come_to_their_share(void **state) {
    (void)state;
    int32_t doors = 0;
    int32_t secrets = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of("edition=2&doors.secret_share=0.1", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        for (int32_t i = 0; i < migung_door_count(floor); i++, doors++)
            secrets += migung_door_at(floor, i)->kind == MIGUNG_DOOR_SECRET;
        migung_dungeon_free(dungeon);
    }
    assert_in_range(secrets * 100 / doors, 9, 10);
}

static void nearly_every_floor_keeps_its_boss_and_its_treasure(void **state) {
    (void)state;
    static const char *const codes[] = {"preset=classic&edition=2", "preset=tower&edition=2"};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        int32_t with_role[2] = {0, 0};
        for (uint64_t seed = 0; seed < 200; seed++) {
            migung_dungeon *dungeon = dungeon_of(codes[i], seed);
            const migung_floor *floor = migung_floor_at(dungeon, 0);
            int32_t roles = 0;
            for (int32_t room = 0; room < migung_room_count(floor); room++)
                roles |= migung_room_at(floor, room)->role < 16
                             ? 1 << migung_room_at(floor, room)->role
                             : 0;
            with_role[0] += roles >> MIGUNG_NAME_BOSS & 1;
            with_role[1] += roles >> MIGUNG_NAME_TREASURE & 1;
            migung_dungeon_free(dungeon);
        }
        assert_true(with_role[0] >= 190 && with_role[1] >= 160);
    }
}

static void a_treasure_prefab_is_off_the_route(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        migung_dungeon *dungeon = dungeon_of("preset=tabletop&edition=2", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        for (int32_t i = 0; i < migung_room_count(floor); i++) {
            const migung_room *room = migung_room_at(floor, i);
            assert_false(room->role == MIGUNG_NAME_TREASURE && room->on_route);
        }
        migung_dungeon_free(dungeon);
    }
}

static void what_cannot_be_met_is_refused_by_its_key(void **state) {
    (void)state;
    migung_error error = refusal_of("spawn.rat.per_room=1&spawn.rat.min_distance=900", 1);
    assert_string_equal(error.key, "spawn.rat.min_distance");
    assert_contains(error.message, "steps from the start");
    error = refusal_of("edition=2" HUT("a") "0,0" HUT("b") "5,0", 1);
    assert_string_equal(error.key, "prefab.b.at");
    assert_contains(error.message, "prefab.a.at 0,0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_wishes_are_met_on_every_seed),
        cmocka_unit_test(a_boss_prefab_on_a_small_map_keeps_its_role),
        cmocka_unit_test(floors_made_one_at_a_time_equal_those_of_the_whole),
        cmocka_unit_test(secret_doors_come_to_their_share),
        cmocka_unit_test(nearly_every_floor_keeps_its_boss_and_its_treasure),
        cmocka_unit_test(a_treasure_prefab_is_off_the_route),
        cmocka_unit_test(what_cannot_be_met_is_refused_by_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
