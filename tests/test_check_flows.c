/* The checker against floors with a flow, broken in each way. */
#include "support/faults.h"
#include "support/inspect.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    IS_THE_FLOW = 14,
    NOBODY_IS_STRANDED = 15
};

enum {
    NAME_B = PLAN_FIRST_NAME,
    NAME_C,
    NAME_GOLD
};

/* The doors that close_the_loop adds. */
enum {
    DOOR_C_TO_D = DOOR_D_TO_B + 1,
    DOOR_D_TO_C
};

/* The sound plan, whose rooms have the ids start, b, c and exit. The recipe has some flow, and the
 * floor has `text`, which may be one that no recipe would take. */
static dungeon_plan plan_of_flow(const char *text) {
    static const int32_t ids[] = {MIGUNG_NAME_START, NAME_B, NAME_C, MIGUNG_NAME_EXIT};
    dungeon_plan plan = sound_plan(1);
    plan.code = "edition=2&flow.plan.map=start---exit";
    plan.names[0] = "b";
    plan.names[1] = "c";
    plan.names[2] = "gold";
    plan.floors->flow = text;
    for (int32_t i = ROOM_A; i <= ROOM_D; i++)
        plan.floors->rooms[i].flow = plan.floors->rooms[i].role = ids[i];
    return plan;
}

static const char open_flow[] = "c --- start --- b --- exit";

static void close_the_loop(plan_floor *floor) {
    plan_join_across(floor, ROOM_C, ROOM_D, 15, 1);
}

static void make_room_between(plan_floor *floor, int32_t room) {
    floor->rooms[room].flow = MIGUNG_NONE;
    floor->rooms[room].role = MIGUNG_NAME_PLAIN;
}

static void add_lock(plan_floor *floor, int32_t name, int32_t door, int32_t key_room) {
    int32_t lock = floor->lock_count++;
    floor->locks[lock].name = name;
    plan_lock(floor, door, lock);
    plan_add_key(floor, lock, floor->rooms[key_room].x + 2 + lock, floor->rooms[key_room].y + 2);
}

static void a_floor_has_a_flow_just_where_the_recipe_does(void **state) {
    (void)state;
    dungeon_plan plan = plan_of_flow(open_flow);
    assert_sound(&plan);
    plan.floors->flow = "start -- exit[";
    assert_breaks_only(&plan, IS_THE_FLOW, "cannot be read");
    plan.floors->flow = NULL;
    assert_breaks_only(&plan, IS_THE_FLOW, "the floor has none");
    plan = plan_of_flow(open_flow);
    plan.code = "";
    assert_breaks_only(&plan, IS_THE_FLOW, "the recipe has none");
    plan = sound_plan(1);
    plan.floors->doors[DOOR_C_TO_A].kind = MIGUNG_DOOR_ONE_WAY;
    assert_breaks_only(&plan, IS_THE_FLOW, "door 3 is locked, secret or one-way");
}

static void rooms_are_those_of_the_flow(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"c --- start --- b --- exit --- d", "no room has the id d"},
        {"start --- b --- exit", "room 2 has the id c"},
        {"c[shop] --- start --- b --- exit", "has the role c, but the flow asks for shop"},
        {"c[size=6] --- start --- b --- exit", "is 7 x 5, but the flow asks for size=6"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        dungeon_plan plan = plan_of_flow(cases[i][0]);
        assert_breaks_only(&plan, IS_THE_FLOW, cases[i][1]);
    }
    dungeon_plan plan = plan_of_flow("c[size=5] --- start --- b --- exit");
    assert_sound(&plan);
    plan.floors->markers[MARKER_EXIT] = plan_marker(plan.floors, MIGUNG_NAME_EXIT, 20, 4);
    assert_breaks_only(&plan, IS_THE_FLOW, "the exit is not in the room");
    plan = plan_of_flow("start --- b --- exit");
    make_room_between(plan.floors, ROOM_C);
    assert_breaks_only(&plan, IS_THE_FLOW, "two passages, not 1");
    plan = plan_of_flow(open_flow);
    plan_carve(plan.floors, 6, 13, 1, 5, MIGUNG_TILE_WALL);
    assert_breaks(&plan, IS_THE_FLOW, "4 rooms is in 5 pieces");
}

static void links_are_those_of_the_flow(void **state) {
    (void)state;
    dungeon_plan plan = plan_of_flow(open_flow);
    close_the_loop(plan.floors);
    assert_breaks_only(&plan, IS_THE_FLOW, "no such link from c to exit");
    plan = plan_of_flow("c --- start --- b --- exit --- c");
    assert_breaks_only(&plan, IS_THE_FLOW, "exit and c are not joined");
    close_the_loop(plan.floors);
    assert_sound(&plan);

    plan = plan_of_flow("start --- b\nstart --- exit\nstart --- c");
    plan_carve(plan.floors, 12, 4, 1, 12, MIGUNG_TILE_CORRIDOR);
    plan_carve(plan.floors, 13, 15, 1, 1, MIGUNG_TILE_CORRIDOR);
    plan_add_door(plan.floors, 14, 15, 1, 1, ROOM_D);
    assert_breaks(&plan, IS_THE_FLOW, "a passage has 3 ends");
}

static void rooms_between_are_counted_and_plain(void **state) {
    (void)state;
    dungeon_plan plan = plan_of_flow("c --- start ---|1..2| exit");
    make_room_between(plan.floors, ROOM_B);
    assert_sound(&plan);
    plan.floors->doors[DOOR_B_TO_A].kind = MIGUNG_DOOR_ONE_WAY;
    assert_breaks_only(&plan, IS_THE_FLOW, "door 1 is locked, secret or one-way");
    plan.floors->doors[DOOR_B_TO_A].kind = MIGUNG_DOOR_SHUT;
    plan.floors->rooms[ROOM_B].role = MIGUNG_NAME_BOSS;
    assert_breaks_only(&plan, IS_THE_FLOW, "asks for plain");
    make_room_between(plan.floors, ROOM_B);
    plan.floors->flow = "c --- start ---|2| exit";
    assert_breaks_only(&plan, IS_THE_FLOW, "with 1 between");
    plan.floors->flow = "c --- start --- exit";
    assert_breaks_only(&plan, IS_THE_FLOW, "with 1 between");

    plan.floors->flow = "start ---|1..3| exit\nstart ---|1| exit";
    make_room_between(plan.floors, ROOM_C);
    close_the_loop(plan.floors);
    assert_sound(&plan);
}

static void a_lock_and_its_key_are_where_the_flow_has_them(void **state) {
    (void)state;
    static const char *const others[][2] = {
        {"c[key iron] --- start ---|lock iron| b --- exit", "room c lacks its iron key"},
        {"c[key] --- start ---|lock| b --- exit", "room c lacks its small key"},
        {"c --- start[key gold] ---|lock gold| b --- exit", "room start lacks its gold key"},
        {"c[key gold] --- start --- b ---|lock gold| exit", "b and exit are not joined"},
        {"c[key gold] --- start\nexit --- b ---|lock gold| start", "b and start are not joined"},
        {open_flow, "the number of locks is 1, but the flow has 0"},
    };
    dungeon_plan plan = plan_of_flow("c[key gold] --- start ---|lock gold| b --- exit");
    add_lock(plan.floors, NAME_GOLD, DOOR_B_TO_A, ROOM_C);
    assert_sound(&plan);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        plan.floors->flow = others[i][0];
        assert_breaks_only(&plan, IS_THE_FLOW, others[i][1]);
    }
}

static void the_flow_wins_over_the_rules_on_locks_and_roles(void **state) {
    (void)state;
    dungeon_plan plan =
        plan_of_flow("start[key gold] ---|lock gold| b[boss] --- exit --- c[treasure] --- start");
    close_the_loop(plan.floors);
    add_lock(plan.floors, NAME_GOLD, DOOR_B_TO_A, ROOM_A);
    plan.floors->rooms[ROOM_B].role = MIGUNG_NAME_BOSS;
    plan.floors->rooms[ROOM_C].role = MIGUNG_NAME_TREASURE;
    plan.code = "edition=2&flow.plan.map=start---exit&rooms.count=2&locks.count=3";
    assert_sound(&plan);
}

static void a_one_way_door_must_not_trap(void **state) {
    (void)state;
    dungeon_plan plan = plan_of_flow("c --- start --> b --- exit");
    assert_breaks_only(&plan, IS_THE_FLOW, "start and b are not joined");
    plan.floors->doors[DOOR_B_TO_A].kind = MIGUNG_DOOR_ONE_WAY;
    assert_sound(&plan);

    plan.floors->flow = "c[key gold] --- start --> b ---|lock gold| exit";
    add_lock(plan.floors, NAME_GOLD, DOOR_D_TO_B, ROOM_C);
    assert_breaks_only(&plan, NOBODY_IS_STRANDED, "stranded in room 1");
    plan.floors->flow = "c --- start[key gold] --> b ---|lock gold| exit";
    plan.floors->markers[MARKER_KEY].x = plan.floors->markers[MARKER_KEY].y = 5;
    plan.floors->markers[MARKER_KEY].room = ROOM_A;
    assert_sound(&plan);

    plan = plan_of_flow("c --> start --- b --- exit");
    plan.floors->doors[DOOR_A_TO_C].kind = MIGUNG_DOOR_ONE_WAY;
    assert_breaks_only(&plan, NOBODY_IS_STRANDED, "nobody can reach room 2");
}

static void a_small_key_may_be_spent_anywhere(void **state) {
    (void)state;
    dungeon_plan plan = plan_of_flow("start[key] ---|lock| b[key] --- exit\nstart ---|lock| c");
    add_lock(plan.floors, MIGUNG_NONE, DOOR_B_TO_A, ROOM_A);
    add_lock(plan.floors, MIGUNG_NONE, DOOR_C_TO_A, ROOM_B);
    assert_breaks_only(&plan, NOBODY_IS_STRANDED, "can be stranded");

    plan = plan_of_flow("start[key] ---|lock| b[key] ---|lock| exit\nstart --- c");
    add_lock(plan.floors, MIGUNG_NONE, DOOR_B_TO_A, ROOM_A);
    add_lock(plan.floors, MIGUNG_NONE, DOOR_D_TO_B, ROOM_B);
    assert_sound(&plan);
    plan.floors->doors[DOOR_B_TO_A].lock = 1;
    plan.floors->doors[DOOR_D_TO_B].lock = 0;
    assert_breaks_only(&plan, NOBODY_IS_STRANDED, "lock 1 cannot be reached with the keys before");
}

static void a_door_left_open_must_not_let_a_key_be_wasted(void **state) {
    (void)state;
    dungeon_plan plan = plan_of_flow("start --> b[key] ---|lock| exit[key]\nstart ---|lock| c");
    plan.floors->doors[DOOR_B_TO_A].kind = MIGUNG_DOOR_ONE_WAY;
    add_lock(plan.floors, MIGUNG_NONE, DOOR_D_TO_B, ROOM_B);
    add_lock(plan.floors, MIGUNG_NONE, DOOR_C_TO_A, ROOM_D);
    assert_breaks_only(&plan, NOBODY_IS_STRANDED, "leaves one-way doors open can be stranded");
}

static void a_secret_link_is_hidden_at_each_end_in_reach(void **state) {
    (void)state;
    dungeon_plan plan = plan_of_flow("c -.- start --- b --- exit");
    assert_breaks_only(&plan, IS_THE_FLOW, "c and start are not joined");
    plan.floors->doors[DOOR_C_TO_A].kind = MIGUNG_DOOR_SECRET;
    assert_breaks_only(&plan, 11, "leads to secret door 3");
    plan.floors->doors[DOOR_C_TO_A].kind = MIGUNG_DOOR_SHUT;
    plan.floors->doors[DOOR_A_TO_C].kind = MIGUNG_DOOR_SECRET;
    assert_sound(&plan);

    close_the_loop(plan.floors);
    plan.floors->flow = "c -.- start --- b --- exit --- c";
    assert_breaks_only(&plan, 11, "leads to secret door 2");
    plan.floors->flow = "c -.- start --- b --- exit\nc --> exit";
    plan.floors->doors[DOOR_D_TO_C].kind = MIGUNG_DOOR_ONE_WAY;
    assert_sound(&plan);

    plan = plan_of_flow("c --- start -.- b --- exit");
    plan.floors->doors[DOOR_A_TO_B].kind = MIGUNG_DOOR_SECRET;
    assert_breaks_only(&plan, NOBODY_IS_STRANDED, "finds no secret door can be stranded");
}

static void set_route(plan_floor *floor, int32_t avoided) {
    for (int32_t i = ROOM_A; i <= ROOM_D; i++) {
        floor->rooms[i].depth = 0;
        floor->rooms[i].on_route = i != avoided;
    }
}

static void the_route_goes_round_secrets_and_one_way_doors(void **state) {
    (void)state;
    for (int32_t kind = MIGUNG_DOOR_SECRET; kind <= MIGUNG_DOOR_ONE_WAY; kind++) {
        bool is_secret = kind == MIGUNG_DOOR_SECRET;
        dungeon_plan plan = plan_of_flow(is_secret ? "b -.- start --- c --- exit --- b"
                                                   : "b --> start --- c --- exit --- b");
        close_the_loop(plan.floors);
        plan.floors->doors[DOOR_A_TO_B].kind = kind;
        plan.floors->doors[DOOR_B_TO_A].kind = is_secret ? kind : MIGUNG_DOOR_SHUT;
        assert_sound(&plan);
        set_route(plan.floors, ROOM_B);
        assert_sound(&plan);
        set_route(plan.floors, ROOM_C);
        assert_breaks_only(&plan, 13, "no shortest walk");
    }
}

static int32_t skippable_bosses_of(const dungeon_plan *plan) {
    int32_t metric = migung_metric_find("skippable_bosses");
    int32_t values[32];
    migung_dungeon *dungeon = dungeon_of_plan(plan, NULL);
    assert_int_equal(migung_measure(dungeon, values, metric + 1, NULL), MIGUNG_OK);
    migung_dungeon_free(dungeon);
    return values[metric];
}

static void a_short_cut_back_is_no_way_round_the_boss(void **state) {
    (void)state;
    dungeon_plan plan = plan_of_flow("start --- b[boss] --- exit --- c --> start");
    close_the_loop(plan.floors);
    plan.floors->rooms[ROOM_B].role = MIGUNG_NAME_BOSS;
    assert_int_equal(skippable_bosses_of(&plan), 1);
    plan.floors->doors[DOOR_A_TO_C].kind = MIGUNG_DOOR_ONE_WAY;
    assert_int_equal(skippable_bosses_of(&plan), 0);
}

/* Each key can be taken, and each lock opened, in any order. */
static void a_dozen_small_keys_are_played_through(void **state) {
    (void)state;
    char code[1024] = "edition=2&map.width=160&map.height=120&flow.keys.map=start---h0;h12-->exit";
    for (int i = 0; i < 12; i++) {
        size_t used = strlen(code);
        snprintf(code + used, sizeof code - used, ";h%d---h%d---k%d[key];h%d---|lock|v%d", i, i + 1,
                 i, i, i);
    }
    for (char *at = strchr(code, ';'); at; at = strchr(at, ';'))
        *at = '\n';
    migung_dungeon_free(sound_dungeon_of(code, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_floor_has_a_flow_just_where_the_recipe_does),
        cmocka_unit_test(rooms_are_those_of_the_flow),
        cmocka_unit_test(links_are_those_of_the_flow),
        cmocka_unit_test(rooms_between_are_counted_and_plain),
        cmocka_unit_test(a_lock_and_its_key_are_where_the_flow_has_them),
        cmocka_unit_test(the_flow_wins_over_the_rules_on_locks_and_roles),
        cmocka_unit_test(a_one_way_door_must_not_trap),
        cmocka_unit_test(a_small_key_may_be_spent_anywhere),
        cmocka_unit_test(a_door_left_open_must_not_let_a_key_be_wasted),
        cmocka_unit_test(a_secret_link_is_hidden_at_each_end_in_reach),
        cmocka_unit_test(the_route_goes_round_secrets_and_one_way_doors),
        cmocka_unit_test(a_short_cut_back_is_no_way_round_the_boss),
        cmocka_unit_test(a_dozen_small_keys_are_played_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
