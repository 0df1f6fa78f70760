/* Value noise in whole numbers. Stored seeds depend on each bit of it. */
#ifndef MG_GENERATE_TERRAIN_NOISE_H
#define MG_GENERATE_TERRAIN_NOISE_H

#include "base/random.h"

enum {
    MG_NOISE_ONE = 256
};

static inline int32_t mg_noise_corner(uint64_t seed, int32_t x, int32_t y) {
    return (int32_t)(mg_scramble(seed + ((uint64_t)y << 32) + (uint64_t)x) >> 56);
}

/* From `from` to `to`, slowly at both ends, as `part` runs up to MG_NOISE_ONE. */
static inline int32_t mg_ease(int32_t from, int32_t to, int32_t part) {
    int32_t eased = part * part * (3 * MG_NOISE_ONE - 2 * part) / (MG_NOISE_ONE * MG_NOISE_ONE);
    return (from * (MG_NOISE_ONE - eased) + to * eased) / MG_NOISE_ONE;
}

/* Under MG_NOISE_ONE, in hills that are 2 to the `scale` wide. x and y must not be negative. */
static inline int32_t mg_noise(uint64_t seed, int32_t x, int32_t y, int32_t scale) {
    int32_t column = x >> scale;
    int32_t row = y >> scale;
    int32_t across = (x * MG_NOISE_ONE >> scale) % MG_NOISE_ONE;
    int32_t down = (y * MG_NOISE_ONE >> scale) % MG_NOISE_ONE;
    int32_t top =
        mg_ease(mg_noise_corner(seed, column, row), mg_noise_corner(seed, column + 1, row), across);
    int32_t bottom = mg_ease(mg_noise_corner(seed, column, row + 1),
                             mg_noise_corner(seed, column + 1, row + 1), across);
    return mg_ease(top, bottom, down);
}

#endif
