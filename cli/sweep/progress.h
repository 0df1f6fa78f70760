/* A bar on standard error, if that is a terminal. */
#ifndef MIGUNG_CLI_SWEEP_PROGRESS_H
#define MIGUNG_CLI_SWEEP_PROGRESS_H

#include "sweep/plan.h"

typedef struct sweep_progress {
    bool on_terminal;
    bool visible;
    double seeds; /* in all */
    double started;
} sweep_progress;

sweep_progress sweep_progress_start(const sweep_plan *plan);
void sweep_progress_show(sweep_progress *progress, uint64_t tried, uint64_t matched);

/* Clears the bar's line for other text. */
void sweep_progress_hide(sweep_progress *progress);

#endif
