/* The keys of spawn rules. */
#include "support/keys.h"

#include <stdio.h>
#include <string.h>

static void values_have_one_spelling(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"spawn.쥐 떼.count", "2 .. 5", "2..5"},
        {"spawn.rat.count", "3..3", "3"},
        {"spawn.rat.count", "3.0", "3"},
        {"spawn.rat.per_room", "0..1", "0..1"},
        {"spawn.rat.density", ".05", "0.05"},
        {"spawn.rat.place", "Dead_End", "dead_end"},
        {"spawn.rat.place", "corner", "corner"},
        {"spawn.rat.roles", "[treasure, boss, treasure]", "boss,treasure"},
        {"spawn.rat.roles", "[]", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_key_reads_back(cases[i][0], cases[i][1], cases[i][2]);
}

static void bad_keys_and_values_say_why(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"spawn.start.count", "1", "reserved"},
        {"spawn.exit.count", "1", "reserved"},
        {"spawn.key.count", "1", "reserved"},
        {"spawn.rat.role", "boss", "nearest real key is spawn.rat.roles"},
        {"spawn.rat", "3", "such as spawn.rat.count"},
        {"spawn.rat.count", "5..2", "rising range"},
        {"spawn.rat.count", "2..", "rising range"},
        {"spawn.rat.count", "2,5", "such as 2..5"},
        {"spawn.rat.count", "1.5", "whole number"},
        {"spawn.rat.density", "5%", "not a percentage"},
        {"spawn.rat.place", "walls", "anywhere, wall, corner, open, dead_end"},
        {"spawn.rat.roles", "boss,,plain", "is empty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_key_refused(cases[i][0], cases[i][1], cases[i][2]);
}

static void a_rule_may_have_any_amount_or_none(void **state) {
    (void)state;
    assert_code_validates("spawn.rat.count=0&spawn.rat.place=wall");
    assert_code_validates("spawn.a.count=0..1&spawn.b.per_room=1&spawn.c.density=0.001&"
                          "spawn.d.count_per_floor=1");
}

static void the_longest_list_of_roles_reads_back(void **state) {
    (void)state;
    char roles[33 * 129 + 1];
    for (size_t i = 0; i < 33; i++)
        snprintf(&roles[i * 129], 130, "%0128zu,", i);
    *strrchr(roles, ',') = '\0';
    assert_key_refused("spawn.rat.roles", roles, "32 roles at most");
    *strrchr(roles, ',') = '\0';

    char stored[sizeof roles];
    migung_recipe *recipe = migung_recipe_new();
    set_key(recipe, "spawn.rat.roles", roles);
    migung_recipe_get(recipe, "spawn.rat.roles", stored, sizeof stored);
    assert_string_equal(stored, roles);
    migung_recipe_free(recipe);
}

static void a_full_recipe_takes_no_new_rule(void **state) {
    (void)state;
    migung_recipe *recipe = migung_recipe_new();
    for (int i = 0; i < 1000; i++) {
        char key[32];
        snprintf(key, sizeof key, "spawn.%d.count", i);
        set_key(recipe, key, "1");
    }
    set_key(recipe, "spawn.999.place", "wall");
    migung_error error;
    assert_int_equal(migung_recipe_set(recipe, "spawn.rat.count", "1", &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "1000 spawn rules at most");
    migung_recipe_free(recipe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_have_one_spelling),
        cmocka_unit_test(bad_keys_and_values_say_why),
        cmocka_unit_test(a_rule_may_have_any_amount_or_none),
        cmocka_unit_test(the_longest_list_of_roles_reads_back),
        cmocka_unit_test(a_full_recipe_takes_no_new_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
