/* How one metric's values are spread, in fixed memory however many there are. */
#ifndef MIGUNG_CLI_SWEEP_SPREAD_H
#define MIGUNG_CLI_SWEEP_SPREAD_H

#include "cli.h"

enum {
    SWEEP_BINS = 1024
};

/* Starts as all zeros. A value counts in bin (value >> shift) % SWEEP_BINS, and `shift` is the
 * least that keeps the bins from the lowest value to the highest apart. */
typedef struct sweep_spread {
    uint64_t count;
    double sum;
    int32_t lowest, highest;
    int shift;
    uint64_t bins[SWEEP_BINS];
} sweep_spread;

/* `value` is not negative. */
void sweep_spread_add(sweep_spread *spread, int32_t value);

/* Prints a row of bars of equal width, from the lowest value to the highest. */
void sweep_spread_print(const sweep_spread *spread, FILE *stream);

#endif
