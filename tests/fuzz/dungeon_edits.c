/* How the dungeon target changes its inputs. Most blind changes break the JSON and never reach the
 * checker, so two in three of these keep it whole. */
#include "fuzz.h"

#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned int seed);

static const char tiles[] = "#.,+<>~ ";

static void swap_digit(uint8_t *data, size_t size, GRand *random) {
    size_t at = g_rand_int(random) % size;
    while (at < size && !g_ascii_isdigit(data[at]))
        at++;
    if (at < size)
        data[at] = (uint8_t)g_rand_int_range(random, '0', '9' + 1);
}

static size_t length_of_line(const uint8_t *data, size_t size, size_t at) {
    size_t start = at;
    while (start > 0 && data[start - 1] != '\n')
        start--;
    while (at < size && data[at] != '\n')
        at++;
    return at + 1 - start;
}

/* Draws a short stroke of one tile, across or down, from a wall. */
static void draw_stroke(uint8_t *data, size_t size, GRand *random) {
    size_t at = g_rand_int(random) % size;
    for (int tries = 0; tries < 256 && data[at] != '#'; tries++)
        at = g_rand_int(random) % size;
    size_t stride = g_rand_boolean(random) ? 1 : length_of_line(data, size, at);
    at += stride * (size_t)g_rand_int_range(random, 0, 2);
    uint8_t tile = (uint8_t)tiles[g_rand_int_range(random, 0, sizeof tiles - 1)];
    for (int left = g_rand_int_range(random, 1, 5); left > 0; left--, at += stride) {
        if (at >= size || !data[at] || !strchr(tiles, data[at]))
            return;
        data[at] = tile;
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned int seed) {
    if (size == 0 || seed % 3 == 0)
        return LLVMFuzzerMutate(data, size, most);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    if (seed % 3 == 1)
        swap_digit(data, size, random);
    else
        draw_stroke(data, size, random);
    return size;
}
