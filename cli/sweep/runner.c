/* Seeds go in batches, so memory is bounded and order is free. No result depends on a batch's
 * size, which follows the clock: long enough that threads seldom wait for each other, and short
 * enough that rows and progress keep coming. */
#include "sweep/runner.h"

#include <omp.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    FEWEST_SEEDS_A_THREAD = 8,
    MOST_SEEDS_A_THREAD = 512
};

static const double seconds_a_batch = 0.2;

static atomic_int caught_signal;

static void note_signal(int number) {
    caught_signal = number;
}

void sweep_catch_signals(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (!cli_is_signal_ignored(SIGHUP))
        sigaction(SIGHUP, &action, NULL);
}

int sweep_caught_signal(void) {
    return caught_signal;
}

static atomic_int threads_starting;

/* OpenMP has no way to report that it cannot start a thread: it calls exit, with the code 1. */
static void end_if_threads_failed(void) {
    if (threads_starting == 0)
        return;
    fprintf(stderr, "migung: cannot start %d threads; ask for fewer with --threads\n",
            (int)threads_starting);
    _Exit(CLI_CODE_TROUBLE);
}

void sweep_start_threads(const sweep_plan *plan) {
    (void)atexit(end_if_threads_failed);
    threads_starting = plan->threads;
#pragma omp parallel num_threads(plan->threads)
    threads_starting = 0; /* which none reaches until all have started */
}

static migung_status try_seed(const migung_recipe *recipe, sweep_outcome *outcome) {
    migung_error *error = &outcome->error;
    migung_dungeon *dungeon = NULL;
    migung_status status = migung_generate(recipe, outcome->seed, &dungeon, error);
    if (status == MIGUNG_OK)
        status = migung_check(dungeon, NULL, NULL, error);
    if (status == MIGUNG_OK)
        status = migung_measure(dungeon, outcome->values.of, migung_metric_count(), error);
    migung_dungeon_free(dungeon);
    return status;
}

/* Returns how many were tried with no gap. */
static int try_batch(const sweep_plan *plan, uint64_t first, int count, sweep_outcome *outcomes) {
#pragma omp parallel for schedule(dynamic) num_threads(plan->threads)
    for (int i = 0; i < count; i++) {
        outcomes[i].seed = first + (uint64_t)i;
        outcomes[i].tried = !caught_signal;
        if (outcomes[i].tried)
            outcomes[i].status = try_seed(plan->source.recipe, &outcomes[i]);
    }
    int tried = 0;
    while (tried < count && outcomes[tried].tried)
        tried++;
    return tried;
}

migung_status sweep_run(const sweep_plan *plan, sweep_consumer consumer, void *context,
                        migung_error *error) {
    int capacity = MOST_SEEDS_A_THREAD * plan->threads;
    sweep_outcome *outcomes = calloc((size_t)capacity, sizeof *outcomes);
    if (!outcomes)
        return cli_no_memory(error);

    migung_status status = MIGUNG_OK;
    int size = FEWEST_SEEDS_A_THREAD * plan->threads;
    uint64_t next = plan->first_seed;
    for (bool is_last = false; !is_last && status == MIGUNG_OK && !caught_signal;) {
        uint64_t after_next = plan->last_seed - next;
        is_last = after_next < (uint64_t)size;
        double started = omp_get_wtime();
        int tried = try_batch(plan, next, is_last ? (int)after_next + 1 : size, outcomes);
        if (omp_get_wtime() - started < seconds_a_batch && size < capacity)
            size *= 2;
        status = consumer(context, outcomes, tried, error);
        next += (uint64_t)tried;
    }
    free(outcomes);
    return status;
}
