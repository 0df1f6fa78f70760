#include "path/flood.h"

#include "path/query.h"

/* With no heuristic and a goal that it cannot meet, A* closes all that it can reach. */
bool mg_flood_from(migung_search *search, const migung_grid *grid, migung_cell start) {
    mg_query query = {.search = search, .grid = grid, .start = start, .goal = {-1, -1}};
    return mg_open_the_start(&query, false) && mg_run_untraced_astar(&query) != MG_OUT_OF_MEMORY;
}

int64_t mg_flooded_cost(const migung_search *search, const migung_grid *grid, migung_cell cell) {
    const mg_marks *marks = &search->marks;
    mg_mark mark = marks->cells[mg_grid_index(grid, cell)];
    return mg_mark_is_closed(marks, mark) ? mg_mark_cost(marks, mark) : MG_NOT_FLOODED;
}
