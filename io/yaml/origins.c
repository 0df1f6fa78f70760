#include "yaml/origins.h"

#include "common/failure.h"

#include <stdlib.h>
#include <string.h>

typedef struct origin {
    mio_entry entry; /* with a key of its own, and no value */
    char *path;
    size_t order; /* of setting */
    bool is_forgotten;
} origin;

/* Sorted by key, and each key once. */
struct migung_origins {
    origin *items;
    size_t count;
    size_t ever_added;
    char **includes; /* the paths of included files, whether or not they set a key */
    size_t include_count;
};

static void free_origin(const origin *known) {
    free(known->entry.key);
    free(known->path);
}

static void keep_first(migung_origins *origins, size_t count) {
    while (origins->count > count)
        free_origin(&origins->items[--origins->count]);
}

static void keep_first_includes(migung_origins *origins, size_t count) {
    while (origins->include_count > count)
        free(origins->includes[--origins->include_count]);
}

migung_origins *migung_origins_new(void) {
    return calloc(1, sizeof(migung_origins));
}

void migung_origins_free(migung_origins *origins) {
    if (!origins)
        return;
    keep_first(origins, 0);
    free(origins->items);
    keep_first_includes(origins, 0);
    free((void *)origins->includes);
    free(origins);
}

/* ---- Recording ------------------------------------------------------------------------------ */

static bool append_origins(migung_origins *origins, const mio_recipe_file *file) {
    for (size_t i = 0; i < file->entries.count; i++) {
        origin *added = &origins->items[origins->count++];
        *added = (origin){file->entries.items[i], strdup(file->path), origins->ever_added++, false};
        added->entry.key = strdup(added->entry.key);
        added->entry.value = NULL;
        if (!added->entry.key || !added->path)
            return false;
    }
    return true;
}

static int compare_keys_latest_first(const void *left, const void *right) {
    const origin *a = left;
    const origin *b = right;
    int order = strcmp(a->entry.key, b->entry.key);
    return order != 0 ? order : (a->order < b->order) - (a->order > b->order);
}

static void keep_latest_of_each_key(migung_origins *origins) {
    origin *items = origins->items;
    qsort(items, origins->count, sizeof *items, compare_keys_latest_first);
    size_t kept = 0;
    for (size_t i = 0; i < origins->count; i++) {
        if (kept > 0 && strcmp(items[kept - 1].entry.key, items[i].entry.key) == 0)
            free_origin(&items[i]);
        else
            items[kept++] = items[i];
    }
    origins->count = kept;
}

static bool add_keys(migung_origins *origins, const mio_recipe_files *files) {
    size_t before = origins->count;
    size_t total = before;
    for (size_t i = 0; i < files->count; i++)
        total += files->items[i].entries.count;
    if (total == before)
        return true;
    origin *items = realloc(origins->items, total * sizeof *items);
    if (!items)
        return false;
    origins->items = items;
    for (size_t i = 0; i < files->count; i++) {
        if (!append_origins(origins, &files->items[i])) {
            keep_first(origins, before);
            return false;
        }
    }
    keep_latest_of_each_key(origins);
    return true;
}

static bool add_includes(migung_origins *origins, const mio_recipe_files *files) {
    size_t most = origins->include_count + files->count;
    char **includes = (char **)realloc((void *)origins->includes, most * sizeof *includes);
    if (!includes)
        return false;
    origins->includes = includes;
    for (size_t i = 0; i < files->count; i++) {
        if (!files->items[i].is_included)
            continue;
        char *path = strdup(files->items[i].path);
        if (!path)
            return false;
        includes[origins->include_count++] = path;
    }
    return true;
}

bool mio_origins_add(migung_origins *origins, const mio_recipe_files *files) {
    size_t before = origins->include_count;
    if (add_includes(origins, files) && add_keys(origins, files))
        return true;
    keep_first_includes(origins, before);
    return false;
}

/* ---- Looking up ----------------------------------------------------------------------------- */

int32_t migung_origins_include_count(const migung_origins *origins) {
    return (int32_t)origins->include_count;
}

const char *migung_origins_include_at(const migung_origins *origins, int32_t index) {
    return index >= 0 && (size_t)index < origins->include_count ? origins->includes[index] : NULL;
}

static int compare_key_to_origin(const void *key, const void *known) {
    return strcmp(key, ((const origin *)known)->entry.key);
}

static origin *origin_of(const migung_origins *origins, const char *key) {
    if (origins->count == 0)
        return NULL;
    return bsearch(key, origins->items, origins->count, sizeof(origin), compare_key_to_origin);
}

/* Where a prefab or a spawn rule starts, for an error about a key that it lacks. */
static const origin *origin_of_owner(const migung_origins *origins, const migung_error *error) {
    char owner[sizeof error->key];
    memcpy(owner, error->key, strlen(error->key) + 1);
    char *last_dot = strrchr(owner, '.');
    if (last_dot == strchr(owner, '.'))
        return NULL;
    *last_dot = '\0';
    return origin_of(origins, owner);
}

void migung_origins_forget(migung_origins *origins, const char *key) {
    origin *known = origin_of(origins, key);
    if (known)
        known->is_forgotten = true;
}

/* The core gives a row of a map as the error's line, and starts the message with the key. */
static bool is_about_row(const migung_error *error) {
    size_t length = strlen(error->key);
    return error->line > 0 && strncmp(error->message, error->key, length) == 0 &&
           error->message[length] == ',';
}

/* A flow's message starts "KEY, line 2, column 7: ", which the place in the file makes needless. */
static bool drop_place_in_flow(migung_error *error) {
    char *place = error->message + strlen(error->key);
    char *rest = strchr(place, ':');
    if (!rest || strncmp(place, ", line ", strlen(", line ")) != 0)
        return false;
    memmove(place, rest, strlen(rest) + 1);
    return true;
}

void mio_locate_value(migung_error *error, const char *path, const mio_entry *entry) {
    bool has_row = error && is_about_row(error) && entry->first_row_line > 0;
    if (has_row && entry->first_column > 0 && drop_place_in_flow(error))
        mio_locate(error, path, entry->first_row_line + error->line - 1,
                   entry->first_column + error->column - 1);
    else if (has_row)
        mio_locate(error, path, entry->first_row_line + error->line - 1, 0);
    else
        mio_locate(error, path, entry->value_place.line, entry->value_place.column);
}

void migung_origins_locate(const migung_origins *origins, migung_error *error) {
    if (!error || (error->line > 0 && !is_about_row(error)))
        return;
    const origin *known = origin_of(origins, error->key);
    if (!known)
        known = origin_of_owner(origins, error);
    if (known && !known->is_forgotten)
        mio_locate_value(error, known->path, &known->entry);
}
