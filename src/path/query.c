/* migung_find_path: checks a query, picks its heuristic and method, and runs it. */
#include "path/query.h"

#include "base/error.h"

/* Why jump point search could miss a shortest path, or NULL if it cannot. */
static const char *why_not_jump(const migung_search *search, const migung_grid *grid) {
    if (search->allowed_moves != MG_ALL_MOVES)
        return "8 moves";
    if (search->heuristic != MIGUNG_HEURISTIC_OCTILE)
        return "the octile heuristic";
    if (search->diagonal <= search->straight || search->diagonal >= 2 * search->straight)
        return "a diagonal step that costs more than one straight step and less than two";
    if (grid->rough_count > 0)
        return "a grid with no terrain cost above 1";
    return NULL;
}

/* The octile guess is the cost over open ground, or less, whatever the costs are. */
static void choose_weights(mg_query *query) {
    const migung_search *search = query->search;
    bool diagonals_help =
        search->allowed_moves == MG_ALL_MOVES && search->diagonal < 2 * search->straight;
    /* An overestimate could lose a cell that is within reach. */
    bool must_be_exact =
        search->settings.reach != MG_NO_REACH_LIMIT || search->settings.wants_nearest;
    if ((search->heuristic == MIGUNG_HEURISTIC_MANHATTAN && !must_be_exact) || !diagonals_help) {
        query->far_weight = search->straight;
        query->near_weight = search->straight;
    } else {
        /* Where a diagonal is the cheaper step, a zigzag of them can stand in for straight ones. */
        query->far_weight = mg_min(search->straight, search->diagonal);
        query->near_weight = search->diagonal - query->far_weight;
    }
}

void mg_report(const mg_query *query, migung_cell cell, int64_t cost, bool closed) {
    int64_t guess = mg_guess(query, cell);
    migung_trace_event event = {
        .g = cost, .h = guess, .f = cost + guess, .x = cell.x, .y = cell.y, .closed = closed};
    query->search->trace(query->search->trace_context, &event);
}

bool mg_open_the_start(mg_query *query, bool traced) {
    migung_search *search = query->search;
    int32_t count = query->grid->stride * query->grid->height;
    /* More than any way can cost, since it enters no cell twice. */
    int64_t bound = (int64_t)count * UINT8_MAX * mg_max(search->straight, search->diagonal);
    mg_open_restart(&search->open, mg_guess(query, query->start));
    if (!mg_marks_restart(&search->marks, &search->allocator, count, bound) ||
        !mg_open_reserve(&search->open, &search->allocator))
        return false;
    query->marks = search->marks;
    mg_offer(query, query->start, 0, 0, traced);
    return true;
}

static mg_outcome run_method(mg_query *query, mg_outcome (*method)(mg_query *)) {
    return mg_open_the_start(query, query->search->trace != NULL) ? method(query)
                                                                  : MG_OUT_OF_MEMORY;
}

static mg_outcome run_query(mg_query *query, const mg_walker *walker, bool jump) {
    const mg_search_settings *settings = &query->search->settings;
    if (!mg_walker_fits(walker, query->start))
        return MG_NO_PATH;
    choose_weights(query);
    if (!mg_walker_is_plain(walker) || settings->reach != MG_NO_REACH_LIMIT)
        query->walker = walker;

    /* The search for the nearest cell is an A* itself, so only jumps are worth trying before it. */
    mg_outcome outcome = MG_NO_PATH;
    if (mg_walker_fits(walker, query->goal) && (jump || !settings->wants_nearest))
        outcome = run_method(query, jump ? mg_run_jump_search : mg_run_astar);
    if (outcome == MG_NO_PATH && settings->wants_nearest) {
        query->walker = walker;
        outcome = run_method(query, mg_run_nearest_search);
    }
    if ((outcome == MG_FOUND || outcome == MG_FELL_SHORT) && !mg_build_path(query))
        return MG_OUT_OF_MEMORY;
    query->search->path.found = outcome == MG_FOUND;
    return outcome;
}

migung_status migung_find_path(migung_search *search, const migung_grid *grid, int32_t from_x,
                               int32_t from_y, int32_t to_x, int32_t to_y, const migung_path **path,
                               migung_error *error) {
    *path = NULL;
    mg_query query = {
        .search = search, .grid = grid, .start = {from_x, from_y}, .goal = {to_x, to_y}};
    migung_status status = mg_grid_require(grid, query.start, "the start", error);
    if (status == MIGUNG_OK)
        status = mg_grid_require(grid, query.goal, "the goal", error);
    if (status != MIGUNG_OK)
        return status;

    const char *need = why_not_jump(search, grid);
    if (need && search->method == MIGUNG_METHOD_JPS)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "jump point search needs %s; use A*, or leave the method automatic", need);

    mg_walker walker = mg_walker_between(search, grid, query.start, query.goal);
    search->path = (migung_path){0};
    if (run_query(&query, &walker, !need && search->method != MIGUNG_METHOD_ASTAR) ==
        MG_OUT_OF_MEMORY)
        return mg_fail_no_memory(error);
    search->path.expanded = query.expanded;
    *path = &search->path;
    return MIGUNG_OK;
}
