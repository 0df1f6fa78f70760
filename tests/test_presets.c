/* Presets, through the core alone. */
#include "support/recipes.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEDS_A_PRESET = 40,
    MOST_METRICS = 64,
    A_FIFTH = 200 /* in thousandths */
};

static migung_recipe *preset_recipe(const char *name) {
    migung_recipe *recipe = recipe_of("");
    assert_int_equal(migung_recipe_use_preset(recipe, name, NULL), MIGUNG_OK);
    return recipe;
}

static void presets_are_listed_by_name(void **state) {
    (void)state;
    int32_t count = migung_preset_count();
    assert_true(count >= 6);
    assert_null(migung_preset_at(-1));
    assert_null(migung_preset_at(count));
    for (int32_t i = 0; i < count; i++) {
        assert_in_range(strlen(migung_preset_at(i)->help), 10, 80);
        if (i > 0)
            assert_true(strcmp(migung_preset_at(i - 1)->name, migung_preset_at(i)->name) < 0);
    }
}

static void every_preset_gives_sound_dungeons(void **state) {
    (void)state;
    for (int32_t i = 0; i < migung_preset_count(); i++) {
        const char *name = migung_preset_at(i)->name;
        migung_recipe *recipe = preset_recipe(name);
        for (int seed = 0; seed < SEEDS_A_PRESET; seed++) {
            migung_error error;
            migung_dungeon *dungeon = NULL;
            if (migung_generate(recipe, (uint64_t)seed, &dungeon, &error) != MIGUNG_OK ||
                migung_check(dungeon, NULL, NULL, &error) != MIGUNG_OK)
                fail_msg("%s, seed %d: %s", name, seed, error.message);
            migung_dungeon_free(dungeon);
        }
        migung_recipe_free(recipe);
    }
}

static int32_t metric_of(const migung_dungeon *dungeon, const char *name) {
    int32_t values[MOST_METRICS];
    assert_in_range(migung_metric_count(), 1, MOST_METRICS);
    assert_int_equal(migung_measure(dungeon, values, migung_metric_count(), NULL), MIGUNG_OK);
    for (int32_t i = 0; i < migung_metric_count(); i++)
        if (strcmp(migung_metric_at(i)->name, name) == 0)
            return values[i];
    fail_msg("there is no metric %s", name);
    return 0;
}

static void presets_with_flows_are_seldom_walked_twice(void **state) {
    (void)state;
    static const char *const names[] = {"cycles", "hub", "keep"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        migung_recipe *recipe = preset_recipe(names[i]);
        int tedious_seeds = 0;
        for (int seed = 0; seed < SEEDS_A_PRESET; seed++) {
            migung_dungeon *dungeon = NULL;
            assert_int_equal(migung_generate(recipe, (uint64_t)seed, &dungeon, NULL), MIGUNG_OK);
            tedious_seeds += metric_of(dungeon, "backtrack_share") >= A_FIFTH;
            assert_int_equal(metric_of(dungeon, "skippable_bosses"), 0);
            assert_true(metric_of(dungeon, "loops") >= 2);
            migung_dungeon_free(dungeon);
        }
        assert_in_range(tedious_seeds, 0, SEEDS_A_PRESET / 20);
        migung_recipe_free(recipe);
    }
}

static void a_code_applies_its_preset_first(void **state) {
    (void)state;
    migung_recipe *recipe = preset_recipe("crypt");
    assert_int_equal(migung_recipe_set(recipe, "map.width", "99", NULL), MIGUNG_OK);
    assert_recipe_value(recipe, "floors.count", "5");
    assert_recipe_is(recipe, "preset=crypt&map.width=99");
    assert_recipe_is(recipe, "?map.width=99& preset = %63rypt ");
    migung_recipe_free(recipe);
}

static void a_preset_leaves_other_keys_alone(void **state) {
    (void)state;
    migung_recipe *recipe = recipe_of("locks.count=2&map.width=99");
    assert_int_equal(migung_recipe_use_preset(recipe, "classic", NULL), MIGUNG_OK);
    assert_recipe_is(recipe, "preset=classic&locks.count=2");
    migung_recipe_free(recipe);
}

static void mistakes_are_named_and_set_nothing(void **state) {
    (void)state;
    static const struct {
        const char *code, *message;
    } mistakes[] = {
        {"map.width=99&preset=cript", "column 21: unknown preset \"cript\"; the nearest is crypt"},
        {"preset=Temple", "the nearest is temple"},
        {"preset=", "unknown preset \"\""},
        {"preset=crypt&preset=crypt", "column 14: preset is given twice"},
        {"preset=crypt&map.width=0", "map.width"},
        {"preset", "has no \"=\""},
    };
    migung_recipe *recipe = recipe_of("");
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        migung_error error;
        assert_int_equal(migung_recipe_set_code(recipe, mistakes[i].code, &error),
                         MIGUNG_BAD_INPUT);
        assert_contains(error.message, mistakes[i].message);
        assert_recipe_is(recipe, "");
    }
    migung_recipe_free(recipe);
}

static void *allocate_while_allowed(void *allowed, size_t size) {
    return (*(int *)allowed)-- > 0 ? malloc(size) : NULL;
}

static void release_allowed(void *allowed, void *memory) {
    (void)allowed;
    free(memory);
}

static void running_out_of_memory_sets_nothing(void **state) {
    (void)state;
    int allowed = 1000;
    migung_allocator allocator = {allocate_while_allowed, release_allowed, &allowed};
    migung_recipe *recipe = migung_recipe_new_with(&allocator);
    migung_status status = MIGUNG_NO_MEMORY;
    for (int budget = 0; status == MIGUNG_NO_MEMORY; budget++) {
        assert_int_equal(migung_recipe_code(recipe, NULL, 0), 0);
        allowed = budget;
        status = migung_recipe_use_preset(recipe, "halls", NULL);
        allowed = 1000;
    }
    assert_int_equal(status, MIGUNG_OK);
    assert_recipe_is(recipe, "preset=halls");
    migung_recipe_free(recipe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presets_are_listed_by_name),
        cmocka_unit_test(every_preset_gives_sound_dungeons),
        cmocka_unit_test(presets_with_flows_are_seldom_walked_twice),
        cmocka_unit_test(a_code_applies_its_preset_first),
        cmocka_unit_test(a_preset_leaves_other_keys_alone),
        cmocka_unit_test(mistakes_are_named_and_set_nothing),
        cmocka_unit_test(running_out_of_memory_sets_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
