/* The option table, the setter, recipe codes and seeds. */
#include "support/recipes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void defaults_are_canonical_and_in_range(void **state) {
    (void)state;
    migung_recipe *recipe = migung_recipe_new();
    for (int32_t i = 0; i < migung_option_count(); i++) {
        const migung_option *option = migung_option_at(i);
        assert_recipe_value(recipe, option->key, option->default_value);
        assert_int_equal(migung_recipe_set(recipe, option->key, option->default_value, NULL), 0);
    }
    assert_int_equal(migung_recipe_code(recipe, NULL, 0), 0);
    assert_int_equal(migung_recipe_validate(recipe, NULL), MIGUNG_OK);
    assert_null(migung_option_at(-1));
    assert_null(migung_option_at(migung_option_count()));
    migung_recipe_free(recipe);
}

static void spellings_become_canonical(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"map.width", " +3\r\n", "3"},      {" map.width ", "080.0", "80"},
        {"split.range", ".5", "0.5"},       {"split.range", "1.", "1"},
        {"split.range", "1.25000", "1.25"}, {"split.range", "0.007", "0.007"},
        {"split.range", "-0", "0"},         {"split.balanced", "FALSE", "false"},
        {"split.balanced", "True", "true"}, {"split.balanced", "no", "false"},
        {"split.balanced", "yes", "true"},  {"split.balanced", "Off", "false"},
        {"split.balanced", "on", "true"},   {"rooms.count", "8, 10 ,0", "8,10,0"},
        {"rooms.count", "[4, 5]", "4,5"},   {"rooms.count_per_floor", "-2", "-2"},
    };
    migung_recipe *recipe = migung_recipe_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(migung_recipe_set(recipe, cases[i][0], cases[i][1], NULL), MIGUNG_OK);
        assert_recipe_value(recipe, cases[i][0], cases[i][2]);
    }
    migung_recipe_free(recipe);
}

static void mistakes_are_named_and_change_nothing(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"map.width", "0", "from 1 to 8192"},
        {"map.width", "18446744073709551696", "from 1 to 8192"},
        {"map.width", "", "has no value"},
        {"map.width", "8.5", "without a point"},
        {"map.width", "1.000", "without a point"},
        {"map.width", "1,000", "without commas"},
        {"map.width", "1e3", "exponent"},
        {"map.width", "80 tiles", "follows the number"},
        {"map.width", "a\n\xFF", "\"a\\x0A\\xFF\""},
        {"corridors.loops", "0,5", "not a comma"},
        {"corridors.loops", "50%", "not a percentage"},
        {"corridors.loops", "0.1234", "three decimals"},
        {"corridors.loops", "1.001", "from 0 to 1"},
        {"corridors.loops", ".", "from 0 to 1"},
        {"split.balanced", "maybe", "true or false"},
        {"rooms.count", "8,,3", "entry is empty"},
        {"rooms.count", "1,000", "thousands"},
        {"rooms.count", "8,-1", "from 0 to"},
        {"map.widht", "9", "key is map.width"},
        {"room.count", "9", "key is rooms.count"},
        {"Split.Min-Height", "9", "key is split.min_height"},
        {"rooms.loops", "0", "key is corridors.loops"},
        {"map", "9", "map.width, map.height"},
        {"seed", "9", "beside the recipe"},
    };
    migung_recipe *recipe = migung_recipe_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        migung_error error;
        assert_int_equal(migung_recipe_set(recipe, cases[i][0], cases[i][1], &error),
                         MIGUNG_BAD_INPUT);
        assert_string_equal(error.key, cases[i][0]);
        assert_contains(error.message, cases[i][2]);
        assert_recipe_is(recipe, "");
    }
    migung_recipe_free(recipe);
}

static void a_list_holds_one_entry_a_floor(void **state) {
    (void)state;
    char list[4096] = "10000000";
    for (int i = 1; i < 256; i++)
        snprintf(list + strlen(list), 16, ",10000000");
    migung_recipe *recipe = migung_recipe_new();
    assert_int_equal(migung_recipe_set(recipe, "rooms.count", list, NULL), MIGUNG_OK);
    assert_int_equal(migung_recipe_code(recipe, NULL, 0), strlen("rooms.count=") + strlen(list));
    snprintf(list + strlen(list), 16, ",1");
    assert_int_equal(migung_recipe_set(recipe, "rooms.count", list, NULL), MIGUNG_BAD_INPUT);
    migung_recipe_free(recipe);
}

static void getters_cut_like_snprintf(void **state) {
    (void)state;
    migung_recipe *recipe = recipe_of("rooms.count=8,3&map.width=1234");
    char text[64];
    assert_int_equal(migung_recipe_get(recipe, "map.width", text, 3), 4);
    assert_string_equal(text, "12");
    assert_int_equal(migung_recipe_get(recipe, "map", text, sizeof text), MIGUNG_NONE);
    assert_int_equal(migung_recipe_code(recipe, text, 4), 30);
    assert_string_equal(text, "map");
    migung_recipe_code(recipe, text, sizeof text);
    assert_string_equal(text, "map.width=1234&rooms.count=8,3");
    migung_recipe_free(recipe);
}

static void set_at_random(migung_recipe *recipe, const migung_option *option, uint64_t *random) {
    char value[32];
    int32_t number = roll(random, option->min, option->max);
    if (option->type == MIGUNG_OPTION_FRACTION)
        snprintf(value, sizeof value, "%d.%03d", number / 1000, number % 1000);
    else if (option->type == MIGUNG_OPTION_POINT)
        snprintf(value, sizeof value, "%d,%d", number, roll(random, option->min, option->max));
    else if (option->type == MIGUNG_OPTION_MASK)
        snprintf(value, sizeof value, "%s", number % 2 ? "._\n.." : "");
    else if (option->type == MIGUNG_OPTION_CHOICE)
        snprintf(value, sizeof value, "%s",
                 roll(random, 0, 1) ? strrchr(option->choices, ',') + 1 : option->default_value);
    else
        snprintf(value, sizeof value, "%d", number);
    assert_int_equal(migung_recipe_set(recipe, option->key, value, NULL), MIGUNG_OK);
}

static void codes_round_trip(void **state) {
    (void)state;
    uint64_t random = 1;
    for (int round = 0; round < 1000; round++) {
        migung_recipe *recipe = migung_recipe_new();
        for (int n = roll(&random, 0, 40); n > 0; n--) {
            int32_t index = roll(&random, 0, migung_option_count() - 1);
            set_at_random(recipe, migung_option_at(index), &random);
        }
        char code[2048];
        assert_true(migung_recipe_code(recipe, code, sizeof code) < (int32_t)sizeof code);
        assert_recipe_is(recipe, code);
        migung_status status = migung_recipe_validate(recipe, NULL);
        assert_true(status == MIGUNG_OK || status == MIGUNG_NO_FIT);
        migung_recipe_free(recipe);
    }
}

static void codes_are_read_as_pasted(void **state) {
    (void)state;
    migung_recipe *recipe = recipe_of("map.width=61&rooms.count=8,3");
    assert_recipe_is(recipe, "?map.width=61&rooms.count=8%2c3");
    assert_recipe_is(recipe, " #rooms%2Ecount=8,3&&map.width=61&\r\n");
    assert_recipe_is(recipe, "\xEF\xBB\xBFrooms.count=8,3&map.width=61\n");
    migung_recipe_free(recipe);
}

static void a_bad_code_gives_its_column_and_sets_nothing(void **state) {
    (void)state;
    static const struct {
        const char *code;
        int32_t column;
        const char *cause;
    } cases[] = {
        {"map.width=61&map.height=0", 25, "from 1 to 8192"},
        {"map.width=61&map%2Ewidth=61", 14, "given twice"},
        {"?map.width=61&map.heigt=9", 15, "map.height"},
        {"map.width=61&oops", 14, "has no \"=\""},
        {"map.width=6%", 12, "hexadecimal"},
        {"map.width=6%3", 12, "hexadecimal"},
        {"map.width=6%001", 12, "%00"},
        {"map.width=%C0%80", 11, "not UTF-8"},
        {"map.width=%ED%A0%80", 11, "not UTF-8"},
        {"미궁%=1", 3, "hexadecimal"},
    };
    migung_recipe *recipe = migung_recipe_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        migung_error error;
        assert_int_equal(migung_recipe_set_code(recipe, cases[i].code, NULL), MIGUNG_BAD_INPUT);
        assert_int_equal(migung_recipe_set_code(recipe, cases[i].code, &error), MIGUNG_BAD_INPUT);
        assert_contains(error.message, cases[i].cause);
        assert_int_equal(error.column, cases[i].column);
        assert_recipe_is(recipe, "");
    }
    migung_recipe_free(recipe);
}

static void *allocate_while_allowed(void *context, size_t size) {
    int *allowed = context;
    return (*allowed)-- == 0 ? NULL : malloc(size);
}

static void release_plainly(void *context, void *memory) {
    (void)context;
    free(memory);
}

static void running_out_of_memory_sets_nothing(void **state) {
    (void)state;
    int allowed = 0;
    migung_allocator allocator = {allocate_while_allowed, release_plainly, &allowed};
    assert_null(migung_recipe_new_with(&allocator));
    migung_recipe *recipe = migung_recipe_new_with(&allocator);
    for (int failing = 0;; failing++) {
        allowed = failing;
        migung_status status = migung_recipe_set_code(recipe, "map.width=61", NULL);
        if (allowed >= 0)
            break;
        assert_int_equal(status, MIGUNG_NO_MEMORY);
        assert_recipe_is(recipe, "");
    }
    assert_recipe_value(recipe, "map.width", "61");
    migung_recipe_free(recipe);
}

static void seeds_span_64_bits(void **state) {
    (void)state;
    static const char *const wrong[] = {"", "-1", "1.0", "0x10", "18446744073709551616"};
    uint64_t seed = 0;
    assert_int_equal(migung_seed_parse(" 18446744073709551615\n", &seed, NULL), MIGUNG_OK);
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(migung_seed_parse(wrong[i], &seed, NULL), MIGUNG_BAD_INPUT);
    assert_true(seed == UINT64_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_are_canonical_and_in_range),
        cmocka_unit_test(spellings_become_canonical),
        cmocka_unit_test(mistakes_are_named_and_change_nothing),
        cmocka_unit_test(a_list_holds_one_entry_a_floor),
        cmocka_unit_test(getters_cut_like_snprintf),
        cmocka_unit_test(codes_round_trip),
        cmocka_unit_test(codes_are_read_as_pasted),
        cmocka_unit_test(a_bad_code_gives_its_column_and_sets_nothing),
        cmocka_unit_test(running_out_of_memory_sets_nothing),
        cmocka_unit_test(seeds_span_64_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
