#include "path/search.h"

#include "base/error.h"

migung_search *migung_search_new(void) {
    return migung_search_new_with(NULL);
}

migung_search *migung_search_new_with(const migung_allocator *allocator) {
    migung_allocator memory = mg_allocator_or_default(allocator);
    migung_search *search = mg_allocate_zeroed(&memory, 1, sizeof *search);
    if (!search)
        return NULL;
    search->allocator = memory;
    search->allowed_moves = MG_ALL_MOVES;
    search->straight = 10;
    search->diagonal = 14;
    search->settings = MG_PLAIN_SETTINGS;
    return search;
}

void migung_search_free(migung_search *search) {
    if (!search)
        return;
    migung_allocator allocator = search->allocator;
    mg_open_release(&search->open, &allocator);
    mg_release(&allocator, search->marks.cells);
    mg_release(&allocator, search->cells.items);
    mg_release(&allocator, search);
}

migung_status migung_search_set_moves(migung_search *search, int32_t moves, migung_error *error) {
    if (moves != 4 && moves != 8)
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "moves is %d, but must be 4 or 8", moves);
    search->allowed_moves = moves == 4 ? MG_STRAIGHT_MOVES : MG_ALL_MOVES;
    return MIGUNG_OK;
}

migung_status migung_search_set_costs(migung_search *search, int32_t straight, int32_t diagonal,
                                      migung_error *error) {
    if (straight < 1 || straight > MG_MAX_STEP_COST || diagonal < 1 || diagonal > MG_MAX_STEP_COST)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the costs are %d,%d, but each must be from 1 to %d", straight, diagonal,
                       MG_MAX_STEP_COST);
    search->straight = straight;
    search->diagonal = diagonal;
    return MIGUNG_OK;
}

migung_status migung_search_set_method(migung_search *search, migung_method method,
                                       migung_error *error) {
    if (method != MIGUNG_METHOD_AUTO && method != MIGUNG_METHOD_ASTAR &&
        method != MIGUNG_METHOD_JPS)
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "the method is %d, which is no migung_method",
                       (int)method);
    search->method = method;
    return MIGUNG_OK;
}

migung_status migung_search_set_heuristic(migung_search *search, migung_heuristic heuristic,
                                          migung_error *error) {
    if (heuristic != MIGUNG_HEURISTIC_OCTILE && heuristic != MIGUNG_HEURISTIC_MANHATTAN)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the heuristic is %d, which is no migung_heuristic", (int)heuristic);
    search->heuristic = heuristic;
    return MIGUNG_OK;
}

migung_status migung_search_set_size(migung_search *search, int32_t size, migung_error *error) {
    if (size < 1 || size > MG_MAX_BODY_SIZE)
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "the size is %d, but must be from 1 to %d",
                       size, MG_MAX_BODY_SIZE);
    search->settings.size = size;
    return MIGUNG_OK;
}

migung_status migung_search_set_reach(migung_search *search, int64_t reach, migung_error *error) {
    if (reach < 0 && reach != MIGUNG_NONE)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the reach is %lld, but must be 0 or more, or -1 for no limit",
                       (long long)reach);
    search->settings.reach = reach == MIGUNG_NONE ? MG_NO_REACH_LIMIT : reach;
    return MIGUNG_OK;
}

void migung_search_set_nearest(migung_search *search, int32_t on) {
    search->settings.wants_nearest = on != 0;
}

void migung_search_set_blocked_ends(migung_search *search, int32_t on) {
    search->settings.allows_blocked_ends = on != 0;
}

void migung_search_set_cut_corners(migung_search *search, int32_t on) {
    search->settings.cuts_corners = on != 0;
}

void migung_search_set_trace(migung_search *search, migung_trace_visitor visitor, void *context) {
    search->trace = visitor;
    search->trace_context = context;
}
