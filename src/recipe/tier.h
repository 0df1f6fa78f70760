/* Tiers: plain keys that hold on some floors only. The generator reads them through
 * mg_keys_of_floor. */
#ifndef MG_RECIPE_TIER_H
#define MG_RECIPE_TIER_H

#include "recipe/keys/options.h"
#include "recipe/values/sets.h"

enum {
    MG_MOST_TIERS = 256
};

typedef struct mg_tier {
    const char *name;
    mg_floor_set floors;
    bool sets[MG_OPTION_COUNT]; /* by the option's index */
    mg_settings settings;       /* zero, but for the keys that it sets */
} mg_tier;

/* Tiers are in the order of their names' bytes. */
static inline int32_t mg_tier_count(const migung_recipe *recipe) {
    return recipe->catalogs[MG_TIERS].entries.count;
}

static inline const mg_tier *mg_tier_at(const migung_recipe *recipe, int32_t index) {
    return recipe->catalogs[MG_TIERS].entries.items[index].record;
}

#endif
