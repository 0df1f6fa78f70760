/* Guarantees 11 to 13: each test breaks a sound plan, which support/plan.h draws. */
#include "support/faults.h"

enum {
    HALL = PLAN_FIRST_NAME,
    CRATE
};

/* A drawing the size of a plan's rooms. `row` is the second row of its floor. */
#define DRAWING(name, row)                                                                         \
    "&prefab." name ".map=#########%0A#.......#%0A#" row                                           \
    "#%0A#.......#%0A#.......#%0A#.......#%0A#########"
#define BARE_HALL DRAWING("hall", ".......")
#define HALL_WITH_CRATE DRAWING("hall", "...C...") "&prefab.hall.markers.C=crate"
#define TWO_PREFABS "edition=2" BARE_HALL DRAWING("cell", ".......")

static dungeon_plan named_plan(void) {
    dungeon_plan plan = sound_plan(1);
    plan.names[0] = "hall";
    plan.names[1] = "crate";
    return plan;
}

static void add_crate(plan_floor *floor, int32_t x, int32_t y) {
    migung_marker crate = plan_marker(floor, CRATE, x, y);
    floor->markers[floor->marker_count++] = crate;
}

/* In place of the route that the builder would work out. */
static void set_route(plan_floor *floor, int32_t a, int32_t b, int32_t c, int32_t d) {
    const int32_t on_route[] = {a, b, c, d};
    for (int32_t room = ROOM_A; room <= ROOM_D; room++) {
        floor->rooms[room].depth = (room + 1) / 2;
        floor->rooms[room].on_route = on_route[room];
    }
}

static void secrets_must_be_asked_for(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    floor->doors[DOOR_A_TO_C].kind = MIGUNG_DOOR_SECRET;
    assert_breaks_only(&plan, 11, "door 2 is secret, but doors.secret_share is 0");
    plan.code = "doors.secret_share=0.2";
    assert_sound(&plan);
}

static void the_exit_and_the_keys_need_no_secret(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "doors.secret_share=0.2";
    floor->doors[DOOR_B_TO_D].kind = MIGUNG_DOOR_SECRET;
    assert_breaks_only(&plan, 11, "the exit cannot be reached without");
    floor->doors[DOOR_B_TO_D].kind = MIGUNG_DOOR_SHUT;
    plan.code = "doors.secret_share=0.2&locks.count=1";
    plan_lock(floor, DOOR_D_TO_B, 0);
    plan_add_key(floor, 0, 7, 16);
    assert_sound(&plan);
    floor->doors[DOOR_A_TO_C].kind = MIGUNG_DOOR_SECRET;
    assert_breaks_only(&plan, 11, "the key to lock 0 cannot be reached without");
}

static void no_corridor_ends_at_a_secret(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "doors.secret_share=0.2&corridors.loops=0.25";
    floor->doors[DOOR_C_TO_A].kind = MIGUNG_DOOR_SECRET;
    assert_breaks_only(&plan, 11, "leads to secret door 3");
    floor->doors[DOOR_C_TO_A].kind = MIGUNG_DOOR_SHUT;
    floor->doors[DOOR_A_TO_C].kind = MIGUNG_DOOR_SECRET;
    plan_join_across(floor, ROOM_C, ROOM_D, 14, 1);
    assert_breaks_only(&plan, 11, "leads to secret door 2");
    floor->doors[DOOR_C_TO_A].kind = MIGUNG_DOOR_SECRET;
    assert_sound(&plan);
}

static void a_passage_keeps_to_its_length(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(2);
    plan.code = "corridors.width=2&corridors.max_length=4";
    assert_sound(&plan);
    plan.code = "corridors.width=2&corridors.max_length=3";
    assert_breaks_only(&plan, 12, "8 corridor tiles, but corridors.max_length allows 6");
}

static void the_start_is_where_it_was_asked_for(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan.code = "rooms.start_edge=north&floors.entry=3,3";
    assert_sound(&plan);
    plan.code = "rooms.start_edge=west";
    assert_sound(&plan);
    plan.code = "rooms.start_edge=east";
    assert_breaks_only(&plan, 12, "rooms.start_edge");
    plan.code = "rooms.start_edge=south";
    assert_breaks_only(&plan, 12, "rooms.start_edge");
    plan.code = "floors.entry=3,4";
    assert_breaks_only(&plan, 12, "not at floors.entry, 3,4");
}

static void a_floor_amid_others_has_both_stairs(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "floors.first=7&floors.continues=true&floors.entry=3,3&rooms.start_edge=east";
    assert_breaks_only(&plan, 8, "floor 1 at 3,3: the tile under this marker must be '<'");
    assert_breaks_only(&plan, 8, "must be '>'");
    floor->tiles[3][3] = MIGUNG_TILE_STAIRS_UP;
    floor->tiles[16][20] = MIGUNG_TILE_STAIRS_DOWN;
    assert_sound(&plan);
}

static void a_floor_follows_its_own_number_and_tier(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    floor->tiles[3][3] = MIGUNG_TILE_STAIRS_UP;
    plan.code = "floors.first=2&tier.deep.floors=3..&tier.deep.locks.count=1";
    assert_sound(&plan);
    plan.code = "floors.first=3&tier.deep.floors=3..&tier.deep.locks.count=1";
    assert_breaks_only(&plan, 10, "locks is 0, but the recipe asks for 1");
    plan.code = "floors.first=3&rooms.count=4&rooms.count_per_floor=1";
    assert_breaks_only(&plan, 10, "rooms is 4, but the recipe asks for 6");
    plan.code = "floors.first=3&prefab.hall.min=1&prefab.hall.floors=3" BARE_HALL;
    assert_breaks_only(&plan, 10, "prefab.hall.min is 1");
}

static void a_fixed_prefab_stands_at_its_place(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "prefab.hall.at=14,1" BARE_HALL;
    assert_breaks_only(&plan, 12, "prefab.hall.at asks for one, but the floor has 0");
    floor->rooms[ROOM_B].prefab = HALL;
    assert_sound(&plan);
    floor->rooms[ROOM_B].turns = 2;
    assert_breaks_only(&plan, 12, "room 1 does not stand unturned");
    floor->rooms[ROOM_B].turns = 0;
    plan.code = "prefab.hall.at=14,2" BARE_HALL;
    assert_breaks_only(&plan, 12, "at prefab.hall.at, 14,2");
}

static void a_drawing_places_the_start_and_the_exit(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "edition=1" DRAWING("hall", ".<.....");
    floor->rooms[ROOM_A].prefab = HALL;
    assert_sound(&plan);
    floor->rooms[ROOM_A].mirrored = 1;
    assert_breaks_only(&plan, 12, "the start is not on the '<' of prefab hall, at 7,3");
    plan.code = "edition=1" DRAWING("hall", ".>.....");
    floor->rooms[ROOM_A].prefab = MIGUNG_NONE;
    floor->rooms[ROOM_D].prefab = HALL;
    assert_breaks_only(&plan, 12, "the exit is not on the '>' of prefab hall, at 16,14");
    floor->rooms[ROOM_D].turns = 2;
    assert_sound(&plan);
}

static void solid_markers_leave_the_way_clear(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "spawn.crate.solid=true";
    add_crate(floor, 3, 2);
    add_crate(floor, 2, 2);
    assert_sound(&plan);
    add_crate(floor, 2, 3);
    assert_breaks_only(&plan, 12, "nobody can stand beside solid marker 3");
    floor->marker_count--;
    add_crate(floor, 4, 13);
    assert_breaks_only(&plan, 12, "solid markers cut this part off");
    plan.code = "spawn.crate.solid=false";
    assert_sound(&plan);
}

static void distance_is_counted_in_steps_round_walls(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    add_crate(floor, 2, 13);
    plan.code = "spawn.crate.min_distance=13";
    assert_sound(&plan);
    plan.code = "spawn.crate.min_distance=14";
    assert_breaks_only(&plan, 12, "marker 2 is 13 steps from the start");
}

static void a_boss_guards_the_exit(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "edition=2&corridors.loops=0.25";
    floor->rooms[ROOM_C].role = MIGUNG_NAME_BOSS;
    assert_breaks_only(&plan, 13, "without passing boss room 2");
    floor->rooms[ROOM_B].role = MIGUNG_NAME_BOSS;
    assert_sound(&plan);
    plan_join_across(floor, ROOM_C, ROOM_D, 14, 1);
    assert_breaks_only(&plan, 13, "without passing boss room 1");
    plan.code = "corridors.loops=0.25";
    assert_sound(&plan);
    plan.code = "edition=2&corridors.loops=0.25";
    floor->rooms[ROOM_D].role = MIGUNG_NAME_BOSS;
    assert_sound(&plan);
}

static void the_ends_are_apart(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    floor->markers[MARKER_EXIT] = plan_marker(floor, MIGUNG_NAME_EXIT, 5, 5);
    assert_sound(&plan);
    plan.code = "edition=2";
    assert_breaks_only(&plan, 13, "are both in room 0");
}

static void a_prefab_keeps_its_role(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "edition=2&prefab.hall.role=treasure" BARE_HALL;
    floor->rooms[ROOM_B].prefab = HALL;
    assert_breaks_only(&plan, 13, "room 1 does not have the role of prefab.hall.role");
    floor->rooms[ROOM_B].role = MIGUNG_NAME_TREASURE;
    assert_sound(&plan);
}

static void treasure_lies_in_a_dead_end(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "edition=2";
    floor->rooms[ROOM_C].role = MIGUNG_NAME_TREASURE;
    assert_sound(&plan);
    floor->rooms[ROOM_D].role = MIGUNG_NAME_TREASURE;
    assert_breaks_only(&plan, 13, "treasure room 3 is on the route");
    floor->rooms[ROOM_B].role = MIGUNG_NAME_TREASURE;
    assert_breaks_only(&plan, 13, "treasure room 1 has 2 ways in");
}

static void the_start_room_leaves_out_drawn_markers(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "edition=2" HALL_WITH_CRATE;
    floor->rooms[ROOM_A].prefab = HALL;
    floor->rooms[ROOM_A].role = MIGUNG_NAME_START;
    assert_sound(&plan);
    add_crate(floor, 5, 3);
    assert_breaks_only(&plan, 13, "marker 2 is drawn in prefab hall");
    plan.code = "edition=2&prefab.hall.role=start" HALL_WITH_CRATE;
    assert_sound(&plan);
}

static void per_room_counts_drawn_markers(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "edition=2&spawn.crate.per_room=1..2" HALL_WITH_CRATE;
    floor->rooms[ROOM_B].prefab = HALL;
    add_crate(floor, 18, 3);
    add_crate(floor, 19, 5);
    assert_sound(&plan);
    add_crate(floor, 20, 5);
    assert_breaks_only(&plan, 13, "room 1 has 3 with those drawn");
}

static void joined_rooms_differ_where_they_can(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = TWO_PREFABS;
    floor->rooms[ROOM_C].prefab = floor->rooms[ROOM_D].prefab = HALL;
    assert_sound(&plan);
    floor->rooms[ROOM_B].prefab = HALL;
    assert_breaks_only(&plan, 13, "rooms 1 and 3 are both prefab hall, though cell fits");
    static const char *const excuses[] = {
        TWO_PREFABS "&prefab.cell.weight=0",
        TWO_PREFABS "&prefab.cell.role=shop",
        TWO_PREFABS "&prefab.cell.floors=2",
        TWO_PREFABS "&prefab.cell.max=0",
        TWO_PREFABS "&prefab.hall.min=2",
        "edition=2" BARE_HALL "&prefab.cell.map=###########%0A#.........#%0A###########",
    };
    for (size_t i = 0; i < sizeof excuses / sizeof *excuses; i++) {
        plan.code = excuses[i];
        assert_sound(&plan);
    }
}

static void a_loop_is_given_up_before_a_passage_grows_long(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "edition=2&corridors.loops=0.25";
    plan_carve(floor, 4, 9, 11, 2, MIGUNG_TILE_CORRIDOR);
    assert_sound(&plan);
    plan_join_across(floor, ROOM_C, ROOM_D, 14, 1);
    assert_breaks_only(&plan, 13, "24 corridor tiles, but a floor with loops allows 22");
}

static void the_route_is_a_shortest_walk(void **state) {
    (void)state;
    dungeon_plan plan = named_plan();
    plan_floor *floor = plan.floors;
    plan.code = "edition=2&corridors.loops=0.25";
    set_route(floor, 1, 1, 1, 1);
    assert_breaks_only(&plan, 13, "no shortest walk, of 30 steps");
    set_route(floor, 1, 0, 0, 1);
    assert_breaks_only(&plan, 13, "no shortest walk");
    plan_join_across(floor, ROOM_C, ROOM_D, 17, 1);
    set_route(floor, 1, 1, 0, 1);
    assert_sound(&plan);
    set_route(floor, 1, 0, 1, 1); /* as many rooms, but two more steps */
    assert_breaks_only(&plan, 13, "no shortest walk");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(secrets_must_be_asked_for),
        cmocka_unit_test(the_exit_and_the_keys_need_no_secret),
        cmocka_unit_test(no_corridor_ends_at_a_secret),
        cmocka_unit_test(a_passage_keeps_to_its_length),
        cmocka_unit_test(the_start_is_where_it_was_asked_for),
        cmocka_unit_test(a_floor_amid_others_has_both_stairs),
        cmocka_unit_test(a_floor_follows_its_own_number_and_tier),
        cmocka_unit_test(a_fixed_prefab_stands_at_its_place),
        cmocka_unit_test(a_drawing_places_the_start_and_the_exit),
        cmocka_unit_test(solid_markers_leave_the_way_clear),
        cmocka_unit_test(distance_is_counted_in_steps_round_walls),
        cmocka_unit_test(a_boss_guards_the_exit),
        cmocka_unit_test(the_ends_are_apart),
        cmocka_unit_test(a_prefab_keeps_its_role),
        cmocka_unit_test(treasure_lies_in_a_dead_end),
        cmocka_unit_test(the_start_room_leaves_out_drawn_markers),
        cmocka_unit_test(per_room_counts_drawn_markers),
        cmocka_unit_test(joined_rooms_differ_where_they_can),
        cmocka_unit_test(a_loop_is_given_up_before_a_passage_grows_long),
        cmocka_unit_test(the_route_is_a_shortest_walk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
