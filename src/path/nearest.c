/* A* that keeps the closed cell nearest the goal, in case the goal itself is never reached. */
#include "path/query.h"

typedef struct near_miss {
    migung_cell cell;
    int32_t gap; /* the square of its distance from the goal */
    int64_t cost;
} near_miss;

static int32_t gap_to_goal(const mg_query *query, migung_cell cell) {
    int32_t across = cell.x - query->goal.x;
    int32_t down = cell.y - query->goal.y;
    return across * across + down * down;
}

/* The nearer, then the cheaper, then the first in reading order. */
static bool is_better_miss(near_miss a, near_miss b) {
    if (a.gap != b.gap)
        return a.gap < b.gap;
    return a.cost != b.cost ? a.cost < b.cost : mg_pack_cell(a.cell) < mg_pack_cell(b.cell);
}

/* The gap of the nearest place where the walker fits, whether or not it can get there. */
static int32_t least_possible_gap(const mg_query *query) {
    int32_t least = gap_to_goal(query, query->start);
    for (int32_t ring = 0; ring * ring < least; ring++) {
        for (int32_t y = -ring; y <= ring; y++) {
            int32_t step = mg_abs(y) == ring ? 1 : 2 * ring;
            for (int32_t x = -ring; x <= ring; x += step) {
                migung_cell place = {query->goal.x + x, query->goal.y + y};
                if (mg_walker_fits(query->walker, place))
                    least = mg_min(least, gap_to_goal(query, place));
            }
        }
    }
    return least;
}

/* No cell that is as near and as cheap as this one has a higher priority. */
static int64_t last_priority_of_rivals(const mg_query *query, near_miss miss) {
    int32_t steps = mg_abs(miss.cell.x - query->goal.x) + mg_abs(miss.cell.y - query->goal.y);
    return miss.cost + (query->far_weight + query->near_weight) * steps;
}

mg_outcome mg_run_nearest_search(mg_query *query) {
    int32_t least_gap = least_possible_gap(query);
    near_miss best = {query->start, gap_to_goal(query, query->start), 0};
    mg_closed_cell visit;
    mg_outcome outcome;
    while ((outcome = mg_close_next(query, &visit, query->search->trace != NULL)) == MG_SEARCHING) {
        near_miss miss = {visit.cell, gap_to_goal(query, visit.cell), visit.cost};
        if (is_better_miss(miss, best))
            best = miss;
        /* This spares a click on a wall from searching the whole map. */
        if (best.gap == least_gap &&
            visit.cost + mg_guess(query, visit.cell) > last_priority_of_rivals(query, best))
            break;
        mg_offer_walker_steps(query, &visit);
    }
    if (outcome == MG_FOUND || outcome == MG_OUT_OF_MEMORY)
        return outcome;
    query->goal = best.cell;
    return MG_FELL_SHORT;
}
