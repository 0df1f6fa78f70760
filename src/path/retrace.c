/* Turns the marks that a search left into a list of every cell from the start to the goal. */
#include "path/query.h"

static bool append_path_cell(migung_search *search, migung_cell cell) {
    if (!MG_RESERVE(&search->allocator, &search->cells, 1))
        return false;
    search->cells.items[search->cells.count++] = cell;
    return true;
}

static uint32_t moves_from(const mg_query *query, migung_cell cell) {
    if (query->walker)
        return mg_walker_moves(query->walker, cell);
    return query->grid->moves[mg_grid_index(query->grid, cell)] & query->search->allowed_moves;
}

static int32_t terrain_paid_at(const mg_query *query, migung_cell cell) {
    return query->walker ? mg_walker_terrain(query->walker, cell)
                         : query->grid->terrain[mg_grid_index(query->grid, cell)];
}

/* The move that leads from the start to the goal in one line, or MIGUNG_NONE. */
static int32_t beeline_move(const mg_query *query) {
    int32_t steps = mg_query_span(query);
    for (int32_t move = 0; move < MG_MOVE_COUNT; move++) {
        if (mg_same_cell(mg_cell_after(query->start, move, steps), query->goal))
            return move;
    }
    return MIGUNG_NONE;
}

/* INT64_MAX if the line is blocked. */
static int64_t beeline_cost(const mg_query *query, int32_t move) {
    int64_t cost = 0;
    for (migung_cell cell = query->start; !mg_same_cell(cell, query->goal);) {
        if (!mg_has_move(moves_from(query, cell), move))
            return INT64_MAX;
        cell = mg_cell_after(cell, move, 1);
        cost += mg_move_cost(query->search, move) * terrain_paid_at(query, cell);
    }
    return cost;
}

static bool list_beeline(const mg_query *query, int32_t move) {
    for (migung_cell cell = query->start; append_path_cell(query->search, cell);
         cell = mg_cell_after(cell, move, 1)) {
        if (mg_same_cell(cell, query->goal))
            return true;
    }
    return false;
}

static void reverse_path_cells(migung_cell *cells, int32_t count) {
    for (int32_t first = 0, last = count - 1; first < last; first++, last--) {
        migung_cell held = cells[first];
        cells[first] = cells[last];
        cells[last] = held;
    }
}

/* Walks back from the goal, one straight run at a time. A jump leaves no mark on the cells that it
 * crosses, so a run goes on until it meets a mark with just the cost that is left. */
MG_SPECIALISED bool list_marked_way(const mg_query *query, int64_t cost, bool is_rough) {
    migung_search *search = query->search;
    const mg_marks marks = search->marks;
    int32_t longest_run = mg_max(query->grid->width, query->grid->height);
    migung_cell cell = query->goal;
    int32_t index = mg_grid_index(query->grid, cell);
    while (cost > 0) {
        if (!MG_RESERVE(&search->allocator, &search->cells, longest_run))
            return false;
        int32_t move = mg_mark_move(marks.cells[index]);
        int32_t offset = mg_move_y(move) * query->grid->stride + mg_move_x(move);
        int64_t step = mg_move_cost(search, move);
        migung_cell *listed = search->cells.items + search->cells.count;
        do {
            *listed++ = cell;
            cost -= is_rough ? step * terrain_paid_at(query, cell) : step;
            cell = mg_cell_after(cell, move, -1);
            index -= offset;
        } while (mg_mark_cost(&marks, marks.cells[index]) != cost);
        search->cells.count = (int32_t)(listed - search->cells.items);
    }
    if (!append_path_cell(search, cell))
        return false;
    reverse_path_cells(search->cells.items, search->cells.count);
    return true;
}

static bool list_way(const mg_query *query, int64_t cost) {
    return query->grid->rough_count > 0 ? list_marked_way(query, cost, true)
                                        : list_marked_way(query, cost, false);
}

bool mg_build_path(const mg_query *query) {
    migung_search *search = query->search;
    mg_mark at_goal = search->marks.cells[mg_grid_index(query->grid, query->goal)];
    int64_t cost = mg_mark_cost(&search->marks, at_goal);

    /* Under some costs a crooked path ties with the straight line, which then wins. */
    int32_t move = beeline_move(query);
    int64_t direct = move == MIGUNG_NONE ? INT64_MAX : beeline_cost(query, move);
    search->cells.count = 0;
    if (!(direct <= cost ? list_beeline(query, move) : list_way(query, cost)))
        return false;

    search->path = (migung_path){.cost = direct <= cost ? direct : cost,
                                 .cell_count = search->cells.count,
                                 .cells = search->cells.items};
    return true;
}
