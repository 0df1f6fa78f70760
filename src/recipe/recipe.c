/* A recipe's life, its one setter, and the ways to read it back. */
#include "recipe/recipe.h"

#include "recipe/keys/named_keys.h"
#include "recipe/keys/options.h"
#include "recipe/values/value.h"

#include <string.h>

enum {
    LONGEST_VALUE_BYTES = MG_MOST_FLOORS * sizeof "10000000" /* a full rooms.count */
};

static bool option_is_list(const mg_option *option) {
    return option->about.type == MIGUNG_OPTION_INTEGER_LIST;
}

static void *field_to_write(migung_recipe *recipe, const mg_option *option) {
    return (char *)recipe + option->offset;
}

static const void *field_to_read(const migung_recipe *recipe, const mg_option *option) {
    return (const char *)recipe + option->offset;
}

static void reset_field(migung_recipe *recipe, const mg_option *option) {
    void *field = field_to_write(recipe, option);
    if (option_is_list(option))
        *(mg_count_list *)field = (mg_count_list){1, {option->default_number}};
    else if (option->about.type == MIGUNG_OPTION_POINT)
        *(mg_point *)field = (mg_point){MIGUNG_NONE, MIGUNG_NONE};
    else
        *(int32_t *)field = option->default_number;
}

static bool field_is_default(const migung_recipe *recipe, const mg_option *option) {
    const void *field = field_to_read(recipe, option);
    if (!option_is_list(option))
        return *(const int32_t *)field == option->default_number;
    const mg_count_list *list = field;
    return list->length == 1 && list->entries[0] == option->default_number;
}

static void spell_field(mg_text *text, const migung_recipe *recipe, const mg_option *option) {
    const void *field = field_to_read(recipe, option);
    if (option_is_list(option))
        mg_list_write(text, field);
    else if (option->about.type == MIGUNG_OPTION_POINT)
        mg_point_write(text, *(const mg_point *)field);
    else
        mg_value_write(text, &option->about, *(const int32_t *)field);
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
    for (int32_t index = 0; index < MG_OPTION_COUNT; index++)
        reset_field(recipe, mg_option_at(index));
    return recipe;
}

migung_recipe *migung_recipe_copy(const migung_recipe *recipe) {
    migung_recipe *copy = mg_allocate(&recipe->allocator, 1, sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *recipe;
    memset(copy->catalogs, 0, sizeof copy->catalogs);
    for (int32_t family = 0; family < MG_FAMILY_COUNT; family++) {
        if (!mg_catalog_copy(&copy->allocator, &copy->catalogs[family], &recipe->catalogs[family],
                             mg_family_at(family)->pack)) {
            migung_recipe_free(copy);
            return NULL;
        }
    }
    return copy;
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
    mg_release(&allocator, recipe);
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
    const mg_option *option = mg_option_at(index);
    void *field = field_to_write(recipe, option);
    if (option_is_list(option))
        return mg_list_read(&option->about, mg_span_of(value), field, error);
    if (option->about.type == MIGUNG_OPTION_POINT)
        return mg_point_read(&option->about, mg_span_of(value), field, error);
    return mg_value_read(&option->about, mg_span_of(value), field, error);
}

int32_t migung_recipe_get(const migung_recipe *recipe, const char *key, char *buffer,
                          size_t capacity) {
    mg_text text = mg_text_over(buffer, capacity);
    mg_span name = mg_span_trimmed(mg_span_of(key));
    int32_t index = mg_option_find(name);
    mg_named_key named;
    if (index != MIGUNG_NONE)
        spell_field(&text, recipe, mg_option_at(index));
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
        if (which == MIGUNG_KEYS_CHANGED && field_is_default(recipe, option))
            continue;
        char value[LONGEST_VALUE_BYTES];
        mg_text text = mg_text_over(value, sizeof value);
        spell_field(&text, recipe, option);
        status = visitor(context, option->about.key, value);
    }
    return status == MIGUNG_OK ? mg_named_visit(recipe, which, visitor, context) : status;
}

int32_t mg_rooms_wanted(const migung_recipe *recipe, int32_t floor) {
    const mg_count_list *list = &recipe->rooms_count;
    int32_t last = list->length - 1;
    if (floor <= last)
        return list->entries[floor];
    if (list->entries[last] == 0)
        return 0;
    return list->entries[last] + (floor - last) * recipe->settings.rooms_count_per_floor;
}

mg_floor_keys mg_keys_of_floor(const migung_recipe *recipe, int32_t floor) {
    return (mg_floor_keys){recipe->settings, mg_rooms_wanted(recipe, floor)};
}
