/* Spawn rules: how many markers they place, where, and what they leave alone. */
#include "support/inspect.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    ANY_ROOM = -2,
    SEEDS = 25
};

static const int32_t step_x[] = {0, 1, 0, -1};
static const int32_t step_y[] = {-1, 0, 1, 0};

static int32_t count_kind(const migung_dungeon *dungeon, int32_t floor_index, const char *kind,
                          int32_t room) {
    const migung_floor *floor = migung_floor_at(dungeon, floor_index);
    int32_t name = migung_name_find(dungeon, kind);
    int32_t count = 0;
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *marker = migung_marker_at(floor, i);
        count += marker->kind == name && (room == ANY_ROOM || marker->room == room);
    }
    return count;
}

static const char *kind_at(const migung_dungeon *dungeon, int32_t x, int32_t y) {
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *marker = migung_marker_at(floor, i);
        if (marker->x == x && marker->y == y)
            return migung_name_at(dungeon, marker->kind);
    }
    return "";
}

/* A bit for each migung_direction in which the next tile is `tile`. */
static int32_t sides_with(const migung_floor *floor, const migung_marker *marker, uint8_t tile) {
    int32_t sides = 0;
    for (int32_t side = 0; side < 4; side++) {
        if (migung_tile_at(floor, marker->x + step_x[side], marker->y + step_y[side]) == tile)
            sides |= 1 << side;
    }
    return sides;
}

static void a_count_takes_every_value_of_its_range(void **state) {
    (void)state;
    int32_t seen = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of("spawn.rat.count=2..4", seed);
        seen |= 1 << count_kind(dungeon, 0, "rat", ANY_ROOM);
        migung_dungeon_free(dungeon);
    }
    assert_int_equal(seen, 1 << 2 | 1 << 3 | 1 << 4);
}

static void counts_follow_the_floors_of_their_rule(void **state) {
    (void)state;
    static const int32_t rats[] = {0, 2, 5, 0, 8};
    static const int32_t bats[] = {0, 1, 2, 3, 4};
    migung_dungeon *dungeon =
        dungeon_of("floors.count=5&spawn.rat.count=2&spawn.rat.count_per_floor=3&"
                   "spawn.rat.floors=2..3,5&spawn.bat.count=0&spawn.bat.count_per_floor=1",
                   1);
    for (int32_t floor = 0; floor < 5; floor++) {
        assert_int_equal(count_kind(dungeon, floor, "rat", ANY_ROOM), rats[floor]);
        assert_int_equal(count_kind(dungeon, floor, "bat", ANY_ROOM), bats[floor]);
    }
    migung_dungeon_free(dungeon);
}

static void roles_choose_the_rooms_and_the_start_is_safe_by_default(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of(
            "spawn.rat.per_room=2&spawn.lamp.per_room=1&spawn.lamp.roles=start,boss", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        for (int32_t room = 0; room < migung_room_count(floor); room++) {
            int32_t role = migung_room_at(floor, room)->role;
            assert_int_equal(count_kind(dungeon, 0, "rat", room),
                             role == MIGUNG_NAME_START ? 0 : 2);
            assert_int_equal(count_kind(dungeon, 0, "lamp", room),
                             role == MIGUNG_NAME_START || role == MIGUNG_NAME_BOSS);
        }
        migung_dungeon_free(dungeon);
    }
}

static void assert_in_its_place(const migung_floor *floor, const migung_marker *marker,
                                const char *place) {
    int32_t walls = sides_with(floor, marker, MIGUNG_TILE_WALL);
    assert_int_equal(sides_with(floor, marker, MIGUNG_TILE_DOORWAY), 0);
    if (strcmp(place, "wall") == 0)
        assert_true(marker->facing != MIGUNG_NONE && (walls >> (marker->facing ^ 2) & 1));
    if (strcmp(place, "corner") == 0)
        assert_true((walls & 5) && (walls & 10));
    if (strcmp(place, "open") == 0)
        assert_int_equal(sides_with(floor, marker, MIGUNG_TILE_FLOOR), 15);
    if (strcmp(place, "dead_end") == 0)
        assert_int_equal(migung_room_at(floor, marker->room)->door_count, 1);
}

static void markers_keep_to_their_place_and_clear_of_doorways(void **state) {
    (void)state;
    static const char *const places[] = {"anywhere", "wall", "corner", "open", "dead_end"};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        char code[128];
        (void)snprintf(code, sizeof code,
                       "corridors.loops=0&locks.count=2&spawn.urn.density=1&spawn.urn.place=%s",
                       places[seed % 5]);
        migung_dungeon *dungeon = sound_dungeon_of(code, seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        assert_true(count_kind(dungeon, 0, "urn", ANY_ROOM) > 10);
        for (int32_t i = 0; i < migung_marker_count(floor); i++) {
            if (migung_marker_at(floor, i)->kind == migung_name_find(dungeon, "urn"))
                assert_in_its_place(floor, migung_marker_at(floor, i), places[seed % 5]);
        }
        migung_dungeon_free(dungeon);
    }
}

static void density_is_a_share_of_the_allowed_tiles(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        migung_dungeon *full = dungeon_of("spawn.moss.density=1&spawn.moss.place=wall", seed);
        migung_dungeon *part = dungeon_of("spawn.moss.density=0.1&spawn.moss.place=wall", seed);
        int32_t tenth = count_kind(full, 0, "moss", ANY_ROOM) / 10;
        assert_in_range(count_kind(part, 0, "moss", ANY_ROOM), tenth, tenth + 1);
        migung_dungeon_free(full);
        migung_dungeon_free(part);
    }
}

static void a_full_room_gets_as_many_as_fit_and_a_count_still_has_its_own(void **state) {
    (void)state;
    migung_dungeon *dungeon = sound_dungeon_of(
        "rooms.count=1&spawn.ash.per_room=1000&spawn.ash.roles=start&spawn.orb.count=1&"
        "spawn.orb.roles=start",
        1);
    const migung_room *room = migung_room_at(migung_floor_at(dungeon, 0), 0);
    assert_int_equal(count_kind(dungeon, 0, "orb", ANY_ROOM), 1);
    assert_int_equal(count_kind(dungeon, 0, "ash", ANY_ROOM), room->w * room->h - 3);
    migung_dungeon_free(dungeon);
}

static void every_tile_is_as_likely_as_any_other(void **state) {
    (void)state;
    int32_t hits[5][5] = {{0}};
    for (uint64_t seed = 0; seed < 2300; seed++) {
        migung_dungeon *dungeon = dungeon_of("map.width=9&map.height=9&rooms.min_size=5&"
                                             "spawn.orb.count=1&spawn.orb.roles=start",
                                             seed);
        const migung_marker *orb = migung_marker_at(migung_floor_at(dungeon, 0), 2);
        hits[orb->y - 2][orb->x - 2]++;
        migung_dungeon_free(dungeon);
    }
    int32_t tiles_used = 0;
    for (int32_t tile = 0; tile < 25; tile++) {
        if (hits[tile / 5][tile % 5] == 0)
            continue;
        assert_in_range(hits[tile / 5][tile % 5], 65, 135);
        tiles_used++;
    }
    assert_int_equal(tiles_used, 23); /* the start and the exit take two */
}

/* Of this pond's nine tiles, one is water and one has the prefab's own marker. */
static void a_rule_can_name_a_prefabs_role_and_keeps_to_its_free_floor(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of(
            "spawn.frog.density=1&spawn.frog.roles=pond&prefab.pond.role=pond&prefab.pond.min=1&"
            "prefab.pond.max=1&prefab.pond.markers.A=reed&prefab.pond.map="
            "%23%23%2B%23%23%0A%23...%23%0A%23.~.%23%0A%23A..%23%0A%23%23%23%23%23",
            seed);
        assert_int_equal(count_kind(dungeon, 0, "reed", ANY_ROOM), 1);
        assert_int_equal(count_kind(dungeon, 0, "frog", ANY_ROOM), 6); /* and one is by the door */
        migung_dungeon_free(dungeon);
    }
}

#define OLD_RULES                                                                                  \
    "locks.count=2&spawn.chest.count=3..9&spawn.moss.density=0.03&spawn.torch.per_room=0..2&"      \
    "spawn.torch.place=wall"

static void a_new_kind_moves_only_the_markers_whose_tiles_it_contests(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        migung_dungeon *before = dungeon_of(OLD_RULES, seed);
        migung_dungeon *after = sound_dungeon_of(OLD_RULES "&spawn.bat.count=30", seed);
        const migung_floor *floor = migung_floor_at(before, 0);
        assert_memory_equal(migung_tiles(floor), migung_tiles(migung_floor_at(after, 0)),
                            (size_t)80 * 50);
        assert_int_equal(migung_marker_count(migung_floor_at(after, 0)),
                         migung_marker_count(floor) + 30);
        for (int32_t i = 0; i < migung_marker_count(floor); i++)
            assert_string_not_equal(
                kind_at(after, migung_marker_at(floor, i)->x, migung_marker_at(floor, i)->y), "");
        migung_dungeon_free(before);
        migung_dungeon_free(after);
    }
}

static void a_count_that_cannot_be_met_is_refused_with_the_numbers(void **state) {
    (void)state;
    migung_error error = refusal_of(
        "rooms.count=1&spawn.urn.count=5..9&spawn.urn.place=corner&spawn.urn.roles=start", 1);
    assert_string_equal(error.key, "spawn.urn.count");
    assert_contains(error.message, "at least 5 on floor 1");
    assert_contains(error.message, "only 4");

    error = refusal_of("rooms.count=2&spawn.ogre.count=1&spawn.ogre.roles=boss", 1);
    assert_string_equal(error.key, "spawn.ogre.count");
    assert_contains(error.message, "no room");
}

static void other_amounts_skip_a_floor_with_no_such_room(void **state) {
    (void)state;
    migung_dungeon *dungeon =
        sound_dungeon_of("rooms.count=2&spawn.ogre.count=0..3&spawn.ogre.per_room=1&"
                         "spawn.ogre.density=0.5&spawn.ogre.roles=boss",
                         1);
    assert_int_equal(count_kind(dungeon, 0, "ogre", ANY_ROOM), 0);
    migung_dungeon_free(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_count_takes_every_value_of_its_range),
        cmocka_unit_test(counts_follow_the_floors_of_their_rule),
        cmocka_unit_test(roles_choose_the_rooms_and_the_start_is_safe_by_default),
        cmocka_unit_test(markers_keep_to_their_place_and_clear_of_doorways),
        cmocka_unit_test(density_is_a_share_of_the_allowed_tiles),
        cmocka_unit_test(a_full_room_gets_as_many_as_fit_and_a_count_still_has_its_own),
        cmocka_unit_test(every_tile_is_as_likely_as_any_other),
        cmocka_unit_test(a_rule_can_name_a_prefabs_role_and_keeps_to_its_free_floor),
        cmocka_unit_test(a_new_kind_moves_only_the_markers_whose_tiles_it_contests),
        cmocka_unit_test(a_count_that_cannot_be_met_is_refused_with_the_numbers),
        cmocka_unit_test(other_amounts_skip_a_floor_with_no_such_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
