/* Random values for the keys that make places: shapes, tunnels, layouts, masks, terrain and
 * legends. */
#ifndef TESTS_RANDOM_PLACES_H
#define TESTS_RANDOM_PLACES_H

#include "migung.h"

/* Advances `state`, as `roll` does. */
void set_random_places(migung_recipe *recipe, uint64_t *state);

#endif
