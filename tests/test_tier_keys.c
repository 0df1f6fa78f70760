/* Tiers, floor numbers and fixed places, as a recipe holds and judges them. */
#include "support/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROOM(name, inside)                                                                         \
    "prefab." name ".map=%23%23%23%23%23%0A%23" inside "%23%0A%23%23%23%23%23&"

static void values_have_one_spelling(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"floors.entry", "[3, 4]", "3,4"},
        {"floors.entry", "None", "none"},
        {"prefab.a.at", " 0 , 8191 ", "0,8191"},
        {"rooms.start_edge", "West", "west"},
        {"spawn.a.floors", "900..1000000,7,5..6", "5..7,900.."},
        {"spawn.a.floors", "3..256,300", "3..256,300"},
        {"spawn.a.floors", "1..256", "all"},
        {"tier.a.floors", "1..256", "1..256"},
        {"tier.깊은 곳.rooms.count", "[8, 10]", "8,10"},
        {"tier.a.corridors.loops", ".50", "0.5"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_key_reads_back(cases[i][0], cases[i][1], cases[i][2]);
}

static void wrong_keys_and_values_are_refused(void **state) {
    (void)state;
    assert_key_refused("floors.entry", "3", "Y is missing");
    assert_key_refused("floors.entry", "3,4,5", "two numbers");
    assert_key_refused("prefab.a.at", "-1,4", "from 0 to 8191");
    assert_key_refused("prefab.a.map", "#####\n#<<.#\n#####",
                       "row 2, column 3: this is a second <");
    assert_key_refused("prefab.a.map", "#####\n#>.>#\n#####", "a second >");
    assert_key_refused("tier.a.floors", "1000001", "from 1 to 1000000");
    assert_key_refused("tier.a.edition", "2", "whole dungeon");
    assert_key_refused("tier.a.map.width", "9", "whole dungeon");
    assert_key_refused("tier.a.floors.count", "2", "whole dungeon");
    assert_key_refused("tier.a.spawn.rat.count", "2", "cannot hold spawn rules");
    assert_key_refused("tier.a.lock.count", "2", "nearest real key is tier.a.locks.count");
    assert_key_refused("tier.a.locks.count", "65", "from 0 to 64");
}

static void a_set_of_floors_holds_128_ranges(void **state) {
    (void)state;
    char list[1024] = "1";
    for (int floor = 3; floor < 256; floor += 2)
        (void)snprintf(list + strlen(list), sizeof list - strlen(list), ",%d", floor);
    assert_key_reads_back("tier.a.floors", list, list);
    (void)snprintf(list + strlen(list), sizeof list - strlen(list), ",999");
    assert_key_refused("tier.a.floors", list, "128 separate ranges");
}

static void codes_keep_all_that_was_set(void **state) {
    (void)state;
    static const char *const codes[] = {
        "corridors.width=2&tier.a.floors=2..&tier.a.rooms.count=4,5&tier.a.corridors.width=1",
        "floors.first=200&spawn.a.floors=3..256",
        "tier.a.floors=all",
    };
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        migung_recipe *recipe = recipe_of(codes[i]);
        migung_recipe *copy = migung_recipe_copy(recipe);
        migung_recipe_free(recipe);
        char *code = code_of_recipe(copy);
        assert_string_equal(code, codes[i]);
        assert_int_equal(migung_recipe_get(copy, "tier.a.locks.count", NULL, 0), MIGUNG_NONE);
        free(code);
        migung_recipe_free(copy);
    }
}

static void clashes_name_their_keys_and_numbers(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"floors.count=3&tier.a.locks.count=1&tier.b.floors=3&tier.b.locks.count=2",
         "tier.b.locks.count",
         "tier.a.locks.count is 1 and tier.b.locks.count is 2, but both tiers have floor 3"},
        {"tier.a.rooms.count=4,5&tier.b.rooms.count=4", "tier.b.rooms.count", "is 4,5 and"},
        {"floors.first=500&tier.a.floors=500..&tier.a.rooms.count=99", "tier.a.rooms.count",
         "on floor 500, with tier.a: rooms.count is 99"},
        {"locks.count=1&tier.a.rooms.count=1", "locks.count", "with tier.a"},
        {"floors.first=1000000&floors.count=2", "floors.first", "floor 1000001"},
        {"floors.first=1000000&rooms.count=5&rooms.count_per_floor=1000000",
         "rooms.count_per_floor", "holds at most 40"},
        {"floors.first=1000000&rooms.count=5&rooms.count_per_floor=-1000000",
         "rooms.count_per_floor", "needs a room"},
        {ROOM("a", "...") "prefab.a.at=76,0", "prefab.a.at", "needs a map of 81 x 3"},
        {ROOM("a", "...") ROOM("b", "...") "prefab.a.at=0,0&prefab.b.at=4,2", "prefab.b.at",
         "overlap on floor 1"},
        {ROOM("a", "...") "prefab.a.at=0,0&prefab.a.min=2", "prefab.a.min", "exactly once"},
        {ROOM("a", "...") "prefab.a.at=0,0&prefab.a.max=0", "prefab.a.max", "exactly once"},
        {ROOM("a", "<..") "prefab.a.min=2", "prefab.a.min", "has a <"},
        {ROOM("a", "..>") ROOM("b", "...") "prefab.a.at=0,0&prefab.b.min=1&prefab.b.role=exit",
         "prefab.b.min", "prefab.a.at each require a room that places the exit"},
        {ROOM("a", "<.>") "prefab.a.at=5,5&floors.count=2", "prefab.a.at", "stairs line up"},
        {ROOM("a", "<..") "prefab.a.at=5,5&floors.entry=7,6", "floors.entry", "its < at 6,6"},
        {ROOM("a", "...") "prefab.a.at=5,5&floors.entry=5,5", "floors.entry", "no free floor"},
        {"floors.entry=1,9", "floors.entry", "from 2,2 to 77,47"},
        {"floors.entry=9,48", "floors.entry", "from 2,2 to 77,47"},
        {"corridors.max_length=1", "corridors.max_length", "to 2 or more"},
        {"spawn.a.min_distance=2808", "spawn.a.min_distance", "over 2807 steps"},
        {"rooms.count=1&spawn.a.min_distance=121", "spawn.a.min_distance", "over 120 steps"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_code_clashes(cases[i][0], MIGUNG_NO_FIT, cases[i][1], cases[i][2]);
}

static void near_misses_are_accepted(void **state) {
    (void)state;
    static const char *const codes[] = {
        "tier.a.locks.count=1&tier.b.locks.count=1&tier.a.rooms.count=4&tier.b.rooms.count=4",
        "floors.count=2&tier.a.locks.count=1&tier.b.floors=3&tier.b.locks.count=2",
        "floors.first=9&rooms.count=99&tier.a.floors=9&tier.a.rooms.count=5",
        "floors.first=1000000",
        ROOM("a", "<.>") "prefab.a.at=75,47&floors.entry=76,48&rooms.count=1",
        ROOM("a", "...") ROOM("b", "...") "prefab.a.at=0,0&prefab.b.at=5,2",
        ROOM("a", "...") "prefab.a.at=99,99&prefab.a.floors=2",
        "floors.entry=77,2&corridors.max_length=2",
        "rooms.count=1&corridors.max_length=1&spawn.a.min_distance=120",
    };
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        assert_code_validates(codes[i]);
}

static void idle_and_growing_tiers_draw_warnings(void **state) {
    (void)state;
    static const struct {
        const char *code;
        int32_t warnings;
    } cases[] = {
        {"tier.a.floors=2", 1},
        {"tier.a.floors=none", 0},
        {"rooms.count=5&rooms.count_per_floor=1&tier.a.floors=4&tier.a.rooms.count=1", 1},
        {"rooms.count=5&rooms.count_per_floor=1&tier.a.rooms.count=1&tier.a.rooms.count_per_floor="
         "0",
         0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        migung_recipe *recipe = recipe_of(cases[i].code);
        assert_int_equal(migung_recipe_warnings(recipe, NULL, NULL), cases[i].warnings);
        migung_recipe_free(recipe);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_have_one_spelling),
        cmocka_unit_test(wrong_keys_and_values_are_refused),
        cmocka_unit_test(a_set_of_floors_holds_128_ranges),
        cmocka_unit_test(codes_keep_all_that_was_set),
        cmocka_unit_test(clashes_name_their_keys_and_numbers),
        cmocka_unit_test(near_misses_are_accepted),
        cmocka_unit_test(idle_and_growing_tiers_draw_warnings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
