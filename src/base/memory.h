/* All of the core's memory comes through here, from the caller's allocator. */
#ifndef MG_BASE_MEMORY_H
#define MG_BASE_MEMORY_H

#include "migung.h"

#include <stdbool.h>

/* The caller's allocator, or malloc and free for NULL. */
migung_allocator mg_allocator_or_default(const migung_allocator *allocator);

/* Room for `count` items, or NULL when there is none or the size overflows. */
void *mg_allocate(const migung_allocator *allocator, size_t count, size_t item_size);
void *mg_allocate_zeroed(const migung_allocator *allocator, size_t count, size_t item_size);

/* Accepts NULL. */
void mg_release(const migung_allocator *allocator, void *memory);

/* An array that grows: `typedef MG_ARRAY(migung_door) door_array;`. All zero is empty. */
#define MG_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be bracketed */          \
        int32_t count;                                                                             \
        int32_t capacity;                                                                          \
    }

/* Makes room for `extra` more items, which may move them. False without memory, and the array is
 * then as it was. The arguments are evaluated more than once. */
#define MG_RESERVE(allocator, array, extra)                                                        \
    ((array)->capacity - (array)->count >= (extra) ||                                              \
     ((array)->items = mg_grow((allocator), (array)->items, sizeof *(array)->items,                \
                               (array)->count, (extra), &(array)->capacity),                       \
      (array)->capacity - (array)->count >= (extra)))

/* Frees an array's items, and leaves it empty. */
#define MG_RELEASE(allocator, array)                                                               \
    (mg_release((allocator), (array)->items), (array)->items = NULL,                               \
     (array)->count = (array)->capacity = 0)

/* MG_RESERVE's slow half. Returns `items` with `capacity` unchanged when it cannot grow. */
void *mg_grow(const migung_allocator *allocator, void *items, size_t item_size, int32_t count,
              int32_t extra, int32_t *capacity);

#endif
