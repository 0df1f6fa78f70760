/* Migung: reading and judging a recipe, which a script holds as its code. */
#include "classes.h"

#include <stdlib.h>

migung_recipe *gd_recipe_of(const char *code, migung_error *error) {
    migung_recipe *recipe = migung_recipe_new();
    if (!recipe) {
        gd_no_memory(error);
        return NULL;
    }
    if (migung_recipe_set_code(recipe, code, error) == MIGUNG_OK)
        return recipe;
    migung_recipe_free(recipe);
    return NULL;
}

gd_value gd_recipe_code(const migung_recipe *recipe, migung_error *error) {
    const int32_t length = migung_recipe_code(recipe, NULL, 0);
    char *code = length < 0 ? NULL : malloc((size_t)length + 1);
    if (!code) {
        gd_no_memory(error);
        return gd_null();
    }
    migung_recipe_code(recipe, code, (size_t)length + 1);
    const gd_value value = gd_text(code);
    free(code);
    return value;
}

static migung_status add_value(void *record, const char *key, const char *value) {
    gd_put(record, key, gd_text(value));
    return MIGUNG_OK;
}

static gd_value list_values(const gd_call *call, migung_keys which) {
    migung_recipe *recipe = gd_recipe_of(call->args[0].text, call->error);
    gd_value record = gd_new(GD_RECORD);
    if (recipe && migung_recipe_visit(recipe, which, add_value, &record) != MIGUNG_OK)
        gd_no_memory(call->error);
    migung_recipe_free(recipe);
    return record;
}

static gd_value get_values(const gd_call *call) {
    return list_values(call, MIGUNG_KEYS_ALL);
}

static gd_value get_changed_values(const gd_call *call) {
    return list_values(call, MIGUNG_KEYS_CHANGED);
}

static gd_value set_value(const gd_call *call) {
    const gd_argument *args = call->args;
    migung_recipe *recipe = gd_recipe_of(args[0].text, call->error);
    gd_value code = gd_null();
    if (recipe && migung_recipe_set(recipe, args[1].text, args[2].text, call->error) == MIGUNG_OK)
        code = gd_recipe_code(recipe, call->error);
    migung_recipe_free(recipe);
    return code;
}

static gd_value normalize_code(const gd_call *call) {
    migung_recipe *recipe = gd_recipe_of(call->args[0].text, call->error);
    const gd_value code = recipe ? gd_recipe_code(recipe, call->error) : gd_null();
    migung_recipe_free(recipe);
    return code;
}

static gd_value validate(const gd_call *call) {
    migung_error fault;
    migung_recipe *recipe = gd_recipe_of(call->args[0].text, &fault);
    const bool valid = recipe && migung_recipe_validate(recipe, &fault) == MIGUNG_OK;
    migung_recipe_free(recipe);
    return valid ? gd_null() : gd_error_value(&fault, call->error);
}

typedef struct warning_list {
    gd_value list;
    migung_error *error;
} warning_list;

static void add_warning(void *context, const migung_error *warning) {
    warning_list *warnings = context;
    gd_push(&warnings->list, gd_error_value(warning, warnings->error));
}

static gd_value get_warnings(const gd_call *call) {
    migung_recipe *recipe = gd_recipe_of(call->args[0].text, call->error);
    warning_list warnings = {gd_new(GD_ERRORS), call->error};
    if (recipe)
        migung_recipe_warnings(recipe, add_warning, &warnings);
    migung_recipe_free(recipe);
    return warnings.list;
}

#define CODE GD_ARG("code", GD_TEXT)

const gd_method gd_recipe_methods[] = {
    {"get_values", get_values, GD_STATIC, GD_RECORD, {CODE}},
    {"get_changed_values", get_changed_values, GD_STATIC, GD_RECORD, {CODE}},
    {"set_value",
     set_value,
     GD_STATIC,
     GD_TEXT,
     {CODE, GD_ARG("key", GD_TEXT), GD_ARG("value", GD_TEXT)}},
    {"normalize_code", normalize_code, GD_STATIC, GD_TEXT, {CODE}},
    {"validate", validate, GD_STATIC, GD_ERROR, {CODE}},
    {"get_warnings", get_warnings, GD_STATIC, GD_ERRORS, {CODE}},
    {0},
};
