/* A recipe file as a flat list of dotted keys, before any of them is judged. */
#ifndef IO_YAML_RECIPE_ENTRIES_H
#define IO_YAML_RECIPE_ENTRIES_H

#include "migung.h"

#include <stdbool.h>
#include <stdio.h>

/* Both count from 1. */
typedef struct mio_place {
    int32_t line;
    int32_t column;
} mio_place;

typedef struct mio_entry {
    char *key;
    char *value; /* "" if there is none; NULL for a group, whose keys are the next entries */
    mio_place key_place;
    mio_place value_place;
    int32_t first_row_line; /* if the value's rows are the file's lines from this one on; else 0 */
    int32_t first_column;   /* of those rows in the file, if that is known; else 0 */
    bool is_include;        /* each path under `include` is an entry of its own */
} mio_entry;

/* In the file's order. All zero is empty. */
typedef struct mio_entries {
    mio_entry *items;
    size_t count;
    size_t capacity;
} mio_entries;

/* What the files of a recipe have used so far of the limits, which hold for them all together. */
typedef struct mio_spending {
    size_t file_bytes;
    size_t flat_bytes; /* with aliases and dotted keys written out */
    int items;
    int references;
} mio_spending;

/* Call mio_entries_free whatever the result. */
migung_status mio_entries_read(FILE *stream, const char *path, mio_entries *entries,
                               mio_spending *spent, migung_error *error);
void mio_entries_free(mio_entries *entries);

#endif
