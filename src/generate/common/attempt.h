/* One attempt at one floor: its luck, its memory, and the floor that the steps fill in.
 *
 * A step returns MIGUNG_NO_FIT when the attempt's luck has run out, with a message that would serve
 * if every other attempt ended the same way. */
#ifndef MG_GENERATE_COMMON_ATTEMPT_H
#define MG_GENERATE_COMMON_ATTEMPT_H

#include "base/arena.h"
#include "base/error.h"
#include "base/invariant.h"
#include "dungeon/dungeon.h"
#include "generate/common/request.h"

/* Each stage draws from a stream of its own, so that a change to one moves nothing in an earlier
 * one. Stored seeds depend on these numbers. */
typedef enum mg_stream {
    MG_STREAM_PARTITION = 1,
    MG_STREAM_LEAVES = 2,
    MG_STREAM_ROOMS = 3,
    MG_STREAM_NEIGHBOURS = 4,
    MG_STREAM_CORRIDORS = 5,
    MG_STREAM_LOOPS = 6,
    MG_STREAM_ENDS = 7,
    MG_STREAM_DOORS = 8,
    MG_STREAM_ANCHORS = 9,
    MG_STREAM_PREFABS = 10,
    MG_STREAM_ROLES = 11,
    MG_STREAM_LOCKS = 12,
    MG_STREAM_SPAWNS = 13,
    MG_STREAM_SECRETS = 14,
    MG_STREAM_EXIT_PLACE = 15,
    MG_STREAM_FLOW = 16,
    MG_STREAM_PLAN = 17,
    MG_STREAM_SEATS = 18,
    MG_STREAM_SHAPES = 19,
    MG_STREAM_WINDING = 20,
    MG_STREAM_TERRAIN = 24,
    MG_STREAM_CHOICES = 30
} mg_stream;

typedef struct mg_attempt {
    const mg_request *request;
    const mg_settings *settings; /* the request's */
    const migung_allocator *allocator;
    migung_dungeon *dungeon; /* only for the numbers of names */
    migung_floor *floor;
    int32_t number;
    bool is_strict; /* an early attempt, which may be given up for its looks, with no message */
    bool is_last_resort; /* one of the last, which drops the rules that allow an exception */
    mg_random streams;   /* never drawn from */
    mg_arena arena;      /* holds every step's result, until the attempt ends */
    migung_error *error;
    int32_t shortfall; /* of a failure, in what its message counts; 0 if nothing */
} mg_attempt;

static inline mg_random mg_stream_of(const mg_attempt *attempt, mg_stream stream) {
    return mg_random_branch(attempt->streams, (uint64_t)stream);
}

/* An array in the arena, or NULL without memory. */
static inline void *mg_take(mg_attempt *attempt, int32_t count, size_t item_size) {
    return mg_arena_take(&attempt->arena, (size_t)count, item_size);
}

static inline void *mg_take_zeroed(mg_attempt *attempt, int32_t count, size_t item_size) {
    return mg_arena_take_zeroed(&attempt->arena, (size_t)count, item_size);
}

/* Likewise, of indexes that are each MIGUNG_NONE. */
static inline int32_t *mg_take_indexes(mg_attempt *attempt, int32_t count) {
    int32_t *indexes = mg_take(attempt, count, sizeof *indexes);
    for (int32_t i = 0; indexes && i < count; i++)
        indexes[i] = MIGUNG_NONE;
    return indexes;
}

#endif
