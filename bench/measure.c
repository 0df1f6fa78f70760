#include "measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    ROUNDS = 5
};

static const double round_seconds = 0.1;

double bench_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void run_round(bench_entry *entry) {
    uint64_t runs = 0;
    uint64_t units = 0;
    double start = bench_seconds();
    double elapsed = 0;
    /* Reading the clock is a system call, so it is done between batches that double. */
    for (uint64_t end = 1; elapsed < round_seconds; end *= 2) {
        while (runs < end)
            units += entry->work(entry->context, runs++);
        elapsed = bench_seconds() - start;
    }
    if (elapsed / (double)units < entry->seconds_per_unit) {
        entry->seconds_per_unit = elapsed / (double)units;
        entry->seconds_per_run = elapsed / (double)runs;
    }
}

void bench_race(bench_entry *entries, int count) {
    for (int i = 0; i < count; i++)
        entries[i].seconds_per_unit = INFINITY;
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < count; i++)
            run_round(&entries[i]);
}

double bench_geometric_mean(const double *values, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += log(values[i]);
    return exp(sum / count);
}

/* Goes before each block, since `release` is not told the size. */
typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *allocate_counted(void *context, size_t size) {
    bench_memory *memory = context;
    block_header *header = malloc(sizeof *header + size);
    if (!header)
        return NULL;
    header->size = size;
    memory->held += size;
    if (memory->held > memory->peak)
        memory->peak = memory->held;
    return header + 1;
}

static void release_counted(void *context, void *block) {
    bench_memory *memory = context;
    block_header *header = (block_header *)block - 1;
    memory->held -= header->size;
    free(header);
}

migung_allocator bench_counting_allocator(bench_memory *memory) {
    return (migung_allocator){allocate_counted, release_counted, memory};
}

void bench_require(migung_status status, const migung_error *error) {
    if (status != MIGUNG_OK) {
        fprintf(stderr, "%s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

void *bench_require_memory(void *memory) {
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

migung_recipe *bench_recipe(const char *code, const migung_allocator *allocator) {
    migung_recipe *recipe = bench_require_memory(migung_recipe_new_with(allocator));
    migung_error error;
    bench_require(migung_recipe_set_code(recipe, code, &error), &error);
    return recipe;
}

uint64_t bench_generate(void *recipe, uint64_t seed) {
    migung_dungeon *dungeon = NULL;
    migung_error error;
    bench_require(migung_generate(recipe, seed, &dungeon, &error), &error);
    uint64_t rooms = 0;
    for (int32_t i = 0; i < migung_floor_count(dungeon); i++)
        rooms += (uint64_t)migung_room_count(migung_floor_at(dungeon, i));
    migung_dungeon_free(dungeon);
    return rooms;
}
