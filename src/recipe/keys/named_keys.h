/* Setting and reading back the keys of prefabs, spawn rules, tiers, flows and pieces. */
#ifndef MG_RECIPE_NAMED_KEYS_H
#define MG_RECIPE_NAMED_KEYS_H

#include "base/text.h"
#include "recipe/keys/patterns.h"

/* A key taken apart. */
typedef struct mg_named_key {
    int32_t family;
    const mg_pattern *pattern; /* NULL for a plain key in a tier */
    int32_t option;            /* the index of that plain key */
    int32_t letter;            /* 0 unless the pattern has one */
    char name[MG_LONGEST_NAME_BYTES + 1];
    char id[MG_LONGEST_FLOW_WORD + 1]; /* empty unless the pattern has one */
    char text[MG_KEY_BYTES];           /* the whole key */
} mg_named_key;

/* A key put together, for a message. */
typedef struct mg_key {
    char text[MG_KEY_BYTES];
} mg_key;

mg_key mg_key_of(const char *group, const char *name, const char *field);
mg_key mg_key_of_note(const char *flow, const char *id);

/* Refuses any key that fits no pattern, and says what was probably meant. */
migung_status mg_named_key_read(mg_span text, mg_named_key *key, migung_error *error);

migung_status mg_named_set(migung_recipe *recipe, const mg_named_key *key, mg_span value,
                           migung_error *error);

/* False if the recipe has nothing of that name, or no map, marker kind or tier's value for that
 * key. */
bool mg_named_get(const migung_recipe *recipe, const mg_named_key *key, mg_text *value);

migung_status mg_named_visit(const migung_recipe *recipe, migung_keys which,
                             migung_key_visitor visitor, void *context);

#endif
