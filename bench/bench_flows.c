/* What a finished floor of a flow costs, beside the default floor. Each argument is a file that
 * holds a flow; with none, it times one of its own. */
#include "measure.h"

#include <math.h>
#include <stdio.h>

enum {
    TILES_A_LEAF = 172, /* with the default keys */
    LEAVES_A_ROOM = 2
};

static const char own_flow[] = "start ---|1| hub ---|2| ante ---|lock gold| exit\n"
                               "hub --- shop -.- vault\n"
                               "hub ---|2| lair[key gold] ---|1| prize --> hub\n"
                               "start ---|3| hub\n";

static void set_side(migung_recipe *recipe, const char *key, double side) {
    migung_error error;
    char text[16];
    snprintf(text, sizeof text, "%.0f", side);
    bench_require(migung_recipe_set(recipe, key, text, &error), &error);
}

static int32_t count_rooms(const migung_recipe *recipe) {
    migung_error error;
    migung_dungeon *dungeon = NULL;
    bench_require(migung_generate(recipe, 1, &dungeon, &error), &error);
    int32_t rooms = migung_room_count(migung_floor_at(dungeon, 0));
    migung_dungeon_free(dungeon);
    return rooms;
}

/* Returns its time over the default floor's. */
static double race_flow(const char *name, const char *text) {
    migung_error error;
    migung_recipe *recipe = bench_recipe("map.width=400&map.height=400", NULL);
    bench_require(migung_recipe_set(recipe, "flow.timed.map", text, &error), &error);
    int32_t rooms = count_rooms(recipe);
    double area = (double)rooms * LEAVES_A_ROOM * TILES_A_LEAF;
    set_side(recipe, "map.width", sqrt(area * 1.4));
    set_side(recipe, "map.height", sqrt(area / 1.4));
    bench_entry entries[2] = {{.work = bench_generate, .context = recipe},
                              {.work = bench_generate, .context = bench_recipe("", NULL)}};
    bench_race(entries, 2);
    double ratio = entries[0].seconds_per_run / entries[1].seconds_per_run;
    printf("%5d %9.1f %7.1f  %s\n", rooms, entries[0].seconds_per_run * 1e6, ratio, name);
    for (int i = 0; i < 2; i++)
        migung_recipe_free(entries[i].context);
    return ratio;
}

int main(int argc, char **argv) {
    printf("\nFlows, at two leaves a room\n\nrooms        us  floors  flow\n");
    double logs = argc > 1 ? 0 : log(race_flow("a keep", own_flow));
    for (int i = 1; i < argc; i++) {
        static char text[1 << 16];
        FILE *file = fopen(argv[i], "r");
        if (!file) {
            perror(argv[i]);
            return 1;
        }
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
        logs += log(race_flow(argv[i], text));
    }
    printf("\ndefault floors a flow, geometric mean: %.1f\n",
           exp(logs / (argc > 1 ? argc - 1 : 1)));
}
