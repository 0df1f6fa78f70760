/* Sets of a floor's keys or locks, with bit n for lock n. */
#ifndef MG_ROUTE_KEYS_H
#define MG_ROUTE_KEYS_H

#include "dungeon/dungeon.h"

enum {
    MG_KEY_BITS = 64
};

/* The empty set for MIGUNG_NONE. */
static inline uint64_t mg_key_bit(int32_t lock) {
    return lock == MIGUNG_NONE ? 0 : UINT64_C(1) << lock;
}

static inline int32_t mg_key_count(uint64_t keys) {
    int32_t count = 0;
    for (; keys; keys &= keys - 1)
        count++;
    return count;
}

static inline uint64_t mg_small_locks(const migung_floor *floor) {
    uint64_t small = 0;
    for (int32_t lock = 0; lock < floor->locks.count; lock++) {
        if (floor->locks.items[lock].name == MIGUNG_NONE)
            small |= mg_key_bit(lock);
    }
    return small;
}

/* The lock of a key, as a set; empty for any other marker. */
static inline uint64_t mg_key_of_marker(const migung_marker *marker) {
    return marker->kind == MIGUNG_NAME_KEY ? mg_key_bit(marker->lock) : 0;
}

static inline uint64_t mg_keys_to_fetch(const migung_floor *floor) {
    uint64_t keys = 0;
    for (int32_t i = 0; i < floor->markers.count; i++)
        keys |= mg_key_of_marker(&floor->markers.items[i]);
    return keys;
}

#endif
