/* Gives the entries of a recipe file, and of those that it includes, to the setter. */
#include "common/descriptors.h"
#include "common/failure.h"
#include "yaml/origins.h"
#include "yaml/recipe_keys.h"

#include <stdlib.h>
#include <string.h>

static bool names_preset(const mio_entry *entry) {
    return entry->value && strcmp(entry->key, "preset") == 0;
}

/* A group may be empty, as when its keys are commented out. "$schema" speaks to editors. */
static bool is_for_setter(const mio_entry *entry) {
    if (!entry->value || entry->is_include || names_preset(entry))
        return false;
    return (*entry->value || !mio_key_may_be_empty_group(entry->key)) &&
           strcmp(entry->key, "$schema") != 0;
}

/* As with any key, the last file to name a preset wins. */
static migung_status use_named_preset(migung_recipe *recipe, const mio_recipe_files *files,
                                      migung_error *error) {
    for (size_t index = files->count; index-- > 0;) {
        const mio_recipe_file *file = &files->items[index];
        for (size_t i = 0; i < file->entries.count; i++) {
            const mio_entry *entry = &file->entries.items[i];
            if (!names_preset(entry))
                continue;
            migung_status status = migung_recipe_use_preset(recipe, entry->value, error);
            if (status != MIGUNG_OK)
                mio_locate_value(error, file->path, entry);
            return status;
        }
    }
    return MIGUNG_OK;
}

static migung_status set_entries(migung_recipe *recipe, const mio_recipe_file *file,
                                 migung_error *error) {
    for (size_t i = 0; i < file->entries.count; i++) {
        const mio_entry *entry = &file->entries.items[i];
        if (!is_for_setter(entry))
            continue;
        migung_status status = migung_recipe_set(recipe, entry->key, entry->value, error);
        if (status == MIGUNG_OK)
            continue;
        if (mio_option_of_key(entry->key))
            mio_locate_value(error, file->path, entry);
        else
            mio_locate(error, file->path, entry->key_place.line, entry->key_place.column);
        return status;
    }
    return MIGUNG_OK;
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
        if (!sorted[i - 1].is_include && strcmp(sorted[i - 1].key, sorted[i].key) == 0)
            status = refuse_repeat(path, &sorted[i - 1], &sorted[i], error);
    }
    free(sorted);
    return status;
}

static migung_status apply_files(migung_recipe *recipe, const mio_recipe_files *files,
                                 migung_error *error) {
    migung_status status = use_named_preset(recipe, files, error);
    for (size_t i = 0; i < files->count && status == MIGUNG_OK; i++) {
        const mio_recipe_file *file = &files->items[i];
        status = set_entries(recipe, file, error);
        if (status == MIGUNG_OK)
            status = check_no_repeats(file->path, &file->entries, error);
    }
    return status;
}

static migung_status read_recipe(migung_recipe *recipe, FILE *stream, const char *path,
                                 bool has_folder, migung_origins *origins, migung_error *error) {
    migung_recipe *draft = migung_recipe_copy(recipe);
    if (!draft)
        return mio_fail_no_memory(error);
    mio_recipe_files files = {0};
    migung_status status = mio_recipe_files_read(stream, path, has_folder, &files, error);
    if (status == MIGUNG_OK)
        status = apply_files(draft, &files, error);
    if (status == MIGUNG_OK && origins && !mio_origins_add(origins, &files))
        status = mio_fail_no_memory(error);
    if (status == MIGUNG_OK)
        migung_recipe_swap(recipe, draft);
    mio_recipe_files_free(&files);
    migung_recipe_free(draft);
    return status;
}

migung_status migung_recipe_read(migung_recipe *recipe, const char *path, migung_origins *origins,
                                 migung_error *error) {
    FILE *stream = NULL;
    if (mio_open_to_read(path, &stream, error) != MIGUNG_OK)
        return MIGUNG_IO_FAILED;
    bool has_folder = mio_descriptor_of(path) < 0;
    migung_status status = read_recipe(recipe, stream, path, has_folder, origins, error);
    (void)fclose(stream);
    return status;
}

migung_status migung_recipe_read_stream(migung_recipe *recipe, FILE *stream, const char *name,
                                        migung_origins *origins, migung_error *error) {
    return read_recipe(recipe, stream, name, false, origins, error);
}
