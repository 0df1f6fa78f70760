/* The parts of migung_recipe_validate that concern prefabs and spawn rules. */
#ifndef MG_RECIPE_VALIDATE_H
#define MG_RECIPE_VALIDATE_H

#include "recipe/recipe.h"

/* Each prefab by itself. */
migung_status mg_validate_named(const migung_recipe *recipe, migung_error *error);

/* The prefabs that a floor requires, against the most rooms that it can have. */
migung_status mg_validate_required(const migung_recipe *recipe, int32_t floor, int32_t rooms,
                                   migung_error *error);

/* Adds to `*markers` the most that the spawn rules could place on a floor with that many rooms. */
migung_status mg_validate_spawned(const migung_recipe *recipe, int32_t floor, int32_t rooms,
                                  int64_t *markers, migung_error *error);

#endif
