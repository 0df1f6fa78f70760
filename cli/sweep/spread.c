#include "sweep/spread.h"

#include <string.h>

enum {
    MOST_BARS = 24,
    TALLEST_BAR = 8
};

static void widen_bins(sweep_spread *spread) {
    uint64_t wider[SWEEP_BINS] = {0};
    int32_t last = spread->highest >> spread->shift;
    for (int32_t bin = spread->lowest >> spread->shift; bin <= last; bin++)
        wider[bin / 2 % SWEEP_BINS] += spread->bins[bin % SWEEP_BINS];
    memcpy(spread->bins, wider, sizeof wider);
    spread->shift++;
}

void sweep_spread_add(sweep_spread *spread, int32_t value) {
    int32_t lowest = spread->count == 0 || value < spread->lowest ? value : spread->lowest;
    int32_t highest = value > spread->highest ? value : spread->highest;
    while ((highest >> spread->shift) - (lowest >> spread->shift) >= SWEEP_BINS)
        widen_bins(spread);
    spread->lowest = lowest;
    spread->highest = highest;
    spread->bins[(value >> spread->shift) % SWEEP_BINS]++;
    spread->sum += value;
    spread->count++;
}

void sweep_spread_print(const sweep_spread *spread, FILE *stream) {
    static const char *const signs[TALLEST_BAR + 1] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    int32_t first = spread->lowest >> spread->shift;
    int32_t span = (spread->highest >> spread->shift) - first + 1;
    int32_t bins_a_bar = (span + MOST_BARS - 1) / MOST_BARS;

    uint64_t bars[MOST_BARS] = {0};
    uint64_t fullest = 1;
    for (int32_t i = 0; i < span; i++) {
        uint64_t *bar = &bars[i / bins_a_bar];
        *bar += spread->bins[(first + i) % SWEEP_BINS];
        fullest = *bar > fullest ? *bar : fullest;
    }
    /* Heights round up, so that one rare value still shows. */
    for (int32_t i = 0; i * bins_a_bar < span; i++)
        fputs(signs[(bars[i] * TALLEST_BAR + fullest - 1) / fullest], stream);
}
