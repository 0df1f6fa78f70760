/* Seeded prefab maps, as odd as the library will accept. */
#ifndef TESTS_RANDOM_DRAWING_H
#define TESTS_RANDOM_DRAWING_H

#include "migung.h"

#include <stdbool.h>

/* For a map whose one letter is A. */
bool is_sound_drawing(const char *map);

/* Sets `key` to a map of at most `side` tiles each way, from 3 to 24. Its one letter is A. */
void set_random_drawing(migung_recipe *recipe, const char *key, int32_t side, uint64_t *state);

/* Gives a prefab such a map with the letters B, C and D, their legend, the terrain that it names,
 * and sometimes `walled`. Its markers are altars and torches. */
void set_random_legend_room(migung_recipe *recipe, const char *name, int32_t side, uint64_t *state);

#endif
