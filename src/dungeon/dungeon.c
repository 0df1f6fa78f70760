/* A dungeon's life, and what can be asked of it as a whole. */
#include "dungeon/dungeon.h"

#include "base/error.h"
#include "dungeon/edit.h"
#include "dungeon/names.h"
#include "recipe/recipe.h"

migung_dungeon *mg_dungeon_new(const migung_recipe *recipe, uint64_t seed, int32_t width,
                               int32_t height) {
    migung_dungeon *dungeon = mg_allocate(&recipe->allocator, 1, sizeof *dungeon);
    if (!dungeon)
        return NULL;
    *dungeon = (migung_dungeon){
        .allocator = recipe->allocator,
        .recipe = migung_recipe_copy(recipe),
        .seed = seed,
        .width = width,
        .height = height,
    };
    if (!dungeon->recipe) {
        migung_dungeon_free(dungeon);
        return NULL;
    }
    return dungeon;
}

migung_floor *mg_dungeon_add_floor(migung_dungeon *dungeon) {
    /* Tiles first: a failure after the floors had moved would strand the caller's pointers. */
    uint8_t *tiles =
        mg_allocate(&dungeon->allocator, (size_t)dungeon->height, (size_t)dungeon->width);
    if (!tiles || !MG_RESERVE(&dungeon->allocator, &dungeon->floors, 1)) {
        mg_release(&dungeon->allocator, tiles);
        return NULL;
    }
    migung_floor *floor = &dungeon->floors.items[dungeon->floors.count++];
    *floor = (migung_floor){.recipe = dungeon->recipe,
                            .width = dungeon->width,
                            .height = dungeon->height,
                            .tiles = tiles};
    return floor;
}

/* The newest first, which lets a heap shrink from its top and keep the rest for the next floor. */
static void release_floor_parts(const migung_allocator *allocator, migung_floor *floor) {
    if (floor->edits)
        mg_release(allocator, floor->edits->idle_terrain);
    mg_release(allocator, floor->edits);
    mg_release(allocator, floor->passage_doors.doors);
    mg_release(allocator, floor->passage_doors.first);
    mg_release(allocator, floor->room_doors.doors);
    mg_release(allocator, floor->room_doors.first);
    mg_release(allocator, floor->markers.items);
    mg_release(allocator, floor->passages.items);
    mg_release(allocator, floor->doors.items);
    mg_release(allocator, floor->rooms.items);
    mg_release(allocator, floor->nodes.items);
    mg_release(allocator, floor->locks.items);
    mg_release(allocator, floor->flow_text);
    mg_release(allocator, floor->flow_name);
    mg_release(allocator, floor->terrain);
    mg_release(allocator, floor->tiles);
}

void migung_dungeon_free(migung_dungeon *dungeon) {
    if (!dungeon)
        return;
    migung_allocator allocator = dungeon->allocator;
    for (int32_t i = 0; i < dungeon->floors.count; i++)
        release_floor_parts(&allocator, &dungeon->floors.items[i]);
    mg_release(&allocator, dungeon->floors.items);
    mg_names_free(&allocator, dungeon->names);
    migung_recipe_free(dungeon->recipe);
    mg_release(&allocator, dungeon);
}

int32_t migung_dungeon_width(const migung_dungeon *dungeon) {
    return dungeon->width;
}

int32_t migung_dungeon_height(const migung_dungeon *dungeon) {
    return dungeon->height;
}

uint64_t migung_dungeon_seed(const migung_dungeon *dungeon) {
    return dungeon->seed;
}

const migung_recipe *migung_dungeon_recipe(const migung_dungeon *dungeon) {
    return dungeon->recipe;
}

int32_t migung_floor_count(const migung_dungeon *dungeon) {
    return dungeon->floors.count;
}

const migung_floor *migung_floor_at(const migung_dungeon *dungeon, int32_t index) {
    return index >= 0 && index < dungeon->floors.count ? &dungeon->floors.items[index] : NULL;
}

migung_status mg_require_floor(const migung_dungeon *dungeon, int32_t floor, migung_error *error) {
    if (floor >= 0 && floor < dungeon->floors.count)
        return MIGUNG_OK;
    return mg_fail(error, MIGUNG_BAD_INPUT, "",
                   "there is no floor with index %d; this dungeon's run from 0 to %d", floor,
                   dungeon->floors.count - 1);
}

migung_status mg_require_place(const migung_dungeon *dungeon, migung_place place, const char *what,
                               migung_error *error) {
    migung_status status = mg_require_floor(dungeon, place.floor, error);
    if (status != MIGUNG_OK)
        return status;
    if (place.x >= 0 && place.x < dungeon->width && place.y >= 0 && place.y < dungeon->height)
        return MIGUNG_OK;
    return mg_fail(error, MIGUNG_BAD_INPUT, "",
                   "the %s (%d, %d) is off the map; x runs from 0 to %d, and y from 0 to %d", what,
                   place.x, place.y, dungeon->width - 1, dungeon->height - 1);
}
