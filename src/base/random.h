/* Random streams: SplitMix64, with a multiply for range reduction.
 *
 * Every stored seed depends on each bit of this file, so none of it may ever change. Draw once a
 * statement: compilers evaluate the arguments of f(draw(), draw()) in different orders. */
#ifndef MG_BASE_RANDOM_H
#define MG_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct mg_random {
    uint64_t state;
} mg_random;

/* A one-to-one function in which each bit of the input sways each bit of the output. */
static inline uint64_t mg_scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

static inline uint64_t mg_random_bits(mg_random *random) {
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    return mg_scramble(random->state);
}

/* An unrelated stream for each label. It draws nothing from the caller's `parent`. */
static inline mg_random mg_random_branch(mg_random parent, uint64_t label) {
    return (mg_random){mg_scramble(mg_random_bits(&parent) ^ label)};
}

/* From `low` up to but not including `high`; `low` when `high` is not above it. Always one draw.
 * The bias is under one part in 2^32 / (high - low). */
static inline int32_t mg_random_between(mg_random *random, int32_t low, int32_t high) {
    uint64_t bits = mg_random_bits(random) >> 32;
    uint64_t span = high > low ? (uint64_t)(high - low) : 0;
    return low + (int32_t)((bits * span) >> 32);
}

static inline bool mg_random_toss(mg_random *random) {
    return mg_random_between(random, 0, 2) == 1;
}

static inline bool mg_random_chance(mg_random *random, int32_t thousandths) {
    return mg_random_between(random, 0, 1000) < thousandths;
}

#endif
