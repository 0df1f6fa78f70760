/* The checker against masks, shapes and shared walls, broken in each way. */
#include "support/faults.h"

#include <string.h>

enum {
    NAME_CAVE = PLAN_FIRST_NAME,
    NAME_ROUND,
    NAME_B,
    NAME_C
};

/* The doors of walled_plan. */
enum {
    DOOR_AB,
    DOOR_AC,
    DOOR_BD
};

#define BUILDING "map.layout=building"
#define FLOW BUILDING "&edition=2&flow.plan.map=start---exit"

static dungeon_plan with_names(dungeon_plan plan, const char *code) {
    plan.code = code;
    plan.names[0] = "cave";
    plan.names[1] = "round";
    plan.names[2] = "b";
    plan.names[3] = "c";
    return plan;
}

static void fill_room(plan_floor *floor, int32_t index, int32_t x, int32_t y, int32_t w,
                      int32_t h) {
    migung_room *room = &floor->rooms[index];
    room->x = x;
    room->y = y;
    room->w = w;
    room->h = h;
    plan_carve(floor, x, y, w, h, MIGUNG_TILE_FLOOR);
}

/* The sound plan's rooms, grown until they share walls. Each door is its second room's. */
static dungeon_plan walled_plan(const char *code) {
    dungeon_plan plan = with_names(sound_plan(1), code);
    plan_floor *floor = plan.floors;
    memset(floor->tiles, MIGUNG_TILE_ROCK, sizeof floor->tiles);
    floor->door_count = 0;
    fill_room(floor, ROOM_A, 1, 1, 11, 9);
    fill_room(floor, ROOM_B, 13, 1, 10, 9);
    fill_room(floor, ROOM_C, 1, 11, 11, 8);
    fill_room(floor, ROOM_D, 13, 11, 10, 8);
    plan_add_door(floor, 12, 3, 1, 1, ROOM_B);
    plan_add_door(floor, 4, 10, 1, 1, ROOM_C);
    plan_add_door(floor, 17, 10, 1, 1, ROOM_D);
    return plan;
}

static void a_shared_door_knows_both_rooms(void **state) {
    (void)state;
    dungeon_plan plan = walled_plan(BUILDING);
    migung_dungeon *dungeon = dungeon_of_plan(&plan, NULL);
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    const migung_door *door = migung_door_at(floor, DOOR_AB);
    assert_int_equal(door->other_room, ROOM_A);
    assert_int_equal(door->facing, MIGUNG_WEST);
    assert_int_equal(migung_passage_count(floor), 3);
    assert_int_equal(migung_passage_at(floor, door->passage)->door_count, 1);
    assert_int_equal(migung_room_at(floor, ROOM_A)->door_count, 2);
    assert_int_equal(migung_room_door(floor, ROOM_A, 0), DOOR_AB);
    assert_int_equal(migung_room_door(floor, ROOM_B, 0), DOOR_AB);
    assert_int_equal(migung_room_at(floor, ROOM_D)->depth, 2);
    migung_dungeon_free(dungeon);
}

static void only_buildings_and_caves_share_walls(void **state) {
    (void)state;
    dungeon_plan plan = walled_plan(BUILDING);
    assert_sound(&plan);
    plan.code = "shapes.cave=1";
    assert_breaks(&plan, 1, "room 0 does not keep its margins");
    assert_breaks(&plan, 5, "door 0 is in a shared wall");
    for (int32_t i = ROOM_A; i <= ROOM_D; i++)
        plan.floors->rooms[i].shape = NAME_CAVE;
    assert_breaks_only(&plan, 5, "door 0 joins two caves");
    for (int32_t i = DOOR_AB; i <= DOOR_BD; i++)
        plan.floors->doors[i].kind = MIGUNG_DOOR_ARCH;
    assert_sound(&plan);
    plan.floors->doors[DOOR_AB].h = 2;
    plan.floors->tiles[4][12] = MIGUNG_TILE_DOORWAY;
    assert_sound(&plan);
    plan.floors->tiles[4][11] = MIGUNG_TILE_WALL;
    assert_breaks(&plan, 5, "door 0 does not lead from the floor of room 1 to that of room 0");
}

static void shared_doors_make_loops_and_twins(void **state) {
    (void)state;
    dungeon_plan plan = walled_plan(BUILDING);
    plan_add_door(plan.floors, 12, 15, 1, 1, ROOM_C);
    assert_breaks_only(&plan, 6, "the number of loops is 1");
    plan.code = BUILDING "&corridors.loops=1";
    assert_sound(&plan);
    plan_add_door(plan.floors, 12, 7, 1, 1, ROOM_A);
    assert_breaks_only(&plan, 6, "twin passages join rooms 0 and 1");
}

static void a_hallway_may_be_long_and_end_blind(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_carve(plan.floors, 11, 4, 1, 3, MIGUNG_TILE_CORRIDOR);
    plan.code = "corridors.max_length=4";
    assert_breaks(&plan, 5, "dead end");
    assert_breaks(&plan, 12, "corridors.max_length");
    plan.code = BUILDING "&corridors.max_length=4";
    assert_sound(&plan);
}

static void a_hallway_gives_a_secret_away_only_if_it_has_no_other_use(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan.code = BUILDING "&doors.secret_share=0.5";
    floor->doors[DOOR_C_TO_A].kind = MIGUNG_DOOR_SECRET;
    assert_breaks_only(&plan, 11, "leads to secret door 3");
    plan_carve(floor, 5, 10, 12, 1, MIGUNG_TILE_CORRIDOR);
    plan.code = BUILDING "&doors.secret_share=0.5&corridors.loops=1";
    plan_carve(floor, 9, 3, 6, 1, MIGUNG_TILE_WALL);
    floor->doors[DOOR_A_TO_B] = floor->doors[--floor->door_count];
    floor->doors[DOOR_B_TO_A] = floor->doors[--floor->door_count];
    assert_sound(&plan);
}

static void a_shape_is_asked_for_and_one_piece(void **state) {
    (void)state;
    dungeon_plan plan = with_names(sound_plan(1), "shapes.round=1");
    plan_floor *floor = plan.floors;
    floor->tiles[17][8] = MIGUNG_TILE_WALL;
    assert_breaks_only(&plan, 4, "plain room 2 is not all floor");
    floor->rooms[ROOM_C].shape = NAME_ROUND;
    assert_sound(&plan);
    plan.code = "shapes.cross=1";
    assert_breaks_only(&plan, 12, "room 2 has the shape round");
    plan.code = "shapes.round=1";
    plan_carve(floor, 6, 13, 1, 5, MIGUNG_TILE_WALL);
    assert_breaks(&plan, 4, "the floor of room 2 is not one piece");
}

/* Its cells are 3 x 4 tiles, and it leaves out the bottom of the rock between C and D. */
#define ROWS "........%0A........%0A........%0A........%0A"

static void all_under_the_mask_is_rock(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan.code = "map.mask=" ROWS "........";
    assert_sound(&plan);
    plan.code = "map.mask=" ROWS "..._....";
    assert_breaks_only(&plan, 12, "at 9,16: a tile under a _ of map.mask");
}

static void a_mask_may_leave_leaves_empty(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    floor->nodes[floor->node_count++] = (migung_node){0, 10, 10, 10, 5, 0};
    floor->nodes[floor->node_count++] = (migung_node){10, 10, 2, 10, 5, 0};
    floor->rooms[ROOM_C].leaf = 7;
    plan.code = "rooms.margin_x=1";
    assert_breaks(&plan, 10, "the number of rooms is 4");
    floor->nodes[7].w = floor->nodes[8].x = 9;
    floor->nodes[8].w = 3;
    plan.code = BUILDING "&split.min_width=3&map.mask=.";
    assert_sound(&plan);
    plan.code = BUILDING "&split.min_width=3&map.mask=.&rooms.count=5";
    assert_breaks_only(&plan, 10, "the number of rooms is 4");
}

static dungeon_plan walled_flow(const char *text) {
    static const int32_t ids[] = {MIGUNG_NAME_START, NAME_B, NAME_C, MIGUNG_NAME_EXIT};
    dungeon_plan plan = walled_plan(FLOW);
    plan.floors->flow = text;
    for (int32_t i = ROOM_A; i <= ROOM_D; i++)
        plan.floors->rooms[i].flow = plan.floors->rooms[i].role = ids[i];
    return plan;
}

static void a_flow_runs_through_shared_doors(void **state) {
    (void)state;
    dungeon_plan plan = walled_flow("c --- start --> b --- exit");
    assert_breaks_only(&plan, 14, "start and b are not joined");
    plan.floors->doors[DOOR_AB].kind = MIGUNG_DOOR_ONE_WAY;
    assert_sound(&plan);
    plan.floors->doors[DOOR_AB].room = ROOM_A;
    assert_breaks(&plan, 14, "start and b are not joined");
    assert_breaks(&plan, 15, "stranded");

    plan = walled_flow("c -.- start --- b --- exit");
    plan.floors->doors[DOOR_AC].kind = MIGUNG_DOOR_SECRET;
    assert_sound(&plan);
    plan_add_door(plan.floors, 12, 15, 1, 1, ROOM_C);
    assert_breaks_only(&plan, 14, "no such link");
    plan.floors->flow = "exit --- c -.- start --- b --- exit";
    assert_sound(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shared_door_knows_both_rooms),
        cmocka_unit_test(only_buildings_and_caves_share_walls),
        cmocka_unit_test(shared_doors_make_loops_and_twins),
        cmocka_unit_test(a_hallway_may_be_long_and_end_blind),
        cmocka_unit_test(a_hallway_gives_a_secret_away_only_if_it_has_no_other_use),
        cmocka_unit_test(a_shape_is_asked_for_and_one_piece),
        cmocka_unit_test(all_under_the_mask_is_rock),
        cmocka_unit_test(a_mask_may_leave_leaves_empty),
        cmocka_unit_test(a_flow_runs_through_shared_doors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
