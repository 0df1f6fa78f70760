/* What a search knows of each cell, in one word: the cost so far, whether the cell is closed, and
 * the move that reached it.
 *
 * Costs are stored above a base that sinks with each query, by more than any cost can be. Whatever
 * an earlier query left therefore looks dearer than any way there, so the base serves as a visit
 * stamp, nothing is cleared, and one comparison tells whether a way is the best so far. */
#ifndef MG_PATH_MARKS_H
#define MG_PATH_MARKS_H

#include "base/memory.h"
#include "path/specialised.h"

typedef uint64_t mg_mark;

enum {
    MG_MARK_MOVE = 7,
    MG_MARK_CLOSED = 8,
    MG_MARK_FLAGS = 15,
    MG_MARK_COST_SHIFT = 4
};

/* All zero is empty. */
typedef struct mg_marks {
    mg_mark *cells;
    int32_t capacity;
    mg_mark base;  /* a cost of 0 in this query */
    mg_mark stale; /* marks from here up are of earlier queries */
} mg_marks;

/* Forgets all, for a query on `count` cells whose costs stay under `bound`. False without memory.
 */
bool mg_marks_restart(mg_marks *marks, const migung_allocator *allocator, int32_t count,
                      int64_t bound);

/* The mark of an open cell. */
static inline mg_mark mg_mark_of(const mg_marks *marks, int64_t cost, int32_t move) {
    return marks->base + ((uint64_t)cost << MG_MARK_COST_SHIFT) + (uint64_t)move;
}

static inline int64_t mg_mark_cost(const mg_marks *marks, mg_mark mark) {
    return (int64_t)((mark - marks->base) >> MG_MARK_COST_SHIFT);
}

static inline int32_t mg_mark_move(mg_mark mark) {
    return (int32_t)(mark & MG_MARK_MOVE);
}

static inline bool mg_mark_is_cheaper(mg_mark mark, mg_mark than) {
    return (mark | MG_MARK_FLAGS) < than;
}

/* Either half alone is hard to predict, so they are tested as one. */
MG_SPECIALISED bool mg_mark_is_closed(const mg_marks *marks, mg_mark mark) {
    return (mark & (mg_mark)(mark < marks->stale) * MG_MARK_CLOSED) != 0;
}

#endif
