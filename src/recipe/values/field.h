/* A key's value where it is stored, whatever its type. Plain keys, tiers and records all come here,
 * so a key of a known type is one row in a table. Lists of names are the spawn rules' own. */
#ifndef MG_RECIPE_FIELD_H
#define MG_RECIPE_FIELD_H

#include "recipe/spawn.h"
#include "recipe/values/user_names.h"
#include "recipe/values/value.h"

/* Where a value is spelt. Only a map is longer, and it holds its own text. */
typedef struct mg_spelling {
    int32_t open_end; /* for mg_floor_set_write */
    char text[MG_MOST_SPAWN_ROLES * (MG_LONGEST_NAME_BYTES + 1)];
} mg_spelling;

/* Each `type` is a migung_option_type. */
size_t mg_field_size(int32_t type);

/* Whether a field points to memory, which its owner must pack. */
bool mg_field_points(int32_t type);
void mg_field_pack(mg_packer *packer, int32_t type, void *field);

/* What the field then points to may lie in the arena. A failure leaves the field as it was. */
migung_status mg_field_read(const migung_option *about, mg_span value, mg_arena *arena, void *field,
                            migung_error *error);

/* The canonical spelling. A name or a map that is not set gives "". */
const char *mg_field_spell(const migung_option *about, const void *field, mg_spelling *spelling);

#endif
