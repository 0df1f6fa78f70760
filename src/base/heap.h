/* A binary heap of (priority, item) pairs that gives the lowest priority first. Among equal
 * priorities it gives the highest item, so the order never depends on the heap's shape. */
#ifndef MG_BASE_HEAP_H
#define MG_BASE_HEAP_H

#include "base/memory.h"

typedef MG_ARRAY(uint64_t) mg_heap;

/* The caller makes room first, with MG_RESERVE. */
static inline void mg_heap_push(mg_heap *heap, uint32_t priority, int32_t item) {
    uint64_t entry = (uint64_t)priority << 32 | (uint32_t)(INT32_MAX - item);
    int32_t at = heap->count++;
    while (at > 0 && heap->items[(at - 1) / 2] > entry) {
        heap->items[at] = heap->items[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    heap->items[at] = entry;
}

/* Removes the first pair of a heap that is not empty, and returns its item. */
static inline int32_t mg_heap_pop(mg_heap *heap) {
    uint64_t first = heap->items[0];
    uint64_t last = heap->items[--heap->count];
    int32_t at = 0;
    for (int32_t child = 1; child < heap->count; child = 2 * at + 1) {
        child += heap->items[child + 1] < heap->items[child];
        if (heap->items[child] >= last)
            break;
        heap->items[at] = heap->items[child];
        at = child;
    }
    heap->items[at] = last;
    return INT32_MAX - (int32_t)(uint32_t)first;
}

#endif
