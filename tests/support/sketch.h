/* A small dungeon with one of everything, and what the writers make of a dungeon. */
#ifndef TESTS_SKETCH_H
#define TESTS_SKETCH_H

#include "migung_io.h"

enum {
    SKETCH_WIDTH = 24,
    SKETCH_HEIGHT = 12
};

/* Two rooms and a corridor on each floor, with the start at (3, 3), a door at (8, 3), an arch at
 * (14, 3) and the exit at (19, 3). Stairs join the floors.
 *
 * Unless `kinds` is NULL, there is also water at (3, 6), the arch is a door with lock 1, whose key
 * is at (6, 6), and a marker of each kind stands in a row from (15, 6). NULL ends the kinds. */
migung_dungeon *sketch_dungeon(int32_t floors, const char *const *kinds);

/* Settings from "key=value key=value". */
migung_output *output_of(const char *settings);

/* What migung_write_stream writes, and a zero byte, for the caller to free. `size` may be NULL. */
char *written(const migung_dungeon *dungeon, const char *settings, size_t *size);

#endif
