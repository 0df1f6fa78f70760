/* A running 64-bit hash. Stored files depend on each bit of it, so none of it may ever change. */
#ifndef MG_DUNGEON_DIGEST_H
#define MG_DUNGEON_DIGEST_H

#include "base/random.h"

#include <string.h>

static inline void mg_digest_word(uint64_t *digest, uint64_t word) {
    *digest = mg_scramble((*digest ^ word) + UINT64_C(0x9E3779B97F4A7C15));
}

/* Compilers turn this into one load, and a byte swap where the machine is big-endian. */
static inline uint64_t mg_little_endian_word(const uint8_t *bytes) {
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

/* The length, and then the bytes eight at a time, the last word padded with zeros. */
static inline void mg_digest_bytes(uint64_t *digest, const uint8_t *bytes, size_t length) {
    uint64_t state = *digest; /* a local, since `bytes` could alias `digest` */
    mg_digest_word(&state, length);
    for (; length >= 8; bytes += 8, length -= 8)
        mg_digest_word(&state, mg_little_endian_word(bytes));
    if (length > 0) {
        uint8_t tail[8] = {0};
        memcpy(tail, bytes, length);
        mg_digest_word(&state, mg_little_endian_word(tail));
    }
    *digest = state;
}

static inline void mg_digest_text(uint64_t *digest, const char *text) {
    mg_digest_bytes(digest, (const uint8_t *)text, strlen(text));
}

#endif
