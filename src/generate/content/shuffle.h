/* The numbers below a bound in a random order, with no array to set up or to store.
 *
 * A counter goes through a keyed one-to-one function on the next power of two, and results past
 * the bound are skipped. Stored seeds depend on each bit of it. */
#ifndef MG_GENERATE_CONTENT_SHUFFLE_H
#define MG_GENERATE_CONTENT_SHUFFLE_H

#include "base/random.h"

enum {
    MG_SHUFFLE_ROUNDS = 4
};

typedef struct mg_shuffle {
    uint64_t keys[MG_SHUFFLE_ROUNDS];
    uint32_t bound;
    uint32_t bits;
    uint32_t counter;
} mg_shuffle;

static inline mg_shuffle mg_shuffle_below(int32_t bound, mg_random *random) {
    mg_shuffle shuffle = {.bound = (uint32_t)bound, .bits = 2};
    while (shuffle.bound > UINT32_C(1) << shuffle.bits)
        shuffle.bits++;
    for (int32_t round = 0; round < MG_SHUFFLE_ROUNDS; round++)
        shuffle.keys[round] = mg_random_bits(random);
    return shuffle;
}

/* False once every number has been given. */
static inline bool mg_shuffle_next(mg_shuffle *shuffle, int32_t *number) {
    uint32_t mask = (UINT32_C(1) << shuffle->bits) - 1;
    while (shuffle->counter <= mask) {
        uint32_t mixed = shuffle->counter++;
        for (int32_t round = 0; round < MG_SHUFFLE_ROUNDS; round++) {
            uint64_t key = shuffle->keys[round];
            mixed = (mixed * ((uint32_t)key | 1) + (uint32_t)(key >> 32)) & mask;
            mixed ^= mixed >> shuffle->bits / 2;
        }
        if (mixed < shuffle->bound) {
            *number = (int32_t)mixed;
            return true;
        }
    }
    return false;
}

#endif
