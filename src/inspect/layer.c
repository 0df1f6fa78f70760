#include "inspect/layer.h"

bool mg_layer_init(mg_layer *layer, mg_arena *arena, int32_t width, int32_t height) {
    int32_t stride = (width + 63) / 64 + 1;
    size_t count = (size_t)stride * ((size_t)height + 2) + 2;
    uint64_t *words = mg_arena_take_zeroed(arena, count, sizeof *words);
    if (!words)
        return false;
    *layer = (mg_layer){words + stride + 1, stride, width, height};
    return true;
}

static mg_rect layer_bounds(const mg_layer *layer) {
    return (mg_rect){0, 0, layer->width, layer->height};
}

/* The bits that a rectangle covers in the column of words that holds its column `x`. */
static uint64_t layer_column_bits(mg_rect rect, int32_t x) {
    int32_t count = mg_min(rect.x + rect.w - x, 64 - x % 64);
    return UINT64_MAX >> (64 - count) << (x % 64);
}

static int32_t layer_next_column(int32_t x) {
    return (x | 63) + 1;
}

void mg_layer_add(mg_layer *layer, mg_rect rect) {
    rect = mg_rect_overlap(rect, layer_bounds(layer));
    for (int32_t x = rect.x; x < rect.x + rect.w; x = layer_next_column(x)) {
        uint64_t bits = layer_column_bits(rect, x);
        for (int32_t y = rect.y; y < rect.y + rect.h; y++)
            layer->words[y * layer->stride + x / 64] |= bits;
    }
}

void mg_layer_remove(mg_layer *layer, mg_rect rect) {
    rect = mg_rect_overlap(rect, layer_bounds(layer));
    for (int32_t x = rect.x; x < rect.x + rect.w; x = layer_next_column(x)) {
        uint64_t bits = layer_column_bits(rect, x);
        for (int32_t y = rect.y; y < rect.y + rect.h; y++)
            layer->words[y * layer->stride + x / 64] &= ~bits;
    }
}

/* Looks for a tile that is in the set, or with `flip` all ones, for one that is not. */
static bool layer_search(const mg_layer *layer, mg_rect rect, uint64_t flip) {
    for (int32_t x = rect.x; x < rect.x + rect.w; x = layer_next_column(x)) {
        uint64_t bits = layer_column_bits(rect, x);
        for (int32_t y = rect.y; y < rect.y + rect.h; y++) {
            if ((layer->words[y * layer->stride + x / 64] ^ flip) & bits)
                return true;
        }
    }
    return false;
}

bool mg_layer_has_any(const mg_layer *layer, mg_rect rect) {
    return layer_search(layer, mg_rect_overlap(rect, layer_bounds(layer)), 0);
}

bool mg_layer_has_all(const mg_layer *layer, mg_rect rect) {
    return mg_rect_holds(layer_bounds(layer), rect) && !layer_search(layer, rect, UINT64_MAX);
}
