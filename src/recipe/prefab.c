#include "recipe/prefab.h"

#include <string.h>

static int32_t count_stand_ins(const migung_recipe *recipe, const char *name, int32_t floor) {
    int32_t count = 0;
    for (int32_t i = 0; recipe->has_stand_ins && i < mg_prefab_count(recipe); i++) {
        const mg_prefab *other = mg_prefab_at(recipe, i);
        count += other->counts_as && mg_is_fixed_on_floor(other, floor) &&
                 strcmp(other->counts_as, name) == 0;
    }
    return count;
}

mg_range mg_prefab_quota(const migung_recipe *recipe, const mg_prefab *prefab, int32_t floor) {
    if (!mg_floor_set_has(&prefab->floors, floor))
        return (mg_range){0, 0};
    if (prefab->at.x != MIGUNG_NONE)
        return (mg_range){1, 1};
    int32_t taken = count_stand_ins(recipe, prefab->name, floor);
    return (mg_range){mg_max(prefab->min - taken, 0), mg_max(prefab->max - taken, 0)};
}
