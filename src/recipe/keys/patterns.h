/* The keys that hold a name of the user's own, such as prefab.NAME.map. */
#ifndef MG_RECIPE_PATTERNS_H
#define MG_RECIPE_PATTERNS_H

#include "recipe/flow/records.h"
#include "recipe/prefab.h"
#include "recipe/spawn.h"
#include "recipe/terrain.h"
#include "recipe/tier.h"
#include "recipe/values/user_names.h"

typedef union mg_record {
    const char *name;
    mg_prefab prefab;
    mg_spawn spawn;
    mg_tier tier;
    mg_flow_record flow;
    mg_terrain terrain;
} mg_record;

typedef struct mg_pattern {
    migung_option about;
    const char *field; /* what follows the name in a key, short of any letter */
    size_t offset;     /* in the record */
    bool has_letter;
    bool has_id; /* of a flow's room, which ends the key */
} mg_pattern;

/* Prefabs, spawn rules, tiers, flows, pieces or terrains. A tier has the plain keys too. */
typedef struct mg_family {
    const char *group;  /* the first part of its keys */
    const char *plural; /* for messages */
    const mg_pattern *patterns;
    int32_t pattern_count;
    int32_t most_records;
    size_t record_size;
    mg_record_packer pack;
} mg_family;

/* `index` is under MG_FAMILY_COUNT. */
const mg_family *mg_family_at(int32_t index);

#endif
