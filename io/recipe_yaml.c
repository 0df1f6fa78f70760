/* Gives the entries of a recipe file to the setter. */
#include "failure.h"
#include "origins.h"

#include <stdlib.h>
#include <string.h>

static bool is_group(const char *key) {
    size_t length = strlen(key);
    for (int32_t index = 0; index < migung_option_count(); index++) {
        const char *real = migung_option_at(index)->key;
        if (strncmp(real, key, length) == 0 && real[length] == '.')
            return true;
    }
    return false;
}

/* A group may be empty, as when its keys are commented out. "$schema" speaks to editors. */
static bool sets_nothing(const mio_entry *entry) {
    return !entry->value || (!*entry->value && is_group(entry->key)) ||
           strcmp(entry->key, "$schema") == 0;
}

static migung_status set_entries(migung_recipe *recipe, const char *path,
                                 const mio_entries *entries, migung_error *error) {
    for (size_t i = 0; i < entries->count; i++) {
        const mio_entry *entry = &entries->items[i];
        if (sets_nothing(entry))
            continue;
        migung_status status = migung_recipe_set(recipe, entry->key, entry->value, error);
        if (status != MIGUNG_OK) {
            bool is_known = migung_recipe_get(recipe, entry->key, NULL, 0) != MIGUNG_NONE;
            mio_place place = is_known ? entry->value_place : entry->key_place;
            mio_locate(error, path, place.line, place.column);
            return status;
        }
    }
    return MIGUNG_OK;
}

static migung_status try_entries(const migung_recipe *recipe, const char *path,
                                 const mio_entries *entries, migung_error *error) {
    migung_recipe *trial = migung_recipe_copy(recipe);
    if (!trial)
        return mio_fail_no_memory(error);
    migung_status status = set_entries(trial, path, entries, error);
    migung_recipe_free(trial);
    return status;
}

static int compare_keys_then_places(const void *left, const void *right) {
    const mio_entry *a = left;
    const mio_entry *b = right;
    int order = strcmp(a->key, b->key);
    if (order == 0)
        order = a->key_place.line - b->key_place.line;
    return order != 0 ? order : a->key_place.column - b->key_place.column;
}

static migung_status refuse_repeat(const char *path, const mio_entry *first,
                                   const mio_entry *second, migung_error *error) {
    mio_fail(error, MIGUNG_BAD_INPUT, "%s is given twice, first on line %d; %s", second->key,
             first->key_place.line, second->value ? "keep one" : "put its keys together");
    mio_locate(error, path, second->key_place.line, second->key_place.column);
    if (error)
        snprintf(error->key, sizeof error->key, "%s", second->key);
    return MIGUNG_BAD_INPUT;
}

static migung_status check_no_repeats(const char *path, const mio_entries *entries,
                                      migung_error *error) {
    if (entries->count < 2)
        return MIGUNG_OK;
    mio_entry *sorted = malloc(entries->count * sizeof *sorted);
    if (!sorted)
        return mio_fail_no_memory(error);
    memcpy(sorted, entries->items, entries->count * sizeof *sorted);
    qsort(sorted, entries->count, sizeof *sorted, compare_keys_then_places);
    migung_status status = MIGUNG_OK;
    for (size_t i = 1; i < entries->count && status == MIGUNG_OK; i++) {
        if (strcmp(sorted[i - 1].key, sorted[i].key) == 0)
            status = refuse_repeat(path, &sorted[i - 1], &sorted[i], error);
    }
    free(sorted);
    return status;
}

migung_status migung_recipe_read(migung_recipe *recipe, const char *path, migung_origins *origins,
                                 migung_error *error) {
    mio_entries entries = {0};
    migung_status status = mio_entries_read(path, &entries, error);
    if (status == MIGUNG_OK)
        status = try_entries(recipe, path, &entries, error);
    if (status == MIGUNG_OK)
        status = check_no_repeats(path, &entries, error);
    if (status == MIGUNG_OK && origins && !mio_origins_add(origins, path, &entries))
        status = mio_fail_no_memory(error);
    /* The setter takes no memory, so what worked on the trial cannot fail halfway here. */
    if (status == MIGUNG_OK)
        status = set_entries(recipe, path, &entries, error);
    mio_entries_free(&entries);
    return status;
}
