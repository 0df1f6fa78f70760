/* Seeded flows, made of branches and of loops that each hang on one room. */
#ifndef TESTS_RANDOM_FLOW_H
#define TESTS_RANDOM_FLOW_H

#include <stdint.h>

enum {
    MOST_RANDOM_FLOW_ROOMS = 60
};

typedef struct random_flow {
    char text[8192];
    int32_t most_rooms; /* with those between */
} random_flow;

/* Open links alone, and up to six a room. */
random_flow cactus_flow(uint64_t *state, int32_t rooms);

/* One with roles, sizes, rooms between, keys, secrets and one-way doors, which migung accepts.
 * They are strewn with little care, so it is the proof that decides what is kept. */
random_flow furnished_flow(uint64_t *state, int32_t rooms);

#endif
