/* The option table: all that is known about each key of a recipe. */
#ifndef MG_RECIPE_OPTIONS_H
#define MG_RECIPE_OPTIONS_H

#include "recipe/values/span.h"

enum {
    MG_OPTION_COUNT = 31
};

typedef struct mg_option {
    migung_option about;
    int32_t default_number; /* about.default_value, parsed; a list's only entry */
    size_t offset;          /* in migung_recipe: of an int32_t, or of a list's mg_count_list */
} mg_option;

/* `index` is from 0 to MG_OPTION_COUNT - 1. */
const mg_option *mg_option_at(int32_t index);

/* The index of a key, or MIGUNG_NONE. */
int32_t mg_option_find(mg_span key);

/* Levenshtein's distance, blind to case. */
int32_t mg_edits_between(mg_span a, mg_span b);

/* Refuses a key that is not in the table, and says what was probably meant. */
migung_status mg_fail_unknown_key(migung_error *error, mg_span key);

#endif
