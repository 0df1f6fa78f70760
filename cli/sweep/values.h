/* A dungeon's metrics, and how they are spelled. */
#ifndef MIGUNG_CLI_SWEEP_VALUES_H
#define MIGUNG_CLI_SWEEP_VALUES_H

#include "cli.h"

enum {
    SWEEP_MOST_METRICS = 32 /* room for the core's table, which is linked in statically */
};

typedef struct sweep_values {
    int32_t of[SWEEP_MOST_METRICS]; /* by a metric's index */
} sweep_values;

typedef struct sweep_number {
    char text[24];
} sweep_number;

/* Such as "12", or "0.250" for a share. */
sweep_number sweep_spell(int32_t metric, int32_t value);

/* Ends the message of a refusal with the metrics and their help. Returns MIGUNG_BAD_INPUT. */
migung_status sweep_list_metrics(migung_error *error);

#endif
