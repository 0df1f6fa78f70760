/* Guarantees 8 to 10: each test breaks a sound plan, which support/plan.h draws. */
#include "support/faults.h"

/* The way down is in room D, and the lower floor is walked from there back to room A. */
static dungeon_plan two_floor_plan(void) {
    dungeon_plan plan = sound_plan(1);
    plan.code = "floors.count=2";
    plan.floor_count = 2;
    plan_floor *lower = &plan.floors[1];
    *lower = plan.floors[0];
    lower->markers[MARKER_START] = plan_marker(lower, MIGUNG_NAME_START, 20, 16);
    lower->markers[MARKER_EXIT] = plan_marker(lower, MIGUNG_NAME_EXIT, 3, 3);
    plan.floors[0].tiles[16][20] = MIGUNG_TILE_STAIRS_DOWN;
    lower->tiles[16][20] = MIGUNG_TILE_STAIRS_UP;
    assert_sound(&plan);
    return plan;
}

/* Room D is locked, and its key is in room C. */
static dungeon_plan locked_plan(void) {
    dungeon_plan plan = sound_plan(1);
    plan.code = "locks.count=1";
    plan_lock(plan.floors, DOOR_D_TO_B, 0);
    plan_add_key(plan.floors, 0, 7, 16);
    assert_sound(&plan);
    return plan;
}

static void a_floor_has_one_start_and_one_exit(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->markers[MARKER_EXIT].kind = MIGUNG_NAME_START;
    assert_breaks_only(&plan, 8, "2 start markers");
    assert_breaks_only(&plan, 8, "0 exit markers");
    floor->markers[MARKER_START].kind = MIGUNG_NAME_EXIT;
    floor->markers[MARKER_EXIT].kind = MIGUNG_NAME_EXIT;
    assert_breaks_only(&plan, 8, "0 start markers");
    assert_breaks_only(&plan, 8, "2 exit markers");
}

static void a_marker_needs_a_free_tile(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->markers[MARKER_EXIT].room = ROOM_A;
    assert_breaks_only(&plan, 8, "marker 1 does not name the room");
    floor->markers[MARKER_EXIT] = plan_marker(floor, MIGUNG_NAME_EXIT, 1, 1);
    assert_breaks_only(&plan, 8, "marker 1 is not on a walkable tile");
    floor->markers[MARKER_EXIT] = plan_marker(floor, MIGUNG_NAME_EXIT, 9, 3);
    assert_breaks_only(&plan, 8, "marker 1 stands in a doorway");
    floor->markers[MARKER_EXIT] = plan_marker(floor, MIGUNG_NAME_EXIT, 3, 3);
    assert_breaks_only(&plan, 8, "marker 1 shares its tile");
}

static void floors_need_stairs_between_them(void **state) {
    (void)state;
    dungeon_plan plan = two_floor_plan();
    plan.floors[0].tiles[16][20] = MIGUNG_TILE_FLOOR;
    assert_breaks_only(&plan, 8, "floor 1 at 20,16: the tile under this marker must be '>'");
    plan.floors[1].tiles[16][20] = MIGUNG_TILE_FLOOR;
    assert_breaks_only(&plan, 8, "floor 2 at 20,16: the tile under this marker must be '<'");
}

static void stairs_must_line_up(void **state) {
    (void)state;
    dungeon_plan plan = two_floor_plan();
    plan_floor *lower = &plan.floors[1];
    lower->tiles[16][20] = MIGUNG_TILE_FLOOR;
    lower->tiles[16][19] = MIGUNG_TILE_STAIRS_UP;
    lower->markers[MARKER_START].x = 19;
    assert_breaks_only(&plan, 8, "floor 2 at 19,16: the start is not below the exit");
}

static void stairs_lie_only_under_their_markers(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->tiles[3][3] = MIGUNG_TILE_STAIRS_UP;
    floor->tiles[16][20] = MIGUNG_TILE_STAIRS_DOWN;
    assert_sound(&plan);
    floor->tiles[5][5] = MIGUNG_TILE_STAIRS_DOWN;
    assert_breaks_only(&plan, 8, "at 5,5: stairs must be");
}

static void a_key_must_not_be_behind_its_own_door(void **state) {
    (void)state;
    dungeon_plan plan = locked_plan();
    plan_floor *floor = plan.floors;
    floor->marker_count = MARKER_KEY;
    plan_add_key(floor, 0, 16, 14);
    assert_breaks_only(&plan, 9, "at 16,14: the key to lock 0 cannot be reached");
}

static void keys_must_not_be_behind_each_other(void **state) {
    (void)state;
    dungeon_plan plan = locked_plan();
    plan_floor *floor = plan.floors;
    plan.code = "locks.count=2";
    plan_lock(floor, DOOR_C_TO_A, 1);
    plan_add_key(floor, 1, 20, 3);
    assert_sound(&plan);
    floor->marker_count--;
    plan_add_key(floor, 1, 16, 14);
    assert_breaks_only(&plan, 9, "the key to lock 0 cannot be reached");
    assert_breaks_only(&plan, 9, "the key to lock 1 cannot be reached");
}

static void a_lock_must_not_be_walked_round(void **state) {
    (void)state;
    dungeon_plan plan = locked_plan();
    plan_floor *floor = plan.floors;
    plan.code = "locks.count=1&corridors.loops=0.25";
    plan_join_across(floor, ROOM_C, ROOM_D, 15, 1);
    assert_breaks_only(&plan, 9, "lock 0 shuts off no room");
    plan_lock(floor, floor->door_count - 1, 0);
    assert_sound(&plan);
}

static void one_lock_must_not_be_a_way_round_another(void **state) {
    (void)state;
    dungeon_plan plan = locked_plan();
    plan_floor *floor = plan.floors;
    plan.code = "locks.count=2&corridors.loops=0.25";
    plan_join_across(floor, ROOM_C, ROOM_D, 15, 1);
    plan_lock(floor, floor->door_count - 1, 1);
    plan_add_key(floor, 1, 20, 3);
    assert_breaks_only(&plan, 9, "lock 0 shuts off no room");
    assert_breaks_only(&plan, 9, "lock 1 shuts off no room");
}

static void the_exit_must_be_behind_a_lock(void **state) {
    (void)state;
    dungeon_plan plan = locked_plan();
    plan_floor *floor = plan.floors;
    floor->markers[MARKER_EXIT] = plan_marker(floor, MIGUNG_NAME_EXIT, 20, 3);
    assert_breaks_only(&plan, 9, "at 20,3: the exit is behind no lock");
}

static void locks_and_keys_must_pair_up(void **state) {
    (void)state;
    dungeon_plan plan = locked_plan();
    plan_floor *floor = plan.floors;
    plan_add_key(floor, 0, 20, 3);
    assert_breaks_only(&plan, 9, "lock 0 has 2 keys");
    floor->marker_count = MARKER_KEY;
    assert_breaks_only(&plan, 9, "lock 0 has 0 keys");
    plan_add_key(floor, 0, 7, 16);
    plan_add_key(floor, 5, 20, 3);
    assert_breaks_only(&plan, 9, "marker 3 is a key that opens no door");
}

static void counts_must_be_exact(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan.code = "rooms.count=3";
    assert_breaks_only(&plan, 10, "rooms is 4, but the recipe asks for 3");
    plan.code = "floors.count=2";
    assert_breaks_only(&plan, 10, "floors is 1, but the recipe asks for 2");
    plan.code = "locks.count=1";
    assert_breaks_only(&plan, 10, "locks is 0, but the recipe asks for 1");
    plan.code = "rooms.min_size=6";
    assert_breaks_only(&plan, 10, "room 0 is 7 x 5, under rooms.min_size");
    plan.code = "rooms.count=4&rooms.min_size=5";
    assert_sound(&plan);
}

static void with_no_count_every_leaf_has_a_room(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan.code = "split.min_width=3&rooms.margin_x=1";
    floor->nodes[floor->node_count++] = (migung_node){0, 0, 10, 10, 3, 0};
    floor->nodes[floor->node_count++] = (migung_node){10, 0, 2, 10, 3, 0};
    floor->rooms[ROOM_A].leaf = 7;
    assert_breaks(&plan, 10, "rooms is 4, but the recipe asks for 5");
}

static void room_counts_follow_depth(void **state) {
    (void)state;
    dungeon_plan plan = two_floor_plan();
    plan.code = "floors.count=2&rooms.count=4,3";
    assert_breaks_only(&plan, 10, "floor 2: the number of rooms is 4, but the recipe asks for 3");
    plan.code = "floors.count=2&rooms.count=4&rooms.count_per_floor=2";
    assert_breaks_only(&plan, 10, "floor 2: the number of rooms is 4, but the recipe asks for 6");
    plan.code = "floors.count=2&rooms.count=4,4&rooms.count_per_floor=2";
    assert_sound(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_floor_has_one_start_and_one_exit),
        cmocka_unit_test(a_marker_needs_a_free_tile),
        cmocka_unit_test(floors_need_stairs_between_them),
        cmocka_unit_test(stairs_must_line_up),
        cmocka_unit_test(stairs_lie_only_under_their_markers),
        cmocka_unit_test(a_key_must_not_be_behind_its_own_door),
        cmocka_unit_test(keys_must_not_be_behind_each_other),
        cmocka_unit_test(a_lock_must_not_be_walked_round),
        cmocka_unit_test(one_lock_must_not_be_a_way_round_another),
        cmocka_unit_test(the_exit_must_be_behind_a_lock),
        cmocka_unit_test(locks_and_keys_must_pair_up),
        cmocka_unit_test(counts_must_be_exact),
        cmocka_unit_test(with_no_count_every_leaf_has_a_room),
        cmocka_unit_test(room_counts_follow_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
