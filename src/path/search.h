/* The rules of movement, and the memory that queries reuse. */
#ifndef MG_PATH_SEARCH_H
#define MG_PATH_SEARCH_H

#include "path/marks.h"
#include "path/open_list.h"

/* With 2^26 cells and terrain under 2^8, this keeps every cost under 2^54, which a mark holds. */
enum {
    MG_MAX_STEP_COST = 1000000
};

enum {
    MG_MAX_BODY_SIZE = 64
};

#define MG_NO_REACH_LIMIT INT64_MAX

/* What is off in a new search. */
typedef struct mg_search_settings {
    int64_t reach;
    int32_t size;
    bool wants_nearest, allows_blocked_ends, cuts_corners;
} mg_search_settings;

#define MG_PLAIN_SETTINGS ((mg_search_settings){.reach = MG_NO_REACH_LIMIT, .size = 1})

struct migung_search {
    migung_allocator allocator;
    uint32_t allowed_moves;
    int32_t straight, diagonal;
    migung_method method;
    migung_heuristic heuristic;
    mg_search_settings settings;
    migung_trace_visitor trace;
    void *trace_context;

    migung_path path;
    MG_ARRAY(migung_cell) cells;
    mg_marks marks;
    mg_open_list open;
};

/* What a move costs on plain ground. A product, since a branch on the move is often mispredicted.
 */
static inline int64_t mg_move_cost(const migung_search *search, int32_t move) {
    return search->straight + mg_is_diagonal(move) * (search->diagonal - search->straight);
}

#endif
