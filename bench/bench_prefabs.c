/* How the time to load a library of prefabs grows with its size, by each way in. */
#include "measure.h"

#include "migung_io.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char drawing[] = "_###+###_\n##.....##\n#..#.#..#\n+...A...+\n#..#.#..#\n"
                              "##.~~~.##\n_#######_";

typedef struct library {
    int count;
    char *code;
    char path[32];
} library;

static void set_field(migung_recipe *recipe, int prefab, const char *field, const char *value) {
    char key[64];
    migung_error error;
    snprintf(key, sizeof key, "prefab.room %05d.%s", prefab, field);
    bench_require(migung_recipe_set(recipe, key, value, &error), &error);
}

static migung_recipe *recipe_by_setter(int count) {
    migung_recipe *recipe = bench_require_memory(migung_recipe_new());
    for (int i = 0; i < count; i++) {
        int prefab = i * 37 % count; /* out of order, as people write them */
        set_field(recipe, prefab, "map", drawing);
        set_field(recipe, prefab, "markers.A", "altar");
        set_field(recipe, prefab, "weight", "2");
    }
    return recipe;
}

static migung_status write_pair(void *file, const char *key, const char *value) {
    fprintf(file, "%s: |\n  ", key);
    for (; *value; value++)
        fprintf(file, *value == '\n' ? "%c  " : "%c", *value);
    fputc('\n', file);
    return MIGUNG_OK;
}

static library library_of(int count) {
    library made = {count, NULL, "bench_prefabs.XXXXXX"};
    migung_recipe *recipe = recipe_by_setter(count);
    size_t size = (size_t)migung_recipe_code(recipe, NULL, 0) + 1;
    made.code = bench_require_memory(malloc(size));
    migung_recipe_code(recipe, made.code, size);
    int descriptor = mkstemp(made.path);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!file) {
        perror(made.path);
        exit(EXIT_FAILURE);
    }
    migung_recipe_visit(recipe, MIGUNG_KEYS_CHANGED, write_pair, file);
    fclose(file);
    migung_recipe_free(recipe);
    return made;
}

static uint64_t finish_load(migung_recipe *recipe, const library *source) {
    migung_error error;
    bench_require(migung_recipe_validate(recipe, &error), &error);
    migung_recipe_free(recipe);
    return (uint64_t)source->count;
}

static uint64_t load_by_setter(void *context, uint64_t run) {
    (void)run;
    const library *source = context;
    return finish_load(recipe_by_setter(source->count), source);
}

static uint64_t load_by_code(void *context, uint64_t run) {
    (void)run;
    const library *source = context;
    return finish_load(bench_recipe(source->code, NULL), source);
}

static uint64_t load_by_file(void *context, uint64_t run) {
    (void)run;
    const library *source = context;
    migung_error error;
    migung_recipe *recipe = bench_require_memory(migung_recipe_new());
    migung_origins *origins = bench_require_memory(migung_origins_new());
    bench_require(migung_recipe_read(recipe, source->path, origins, &error), &error);
    migung_origins_free(origins);
    return finish_load(recipe, source);
}

int main(void) {
    static const struct {
        const char *name;
        bench_work load;
    } ways[] = {{"setter", load_by_setter}, {"recipe code", load_by_code}, {"YAML", load_by_file}};
    library libraries[] = {library_of(100), library_of(1000)};
    printf("Loading and validating prefabs of 9 x 7\n%-12s %10s %10s %7s\n", "by", "100", "1000",
           "ratio");
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        bench_entry race[] = {{.work = ways[i].load, .context = &libraries[0]},
                              {.work = ways[i].load, .context = &libraries[1]}};
        bench_race(race, 2);
        printf("%-12s %7.2f ms %7.2f ms %7.1f\n", ways[i].name, race[0].seconds_per_run * 1e3,
               race[1].seconds_per_run * 1e3, race[1].seconds_per_run / race[0].seconds_per_run);
    }
    for (size_t i = 0; i < 2; i++) {
        remove(libraries[i].path);
        free(libraries[i].code);
    }
    return 0;
}
