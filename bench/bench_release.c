/* Generation beside an earlier release. Both cores are loaded as shared libraries, and make the
 * same dungeons in short turns. */
#include "measure.h"

#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CORES = 2,
    TURNS = 25,
    SMALL_MAP_SEEDS = 200,
    MOST_ROWS = 256
};

typedef struct core {
    migung_recipe *(*recipe_new)(void);
    migung_status (*recipe_set_code)(migung_recipe *, const char *, migung_error *);
    void (*recipe_free)(migung_recipe *);
    migung_status (*generate)(const migung_recipe *, uint64_t, migung_dungeon **, migung_error *);
    void (*dungeon_free)(migung_dungeon *);
    const migung_preset *(*preset_at)(int32_t);
} core;

static void *require_loaded(void *pointer) {
    if (!pointer) {
        fprintf(stderr, "%s\n", dlerror());
        exit(EXIT_FAILURE);
    }
    return pointer;
}

/* ISO C has no cast from an object pointer to a function pointer. */
static void find_function(void *library, const char *name, void *function) {
    void *address = require_loaded(dlsym(library, name));
    memcpy(function, (const void *)&address, sizeof address);
}

static core load_core(const char *path) {
    void *library = require_loaded(dlopen(path, RTLD_NOW | RTLD_LOCAL));
    core loaded;
    find_function(library, "migung_recipe_new", (void *)&loaded.recipe_new);
    find_function(library, "migung_recipe_set_code", (void *)&loaded.recipe_set_code);
    find_function(library, "migung_recipe_free", (void *)&loaded.recipe_free);
    find_function(library, "migung_generate", (void *)&loaded.generate);
    find_function(library, "migung_dungeon_free", (void *)&loaded.dungeon_free);
    find_function(library, "migung_preset_at", (void *)&loaded.preset_at);
    return loaded;
}

static double seconds_a_dungeon(const core *library, const char *code, uint64_t seeds) {
    migung_error error;
    migung_recipe *recipe = bench_require_memory(library->recipe_new());
    bench_require(library->recipe_set_code(recipe, code, &error), &error);
    double start = bench_seconds();
    for (uint64_t seed = 0; seed < seeds; seed++) {
        migung_dungeon *dungeon;
        bench_require(library->generate(recipe, seed, &dungeon, &error), &error);
        library->dungeon_free(dungeon);
    }
    double elapsed = bench_seconds() - start;
    library->recipe_free(recipe);
    return elapsed / (double)seeds;
}

/* Prints a row, and returns the second core's time over the first's. */
static double race(const core cores[CORES], const char *name, const char *code, uint64_t seeds) {
    double best[CORES] = {INFINITY, INFINITY};
    for (int turn = 0; turn < TURNS; turn++)
        for (int i = 0; i < CORES; i++)
            best[i] = fmin(best[i], seconds_a_dungeon(&cores[i], code, seeds));
    double ratio = best[1] / best[0];
    printf("%-12s %10.1f %10.1f %7.3f\n", name, best[0] * 1e6, best[1] * 1e6, ratio);
    fflush(stdout);
    return ratio;
}

int main(int argc, char **argv) {
    if (argc != 1 + CORES) {
        fputs("usage: bench_release RELEASED_LIBRARY TODAYS_LIBRARY\n", stderr);
        return 2;
    }
    const core cores[CORES] = {load_core(argv[1]), load_core(argv[2])};
    printf("Generation beside the last release: microseconds of CPU time, best of %d turns\n\n"
           "recipe          release      today   ratio\n",
           TURNS);

    double ratios[MOST_ROWS];
    int rows = 0;
    ratios[rows++] = race(cores, "defaults", "", SMALL_MAP_SEEDS);
    ratios[rows++] = race(cores, "1024 x 1024", "map.width=1024&map.height=1024", 2);
    for (int32_t i = 0; rows < MOST_ROWS && cores[0].preset_at(i); i++) {
        const char *name = cores[0].preset_at(i)->name;
        char code[128];
        snprintf(code, sizeof code, "preset=%s", name);
        ratios[rows++] = race(cores, name, code, SMALL_MAP_SEEDS);
    }
    printf("\ntoday's time over the release's, geometric mean: %.3f\n",
           bench_geometric_mean(ratios, rows));
}
