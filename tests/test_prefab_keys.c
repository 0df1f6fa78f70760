/* The keys of prefabs: setting, reading back, copying, and clashes. */
#include "support/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CELL(name) "prefab." name ".map=" CELL_IN_CODE "&"
#define HALL "prefab.a.map=##############%0A#............#%0A##############&prefab.a.min=1&"

static void defaults_are_those_of_the_table(void **state) {
    (void)state;
    migung_recipe *recipe =
        recipe_of(CELL("a") "spawn.a.count=0&tier.a.floors=all&flow.a.weight=1&piece.a.weight=1"
                            "&terrain.a.cost=1");
    assert_null(migung_option_pattern_at(-1));
    assert_null(migung_option_pattern_at(migung_option_pattern_count()));
    for (int32_t index = 0; index < migung_option_pattern_count(); index++) {
        const migung_option *option = migung_option_pattern_at(index);
        if (option->type == MIGUNG_OPTION_DRAWING || option->type == MIGUNG_OPTION_FLOW ||
            strstr(option->key, "LETTER") || strstr(option->key, ".ID"))
            continue;
        if (strstr(option->key, "tier.") && option->type != MIGUNG_OPTION_FLOORS)
            continue; /* unset until the tier sets it */
        char key[64];
        snprintf(key, sizeof key, "%.*s.a%s", (int)strcspn(option->key, "."), option->key,
                 strrchr(option->key, '.'));
        assert_recipe_value(recipe, key, option->default_value);
    }
    assert_int_equal(migung_recipe_get(recipe, "prefab.a.markers.A", NULL, 0), MIGUNG_NONE);
    assert_int_equal(migung_recipe_get(recipe, "prefab.b.min", NULL, 0), MIGUNG_NONE);
    migung_recipe_free(recipe);
}

static void values_have_one_spelling(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"prefab.a.weight", "1000000.0", "1000000"},
        {"prefab.a.weight", ".250", "0.25"},
        {"prefab.a.rotate", "False", "false"},
        {"prefab.a.floors", " 2 .. 5 ", "2..5"},
        {"prefab.a.floors", "[6, 1, 4..5]", "1,4..6"},
        {"prefab.a.floors", "3..256", "3.."},
        {"prefab.a.floors", "1..", "all"},
        {"prefab.a.floors", "None", "none"},
        {"prefab.a.role", " 왕의 방 ", "왕의 방"},
        {"prefab.a.role", "", ""},
        {"prefab.a&b=c%.markers.z", "<altar>", "<altar>"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_key_reads_back(cases[i][0], cases[i][1], cases[i][2]);
}

static void bad_keys_and_values_say_why(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"prefab.a.wieght", "1", "nearest real key is prefab.a.weight"},
        {"prefab.a.marker.A", "x", "nearest real key is prefab.a.markers.LETTER"},
        {"prefabs.a.map", "x", "nearest real key is prefab.NAME.map"},
        {"prefab.v1.2.min", "1", "a name cannot hold a dot"},
        {"prefab", "1", "it holds prefab.NAME.map"},
        {"prefab.a", "1", "is a group of keys"},
        {"prefab..min", "1", "is empty"},
        {"prefab.a\nb.min", "1", "control character"},
        {"prefab.a\xEF\xBF\xBF.min", "1", "control character"},
        {"prefab.a\xEF\xB7\x90.min", "1", "control character"},
        {"prefab.a\xF0\x9F\xBF\xBE.min", "1", "control character"},
        {"prefab.\xFF.min", "1", "not UTF-8"},
        {"prefab.a .min", "1", "ends with a space"},
        {"prefab.a.markers.AB", "x", "one letter"},
        {"prefab.a.markers.1", "x", "one letter"},
        {"prefab.a.markers.A", "exit", "reserved"},
        {"prefab.a.role", "boss,exit", "one role"},
        {"prefab.a.weight", "-1", "from 0 to 1000000"},
        {"prefab.a.floors", "0..2", "from 1 to 1000000"},
        {"prefab.a.floors", "5..2", "rising range"},
        {"prefab.a.floors", "2-5", "such as 2..5"},
        {"prefab.a.floors", "1...3", "such as 2..5"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_key_refused(cases[i][0], cases[i][1], cases[i][2]);
}

static void the_longest_name_fits_an_error(void **state) {
    (void)state;
    char key[256];
    snprintf(key, sizeof key, "spawn.%0128d.count_per_floor", 0);
    migung_error error = assert_key_refused(key, "x", "whole number");
    assert_string_equal(error.key, key);
    snprintf(key, sizeof key, "prefab.%0129d.min", 0);
    assert_key_refused(key, "1", "over 128 bytes");
}

static void order_copies_and_codes_keep_a_recipe(void **state) {
    (void)state;
    const char *pairs[][2] = {
        {"prefab.b.map", "#+#\n#A#\n###"}, {"prefab.b.markers.A", "제단"},
        {"prefab.b.role", "treasure"},     {"prefab.a b.map", "###\n#.#\n###"},
        {"prefab.a.weight", "1"},          {"prefab.가.max", "2"},
        {"spawn.rat.roles", "plain,boss"}, {"spawn.bat.count", "1..2"},
    };
    static const char expected[] =
        "prefab.a.weight=1&prefab.a%20b.map=%23%23%23%0A%23.%23%0A%23%23%23&"
        "prefab.b.map=%23%2B%23%0A%23A%23%0A%23%23%23&prefab.b.role=treasure&"
        "prefab.b.markers.A=%EC%A0%9C%EB%8B%A8&prefab.%EA%B0%80.max=2&"
        "spawn.bat.count=1..2&spawn.rat.roles=boss,plain";
    uint64_t random = 1;
    for (int trial = 0; trial < 50; trial++) {
        migung_recipe *recipe = trial == 0 ? recipe_of(expected) : migung_recipe_new();
        for (int32_t left = COUNT_OF(pairs); trial > 0 && left > 0; left--) {
            const char **pair = pairs[roll(&random, 0, left - 1)];
            const char *chosen[2] = {pair[0], pair[1]};
            memmove((void *)pair, (const void *)pairs[left - 1], sizeof chosen);
            memcpy((void *)pairs[left - 1], (const void *)chosen, sizeof chosen);
            set_key(recipe, chosen[0], chosen[1]);
            migung_recipe *copy = migung_recipe_copy(recipe);
            migung_recipe_free(recipe);
            recipe = copy;
        }
        char *code = code_of_recipe(recipe);
        assert_string_equal(code, expected);
        free(code);
        migung_recipe_free(recipe);
    }
}

static void a_code_gives_each_key_once(void **state) {
    (void)state;
    migung_error error;
    migung_recipe *recipe = migung_recipe_new();
    const char *code = "prefab.a.min=1&prefab.b.min=1&prefab.%61.min=2";
    assert_int_equal(migung_recipe_set_code(recipe, code, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "column 31: prefab.a.min is given twice");
    assert_recipe_is(recipe, "");
    migung_recipe_free(recipe);
}

static void *allocate_rationed(void *context, size_t size) {
    int *left = context;
    return (*left)-- == 0 ? NULL : malloc(size);
}

static void release_rationed(void *context, void *memory) {
    (void)context;
    free(memory);
}

static void running_out_of_memory_changes_nothing(void **state) {
    (void)state;
    static const char before[] = CELL("a") "spawn.rat.roles=boss";
    static const char change[] = CELL("b") "prefab.a.role=boss&spawn.rat.roles=a,b&spawn.b.count=1";
    for (int is_code = 0; is_code < 2; is_code++) {
        migung_status status = MIGUNG_NO_MEMORY;
        for (int ration = 0; status == MIGUNG_NO_MEMORY; ration++) {
            int left = -1;
            migung_allocator allocator = {allocate_rationed, release_rationed, &left};
            migung_recipe *recipe = migung_recipe_new_with(&allocator);
            assert_int_equal(migung_recipe_set_code(recipe, before, NULL), MIGUNG_OK);
            left = ration;
            status = is_code ? migung_recipe_set_code(recipe, change, NULL)
                             : migung_recipe_set(recipe, "prefab.a.map", "#+#\n#.#\n###", NULL);
            assert_int_equal(status, left < 0 ? MIGUNG_NO_MEMORY : MIGUNG_OK);
            if (status != MIGUNG_OK)
                assert_recipe_is(recipe, before);
            migung_recipe_free(recipe);
        }
    }
}

static void what_is_missing_is_named(void **state) {
    (void)state;
    assert_code_clashes("prefab.a.min=1", MIGUNG_BAD_INPUT, "prefab.a.map", "is not set");
    assert_code_clashes("prefab.a.map=%0A_####%0A_#.Q#%0A_####", MIGUNG_BAD_INPUT, "prefab.a.map",
                        "row 3, column 4: the letter Q has no kind");
}

static void counts_that_cannot_be_met_are_refused(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {CELL("a") "prefab.a.min=2&prefab.a.max=1", "prefab.a.min", "prefab.a.max is 1"},
        {CELL("a") "prefab.a.min=2&prefab.a.role=exit", "prefab.a.min", "one such room"},
        {CELL("a")
             CELL("b") "prefab.a.min=1&prefab.b.min=1&prefab.a.role=start&prefab.b.role=start",
         "prefab.b.min", "prefab.a.min each require"},
        {CELL("a") CELL("b") "prefab.a.min=1&prefab.b.min=3&rooms.count=9,3&floors.count=2",
         "prefab.b.min", "floor 2 requires 4 prefabs in all, but has at most 3"},
        {"prefab.a.map=#+#%0A#.#%0A###&prefab.a.role=boss", "prefab.a.role",
         "no tile for the exit"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_code_clashes(cases[i][0], MIGUNG_NO_FIT, cases[i][1], cases[i][2]);
    assert_code_validates(CELL("a") "prefab.a.min=9&prefab.a.floors=2..&rooms.count=3");
}

static void a_required_prefab_must_fit(void **state) {
    (void)state;
    assert_code_validates(HALL "map.width=16&prefab.a.rotate=false");
    assert_code_validates(HALL "map.width=15");
    assert_code_validates(HALL "map.width=15&prefab.a.rotate=false&prefab.a.floors=2");
    assert_code_clashes(HALL "map.width=15&prefab.a.rotate=false", MIGUNG_NO_FIT, "prefab.a.min",
                        "is 14 x 3, which with its margins needs a leaf of 16 x 5, but the map is "
                        "15 x 50");
    assert_code_clashes(HALL "split.min_width=8&split.min_height=8&split.max_size=15",
                        MIGUNG_NO_FIT, "prefab.a.min", "16 x 5, but split.max_size is 15");
}

/* A map that is replaced, or refused, gives its tiles back. */
static void prefabs_have_a_limit_on_their_tiles(void **state) {
    (void)state;
    enum {
        SIDE = 256,
        STRIDE = SIDE + 1,
        FITTING = 64
    };
    static char map[SIDE * STRIDE + 1];
    for (int y = 0; y < SIDE; y++) {
        char *row = &map[(size_t)y * STRIDE];
        memset(row, '#', SIDE);
        if (y > 0 && y < SIDE - 1)
            memset(row + 1, '.', SIDE - 2);
        row[SIDE] = '\n';
    }
    migung_recipe *recipe = migung_recipe_new();
    for (int i = 0; i < FITTING; i++) {
        char key[32];
        (void)snprintf(key, sizeof key, "prefab.p%d.map", i);
        set_key(recipe, key, map);
    }
    migung_error error;
    assert_int_equal(migung_recipe_set_code(recipe, "prefab.a.map=" CELL_IN_CODE, &error),
                     MIGUNG_BAD_INPUT);
    assert_contains(error.message, "prefab.a.map: a recipe may hold 4194304 tiles of prefabs");
    assert_int_equal(migung_recipe_set(recipe, "prefab.a.map", map, NULL), MIGUNG_BAD_INPUT);
    set_key(recipe, "prefab.p0.map", "###\n#.#\n###");
    set_key(recipe, "prefab.a.map", "###\n#.#\n###");
    migung_recipe_free(recipe);
}

static void prefabs_have_a_limit_on_their_number(void **state) {
    (void)state;
    migung_recipe *recipe = migung_recipe_new();
    for (int i = 0; i < 10000; i++) {
        char key[32];
        (void)snprintf(key, sizeof key, "prefab.p%04d.min", i);
        set_key(recipe, key, "0");
    }
    migung_error error;
    assert_int_equal(migung_recipe_set(recipe, "prefab.a.min", "0", &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "prefab.a.min: a recipe may hold 10000 prefabs");
    migung_recipe_free(recipe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_are_those_of_the_table),
        cmocka_unit_test(values_have_one_spelling),
        cmocka_unit_test(bad_keys_and_values_say_why),
        cmocka_unit_test(the_longest_name_fits_an_error),
        cmocka_unit_test(order_copies_and_codes_keep_a_recipe),
        cmocka_unit_test(a_code_gives_each_key_once),
        cmocka_unit_test(running_out_of_memory_changes_nothing),
        cmocka_unit_test(what_is_missing_is_named),
        cmocka_unit_test(counts_that_cannot_be_met_are_refused),
        cmocka_unit_test(a_required_prefab_must_fit),
        cmocka_unit_test(prefabs_have_a_limit_on_their_tiles),
        cmocka_unit_test(prefabs_have_a_limit_on_their_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
