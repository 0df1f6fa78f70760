/* That the time and memory of geometry grow with the map alone, beside what generating it takes. */
#include "measure.h"

#include "migung_io.h"

#include <stdlib.h>

typedef struct subject {
    migung_dungeon *dungeon;
    bench_memory mesh_memory;
    size_t glb_size;
} subject;

static uint64_t trace_outlines(void *context, uint64_t run) {
    (void)run;
    const subject *map = context;
    migung_error error;
    migung_outlines *outlines = NULL;
    bench_require(migung_floor_outlines(map->dungeon, 0, MIGUNG_BLOCKS_SIGHT, &outlines, &error),
                  &error);
    migung_outlines_free(outlines);
    return 1;
}

static uint64_t build_mesh(void *context, uint64_t run) {
    (void)run;
    subject *map = context;
    migung_error error;
    migung_allocator allocator = bench_counting_allocator(&map->mesh_memory);
    migung_mesh *mesh = bench_require_memory(migung_mesh_new_with(&allocator));
    bench_require(migung_mesh_build(mesh, map->dungeon, 0, &error), &error);
    migung_mesh_free(mesh);
    return 1;
}

static uint64_t write_glb(void *context, uint64_t run) {
    (void)run;
    subject *map = context;
    migung_error error;
    char *bytes = NULL;
    FILE *stream = bench_require_memory(open_memstream(&bytes, &map->glb_size));
    migung_output *output = bench_require_memory(migung_output_new());
    bench_require(migung_output_set(output, "format", "glb", &error), &error);
    bench_require(migung_write_stream(map->dungeon, output, stream, &error), &error);
    migung_output_free(output);
    fclose(stream);
    free(bytes);
    return 1;
}

static void measure_map(int width, int height) {
    char code[64];
    snprintf(code, sizeof code, "map.width=%d&map.height=%d", width, height);
    migung_error error;
    migung_recipe *recipe = bench_recipe(code, NULL);
    subject map = {0};
    bench_require(migung_generate(recipe, 1, &map.dungeon, &error), &error);

    bench_entry entries[] = {{.work = bench_generate, .context = recipe},
                             {.work = trace_outlines, .context = &map},
                             {.work = build_mesh, .context = &map},
                             {.work = write_glb, .context = &map}};
    bench_race(entries, 4);
    double tiles = (double)width * height;
    printf("%4d x %-4d", width, height);
    for (int i = 0; i < 4; i++)
        printf(" %9.1f", entries[i].seconds_per_run * 1e9 / tiles);
    printf(" %10.1f %9.1f\n", (double)map.mesh_memory.peak / tiles, (double)map.glb_size / tiles);
    migung_dungeon_free(map.dungeon);
    migung_recipe_free(recipe);
}

int main(void) {
    puts("\nGeometry of the default recipe: ns and bytes a tile, best of 5 rounds\n\n"
         "map          generate  outlines      mesh       GLB  mesh peak  GLB size");
    measure_map(80, 50);
    measure_map(250, 160);
    measure_map(800, 500);
}
