#include "recipe/terrain.h"

#include <string.h>

int32_t mg_terrain_find(const migung_recipe *recipe, const char *name) {
    for (int32_t kind = 1; kind <= mg_last_terrain(recipe); kind++) {
        if (strcmp(mg_terrain_at(recipe, kind)->about.name, name) == 0)
            return kind;
    }
    return MIGUNG_NONE;
}
