/* Jump point search, compiled for a plain walker. */
#include "path/jump.h"

/* A jump may rest anywhere, and go on when its turn comes. Resting at about the query's own scale
 * keeps a short query from sweeping a large open map. */
static void limit_jumps(mg_query *query) {
    int32_t span = mg_query_span(query);
    query->longest_diagonal = mg_clamp(span / 4, 1, LONGEST_DIAGONAL);
    query->longest_scan = 1 + span / 16;
}

mg_outcome mg_run_jump_search(mg_query *query) {
    limit_jumps(query);
    if (query->walker)
        return mg_run_walker_jumps(query);
    bool traced = query->search->trace != NULL;
    return traced || query->grid->directions ? search_jumps(query, NULL, traced, false)
                                             : search_simple_jumps(query, 0);
}
