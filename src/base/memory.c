#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void *allocate_from_libc(void *context, size_t size) {
    (void)context;
    return malloc(size);
}

static void release_to_libc(void *context, void *memory) {
    (void)context;
    free(memory);
}

migung_allocator mg_allocator_or_default(const migung_allocator *allocator) {
    migung_allocator libc = {allocate_from_libc, release_to_libc, NULL};
    return allocator ? *allocator : libc;
}

void *mg_allocate(const migung_allocator *allocator, size_t count, size_t item_size) {
    if (item_size != 0 && count > SIZE_MAX / item_size)
        return NULL;
    size_t size = count * item_size;
    /* malloc(0) may return NULL, which would pass for a failure. */
    return allocator->allocate(allocator->context, size ? size : 1);
}

void *mg_allocate_zeroed(const migung_allocator *allocator, size_t count, size_t item_size) {
    void *memory = mg_allocate(allocator, count, item_size);
    if (memory)
        memset(memory, 0, count * item_size);
    return memory;
}

void mg_release(const migung_allocator *allocator, void *memory) {
    if (memory)
        allocator->release(allocator->context, memory);
}

void *mg_grow(const migung_allocator *allocator, void *items, size_t item_size, int32_t count,
              int32_t extra, int32_t *capacity) {
    int64_t needed = (int64_t)count + extra;
    int64_t doubled = *capacity < 4 ? 8 : 2 * (int64_t)*capacity;
    int64_t wanted = needed > doubled ? needed : doubled;
    if (wanted > INT32_MAX)
        return items;
    void *grown = mg_allocate(allocator, (size_t)wanted, item_size);
    if (!grown)
        return items;
    if (count > 0)
        memcpy(grown, items, (size_t)count * item_size);
    mg_release(allocator, items);
    *capacity = (int32_t)wanted;
    return grown;
}
