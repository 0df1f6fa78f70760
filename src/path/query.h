/* One query for a path, and the steps that both methods share. They differ only in which cells
 * they offer after closing one. */
#ifndef MG_PATH_QUERY_H
#define MG_PATH_QUERY_H

#include "path/walker.h"

typedef struct mg_query {
    migung_search *search;
    const migung_grid *grid;
    const mg_walker *walker; /* NULL for a plain one with no limit, who has faster loops */
    mg_marks marks; /* a copy of the search's, which saves following a pointer at each use */
    migung_cell start, goal;
    int64_t far_weight, near_weight;        /* the heuristic: for the farther and the nearer axis */
    int32_t longest_diagonal, longest_scan; /* of a jump: in steps, and in words past the first */
    int64_t expanded;
} mg_query;

/* A cell that has just been closed. */
typedef struct mg_closed_cell {
    migung_cell cell;
    int32_t index;
    int32_t move; /* the one that reached it; nothing for the start */
    int64_t cost;
} mg_closed_cell;

typedef enum mg_outcome {
    MG_SEARCHING,
    MG_FOUND,
    MG_NO_PATH,
    MG_FELL_SHORT, /* the query's goal is now the nearest cell that was reached */
    MG_OUT_OF_MEMORY
} mg_outcome;

/* Puts the start of a query, whose weights are chosen, on the open list. False without memory. */
bool mg_open_the_start(mg_query *query, bool traced);

/* Each runs a query whose start is on the open list. */
mg_outcome mg_run_astar(mg_query *query);
mg_outcome mg_run_untraced_astar(mg_query *query);
mg_outcome mg_run_jump_search(mg_query *query);
mg_outcome mg_run_walker_jumps(mg_query *query); /* its half for a query with a walker */
mg_outcome mg_run_nearest_search(mg_query *query);

/* Offers each place within reach to which the query's walker can step. */
void mg_offer_walker_steps(const mg_query *query, const mg_closed_cell *from);

/* Lists the cells from the start to the goal, which is closed, in the search's path. False without
 * memory. */
bool mg_build_path(const mg_query *query);

void mg_report(const mg_query *query, migung_cell cell, int64_t cost, bool closed);

/* A copy of a query and of its grid's header, for a hot loop. No other pointer can reach them, so
 * the compiler need not read them again after each store. */
static inline mg_query mg_private_query(const mg_query *query, migung_grid *grid) {
    mg_query copy = *query;
    *grid = *query->grid;
    copy.grid = grid;
    return copy;
}

/* The steps from the start to the goal over open ground, with 8 moves. */
static inline int32_t mg_query_span(const mg_query *query) {
    return mg_max(mg_abs(query->goal.x - query->start.x), mg_abs(query->goal.y - query->start.y));
}

MG_SPECIALISED int64_t mg_guess(const mg_query *query, migung_cell cell) {
    int32_t across = mg_abs(cell.x - query->goal.x);
    int32_t down = mg_abs(cell.y - query->goal.y);
    return query->far_weight * mg_max(across, down) + query->near_weight * mg_min(across, down);
}

/* Marks a way to a cell. False if the cell is closed, or a way there is known that is as cheap. */
MG_SPECIALISED bool mg_mark_way(const mg_query *query, migung_cell cell, int32_t move,
                                int64_t cost) {
    mg_mark *known = &query->marks.cells[mg_grid_index(query->grid, cell)];
    mg_mark offered = mg_mark_of(&query->marks, cost, move);
    if (!mg_mark_is_cheaper(offered, *known) || mg_mark_is_closed(&query->marks, *known))
        return false;
    *known = offered;
    return true;
}

/* Opens a cell, if this way to it is worth marking. */
MG_SPECIALISED void mg_offer(const mg_query *query, migung_cell cell, int32_t move, int64_t cost,
                             bool traced) {
    if (!mg_mark_way(query, cell, move, cost))
        return;
    mg_open_push(&query->search->open, cost + mg_guess(query, cell), cell);
    if (traced)
        mg_report(query, cell, cost, false);
}

/* Closes the most promising open cell, and makes room for the offers that follow. */
MG_SPECIALISED mg_outcome mg_close_next(mg_query *query, mg_closed_cell *visit, bool traced) {
    migung_search *search = query->search;
    mg_mark *mark;
    do { /* A cell that was reached again more cheaply is on the list twice. */
        if (!mg_open_pop(&search->open, &visit->cell))
            return MG_NO_PATH;
        visit->index = mg_grid_index(query->grid, visit->cell);
        mark = &query->marks.cells[visit->index];
    } while (*mark & MG_MARK_CLOSED);

    visit->move = mg_mark_move(*mark);
    visit->cost = mg_mark_cost(&query->marks, *mark);
    *mark |= MG_MARK_CLOSED;
    query->expanded++;
    if (traced)
        mg_report(query, visit->cell, visit->cost, true);
    if (mg_same_cell(visit->cell, query->goal))
        return MG_FOUND;
    return mg_open_reserve(&search->open, &search->allocator) ? MG_SEARCHING : MG_OUT_OF_MEMORY;
}

/* The same, but for a walker it gives up once the most promising cell is beyond their reach. */
MG_SPECIALISED mg_outcome mg_close_next_in_reach(mg_query *query, const mg_walker *walker,
                                                 mg_closed_cell *visit, bool traced) {
    mg_outcome outcome = mg_close_next(query, visit, traced);
    if (!walker || (outcome != MG_SEARCHING && outcome != MG_FOUND))
        return outcome;
    return query->search->open.cursor > query->search->settings.reach ? MG_NO_PATH : outcome;
}

#endif
