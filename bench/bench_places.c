/* What caves, terrain and buildings cost beside the default floor, and how that grows with the map.
 */
#include "measure.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct place {
    const char *name, *code;
} place;

static const place places[] = {
    {"the defaults", ""},
    {"manor", "preset=manor"},
    {"ruin", "preset=ruin"},
    {"caverns", "preset=caverns"},
    {"caverns x 10", "preset=caverns&map.width=250&map.height=160&rooms.count=160&"
                     "terrain.lake.count=10"},
    {"caverns x 100", "preset=caverns&map.width=800&map.height=500&rooms.count=1600&"
                      "terrain.lake.count=100"}};

enum {
    PLACE_COUNT = sizeof places / sizeof *places
};

static int tiles_of(const migung_recipe *recipe) {
    char width[8], height[8];
    migung_recipe_get(recipe, "map.width", width, sizeof width);
    migung_recipe_get(recipe, "map.height", height, sizeof height);
    return atoi(width) * atoi(height);
}

int main(void) {
    bench_entry entries[PLACE_COUNT];
    for (int i = 0; i < PLACE_COUNT; i++)
        entries[i] =
            (bench_entry){.work = bench_generate, .context = bench_recipe(places[i].code, NULL)};
    bench_race(entries, PLACE_COUNT);
    printf("\nPlaces\n\n%-14s %10s %15s %10s\n", "recipe", "us", "default floors", "ns a tile");
    for (int i = 0; i < PLACE_COUNT; i++) {
        double seconds = entries[i].seconds_per_run;
        printf("%-14s %10.1f %15.1f %10.1f\n", places[i].name, seconds * 1e6,
               seconds / entries[0].seconds_per_run, seconds * 1e9 / tiles_of(entries[i].context));
        migung_recipe_free(entries[i].context);
    }
}
