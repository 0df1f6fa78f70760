/* Assertions about single keys of prefabs and spawn rules. */
#ifndef TESTS_SUPPORT_KEYS_H
#define TESTS_SUPPORT_KEYS_H

#include "recipes.h"

/* The smallest room, for a recipe code. */
#define CELL_IN_CODE "###%0A#.#%0A###"

/* Fails the test with the library's message if the value is refused. */
void set_key(migung_recipe *recipe, const char *key, const char *value);

void assert_key_reads_back(const char *key, const char *value, const char *canonical);

/* The setter refuses, names the key and the cause, and changes nothing. Returns the error. */
migung_error assert_key_refused(const char *key, const char *value, const char *cause);

/* Each takes a recipe code whose keys the setter accepts. */
void assert_code_validates(const char *code);
void assert_code_clashes(const char *code, migung_status status, const char *key,
                         const char *cause);

/* For the caller to free. */
char *code_of_recipe(const migung_recipe *recipe);

#endif
