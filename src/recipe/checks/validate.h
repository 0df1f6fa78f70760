/* The parts of migung_recipe_validate. */
#ifndef MG_RECIPE_VALIDATE_H
#define MG_RECIPE_VALIDATE_H

#include "recipe/prefab.h"
#include "recipe/recipe.h"

/* One of the dungeon's floors, as it is judged. */
typedef struct mg_judged_floor {
    const migung_recipe *recipe;
    int32_t index; /* its number less 1 */
    mg_floor_keys keys;
    int32_t most_rooms;
    migung_error *error;
} mg_judged_floor;

/* Each prefab by itself. */
migung_status mg_validate_named(const migung_recipe *recipe, migung_error *error);

/* Each flow, with whatever its pieces may be filled in with. */
migung_status mg_validate_flows(const migung_recipe *recipe, migung_error *error);

/* Each kind of terrain, against the map. */
migung_status mg_validate_terrain(const migung_recipe *recipe, migung_error *error);

/* The prefabs that a floor requires, against its leaves and the most rooms that it can have. */
migung_status mg_validate_required(const mg_judged_floor *floor);

/* Adds to `*markers` the most that the spawn rules could place on a floor. */
migung_status mg_validate_spawned(const mg_judged_floor *floor, int64_t *markers);

/* Fixed places, lengths and distances, on a floor that mg_validate_required accepts. */
migung_status mg_validate_places(const mg_judged_floor *floor);

/* The mask, and the weights of the shapes. */
migung_status mg_validate_shapes(const mg_judged_floor *floor);

/* That the floor's tiers agree. */
migung_status mg_validate_tiers(const mg_judged_floor *floor);

/* Adds the floor's tiers, if it has any, to the error that it holds. */
void mg_blame_tiers(const mg_judged_floor *floor);

/* A prefab's map, with its letters. */
migung_status mg_validate_drawing(const migung_recipe *recipe, const mg_prefab *prefab,
                                  migung_error *error);

#endif
