/* A set of tiles, one bit each, so that a rule about neighbours tests 64 tiles at a time. */
#ifndef MG_INSPECT_LAYER_H
#define MG_INSPECT_LAYER_H

#include "base/arena.h"
#include "base/rect.h"

/* Each row ends in an empty word, and empty rows lie above and below the map. So any word of the
 * map has its eight neighbours, and what is off the map is never in the set. */
typedef struct mg_layer {
    uint64_t *words; /* of row 0 */
    int32_t stride;  /* words a row */
    int32_t width;
    int32_t height;
} mg_layer;

/* An empty layer. False without memory. */
bool mg_layer_init(mg_layer *layer, mg_arena *arena, int32_t width, int32_t height);

/* What lies off the map is ignored by the first three, and is missing for the last. */
void mg_layer_add(mg_layer *layer, mg_rect rect);
void mg_layer_remove(mg_layer *layer, mg_rect rect);
bool mg_layer_has_any(const mg_layer *layer, mg_rect rect);
bool mg_layer_has_all(const mg_layer *layer, mg_rect rect);

static inline int32_t mg_layer_word_count(const mg_layer *layer) {
    return layer->stride * layer->height;
}

static inline bool mg_layer_has(const mg_layer *layer, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= layer->width || y >= layer->height)
        return false;
    return (layer->words[y * layer->stride + x / 64] >> (x % 64) & 1) != 0;
}

/* For each tile of a word, whether the tile to its west, or to its east, is in the set. */
static inline uint64_t mg_layer_west(const mg_layer *layer, int32_t word) {
    return layer->words[word] << 1 | layer->words[word - 1] >> 63;
}

static inline uint64_t mg_layer_east(const mg_layer *layer, int32_t word) {
    return layer->words[word] >> 1 | layer->words[word + 1] << 63;
}

static inline int32_t mg_layer_bit_count(uint64_t bits) {
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int32_t)(bits * UINT64_C(0x0101010101010101) >> 56);
}

/* `bits` must not be 0. */
static inline int32_t mg_layer_lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return mg_layer_bit_count(~bits & (bits - 1));
#endif
}

#endif
