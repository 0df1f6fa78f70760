/* The tour says which doors to take from each key to the next. The cells are those of the shortest
 * path that takes no others. */
#include "route/flow_walk.h"

#include "base/error.h"
#include "route/tour.h"

bool mg_walk_needs_plan(const migung_floor *floor) {
    bool has_choices = floor->flow_text != NULL;
    for (int32_t i = 0; i < floor->doors.count; i++)
        has_choices |= mg_door_directions(&floor->doors.items[i]) != 0;
    return has_choices && mg_keys_to_fetch(floor) != 0 && migung_floor_start(floor) &&
           migung_floor_exit(floor);
}

static void bar_stops(const mg_stops *graph, const int32_t *stops, int32_t count, bool is_barred) {
    for (int32_t i = 0; i < count; i++)
        mg_bar_stop(graph, stops[i], is_barred);
}

static migung_status walk_tour(migung_traveller *traveller, migung_search *search, int32_t floor,
                               const mg_stops *graph, const mg_tour *tour, migung_error *error) {
    migung_status status = MIGUNG_OK;
    int32_t first = 0;
    for (int32_t last = 1; last < tour->count && status == MIGUNG_OK; last++) {
        const mg_stop *from = &graph->stops.items[tour->items[first]];
        const mg_stop *to = &graph->stops.items[tour->items[last]];
        if (to->door)
            continue;
        bar_stops(graph, tour->items + first, last - first, false);
        status =
            mg_route_add_path(traveller, search, floor, graph->grid, from->cell, to->cell, error);
        bar_stops(graph, tour->items + first, last - first, true);
        first = last;
    }
    return status;
}

migung_status mg_walk_by_plan(migung_traveller *traveller, migung_search *search, int32_t floor,
                              migung_error *error) {
    mg_stops graph;
    mg_tour tour = {0};
    migung_status status = mg_stops_find(&graph, traveller, floor, search, error);
    if (status == MIGUNG_OK && !mg_plan_tour(&graph, &tour))
        status = mg_fail_no_memory(error);
    if (tour.count == 0)
        traveller->route.found = 0;
    else
        status = walk_tour(traveller, search, floor, &graph, &tour, error);
    mg_release(graph.allocator, tour.items);
    mg_stops_release(&graph);
    return status;
}
