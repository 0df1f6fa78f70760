/* What the flags of a sweep ask for. */
#ifndef MIGUNG_CLI_SWEEP_PLAN_H
#define MIGUNG_CLI_SWEEP_PLAN_H

#include "sweep/condition.h"

enum {
    SWEEP_MOST_THREADS = 1024
};

typedef struct sweep_plan {
    cli_recipe source;
    uint64_t first_seed;
    uint64_t last_seed; /* included, so there may be more seeds than 64 bits can count */
    sweep_condition *conditions;
    int condition_count;
    int threads;
} sweep_plan;

/* Call sweep_plan_free whatever the result. */
migung_status sweep_plan_read(const cli_args *args, sweep_plan *plan, migung_error *error);
void sweep_plan_free(sweep_plan *plan);

/* Reads a flag's number from 1 to `most`. Without the flag, `number` stays as it is. */
migung_status sweep_read_count(const cli_args *args, const char *flag, int most, int *number,
                               migung_error *error);

/* True if every condition holds. */
bool sweep_plan_matches(const sweep_plan *plan, const sweep_values *values);

#endif
