#include "base/arena.h"

#include <string.h>

/* A test sets this to 0, so that every piece is an allocation that can fail. */
#ifndef MG_ARENA_BLOCK_SIZE
#define MG_ARENA_BLOCK_SIZE 16384
#endif

struct mg_arena_block {
    mg_arena_block *older;
    size_t used;
    size_t capacity;
    uint64_t words[];
};

static bool add_block(mg_arena *arena, size_t least) {
    size_t capacity = least > MG_ARENA_BLOCK_SIZE ? least : MG_ARENA_BLOCK_SIZE;
    mg_arena_block *block = mg_allocate(&arena->allocator, 1, sizeof *block + capacity);
    if (!block)
        return false;
    block->older = arena->newest;
    block->used = 0;
    block->capacity = capacity;
    arena->newest = block;
    return true;
}

void *mg_arena_take(mg_arena *arena, size_t count, size_t item_size) {
    if (item_size != 0 && count > SIZE_MAX / 2 / item_size)
        return NULL;
    size_t size = (count * item_size + 7) / 8 * 8;
    bool fits = arena->newest && arena->newest->capacity - arena->newest->used >= size;
    if (!fits && !add_block(arena, size))
        return NULL;
    void *memory = arena->newest->words + arena->newest->used / 8;
    arena->newest->used += size;
    return memory;
}

void *mg_arena_take_zeroed(mg_arena *arena, size_t count, size_t item_size) {
    void *memory = mg_arena_take(arena, count, item_size);
    if (memory)
        memset(memory, 0, count * item_size);
    return memory;
}

void mg_arena_clear(mg_arena *arena) {
    while (arena->newest) {
        mg_arena_block *older = arena->newest->older;
        mg_release(&arena->allocator, arena->newest);
        arena->newest = older;
    }
}
