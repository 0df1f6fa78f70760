/* Jump point search, compiled for every walker but the plain one. */
#include "path/jump.h"

mg_outcome mg_run_walker_jumps(mg_query *query) {
    const mg_walker walker = *query->walker;
    bool traced = query->search->trace != NULL;
#ifndef __wasm__ /* where every byte is a download */
    bool is_simple = !traced && !query->grid->directions && !walker.cuts_corners &&
                     walker.blocked_end_count == 0;
    /* The commonest bodies get loops of their own. */
    if (is_simple && walker.size == 2)
        return search_simple_jumps(query, 2);
    if (is_simple && walker.size == 3)
        return search_simple_jumps(query, 3);
#endif
    return search_jumps(query, &walker, traced, false);
}
