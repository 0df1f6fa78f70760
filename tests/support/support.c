#include "support/support.h"

#include <string.h>

migung_recipe *recipe_of(const char *code) {
    migung_error error;
    migung_recipe *recipe = migung_recipe_new();
    assert_non_null(recipe);
    if (migung_recipe_set_code(recipe, code, &error) != MIGUNG_OK)
        fail_msg("%s: %s", code, error.message);
    return recipe;
}

migung_dungeon *dungeon_of(const char *code, uint64_t seed) {
    migung_error error;
    migung_dungeon *dungeon = NULL;
    migung_recipe *recipe = recipe_of(code);
    if (migung_generate(recipe, seed, &dungeon, &error) != MIGUNG_OK)
        fail_msg("%s, seed %llu: %s", code, (unsigned long long)seed, error.message);
    migung_recipe_free(recipe);
    return dungeon;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in \"%s\"", part, text);
}

int32_t roll(uint64_t *state, int32_t low, int32_t high) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return low + (int32_t)((*state >> 33) % (uint64_t)(high - low + 1));
}
