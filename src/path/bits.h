/* Finding a bit in a word, by one instruction where the compiler offers it. */
#ifndef MG_PATH_BITS_H
#define MG_PATH_BITS_H

#include <stdint.h>

#if defined(_MSC_VER) && defined(_WIN64) && !defined(__GNUC__)
#include <intrin.h>
#endif

/* The index of the lowest set bit of a word that is not 0. */
static inline int32_t mg_lowest_bit(uint64_t word) {
#if defined(__GNUC__)
    return __builtin_ctzll(word);
#elif defined(_MSC_VER) && defined(_WIN64)
    unsigned long index; /* the type that the intrinsic demands */
    _BitScanForward64(&index, word);
    return (int32_t)index;
#else
    int32_t index = 0;
    for (int32_t half = 32; half > 0; half /= 2) {
        if ((word & ((UINT64_C(1) << half) - 1)) == 0) {
            word >>= half;
            index += half;
        }
    }
    return index;
#endif
}

#endif
