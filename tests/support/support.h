/* What most tests need: cmocka, and short ways to a recipe and a dungeon. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "migung.h"

/* Each takes a recipe code, and fails the test with the library's message if it is refused. */
migung_recipe *recipe_of(const char *code);
migung_dungeon *dungeon_of(const char *code, uint64_t seed);

void assert_contains(const char *text, const char *part);

/* The tests' own random numbers: from `low` to `high`, both included. */
int32_t roll(uint64_t *state, int32_t low, int32_t high);

#endif
