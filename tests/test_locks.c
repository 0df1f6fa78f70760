/* Locks and keys. The checker proves each floor solvable; these tests ask how well it plays. */
#include "support/inspect.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const migung_marker *key_to(const migung_floor *floor, int32_t lock) {
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *marker = migung_marker_at(floor, i);
        if (marker->kind == MIGUNG_NAME_KEY && marker->lock == lock)
            return marker;
    }
    fail_msg("lock %d has no key", lock);
    return NULL;
}

static bool passage_touches(const migung_floor *floor, int32_t passage, int32_t room) {
    for (int32_t i = 0; i < migung_passage_at(floor, passage)->door_count; i++) {
        if (migung_door_at(floor, migung_passage_door(floor, passage, i))->room == room)
            return true;
    }
    return false;
}

/* Whether a room can be reached with the keys below `keys` alone. */
static bool is_open_with(const migung_floor *floor, int32_t keys, int32_t room) {
    int32_t rooms = migung_room_count(floor);
    bool *reached = calloc((size_t)rooms + (size_t)migung_passage_count(floor), sizeof *reached);
    assert_non_null(reached);
    reached[migung_floor_start(floor)->room] = true;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int32_t i = 0; i < migung_door_count(floor); i++) {
            const migung_door *door = migung_door_at(floor, i);
            if (door->passage == MIGUNG_NONE || door->lock >= keys ||
                reached[door->room] == reached[rooms + door->passage])
                continue;
            reached[door->room] = reached[rooms + door->passage] = has_grown = true;
        }
    }
    bool is_open = reached[room];
    free(reached);
    return is_open;
}

static void assert_same_tiles(const migung_dungeon *a, const migung_dungeon *b) {
    size_t area = (size_t)migung_dungeon_width(a) * (size_t)migung_dungeon_height(a);
    for (int32_t i = 0; i < migung_floor_count(a); i++)
        assert_memory_equal(migung_tiles(migung_floor_at(a, i)),
                            migung_tiles(migung_floor_at(b, i)), area);
}

static void locks_are_never_refused_and_move_no_tile(void **state) {
    (void)state;
    uint64_t dice = 1;
    for (uint64_t seed = 0; seed < 400; seed++) {
        int32_t rooms = roll(&dice, 8, 14);
        int32_t loops = roll(&dice, 0, 3);
        int32_t width = roll(&dice, 1, 2);
        char code[256];
        int length = snprintf(code, sizeof code,
                              "map.width=90&map.height=60&rooms.count=%d&corridors.loops=0.%d&"
                              "corridors.width=%d&floors.count=%d",
                              rooms, loops, width, seed % 8 == 0 ? 5 : 1);
        migung_dungeon *open = dungeon_of(code, seed);
        (void)snprintf(code + length, sizeof code - (size_t)length, "&locks.count=%d",
                       roll(&dice, 1, 3));
        migung_dungeon *locked = sound_dungeon_of(code, seed);
        assert_same_tiles(open, locked);
        migung_dungeon_free(open);
        migung_dungeon_free(locked);
    }
}

static void locks_open_in_the_order_of_their_numbers(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of("locks.count=6", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        for (int32_t lock = 0; lock < 6; lock++)
            assert_true(is_open_with(floor, lock, key_to(floor, lock)->room));
        migung_dungeon_free(dungeon);
    }
}

static void keys_lie_off_the_route_and_away_from_their_doors(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 150; seed++) {
        migung_dungeon *dungeon =
            sound_dungeon_of("map.width=90&map.height=60&locks.count=3", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        for (int32_t i = 0; i < migung_door_count(floor); i++) {
            const migung_door *door = migung_door_at(floor, i);
            if (door->kind != MIGUNG_DOOR_LOCKED)
                continue;
            const migung_marker *key = key_to(floor, door->lock);
            assert_false(migung_room_at(floor, key->room)->on_route);
            assert_false(passage_touches(floor, door->passage, key->room));
            assert_true(abs(key->x - door->x) + abs(key->y - door->y) >= 4);
        }
        migung_dungeon_free(dungeon);
    }
}

static int32_t rooms_open_with(const migung_floor *floor, int32_t keys) {
    int32_t count = 0;
    for (int32_t room = 0; room < migung_room_count(floor); room++)
        count += is_open_with(floor, keys, room);
    return count;
}

static void two_gates_divide_a_floor_into_three_with_or_without_loops(void **state) {
    (void)state;
    static const char *const codes[] = {
        "map.width=120&map.height=80&locks.count=2&corridors.loops=0",
        "map.width=120&map.height=80&locks.count=2&corridors.loops=0.2",
    };
    int32_t well_divided = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of(codes[seed % 2], seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        int32_t fifth = migung_room_count(floor) / 5;
        int32_t first = rooms_open_with(floor, 0);
        well_divided += first >= fifth && rooms_open_with(floor, 1) - first >= fifth;
        assert_false(is_open_with(floor, 1, migung_floor_exit(floor)->room));
        migung_dungeon_free(dungeon);
    }
    assert_in_range(well_divided, 45, 50);
}

static void crowded_floors_are_locked_soundly(void **state) {
    (void)state;
    static const char *const codes[] = {
        "rooms.count=2&locks.count=1",
        "rooms.count=6&corridors.loops=0&locks.count=5",
        "map.width=160&map.height=120&corridors.loops=1&locks.count=64",
        ("locks.count=8&corridors.loops=0.6&split.min_width=3&split.min_height=3&"
         "rooms.margin_x=1&rooms.margin_y=1&rooms.min_size=1&map.width=40&map.height=30"),
    };
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        for (uint64_t seed = 0; seed < 15; seed++)
            migung_dungeon_free(sound_dungeon_of(codes[i], seed));
    }
}

/* A cell with no free tile, and a hall with a door inside it. */
#define DRAWN_ROOMS                                                                                \
    "rooms.prefab_share=0.6&prefab.cell.map=%23%23%2B%23%23%0A%2B.A.%2B%0A%23%23%2B%23%23&"        \
    "prefab.cell.markers.A=urn&prefab.hall.map=%23%23%2B%23%23%23%23%0A%23...%23.%23%0A"           \
    "%2B...%2B.%2B%0A%23...%23.%23%0A%23%23%2B%23%23%23%23"

static void doors_inside_prefabs_are_never_locked(void **state) {
    (void)state;
    int32_t inner_doors = 0;
    int32_t shut = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        migung_dungeon *open = dungeon_of(DRAWN_ROOMS "&floors.count=2", seed);
        migung_dungeon *locked =
            sound_dungeon_of(DRAWN_ROOMS "&floors.count=2&locks.count=3", seed);
        assert_same_tiles(open, locked);
        const migung_floor *floor = migung_floor_at(locked, 1);
        for (int32_t i = 0; i < migung_door_count(floor); i++) {
            const migung_door *door = migung_door_at(floor, i);
            if (door->passage != MIGUNG_NONE)
                continue;
            assert_int_equal(door->lock, MIGUNG_NONE);
            inner_doors++;
            shut += door->kind == MIGUNG_DOOR_SHUT;
        }
        migung_dungeon_free(open);
        migung_dungeon_free(locked);
    }
    assert_true(inner_doors > 40);
    assert_in_range(shut, inner_doors * 3 / 4, inner_doors); /* the rest face a locked door */
}

static void locks_that_cannot_be_placed_are_refused(void **state) {
    (void)state;
    migung_error error = refusal_of("rooms.count=3&locks.count=3", 1);
    assert_string_equal(error.key, "locks.count");

    error = refusal_of("split.iterations=1&split.max_size=0&locks.count=2", 1);
    assert_string_equal(error.key, "locks.count");
    assert_contains(error.message, "locks.count is 2");

    error = refusal_of("map.width=6&map.height=3&split.min_width=3&split.min_height=3&"
                       "rooms.margin_x=1&rooms.margin_y=1&rooms.min_size=1&locks.count=1",
                       1);
    assert_contains(error.message, "to hold its key");
    assert_string_equal(error.key, "locks.count");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(locks_are_never_refused_and_move_no_tile),
        cmocka_unit_test(locks_open_in_the_order_of_their_numbers),
        cmocka_unit_test(keys_lie_off_the_route_and_away_from_their_doors),
        cmocka_unit_test(two_gates_divide_a_floor_into_three_with_or_without_loops),
        cmocka_unit_test(crowded_floors_are_locked_soundly),
        cmocka_unit_test(doors_inside_prefabs_are_never_locked),
        cmocka_unit_test(locks_that_cannot_be_placed_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
