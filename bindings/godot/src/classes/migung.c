/* Migung: generating, seeds and constants. */
#include "classes.h"

#include <stdio.h>

static gd_value generate(const gd_call *call) {
    migung_recipe *recipe = gd_recipe_of(call->args[0].text, call->error);
    migung_dungeon *dungeon = NULL;
    if (recipe)
        migung_generate(recipe, call->args[1].seed, &dungeon, call->error);
    migung_recipe_free(recipe);
    return dungeon ? gd_object_new(GD_DUNGEON, dungeon, call->error) : gd_null();
}

static gd_value get_error(const gd_call *call) {
    const migung_error *last = gd_last_error();
    return last->status == MIGUNG_OK ? gd_null() : gd_error_value(last, call->error);
}

static gd_value get_version(const gd_call *call) {
    (void)call;
    return gd_text(migung_version());
}

static gd_value seed_from_text(const gd_call *call) {
    return gd_int((int64_t)migung_seed_from_text(call->args[0].text));
}

static gd_value seed_to_text(const gd_call *call) {
    char text[24];
    snprintf(text, sizeof text, "%llu", (unsigned long long)call->args[0].wide);
    return gd_text(text);
}

static gd_value derive_seed(const gd_call *call) {
    return gd_int((int64_t)migung_seed_derive(call->args[0].seed, (uint64_t)call->args[1].wide));
}

static const gd_method methods[] = {
    {"generate",
     generate,
     GD_STATIC,
     GD_DUNGEON,
     {GD_ARG("code", GD_TEXT), GD_ARG("seed", GD_SEED)}},
    {"get_error", get_error, GD_STATIC, GD_ERROR, GD_NO_ARGS},
    {"get_version", get_version, GD_STATIC, GD_TEXT, GD_NO_ARGS},
    {"seed_from_text", seed_from_text, GD_STATIC, GD_INT64, {GD_ARG("text", GD_TEXT)}},
    {"seed_to_text", seed_to_text, GD_STATIC, GD_TEXT, {GD_ARG("seed", GD_INT64)}},
    {"derive_seed",
     derive_seed,
     GD_STATIC,
     GD_INT64,
     {GD_ARG("seed", GD_SEED), GD_ARG("number", GD_INT64)}},
    {0},
};

#define SAME_AS_IN_C(name)                                                                         \
    { #name, MIGUNG_##name }

static const gd_constant constants[] = {
    SAME_AS_IN_C(NONE),
    SAME_AS_IN_C(BAD_INPUT),
    SAME_AS_IN_C(NO_FIT),
    SAME_AS_IN_C(UNSOUND),
    SAME_AS_IN_C(NO_MEMORY),
    SAME_AS_IN_C(TILE_ROCK),
    SAME_AS_IN_C(TILE_WALL),
    SAME_AS_IN_C(TILE_FLOOR),
    SAME_AS_IN_C(TILE_CORRIDOR),
    SAME_AS_IN_C(TILE_DOORWAY),
    SAME_AS_IN_C(TILE_STAIRS_UP),
    SAME_AS_IN_C(TILE_STAIRS_DOWN),
    SAME_AS_IN_C(TILE_WATER),
    SAME_AS_IN_C(AUTOTILE_SIDES),
    SAME_AS_IN_C(AUTOTILE_NEIGHBOURS),
    SAME_AS_IN_C(AUTOTILE_BLOB),
    SAME_AS_IN_C(BLOCKS_SIGHT),
    SAME_AS_IN_C(BLOCKS_WALKING),
    SAME_AS_IN_C(METHOD_AUTO),
    SAME_AS_IN_C(METHOD_ASTAR),
    SAME_AS_IN_C(METHOD_JPS),
    SAME_AS_IN_C(HEURISTIC_OCTILE),
    SAME_AS_IN_C(HEURISTIC_MANHATTAN),
    {"NORTH", 1 << MIGUNG_NORTH},
    {"EAST", 1 << MIGUNG_EAST},
    {"SOUTH", 1 << MIGUNG_SOUTH},
    {"WEST", 1 << MIGUNG_WEST},
    {"ALL_KEYS", (int64_t)MIGUNG_ALL_KEYS},
    {0},
};

const gd_class gd_migung_class = {
    .methods = {methods, gd_recipe_methods, gd_table_methods},
    .constants = constants,
};
