/* Tries seeds on many threads, and hands their outcomes back in order. */
#ifndef MIGUNG_CLI_SWEEP_RUNNER_H
#define MIGUNG_CLI_SWEEP_RUNNER_H

#include "sweep/plan.h"

typedef struct sweep_outcome {
    uint64_t seed;
    bool tried; /* false if a signal came first */
    migung_status status;
    sweep_values values; /* if the status is MIGUNG_OK */
    migung_error error;  /* otherwise */
} sweep_outcome;

/* Takes the outcomes of the next seeds, on the calling thread. A failure ends the sweep. */
typedef migung_status (*sweep_consumer)(void *context, const sweep_outcome *outcomes, int count,
                                        migung_error *error);

/* Starts the threads that sweep_run uses, or ends the process. Call it before opening a file. */
void sweep_start_threads(const sweep_plan *plan);

/* After a caught signal, it hands over what it has up to the first gap, and returns MIGUNG_OK. */
migung_status sweep_run(const sweep_plan *plan, sweep_consumer consumer, void *context,
                        migung_error *error);

/* From now on, SIGINT, SIGTERM and SIGHUP stop the sweep and not the process. */
void sweep_catch_signals(void);

/* The signal that was caught, or 0. */
int sweep_caught_signal(void);

#endif
