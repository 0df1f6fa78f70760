/* Generation beside libtcod: CPU time a room, how it grows with the map, and peak memory. */
#include "measure.h"
#include "tcod_dungeon.h"

#include <stdio.h>

enum {
    SIZES = 4
};

static const int sides[SIZES] = {64, 256, 1024, 4096};

typedef struct size_result {
    double speedup;
    double seconds_per_tile;
} size_result;

static migung_recipe *square_recipe(int side, const migung_allocator *allocator) {
    char code[160];
    snprintf(code, sizeof code,
             "map.width=%d&map.height=%d&split.min_width=8&split.min_height=8&split.range=1"
             "&corridors.loops=0",
             side, side);
    return bench_recipe(code, allocator);
}

static size_t peak_bytes(int side) {
    bench_memory memory = {0};
    migung_allocator allocator = bench_counting_allocator(&memory);
    migung_recipe *recipe = square_recipe(side, &allocator);
    bench_generate(recipe, 0);
    migung_recipe_free(recipe);
    return memory.peak;
}

static double rooms_per_run(const bench_entry *entry) {
    return entry->seconds_per_run / entry->seconds_per_unit;
}

static size_result measure_size(int side) {
    bench_entry entries[] = {
        {.work = bench_generate, .context = square_recipe(side, NULL)},
        {.work = tcod_dungeon_generate, .context = tcod_dungeon_new(side)},
    };
    const bench_entry *ours = &entries[0];
    const bench_entry *peer = &entries[1];
    bench_race(entries, 2);
    migung_recipe_free(ours->context);
    tcod_dungeon_free(peer->context);

    double tiles = (double)side * side;
    size_result result = {peer->seconds_per_unit / ours->seconds_per_unit,
                          ours->seconds_per_run / tiles};
    printf("%5d %8.0f %8.0f %8.0f %8.0f %7.2fx %10.3f %8.2f %8.2f\n", side, rooms_per_run(ours),
           rooms_per_run(peer), ours->seconds_per_unit * 1e9, peer->seconds_per_unit * 1e9,
           result.speedup, ours->seconds_per_run * 1e3, result.seconds_per_tile * 1e9,
           (double)peak_bytes(side) / tiles);
    fflush(stdout);
    return result;
}

int main(void) {
    puts("Generation: square maps, leaves of 8, no loops; CPU time, best of 5 rounds\n\n"
         "            rooms           ns a room                        migung\n"
         " side   migung  libtcod   migung  libtcod    speed   ms a map  ns/tile   B/tile");
    double speedups[SIZES];
    double seconds_per_tile[SIZES];
    for (int i = 0; i < SIZES; i++) {
        size_result result = measure_size(sides[i]);
        speedups[i] = result.speedup;
        seconds_per_tile[i] = result.seconds_per_tile;
    }
    printf("\nspeed against libtcod, geometric mean: %.2fx\n",
           bench_geometric_mean(speedups, SIZES));
    printf("time a tile at %d over that at %d: %.2f\n", sides[3], sides[1],
           seconds_per_tile[3] / seconds_per_tile[1]);
}
