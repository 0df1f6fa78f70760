/* What a recipe is warned of, and what a refusal says of its cause. */
#include "support/inspect.h"
#include "support/recipes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HUT "prefab.hut.map=%23%23%23%23%0A%23..%23%0A%23%23%23%23"

static void keep_warning(void *context, const migung_error *warning) {
    *(migung_error *)context = *warning;
}

static void each_slip_is_named_with_its_cure(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"spawn.rat.per_room=1&spawn.rat.roles=tresure", "spawn.rat.roles", "one is treasure"},
        {"spawn.rat.per_room=1&spawn.rat.roles=exit,Boss", "spawn.rat.roles", "one is boss"},
        {"spawn.rat.per_room=1&spawn.rat.roles=all", "spawn.rat.roles", "leave the key out"},
        {"spawn.rat.per_room=1&spawn.rat.roles=none", "spawn.rat.roles", "floors to none"},
        {HUT "&prefab.hut.role=shop&spawn.rat.count=1&spawn.rat.roles=shp", "spawn.rat.roles",
         "one is shop"},
        {HUT "&prefab.hut.role=Boss", "prefab.hut.role", "one is boss"},
        {HUT "&prefab.hut.role=treasur", "prefab.hut.role", "one is treasure"},
        {HUT "&prefab.hut.markers.A=altar", "prefab.hut.markers.A", "has no A"},
        {"spawn.rat.place=wall", "spawn.rat.count", "places nothing"},
        {"rooms.count_per_floor=2", "rooms.count_per_floor", "rooms.count is 0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        migung_recipe *recipe = recipe_of(cases[i][0]);
        migung_error warning;
        assert_int_equal(migung_recipe_warnings(recipe, keep_warning, &warning), 1);
        assert_int_equal(warning.status, MIGUNG_OK);
        assert_string_equal(warning.key, cases[i][1]);
        assert_contains(warning.message, cases[i][2]);
        assert_int_equal(migung_recipe_validate(recipe, NULL), MIGUNG_OK);
        migung_recipe_free(recipe);
    }
}

static void assert_no_warning(const char *code) {
    migung_recipe *recipe = recipe_of(code);
    migung_error warning;
    if (migung_recipe_warnings(recipe, keep_warning, &warning) > 0)
        fail_msg("%s: %s", code, warning.message);
    migung_recipe_free(recipe);
}

static void presets_and_meant_recipes_draw_none(void **state) {
    (void)state;
    assert_no_warning("spawn.rat.count=0");
    assert_no_warning(HUT "&prefab.hut.role=moss&spawn.rat.count=1&spawn.rat.roles=moss");
    for (int32_t i = 0; i < migung_preset_count(); i++) {
        char code[64];
        snprintf(code, sizeof code, "preset=%s", migung_preset_at(i)->name);
        assert_no_warning(code);
    }
}

static void a_count_of_zero_places_nothing(void **state) {
    (void)state;
    migung_dungeon *with = sound_dungeon_of("spawn.rat.count=0", 7);
    migung_dungeon *without = sound_dungeon_of("", 7);
    assert_int_equal(migung_dungeon_hash(with), migung_dungeon_hash(without));
    migung_dungeon_free(with);
    migung_dungeon_free(without);
}

static void a_refusal_gives_the_best_attempt(void **state) {
    (void)state;
    migung_error error = refusal_of("rooms.count=35", 1);
    assert_contains(error.message, "cut into only");
    int leaves =
        (int)strtol(strstr(error.message, "cut into only") + strlen("cut into only"), NULL, 10);
    char code[32];
    snprintf(code, sizeof code, "rooms.count=%d", leaves);
    migung_dungeon_free(sound_dungeon_of(code, 1));
    snprintf(code, sizeof code, "rooms.count=%d", leaves + 1);
    assert_string_equal(refusal_of(code, 1).key, "rooms.count");
}

static void a_refusal_over_locks_names_a_large_prefab(void **state) {
    (void)state;
    char code[4096] =
        "map.width=36&map.height=30&locks.count=4&prefab.arena.min=1&prefab.arena.map=";
    char *at = code + strlen(code);
    for (int y = 0; y < 24; y++) {
        for (int x = 0; x < 24; x++)
            *at++ = x % 23 == 0 || y % 23 == 0 ? '#' : '.';
        *at++ = '\n';
    }
    migung_error error = refusal_of(code, 1);
    assert_string_equal(error.key, "locks.count");
    assert_contains(error.message, "prefab.arena.min");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_slip_is_named_with_its_cure),
        cmocka_unit_test(presets_and_meant_recipes_draw_none),
        cmocka_unit_test(a_count_of_zero_places_nothing),
        cmocka_unit_test(a_refusal_gives_the_best_attempt),
        cmocka_unit_test(a_refusal_over_locks_names_a_large_prefab),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
