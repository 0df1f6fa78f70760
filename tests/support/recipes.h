/* Assertions about recipes. */
#ifndef TESTS_SUPPORT_RECIPES_H
#define TESTS_SUPPORT_RECIPES_H

#include "support.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

void assert_recipe_value(const migung_recipe *recipe, const char *key, const char *expected);

/* The recipe equals the one that `code` makes. */
void assert_recipe_is(const migung_recipe *recipe, const char *code);

#endif
