/* Kinds of terrain as the generator reads them. */
#ifndef MG_RECIPE_TERRAIN_H
#define MG_RECIPE_TERRAIN_H

#include "recipe/values/sets.h"

enum {
    MG_MOST_TERRAINS = 52, /* dungeon JSON spells each as a letter */
    MG_MOST_TERRAIN_COUNT = 100000
};

typedef enum mg_terrain_place {
    MG_TERRAIN_UNPLACED = 0, /* found only where a prefab draws it */
    MG_TERRAIN_PATCH = 1,
    MG_TERRAIN_LAKE = 2,
    MG_TERRAIN_RIVER = 3,
    MG_TERRAIN_BRIDGE = 4
} mg_terrain_place;

typedef struct mg_terrain {
    migung_terrain about; /* first, since a record starts with its name */
    int32_t place;        /* a mg_terrain_place */
    mg_range size;        /* 0 for what suits the place */
    mg_range count;
    mg_floor_set floors;
} mg_terrain;

/* Kinds are numbered from 1 up to this, in the order of their names' bytes. */
static inline int32_t mg_last_terrain(const migung_recipe *recipe) {
    return recipe->catalogs[MG_TERRAINS].entries.count;
}

static inline const mg_terrain *mg_terrain_at(const migung_recipe *recipe, int32_t kind) {
    return recipe->catalogs[MG_TERRAINS].entries.items[kind - 1].record;
}

/* Its `size`, or what 0 stands for on this map. */
mg_range mg_terrain_size(const mg_terrain *terrain, const mg_settings *settings);

/* The number of a kind, or MIGUNG_NONE. */
int32_t mg_terrain_find(const migung_recipe *recipe, const char *name);

#endif
