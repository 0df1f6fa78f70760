/* The option table: all that is known about each key of a recipe. */
#ifndef MG_RECIPE_OPTIONS_H
#define MG_RECIPE_OPTIONS_H

#include "recipe/values/span.h"

enum {
    MG_OPTION_COUNT = 43
};

typedef enum mg_scope {
    MG_SCOPE_DUNGEON, /* one value for all floors */
    MG_SCOPE_FLOOR    /* a tier may set it */
} mg_scope;

typedef struct mg_option {
    migung_option about;
    migung_option in_tier; /* the same, under the key tier.NAME.KEY */
    mg_scope scope;
    int32_t default_number; /* about.default_value, parsed; a list's only entry */
    size_t offset;          /* of its field in mg_settings */
} mg_option;

/* `index` is from 0 to MG_OPTION_COUNT - 1. */
const mg_option *mg_option_at(int32_t index);

/* The index of a key, or MIGUNG_NONE. */
int32_t mg_option_find(mg_span key);

/* Levenshtein's distance, blind to case. */
int32_t mg_edits_between(mg_span a, mg_span b);

/* Among the plain keys that a tier may set. */
const char *mg_nearest_tier_key(mg_span key);

/* Refuses a key that is not in the table, and says what was probably meant. */
migung_status mg_fail_unknown_key(migung_error *error, mg_span key);

#endif
