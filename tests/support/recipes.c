#include "recipes.h"

#include <string.h>

void assert_recipe_value(const migung_recipe *recipe, const char *key, const char *expected) {
    char value[4096];
    assert_int_equal(migung_recipe_get(recipe, key, value, sizeof value), strlen(expected));
    assert_string_equal(value, expected);
}

static migung_status compare_value(void *recipe, const char *key, const char *value) {
    assert_recipe_value(recipe, key, value);
    return MIGUNG_OK;
}

void assert_recipe_is(const migung_recipe *recipe, const char *code) {
    migung_recipe *expected = recipe_of(code);
    assert_int_equal(migung_recipe_visit(recipe, MIGUNG_KEYS_ALL, compare_value, expected),
                     MIGUNG_OK);
    migung_recipe_free(expected);
}
