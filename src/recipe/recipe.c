/* A recipe's life, its one setter, and the ways to read it back. */
#include "recipe/recipe.h"

#include "base/error.h"
#include "recipe/keys/named_keys.h"
#include "recipe/keys/settings.h"

#include <string.h>

/* Stores a deep copy. False without memory, and the recipe is then as it was. */
static bool keep_settings(migung_recipe *recipe, const mg_settings *settings) {
    mg_settings measured = *settings;
    mg_packer measure = {0};
    mg_settings_pack(&measure, &measured);
    mg_packer packer = {.block = mg_allocate(&recipe->allocator, measure.used, 1)};
    if (!packer.block)
        return false;
    recipe->settings = *settings;
    mg_settings_pack(&packer, &recipe->settings);
    mg_release(&recipe->allocator, recipe->settings_block);
    recipe->settings_block = packer.block;
    return true;
}

migung_recipe *migung_recipe_new(void) {
    return migung_recipe_new_with(NULL);
}

migung_recipe *migung_recipe_new_with(const migung_allocator *allocator) {
    migung_allocator chosen = mg_allocator_or_default(allocator);
    migung_recipe *recipe = mg_allocate_zeroed(&chosen, 1, sizeof *recipe);
    if (!recipe)
        return NULL;
    recipe->allocator = chosen;
    mg_settings_reset(&recipe->settings);
    return recipe;
}

migung_recipe *migung_recipe_copy(const migung_recipe *recipe) {
    migung_recipe *copy = mg_allocate(&recipe->allocator, 1, sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *recipe;
    memset(copy->catalogs, 0, sizeof copy->catalogs);
    copy->settings_block = NULL;
    bool is_whole = !recipe->settings_block || keep_settings(copy, &recipe->settings);
    for (int32_t family = 0; family < MG_FAMILY_COUNT && is_whole; family++)
        is_whole = mg_catalog_copy(&copy->allocator, &copy->catalogs[family],
                                   &recipe->catalogs[family], mg_family_at(family)->pack);
    if (is_whole)
        return copy;
    migung_recipe_free(copy);
    return NULL;
}

void migung_recipe_swap(migung_recipe *a, migung_recipe *b) {
    migung_recipe kept = *a;
    *a = *b;
    *b = kept;
}

void migung_recipe_free(migung_recipe *recipe) {
    if (!recipe)
        return;
    migung_allocator allocator = recipe->allocator;
    for (int32_t family = 0; family < MG_FAMILY_COUNT; family++)
        mg_catalog_free(&allocator, &recipe->catalogs[family]);
    mg_release(&allocator, recipe->settings_block);
    mg_release(&allocator, recipe);
}

static migung_status set_plain_key(migung_recipe *recipe, const mg_option *option, mg_span value,
                                   migung_error *error) {
    mg_settings draft = recipe->settings;
    mg_arena arena = {.allocator = recipe->allocator};
    migung_status status =
        mg_field_read(&option->about, value, &arena, mg_setting_to_write(&draft, option), error);
    if (status == MIGUNG_OK && !mg_field_points(option->about.type))
        recipe->settings = draft;
    else if (status == MIGUNG_OK && !keep_settings(recipe, &draft))
        status = mg_fail_no_memory(error);
    mg_arena_clear(&arena);
    return status;
}

migung_status migung_recipe_set(migung_recipe *recipe, const char *key, const char *value,
                                migung_error *error) {
    mg_span name = mg_span_trimmed(mg_span_of(key));
    int32_t index = mg_option_find(name);
    if (index == MIGUNG_NONE) {
        mg_named_key named;
        migung_status status = mg_named_key_read(name, &named, error);
        return status == MIGUNG_OK ? mg_named_set(recipe, &named, mg_span_of(value), error)
                                   : status;
    }
    return set_plain_key(recipe, mg_option_at(index), mg_span_of(value), error);
}

int32_t migung_recipe_get(const migung_recipe *recipe, const char *key, char *buffer,
                          size_t capacity) {
    mg_text text = mg_text_over(buffer, capacity);
    mg_span name = mg_span_trimmed(mg_span_of(key));
    int32_t index = mg_option_find(name);
    mg_named_key named;
    mg_spelling spelling;
    if (index != MIGUNG_NONE)
        mg_text_append(&text, mg_setting_spell(&recipe->settings, mg_option_at(index), &spelling));
    else if (mg_named_key_read(name, &named, NULL) != MIGUNG_OK ||
             !mg_named_get(recipe, &named, &text))
        return MIGUNG_NONE;
    return (int32_t)text.length;
}

migung_status migung_recipe_visit(const migung_recipe *recipe, migung_keys which,
                                  migung_key_visitor visitor, void *context) {
    migung_status status = MIGUNG_OK;
    for (int32_t index = 0; index < MG_OPTION_COUNT && status == MIGUNG_OK; index++) {
        const mg_option *option = mg_option_at(index);
        if (which == MIGUNG_KEYS_CHANGED && mg_setting_is_default(&recipe->settings, option))
            continue;
        mg_spelling spelling;
        status = visitor(context, option->about.key,
                         mg_setting_spell(&recipe->settings, option, &spelling));
    }
    return status == MIGUNG_OK ? mg_named_visit(recipe, which, visitor, context) : status;
}
