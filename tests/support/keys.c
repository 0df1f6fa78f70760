#include "keys.h"

#include <stdlib.h>

void set_key(migung_recipe *recipe, const char *key, const char *value) {
    migung_error error;
    if (migung_recipe_set(recipe, key, value, &error) != MIGUNG_OK)
        fail_msg("%s", error.message);
}

void assert_key_reads_back(const char *key, const char *value, const char *canonical) {
    migung_recipe *recipe = migung_recipe_new();
    set_key(recipe, key, value);
    assert_recipe_value(recipe, key, canonical);
    set_key(recipe, key, canonical);
    assert_recipe_value(recipe, key, canonical);
    migung_recipe_free(recipe);
}

migung_error assert_key_refused(const char *key, const char *value, const char *cause) {
    migung_error error;
    migung_recipe *recipe = migung_recipe_new();
    assert_int_equal(migung_recipe_set(recipe, key, value, NULL), MIGUNG_BAD_INPUT);
    assert_int_equal(migung_recipe_set(recipe, key, value, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, error.key);
    assert_contains(error.message, cause);
    assert_int_equal(migung_recipe_code(recipe, NULL, 0), 0);
    migung_recipe_free(recipe);
    return error;
}

void assert_code_validates(const char *code) {
    migung_error error;
    migung_recipe *recipe = recipe_of(code);
    if (migung_recipe_validate(recipe, &error) != MIGUNG_OK)
        fail_msg("%s", error.message);
    migung_recipe_free(recipe);
}

void assert_code_clashes(const char *code, migung_status status, const char *key,
                         const char *cause) {
    migung_error error;
    migung_recipe *recipe = recipe_of(code);
    assert_int_equal(migung_recipe_validate(recipe, NULL), status);
    assert_int_equal(migung_recipe_validate(recipe, &error), status);
    assert_string_equal(error.key, key);
    assert_contains(error.message, cause);
    migung_recipe_free(recipe);
}

char *code_of_recipe(const migung_recipe *recipe) {
    size_t size = (size_t)migung_recipe_code(recipe, NULL, 0) + 1;
    char *code = malloc(size);
    assert_non_null(code);
    migung_recipe_code(recipe, code, size);
    return code;
}
