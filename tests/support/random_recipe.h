/* Seeded recipes for property tests and the soak. Each call advances `state`, as `roll` does, and
 * returns a recipe for the caller to free. */
#ifndef TESTS_RANDOM_RECIPE_H
#define TESTS_RANDOM_RECIPE_H

#include "migung.h"

/* Ranges over the option table, extremes included. Most fit, and some are rightly refused. */
migung_recipe *varied_recipe(uint64_t *state);

/* One that a game would use, which no seed may be refused. */
migung_recipe *ordinary_recipe(uint64_t *state);

/* A varied one, and an ordinary one, with `edition` and the keys that direct a floor. */
migung_recipe *directed_recipe(uint64_t *state);
migung_recipe *staged_recipe(uint64_t *state);

/* Random flows with every kind of door, among varied keys. Some are rightly refused. */
migung_recipe *flows_recipe(uint64_t *state);

/* A flow of branches and loops, on a map of 2.5 leaves a room, which no seed may be refused. */
migung_recipe *cactus_recipe(uint64_t *state);

/* One of the kinds above, with shapes, tunnels, a layout, a mask and terrain. Some
 * are rightly refused. */
migung_recipe *places_recipe(uint64_t *state);

#endif
