/* Guarantees 1 to 7: each test breaks a sound plan, which support/plan.h draws. */
#include "support/faults.h"

#include <string.h>

/* Any name will do for a prefab's. */
enum {
    SOME_PREFAB = MIGUNG_NAME_BOSS
};

static void leaves_must_tile_the_map(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->nodes[4].w--;
    floor->nodes[4].x++;
    assert_breaks_only(&plan, 1, "node 1 is not split exactly");
    floor->nodes[4].x -= 2; /* the right area, but over its sibling */
    floor->nodes[4].w++;
    assert_breaks(&plan, 1, "node 1 is not split exactly");
    floor->nodes[0].h--;
    assert_breaks(&plan, 1, "one node that is the whole map");
}

static void leaves_must_keep_their_limits(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan.code = "split.min_width=12&split.min_height=10&split.max_size=12";
    assert_sound(&plan);
    plan.code = "split.min_width=13";
    assert_breaks_only(&plan, 1, "leaf 3 is 12 x 10, under");
    plan.code = "split.min_height=11";
    assert_breaks_only(&plan, 1, "leaf 6 is 12 x 10, under");
    plan.code = "split.max_size=11";
    assert_breaks_only(&plan, 1, "above split.max_size");
    plan.code = "split.max_size=11&split.stop_chance=0.1";
    assert_sound(&plan);
    plan.code = "split.max_size=11&split.iterations=3";
    assert_sound(&plan);
}

static void a_room_needs_a_leaf_of_its_own(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->rooms[ROOM_B].leaf = 1;
    assert_breaks_only(&plan, 1, "room 1 is in node 1, which is not a leaf");
    floor->rooms[ROOM_B].leaf = floor->rooms[ROOM_A].leaf;
    assert_breaks_only(&plan, 1, "room 1 shares leaf 3");
    floor->rooms[ROOM_B].x = 8;
    assert_breaks(&plan, 1, "room 1 overlaps another");
}

static void a_room_must_keep_its_margins(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan.code = "rooms.margin_x=3";
    assert_breaks_only(&plan, 1, "room 0 does not keep its margins");
    assert_breaks_only(&plan, 1, "room 1 does not keep its margins");
    plan.code = "rooms.margin_y=3";
    assert_breaks_only(&plan, 1, "room 0 does not keep its margins");
    assert_breaks_only(&plan, 1, "room 2 does not keep its margins");
}

static void every_tile_must_be_reachable(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan_carve(floor, 17, 7, 1, 6, MIGUNG_TILE_WALL);
    floor->door_count = DOOR_B_TO_D;
    assert_breaks_only(&plan, 2, "at 15,13: this part cannot be reached from 2,2");
    memset(floor->tiles, MIGUNG_TILE_ROCK, sizeof floor->tiles);
    assert_breaks(&plan, 2, "no tile is walkable");
}

static void water_blocks_the_way(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->tiles[3][11] = MIGUNG_TILE_WATER;
    assert_breaks(&plan, 2, "cannot be reached");
}

static void rock_must_not_touch_a_walkable_tile(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->tiles[1][1] = MIGUNG_TILE_ROCK;
    assert_breaks_only(&plan, 3, "at 2,2: a walkable tile touches rock");
}

static void the_edge_must_not_touch_a_walkable_tile(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    memset(floor->tiles, MIGUNG_TILE_CORRIDOR, sizeof floor->tiles);
    assert_breaks(&plan, 3, "at 0,9: a walkable tile touches");
    assert_breaks(&plan, 3, "at 23,9: a walkable tile touches");
    assert_breaks(&plan, 3, "at 9,0: a walkable tile touches");
    assert_breaks(&plan, 3, "at 9,19: a walkable tile touches");
}

static void tiles_must_not_meet_only_at_a_corner(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan_carve(floor, 11, 9, 1, 1, MIGUNG_TILE_CORRIDOR);
    plan_carve(floor, 12, 10, 1, 1, MIGUNG_TILE_CORRIDOR);
    plan_carve(floor, 11, 11, 1, 1, MIGUNG_TILE_CORRIDOR);
    assert_breaks(&plan, 3, "at 11,9: two walkable tiles meet only at a corner");
    assert_breaks(&plan, 3, "at 12,10: two walkable tiles meet only at a corner");
}

static void only_a_prefab_may_have_pillars(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->tiles[14][4] = MIGUNG_TILE_WALL;
    floor->tiles[15][5] = MIGUNG_TILE_WATER;
    assert_breaks(&plan, 4, "plain room 2 is not all floor");
    assert_breaks(&plan, 3, "meet only at a corner");
    floor->rooms[ROOM_C].prefab = SOME_PREFAB;
    assert_sound(&plan);
}

static void a_doorway_is_the_only_way_in(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->tiles[12][17] = MIGUNG_TILE_CORRIDOR;
    floor->door_count = DOOR_D_TO_B;
    assert_breaks(&plan, 4, "at 17,13: room floor touches a corridor");
    assert_breaks(&plan, 4, "at 16,13: room floor touches a corridor");
}

static void floor_must_belong_to_its_room(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan_carve(floor, 9, 15, 1, 1, MIGUNG_TILE_FLOOR);
    assert_breaks_only(&plan, 4, "at 9,15: room floor lies outside every room");
    plan_carve(floor, 9, 13, 6, 5, MIGUNG_TILE_FLOOR);
    floor->rooms[ROOM_C].w += 6;
    assert_breaks(&plan, 4, "the floor of room 2 touches floor that is not its own");
}

static void each_doorway_is_listed_once(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->door_count--;
    assert_breaks_only(&plan, 5, "at 17,12: a doorway is missing from the list");
    floor->door_count += 2;
    floor->doors[DOOR_D_TO_B + 1] = floor->doors[DOOR_D_TO_B];
    assert_breaks_only(&plan, 5, "door 6 overlaps another door");
    floor->doors[DOOR_D_TO_B + 1].x = 20;
    assert_breaks_only(&plan, 5, "at 20,12: a door is listed where there is no doorway");
}

static void a_door_must_be_at_its_room(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->doors[DOOR_A_TO_B].room = ROOM_C;
    assert_breaks_only(&plan, 5, "door 0 is not at room 2");
}

static void a_door_has_a_lock_if_it_is_locked(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->doors[DOOR_A_TO_B].kind = MIGUNG_DOOR_LOCKED;
    assert_breaks_only(&plan, 5, "door 0 must have a lock");
    floor->doors[DOOR_A_TO_B].kind = MIGUNG_DOOR_ARCH;
    floor->doors[DOOR_A_TO_B].lock = 0;
    assert_breaks(&plan, 5, "door 0 must have a lock");
}

static void a_door_needs_walls_and_two_faces(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(2);
    plan_floor *floor = plan.floors;
    floor->tiles[4][10] = MIGUNG_TILE_WALL;
    assert_breaks_only(&plan, 5, "door 0 lacks");
    floor->doors[DOOR_A_TO_C].w = 1;
    assert_breaks_only(&plan, 5, "door 2 lacks");
}

static void of_two_close_doors_one_is_an_arch(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan.code = "rooms.margin_y=1";
    plan_carve(floor, 2, 2, 7, 7, MIGUNG_TILE_FLOOR);
    floor->rooms[ROOM_A].h = 7;
    floor->tiles[9][4] = MIGUNG_TILE_DOORWAY;
    floor->doors[DOOR_A_TO_C].y = 9;
    assert_sound(&plan);
    plan_carve(floor, 2, 12, 7, 6, MIGUNG_TILE_FLOOR);
    floor->rooms[ROOM_C].y = 12;
    floor->rooms[ROOM_C].h = 6;
    floor->tiles[11][4] = MIGUNG_TILE_DOORWAY;
    floor->doors[DOOR_C_TO_A].y = 11;
    assert_breaks_only(&plan, 5, "door 2 faces another within two steps");
    floor->doors[DOOR_C_TO_A].kind = MIGUNG_DOOR_ARCH;
    assert_sound(&plan);
}

static void a_corridor_must_not_be_a_dead_end(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan_carve(floor, 5, 10, 4, 1, MIGUNG_TILE_CORRIDOR);
    assert_breaks_only(&plan, 5, "at 8,10: a corridor is a dead end");
}

static void a_wide_passage_must_lead_somewhere(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan_add_door(floor, 9, 14, 1, 2, ROOM_C);
    plan_carve(floor, 10, 14, 3, 2, MIGUNG_TILE_CORRIDOR);
    assert_breaks_only(&plan, 5, "the passage from door 6 leads to no other door");
}

static void loops_must_be_asked_for(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan_join_across(floor, ROOM_C, ROOM_D, 15, 1);
    assert_breaks_only(&plan, 6, "loops is 1, but corridors.loops allows 0");
    plan.code = "corridors.loops=0.249";
    assert_breaks_only(&plan, 6, "loops is 1, but corridors.loops allows 0");
    plan.code = "corridors.loops=0.25";
    assert_sound(&plan);
}

static void twin_corridors_are_no_loop(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan.code = "corridors.loops=1";
    plan_join_across(floor, ROOM_A, ROOM_B, 5, 1);
    assert_breaks_only(&plan, 6, "twin passages join rooms 0 and 1");
}

static void a_passage_must_not_return_to_its_room(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan.code = "corridors.loops=1";
    plan_add_door(floor, 9, 5, 1, 1, ROOM_A);
    plan_carve(floor, 10, 5, 2, 1, MIGUNG_TILE_CORRIDOR);
    plan_carve(floor, 11, 4, 1, 1, MIGUNG_TILE_CORRIDOR);
    assert_breaks_only(&plan, 6, "leaves room 0 and comes back");
}

static void a_passage_must_not_be_a_ring(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan.code = "corridors.loops=1";
    plan_carve(floor, 5, 10, 5, 1, MIGUNG_TILE_CORRIDOR);
    plan_carve(floor, 10, 8, 3, 3, MIGUNG_TILE_CORRIDOR);
    floor->tiles[9][11] = MIGUNG_TILE_WALL;
    assert_breaks_only(&plan, 6, "a loop through no room");
}

static void a_body_must_fit_the_corridors(void **state) {
    (void)state;
    const char *codes[] = {"corridors.width=1", "corridors.width=2", "corridors.width=3",
                           "corridors.width=4"};
    for (int32_t width = 1; width < 4; width++) {
        dungeon_plan plan = sound_plan(width);
        plan.code = codes[width - 1];
        assert_sound(&plan);
        plan.code = codes[width];
        assert_breaks_only(&plan, 7, "wide cannot reach room 1");
    }
}

static void one_tile_can_stop_a_wide_body(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(2);
    plan_floor *floor = plan.floors;
    plan.code = "corridors.width=2";
    floor->tiles[10][18] = MIGUNG_TILE_WALL;
    assert_breaks_only(&plan, 7, "a body 2 tiles wide cannot reach room 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaves_must_tile_the_map),
        cmocka_unit_test(leaves_must_keep_their_limits),
        cmocka_unit_test(a_room_needs_a_leaf_of_its_own),
        cmocka_unit_test(a_room_must_keep_its_margins),
        cmocka_unit_test(every_tile_must_be_reachable),
        cmocka_unit_test(water_blocks_the_way),
        cmocka_unit_test(rock_must_not_touch_a_walkable_tile),
        cmocka_unit_test(the_edge_must_not_touch_a_walkable_tile),
        cmocka_unit_test(tiles_must_not_meet_only_at_a_corner),
        cmocka_unit_test(only_a_prefab_may_have_pillars),
        cmocka_unit_test(a_doorway_is_the_only_way_in),
        cmocka_unit_test(floor_must_belong_to_its_room),
        cmocka_unit_test(each_doorway_is_listed_once),
        cmocka_unit_test(a_door_must_be_at_its_room),
        cmocka_unit_test(a_door_has_a_lock_if_it_is_locked),
        cmocka_unit_test(a_door_needs_walls_and_two_faces),
        cmocka_unit_test(of_two_close_doors_one_is_an_arch),
        cmocka_unit_test(a_corridor_must_not_be_a_dead_end),
        cmocka_unit_test(a_wide_passage_must_lead_somewhere),
        cmocka_unit_test(loops_must_be_asked_for),
        cmocka_unit_test(twin_corridors_are_no_loop),
        cmocka_unit_test(a_passage_must_not_return_to_its_room),
        cmocka_unit_test(a_passage_must_not_be_a_ring),
        cmocka_unit_test(a_body_must_fit_the_corridors),
        cmocka_unit_test(one_tile_can_stop_a_wide_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
