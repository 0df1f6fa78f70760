#include "recipe/terrain.h"

#include <string.h>

mg_range mg_terrain_size(const mg_terrain *terrain, const mg_settings *settings) {
    if (terrain->size.most > 0)
        return terrain->size;
    if (terrain->place == MG_TERRAIN_RIVER)
        return (mg_range){2, 4};
    if (terrain->place == MG_TERRAIN_PATCH)
        return (mg_range){12, 40};
    int32_t share = mg_max(1, settings->map_width * settings->map_height / 16);
    return (mg_range){share, share};
}

int32_t mg_terrain_find(const migung_recipe *recipe, const char *name) {
    for (int32_t kind = 1; kind <= mg_last_terrain(recipe); kind++) {
        if (strcmp(mg_terrain_at(recipe, kind)->about.name, name) == 0)
            return kind;
    }
    return MIGUNG_NONE;
}
