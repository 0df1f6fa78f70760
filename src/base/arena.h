/* Memory that is handed out piece by piece and given back all at once. */
#ifndef MG_BASE_ARENA_H
#define MG_BASE_ARENA_H

#include "base/memory.h"

typedef struct mg_arena_block mg_arena_block;

/* Set `allocator` and leave the rest zero. */
typedef struct mg_arena {
    migung_allocator allocator;
    mg_arena_block *newest;
} mg_arena;

/* Room for `count` items, aligned for any of the core's types, or NULL. */
void *mg_arena_take(mg_arena *arena, size_t count, size_t item_size);
void *mg_arena_take_zeroed(mg_arena *arena, size_t count, size_t item_size);

/* Gives everything back. The arena can be used again. */
void mg_arena_clear(mg_arena *arena);

#endif
