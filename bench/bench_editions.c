/* What edition 2 costs beside edition 1, on each preset that began in the first. */
#include "measure.h"

#include <stdio.h>

static void race_editions(const char *preset) {
    char codes[2][64];
    bench_entry entries[2];
    for (int i = 0; i < 2; i++) {
        snprintf(codes[i], sizeof codes[i], "preset=%s&edition=%d", preset, i + 1);
        entries[i] = (bench_entry){.work = bench_generate, .context = bench_recipe(codes[i], NULL)};
    }
    bench_race(entries, 2);
    printf("%-10s %9.1f %9.1f %6.2f\n", preset, entries[0].seconds_per_run * 1e6,
           entries[1].seconds_per_run * 1e6,
           entries[1].seconds_per_run / entries[0].seconds_per_run);
    for (int i = 0; i < 2; i++)
        migung_recipe_free(entries[i].context);
}

int main(void) {
    static const char *const presets[] = {"classic",  "crypt",  "halls", "mines",
                                          "tabletop", "temple", "tower", "warren"};
    printf("\nEditions: microseconds a dungeon\n\n%-10s %9s %9s %6s\n", "preset", "1", "2",
           "ratio");
    for (size_t i = 0; i < sizeof presets / sizeof *presets; i++)
        race_editions(presets[i]);
}
