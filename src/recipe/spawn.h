/* Spawn rules as the generator reads them. */
#ifndef MG_RECIPE_SPAWN_H
#define MG_RECIPE_SPAWN_H

#include "recipe/values/sets.h"

enum {
    MG_MOST_SPAWN_RULES = 1000,
    MG_MOST_SPAWN_ROLES = 32,
    MG_MOST_SPAWNED_MARKERS = 1 << 24 /* over all floors */
};

typedef enum mg_spawn_place {
    MG_PLACE_ANYWHERE = 0,
    MG_PLACE_WALL = 1,    /* with a wall at its side */
    MG_PLACE_CORNER = 2,  /* with walls at two sides that meet */
    MG_PLACE_OPEN = 3,    /* with floor all round */
    MG_PLACE_DEAD_END = 4 /* anywhere in a room that has one way in */
} mg_spawn_place;

/* A floor gets the sum of the three amounts. */
typedef struct mg_spawn {
    const char *kind;
    mg_range count;          /* spawn.KIND.count: on each floor */
    int32_t count_per_floor; /* spawn.KIND.count_per_floor: added to `count` on each later floor */
    mg_range per_room;       /* spawn.KIND.per_room: in each room that the rule allows */
    int32_t density;         /* spawn.KIND.density: thousandths of the tiles that it allows */
    int32_t place;           /* spawn.KIND.place: a mg_spawn_place */
    int32_t solid;           /* spawn.KIND.solid: whether its markers block the way */
    int32_t min_distance;    /* spawn.KIND.min_distance: in straight steps from the start */
    mg_floor_set floors;     /* spawn.KIND.floors */
    const char *terrain;     /* spawn.KIND.terrain; NULL for any */
    /* spawn.KIND.roles: the rooms that it allows. With none listed, all but the start room. */
    int32_t role_count;
    const char *const *roles;
} mg_spawn;

/* Rules are in the order of their kinds' bytes. */
int32_t mg_spawn_count(const migung_recipe *recipe);
const mg_spawn *mg_spawn_at(const migung_recipe *recipe, int32_t index);

#endif
