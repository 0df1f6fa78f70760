/* Titles and notes: text that a recipe carries, and that changes no dungeon. */
#include "support/recipes.h"

#include <stdio.h>
#include <string.h>

static const char *const text_keys[] = {"title", "prefab.chapel.title", "prefab.chapel.note",
                                        "flow.a.note.방"};

static void text_has_one_spelling_and_survives_a_code(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(text_keys); i++) {
        migung_recipe *recipe = recipe_of("");
        assert_int_equal(
            migung_recipe_set(recipe, text_keys[i], " 용의 \"굴\" & 100%s\r\na.b\t<c>\r\n", NULL),
            MIGUNG_OK);
        assert_recipe_value(recipe, text_keys[i], "용의 \"굴\" & 100%s\na.b <c>");
        char code[512];
        migung_recipe_code(recipe, code, sizeof code);
        migung_recipe *again = recipe_of(code);
        assert_recipe_value(again, text_keys[i], "용의 \"굴\" & 100%s\na.b <c>");
        migung_recipe_free(again);
        migung_recipe_free(recipe);
    }
}

static void text_past_its_limit_or_unprintable_is_refused(void **state) {
    (void)state;
    static const size_t limits[] = {200, 200, 4000, 4000};
    migung_recipe *recipe = recipe_of("");
    for (size_t i = 0; i < COUNT_OF(text_keys); i++) {
        char text[4002] = "";
        migung_error error;
        memset(text, 'x', limits[i]);
        assert_int_equal(migung_recipe_set(recipe, text_keys[i], text, NULL), MIGUNG_OK);
        text[limits[i]] = 'x';
        assert_int_equal(migung_recipe_set(recipe, text_keys[i], text, &error), MIGUNG_BAD_INPUT);
        assert_contains(error.message, "shorten it");
        assert_string_equal(error.key, text_keys[i]);
        assert_int_equal(migung_recipe_set(recipe, text_keys[i], "a\033[0m", &error),
                         MIGUNG_BAD_INPUT);
        assert_contains(error.message, "control character");
        assert_int_equal(migung_recipe_set(recipe, text_keys[i], "caf\xE9", &error),
                         MIGUNG_BAD_INPUT);
        assert_contains(error.message, "UTF-8");
    }
    migung_recipe_free(recipe);
}

static void a_flows_notes_go_by_id_in_any_order(void **state) {
    (void)state;
    migung_recipe *recipe = recipe_of("flow.a.note.c=3&flow.a.note.a=1&flow.a.note.b=2");
    assert_int_equal(migung_recipe_set(recipe, "flow.a.note.b", "", NULL), MIGUNG_OK);
    assert_int_equal(migung_recipe_set(recipe, "flow.a.note.c", "4", NULL), MIGUNG_OK);
    assert_recipe_is(recipe, "flow.a.note.a=1&flow.a.note.c=4");
    assert_int_equal(migung_recipe_get(recipe, "flow.a.note.b", NULL, 0), MIGUNG_NONE);

    migung_error error;
    assert_int_equal(migung_recipe_set(recipe, "flow.a.note", "x", &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "must end in the id of a room");
    for (int count = 3; count <= 257; count++) {
        char key[32];
        snprintf(key, sizeof key, "flow.a.note.r%d", count);
        assert_int_equal(migung_recipe_set(recipe, key, "x", NULL),
                         count <= 256 ? MIGUNG_OK : MIGUNG_BAD_INPUT);
    }
    migung_recipe_free(recipe);
}

static void a_note_for_no_room_draws_a_warning(void **state) {
    (void)state;
    migung_recipe *recipe = recipe_of("flow.a.map=start --- exit&flow.a.note.exit=x");
    assert_int_equal(migung_recipe_warnings(recipe, NULL, NULL), 0);
    assert_int_equal(migung_recipe_set(recipe, "flow.a.note.exti", "x", NULL), MIGUNG_OK);
    assert_int_equal(migung_recipe_warnings(recipe, NULL, NULL), 1);
    migung_recipe_free(recipe);
}

static void text_changes_no_dungeon(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"preset=crypt", "preset=crypt&title=x"},
        {"preset=ruin", "preset=ruin&prefab.chapel.title=x&prefab.chapel.note=y"},
        {"preset=hub", "preset=hub&flow.hub.note.shop=x"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        migung_dungeon *bare = dungeon_of(pairs[i][0], 3);
        migung_dungeon *noted = dungeon_of(pairs[i][1], 3);
        assert_int_equal(migung_dungeon_hash(bare), migung_dungeon_hash(noted));
        migung_dungeon_free(bare);
        migung_dungeon_free(noted);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_has_one_spelling_and_survives_a_code),
        cmocka_unit_test(text_past_its_limit_or_unprintable_is_refused),
        cmocka_unit_test(a_flows_notes_go_by_id_in_any_order),
        cmocka_unit_test(a_note_for_no_room_draws_a_warning),
        cmocka_unit_test(text_changes_no_dungeon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
