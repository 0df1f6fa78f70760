/* How often a new seed fits round rooms that are kept, and is sound. */
#include "migung.h"

#include <stdio.h>

enum {
    TRIALS = 40,
    OTHER_SEEDS = 1000
};

/* Some rooms of one floor, each as likely as another. */
static migung_status keep_at_random(migung_recipe *recipe, const migung_dungeon *dungeon,
                                    int32_t wanted) {
    uint64_t seed = migung_dungeon_seed(dungeon);
    int32_t floor = (int32_t)(seed % (uint64_t)migung_floor_count(dungeon));
    migung_status status = MIGUNG_OK;
    for (int32_t left = migung_room_count(migung_floor_at(dungeon, floor));
         left > 0 && status == MIGUNG_OK; left--) {
        if (migung_seed_derive(seed, (uint64_t)left) % (uint64_t)left >= (uint64_t)wanted)
            continue;
        status = migung_recipe_keep_room(recipe, dungeon, floor, left - 1, NULL);
        wanted--;
    }
    return status;
}

static int fits_round_kept_rooms(const char *preset, uint64_t seed, int32_t rooms) {
    migung_recipe *recipe = migung_recipe_new();
    migung_dungeon *before = NULL;
    migung_dungeon *after = NULL;
    int fits = recipe && migung_recipe_use_preset(recipe, preset, NULL) == MIGUNG_OK &&
               migung_generate(recipe, seed, &before, NULL) == MIGUNG_OK &&
               keep_at_random(recipe, before, rooms) == MIGUNG_OK &&
               migung_generate(recipe, OTHER_SEEDS + seed, &after, NULL) == MIGUNG_OK;
    if (fits && migung_check(after, NULL, NULL, NULL) != MIGUNG_OK)
        printf(" [seed %d is UNSOUND]", (int)seed);
    migung_dungeon_free(after);
    migung_dungeon_free(before);
    migung_recipe_free(recipe);
    return fits;
}

int main(void) {
    static const int32_t counts[] = {1, 3, 6};
    printf("\nKept rooms: of %d trials, those that fit\n\n%-10s %7s %7s %7s\n", TRIALS, "preset",
           "1 room", "3 rooms", "6 rooms");
    for (int32_t i = 0; i < migung_preset_count(); i++) {
        const char *preset = migung_preset_at(i)->name;
        printf("%-10s", preset);
        for (size_t nth = 0; nth < sizeof counts / sizeof *counts; nth++) {
            int fitted = 0;
            for (uint64_t seed = 0; seed < TRIALS; seed++)
                fitted += fits_round_kept_rooms(preset, seed, counts[nth]);
            printf(" %7d", fitted);
        }
        printf("\n");
    }
    return 0;
}
