/* Names of the user's own: of prefabs, roles and kinds of marker. */
#ifndef MG_RECIPE_USER_NAMES_H
#define MG_RECIPE_USER_NAMES_H

#include "base/arena.h"
#include "recipe/values/span.h"

enum {
    MG_LONGEST_NAME_BYTES = 128
};

typedef enum mg_name_use {
    MG_NAME_OF_PREFAB,
    MG_NAME_OF_ROLE,
    MG_NAME_OF_MARKER
} mg_name_use;

/* Refuses a name that is unfit for its use. `key` is where it was given. */
migung_status mg_name_check(const char *key, mg_span name, mg_name_use use, migung_error *error);

/* Checks a name and copies it into the arena. An empty one gives NULL. */
migung_status mg_name_read(const char *key, mg_span value, mg_name_use use, mg_arena *arena,
                           const char **name, migung_error *error);

/* Reads up to `about->max` roles with commas between, and gives them sorted, each once. */
migung_status mg_roles_read(const migung_option *about, mg_span value, mg_arena *arena,
                            const char *const **roles, int32_t *count, migung_error *error);

/* The text of a migung_name. */
const char *mg_fixed_name(int32_t name);

/* A role as a migung_name, or else MIGUNG_NONE. Accepts NULL. */
int32_t mg_fixed_role_of(const char *role);

#endif
