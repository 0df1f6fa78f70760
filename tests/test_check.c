/* How migung_check reports, and that it stands up to any dungeon that a builder accepts. */
#include "support/faults.h"

#include <stdlib.h>

typedef struct fault_log {
    int32_t count;
    int32_t stop_at;
    migung_fault last; /* its message does not last */
} fault_log;

static int32_t log_fault(void *context, const migung_fault *fault) {
    fault_log *log = context;
    log->last = *fault;
    return ++log->count != log->stop_at;
}

/* The context counts the allocations that are still to succeed. */
static void *allocate_rationed(void *context, size_t size) {
    int32_t *ration = context;
    return (*ration)-- == 0 ? NULL : malloc(size);
}

static void release_rationed(void *context, void *memory) {
    (void)context;
    free(memory);
}

/* Wide corridors, a loop and a lock, so that every check has work to do. */
static dungeon_plan busy_plan(void) {
    dungeon_plan plan = sound_plan(2);
    plan.code = "edition=2&corridors.width=2&corridors.loops=0.25&locks.count=1";
    plan_floor *floor = plan.floors;
    plan_join_across(floor, ROOM_C, ROOM_D, 14, 2);
    plan_lock(floor, DOOR_D_TO_B, 0);
    plan_lock(floor, floor->door_count - 1, 0);
    plan_add_key(floor, 0, 7, 16);
    assert_sound(&plan);
    return plan;
}

static void scramble_something(plan_floor *floor, uint64_t *random) {
    int32_t x = roll(random, 0, PLAN_WIDTH - 7);
    int32_t y = roll(random, 0, PLAN_HEIGHT - 5);
    migung_room *room = &floor->rooms[roll(random, 0, floor->room_count - 1)];
    migung_door *door = &floor->doors[roll(random, 0, floor->door_count - 1)];
    floor->tiles[y][x] = (uint8_t) " #.,+<>~"[roll(random, 0, 7)];
    if (roll(random, 0, 3) == 0) {
        room->x = x;
        room->y = y;
    } else {
        door->x = x;
        door->y = y;
        door->w = roll(random, 1, 7);
    }
}

static void a_fault_gives_its_place_and_guarantee(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->tiles[18][1] = MIGUNG_TILE_ROCK;
    migung_dungeon *dungeon = dungeon_of_plan(&plan, NULL);
    migung_error error;
    fault_log log = {0};
    assert_int_equal(migung_check(dungeon, log_fault, &log, &error), MIGUNG_UNSOUND);
    assert_int_equal(log.count, 1);
    assert_int_equal(log.last.guarantee, 3);
    assert_int_equal(log.last.floor, 0);
    assert_int_equal(log.last.x, 2);
    assert_int_equal(log.last.y, 17);
    assert_int_equal(error.status, MIGUNG_UNSOUND);
    assert_string_equal(
        error.message,
        "floor 1 at 2,17: a walkable tile touches rock or the map's edge (guarantee 3)");
    migung_dungeon_free(dungeon);
}

static void the_visitor_can_stop_the_check(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan.code = "rooms.min_size=6";
    migung_dungeon *dungeon = dungeon_of_plan(&plan, NULL);
    for (int32_t stop_at = 1; stop_at <= 5; stop_at++) {
        migung_error error;
        fault_log log = {.stop_at = stop_at};
        assert_int_equal(migung_check(dungeon, log_fault, &log, &error), MIGUNG_UNSOUND);
        assert_int_equal(log.count, stop_at < 4 ? stop_at : 4);
        assert_contains(error.message, "room 0");
    }
    assert_int_equal(migung_check(dungeon, NULL, NULL, NULL), MIGUNG_UNSOUND);
    migung_dungeon_free(dungeon);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    dungeon_plan plan = busy_plan();
    int32_t ration = INT32_MAX;
    migung_allocator allocator = {allocate_rationed, release_rationed, &ration};
    migung_dungeon *dungeon = dungeon_of_plan(&plan, &allocator);
    ration = INT32_MAX;
    assert_int_equal(migung_check(dungeon, NULL, NULL, NULL), MIGUNG_OK);
    int32_t needed = INT32_MAX - ration;
    assert_true(needed > 0);
    for (int32_t granted = 0; granted < needed; granted++) {
        ration = granted;
        assert_int_equal(migung_check(dungeon, NULL, NULL, NULL), MIGUNG_NO_MEMORY);
    }
    migung_dungeon_free(dungeon);
}

static void rock_in_place_of_any_tile_is_a_leak(void **state) {
    (void)state;
    dungeon_plan plan = busy_plan();
    plan_floor *floor = plan.floors;
    for (int32_t y = 0; y < PLAN_HEIGHT; y++) {
        for (int32_t x = 0; x < PLAN_WIDTH; x++) {
            uint8_t tile = floor->tiles[y][x];
            if (tile == MIGUNG_TILE_ROCK)
                continue;
            floor->tiles[y][x] = MIGUNG_TILE_ROCK;
            assert_breaks(&plan, 3, "touches rock");
            floor->tiles[y][x] = tile;
        }
    }
}

static void scrambled_dungeons_are_unsound(void **state) {
    (void)state;
    const dungeon_plan sound = busy_plan();
    uint64_t random = 1;
    for (int32_t round = 0; round < 2000; round++) {
        dungeon_plan scrambled = sound;
        for (int32_t edits = roll(&random, 2, 6); edits > 0; edits--)
            scramble_something(scrambled.floors, &random);
        migung_dungeon *dungeon = dungeon_of_plan(&scrambled, NULL);
        fault_log log = {0};
        assert_int_equal(migung_check(dungeon, log_fault, &log, NULL), MIGUNG_UNSOUND);
        assert_in_range(log.last.guarantee, 1, 13);
        migung_dungeon_free(dungeon);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_gives_its_place_and_guarantee),
        cmocka_unit_test(the_visitor_can_stop_the_check),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(rock_in_place_of_any_tile_is_a_leak),
        cmocka_unit_test(scrambled_dungeons_are_unsound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
