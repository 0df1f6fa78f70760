#include "origins.h"

#include "failure.h"

#include <stdlib.h>
#include <string.h>

typedef struct origin {
    char *key;
    char *path;
    mio_place place;
} origin;

/* In the order of setting, so the last record of a key is the one that counts. */
struct migung_origins {
    origin *items;
    size_t count;
};

static void keep_first(migung_origins *origins, size_t count) {
    while (origins->count > count) {
        origin *last = &origins->items[--origins->count];
        free(last->key);
        free(last->path);
    }
}

migung_origins *migung_origins_new(void) {
    return calloc(1, sizeof(migung_origins));
}

void migung_origins_free(migung_origins *origins) {
    if (!origins)
        return;
    keep_first(origins, 0);
    free(origins->items);
    free(origins);
}

bool mio_origins_add(migung_origins *origins, const char *path, const mio_entries *entries) {
    if (entries->count == 0)
        return true;
    size_t before = origins->count;
    origin *items = realloc(origins->items, (before + entries->count) * sizeof *items);
    if (!items)
        return false;
    origins->items = items;
    for (size_t i = 0; i < entries->count; i++) {
        const mio_entry *entry = &entries->items[i];
        origin *added = &items[origins->count++];
        *added = (origin){strdup(entry->key), strdup(path), entry->value_place};
        if (!added->key || !added->path) {
            keep_first(origins, before);
            return false;
        }
    }
    return true;
}

void migung_origins_forget(migung_origins *origins, const char *key) {
    for (size_t i = 0; i < origins->count; i++) {
        if (strcmp(origins->items[i].key, key) == 0)
            origins->items[i].place.line = 0;
    }
}

void migung_origins_locate(const migung_origins *origins, migung_error *error) {
    if (!error || error->line > 0)
        return;
    for (size_t i = origins->count; i-- > 0;) {
        const origin *known = &origins->items[i];
        if (known->place.line > 0 && strcmp(known->key, error->key) == 0) {
            mio_locate(error, known->path, known->place.line, known->place.column);
            return;
        }
    }
}
