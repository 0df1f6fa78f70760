/* Questions that tests ask of a dungeon, answered through the public getters. */
#ifndef TESTS_INSPECT_H
#define TESTS_INSPECT_H

#include "support/support.h"

/* dungeon_of, which also fails the test if the checker finds a fault. */
migung_dungeon *sound_dungeon_of(const char *code, uint64_t seed);

/* Fails the test unless the recipe is refused as not fitting, and returns the error. */
migung_error refusal_of(const char *code, uint64_t seed);

/* The independent cycles of the room graph. */
int32_t loops_of(const migung_floor *floor);

/* The straight steps from a tile to each tile, or -1. The caller frees the array. */
int32_t *steps_from(const migung_dungeon *dungeon, int32_t floor, int32_t x, int32_t y);

#endif
