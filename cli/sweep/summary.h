/* What a sweep found, as a whole. */
#ifndef MIGUNG_CLI_SWEEP_SUMMARY_H
#define MIGUNG_CLI_SWEEP_SUMMARY_H

#include "sweep/runner.h"
#include "sweep/spread.h"

enum {
    SWEEP_MOST_CAUSES = 32
};

/* The seeds that failed in one way, and the first of them. */
typedef struct sweep_cause {
    uint64_t count;
    uint64_t seed;
    migung_error error;
} sweep_cause;

/* Starts as all zeros. */
typedef struct sweep_summary {
    uint64_t tried, made, matched, refused;
    sweep_spread spreads[SWEEP_MOST_METRICS];
    sweep_cause refusals[SWEEP_MOST_CAUSES]; /* by the key at fault */
    sweep_cause unsound;
} sweep_summary;

/* Takes a dungeon that was measured, refused or unsound. */
void sweep_summary_add(sweep_summary *summary, const sweep_outcome *outcome, bool matched);

void sweep_summary_print(const sweep_summary *summary, const sweep_plan *plan, FILE *stream);

#endif
