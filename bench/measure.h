/* What the benchmarks share: timing, counting memory, and giving up. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "migung.h"

/* Does some work and returns how many units (rooms, queries) it came to. `run` counts from 0 in
 * each round, so it can serve as a seed. */
typedef uint64_t (*bench_work)(void *context, uint64_t run);

typedef struct bench_entry {
    bench_work work;
    void *context;
    double seconds_per_run; /* results, from the fastest round */
    double seconds_per_unit;
} bench_entry;

/* CPU time of this process. */
double bench_seconds(void);

/* Times the entries in alternating rounds, so that a busy machine slows all of them alike. */
void bench_race(bench_entry *entries, int count);

double bench_geometric_mean(const double *values, int count);

typedef struct bench_memory {
    size_t held; /* in bytes asked for */
    size_t peak;
} bench_memory;

/* An allocator that counts into `memory`. */
migung_allocator bench_counting_allocator(bench_memory *memory);

/* Each prints a message and ends the program on failure. */
void bench_require(migung_status status, const migung_error *error);
void *bench_require_memory(void *memory);

/* The recipe of a recipe code. `allocator` may be NULL. */
migung_recipe *bench_recipe(const char *code, const migung_allocator *allocator);

/* A bench_work whose context is a recipe: generates a dungeon, frees it, and returns its rooms. */
uint64_t bench_generate(void *recipe, uint64_t seed);

#endif
