/* The order in which the walk-through of a flow passes its stops. */
#ifndef MG_ROUTE_TOUR_H
#define MG_ROUTE_TOUR_H

#include "route/stops.h"

typedef MG_ARRAY(int32_t) mg_tour;

/* Fills an empty tour with the stops from the start to the exit, or with none if it finds no way.
 * It uses the graph's allocator. False without memory. */
bool mg_plan_tour(const mg_stops *graph, mg_tour *tour);

#endif
