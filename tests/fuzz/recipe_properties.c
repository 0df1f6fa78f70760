/* What holds for every recipe. */
#include "fuzz.h"

#include <string.h>

char *code_of(const migung_recipe *recipe) {
    size_t length = (size_t)migung_recipe_code(recipe, NULL, 0);
    char *code = g_malloc(length + 1);
    migung_recipe_code(recipe, code, length + 1);
    REQUIRE_OF(strlen(code) == length, code);
    return code;
}

char *value_of(const migung_recipe *recipe, const char *key) {
    int32_t length = migung_recipe_get(recipe, key, NULL, 0);
    if (length == MIGUNG_NONE)
        return NULL;
    char *value = g_malloc((size_t)length + 1);
    migung_recipe_get(recipe, key, value, (size_t)length + 1);
    REQUIRE_OF(strlen(value) == (size_t)length, value);
    return value;
}

void require_code(const migung_recipe *recipe, const char *code) {
    g_autofree char *actual = code_of(recipe);
    REQUIRE_OF(strcmp(actual, code) == 0, g_strconcat(code, "\n", actual, NULL));
}

static migung_status copy_key(void *recipe, const char *key, const char *value) {
    REQUIRE_OF(g_utf8_validate(key, -1, NULL), key);
    REQUIRE_OF(g_utf8_validate(value, -1, NULL), value);
    migung_error error;
    require_ok(migung_recipe_set(recipe, key, value, &error), &error);
    return MIGUNG_OK;
}

void require_round_trips(const migung_recipe *recipe) {
    g_autofree char *code = code_of(recipe);
    for (const char *at = code; *at; at++)
        REQUIRE_OF(g_ascii_isgraph(*at), code);

    migung_error error;
    migung_recipe *decoded = migung_recipe_new();
    require_ok(migung_recipe_set_code(decoded, code, &error), &error);
    require_code(decoded, code);
    migung_recipe_free(decoded);

    migung_recipe *visited = migung_recipe_new();
    REQUIRE(migung_recipe_visit(recipe, MIGUNG_KEYS_ALL, copy_key, visited) == MIGUNG_OK);
    require_code(visited, code);
    migung_recipe_free(visited);
}

bool try_setting(migung_recipe *recipe, const char *key, const char *value) {
    g_autofree char *before = code_of(recipe);
    migung_error error;
    migung_status status = migung_recipe_set(recipe, key, value, &error);
    if (status == MIGUNG_OK)
        return true;
    require_refusal(status, &error);
    REQUIRE_OF(status == MIGUNG_BAD_INPUT, error.message);
    require_code(recipe, before);
    return false;
}

static void require_sound_twice(const migung_dungeon *dungeon, const migung_recipe *recipe) {
    migung_error error;
    require_ok(migung_recipe_validate(recipe, &error), &error);
    migung_status checked = migung_check(dungeon, NULL, NULL, &error);
    REQUIRE_OF(checked == MIGUNG_OK, g_strconcat(error.message, "\n", code_of(recipe), NULL));
    REQUIRE(require_fair_walk(dungeon));

    migung_dungeon *again;
    require_ok(migung_generate(recipe, migung_dungeon_seed(dungeon), &again, &error), &error);
    REQUIRE(migung_dungeon_hash(again) == migung_dungeon_hash(dungeon));
    migung_dungeon_free(again);
}

void require_sound_or_refused(const migung_recipe *recipe, uint64_t seed) {
    migung_dungeon *dungeon;
    migung_error error;
    migung_status status = migung_generate(recipe, seed, &dungeon, &error);
    if (status == MIGUNG_OK) {
        require_sound_twice(dungeon, recipe);
        migung_dungeon_free(dungeon);
        return;
    }
    require_refusal(status, &error);
    REQUIRE_OF(!dungeon && status != MIGUNG_UNSOUND, error.message);
    g_autofree char *value_at_fault = value_of(recipe, error.key);
    REQUIRE_OF(value_at_fault, error.message);
    REQUIRE_OF(strstr(error.message, error.key), error.message);
}
