#include "support/inspect.h"

#include <stdlib.h>
#include <string.h>

migung_dungeon *sound_dungeon_of(const char *code, uint64_t seed) {
    migung_error error;
    migung_dungeon *dungeon = dungeon_of(code, seed);
    if (migung_check(dungeon, NULL, NULL, &error) != MIGUNG_OK)
        fail_msg("%s, seed %llu: %s", code, (unsigned long long)seed, error.message);
    return dungeon;
}

migung_error refusal_of(const char *code, uint64_t seed) {
    migung_error error;
    migung_dungeon *dungeon = NULL;
    migung_recipe *recipe = recipe_of(code);
    assert_int_equal(migung_generate(recipe, seed, &dungeon, &error), MIGUNG_NO_FIT);
    assert_null(dungeon);
    migung_recipe_free(recipe);
    return error;
}

int32_t loops_of(const migung_floor *floor) {
    int32_t joins = 0;
    for (int32_t i = 0; i < migung_passage_count(floor); i++)
        joins += migung_passage_at(floor, i)->door_count - 1;
    for (int32_t i = 0; i < migung_door_count(floor); i++)
        joins += migung_door_at(floor, i)->other_room != MIGUNG_NONE;
    return joins - (migung_room_count(floor) - 1);
}

int32_t *steps_from(const migung_dungeon *dungeon, int32_t floor, int32_t x, int32_t y) {
    int32_t width = migung_dungeon_width(dungeon);
    size_t size = sizeof(int32_t) * (size_t)width * (size_t)migung_dungeon_height(dungeon);
    const uint8_t *tiles = migung_tiles(migung_floor_at(dungeon, floor));
    int32_t *steps = memset(malloc(size), -1, size);
    int32_t *queue = malloc(size);
    int32_t count = 0;
    queue[count++] = y * width + x;
    steps[queue[0]] = 0;
    for (int32_t nth = 0; nth < count; nth++) {
        int32_t at = queue[nth];
        int32_t around[4] = {at - width, at - 1, at + 1, at + width};
        for (int32_t i = 0; i < 4; i++) {
            if (steps[around[i]] < 0 && migung_tile_is_walkable(tiles[around[i]])) {
                steps[around[i]] = steps[at] + 1;
                queue[count++] = around[i];
            }
        }
    }
    free(queue);
    return steps;
}
