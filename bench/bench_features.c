/* What each feature costs beside a plain floor, and that its time grows with the map alone. */
#include "measure.h"

#include <stdio.h>

enum {
    SIZES = 3
};

static const int sides[SIZES] = {256, 1024, 2048};

#define ONE_CRYPT_FLOOR "preset=crypt&floors.count=1&rooms.count=0"

static const struct {
    const char *name;
    const char *code;
} features[] = {
    {"plain", "corridors.loops=0"},
    {"loops 0.3", "corridors.loops=0.3"},
    {"8 locks", "corridors.loops=0.3&locks.count=8"},
    {"spawns", "corridors.loops=0&spawn.rat.per_room=1..3&spawn.moss.density=0.02"},
    {"crypt floor", ONE_CRYPT_FLOOR},
};

static migung_recipe *sized_recipe(const char *code, int side) {
    char sized[512];
    snprintf(sized, sizeof sized, "%s&map.width=%d&map.height=%d", code, side, side);
    return bench_recipe(sized, NULL);
}

static uint64_t check_dungeon(void *dungeon, uint64_t run) {
    (void)run;
    migung_error error;
    bench_require(migung_check(dungeon, NULL, NULL, &error), &error);
    return (uint64_t)migung_room_count(migung_floor_at(dungeon, 0));
}

static void print_growth(const char *name, bench_entry entries[SIZES]) {
    bench_race(entries, SIZES);
    printf("%-12s", name);
    double per_tile[SIZES];
    for (int i = 0; i < SIZES; i++) {
        per_tile[i] = entries[i].seconds_per_run * 1e9 / sides[i] / sides[i];
        printf(" %8.1f", per_tile[i]);
    }
    printf(" %7.2fx\n", per_tile[SIZES - 1] / per_tile[0]);
    fflush(stdout);
}

static void measure_feature(const char *name, const char *code) {
    bench_entry entries[SIZES];
    for (int i = 0; i < SIZES; i++)
        entries[i] = (bench_entry){.work = bench_generate, .context = sized_recipe(code, sides[i])};
    print_growth(name, entries);
    for (int i = 0; i < SIZES; i++)
        migung_recipe_free(entries[i].context);
}

static void measure_checker(void) {
    bench_entry entries[SIZES];
    for (int i = 0; i < SIZES; i++) {
        migung_error error;
        migung_dungeon *dungeon = NULL;
        migung_recipe *recipe = sized_recipe(ONE_CRYPT_FLOOR, sides[i]);
        bench_require(migung_generate(recipe, 1, &dungeon, &error), &error);
        migung_recipe_free(recipe);
        entries[i] = (bench_entry){.work = check_dungeon, .context = dungeon};
    }
    print_growth("checking it", entries);
    for (int i = 0; i < SIZES; i++)
        migung_dungeon_free(entries[i].context);
}

static void measure_preset(const char *name) {
    char code[128];
    snprintf(code, sizeof code, "preset=%s", name);
    bench_entry entries[] = {
        {.work = bench_generate, .context = bench_recipe(code, NULL)},
        {.work = bench_generate, .context = bench_recipe("", NULL)},
    };
    bench_race(entries, 2);
    printf("%-12s %12.0f %10.0f %10.0f %7.1fx\n", name, entries[0].seconds_per_run * 1e6,
           entries[0].seconds_per_unit * 1e9, entries[1].seconds_per_unit * 1e9,
           entries[0].seconds_per_unit / entries[1].seconds_per_unit);
    migung_recipe_free(entries[0].context);
    migung_recipe_free(entries[1].context);
}

int main(void) {
    puts("\nPresets beside the default recipe: CPU time, best of 5 rounds\n\n"
         "preset       us a dungeon  ns a room   defaults    cost");
    for (int32_t i = 0; i < migung_preset_count(); i++)
        measure_preset(migung_preset_at(i)->name);

    printf("\nFeatures on square maps: ns a tile\n\n%-12s %8d %8d %8d %8s\n", "side", sides[0],
           sides[1], sides[2], "growth");
    for (size_t i = 0; i < sizeof features / sizeof *features; i++)
        measure_feature(features[i].name, features[i].code);
    measure_checker();
}
