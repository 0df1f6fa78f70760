/* MigungSearch: paths and routes. */
#include "classes.h"

#include <stdlib.h>

typedef struct outcome {
    bool found;
    int64_t cost, expanded;
} outcome;

typedef struct searcher {
    migung_search *search;
    outcome last;
} searcher;

migung_search *gd_search_of(const gd_object *search) {
    return ((const searcher *)search->handle)->search;
}

static outcome *last_outcome(const gd_call *call) {
    return &((searcher *)call->self->handle)->last;
}

static gd_value find_path(const gd_call *call) {
    const migung_grid *grid = gd_grid_of(call->args[0].object, call->error);
    const migung_cell from = call->args[1].cell, to = call->args[2].cell;
    const migung_path *path = NULL;
    *last_outcome(call) = (outcome){0};
    if (!grid || migung_find_path(gd_search_of(call->self), grid, from.x, from.y, to.x, to.y, &path,
                                  call->error) != MIGUNG_OK)
        return gd_null();
    *last_outcome(call) = (outcome){path->found, path->cost, path->expanded};
    return gd_cells(path->cells, path->cell_count, call->error);
}

static gd_value smooth_path(const gd_call *call) {
    const float max_radius = 32; /* half of the largest walker */
    const migung_grid *grid = gd_grid_of(call->args[0].object, call->error);
    migung_cell *cells = call->args[1].cells;
    const float radius = call->args[2].real;
    int32_t count = 0;
    if (!(radius >= 0 && radius <= max_radius))
        gd_bad_input(call->error, "radius must be from 0 to half of the walker's size, in tiles");
    else if (grid)
        migung_smooth_path(gd_search_of(call->self), grid, cells, (int32_t)call->args[1].count,
                           (int32_t)(radius * 2000 + 1) / 2, cells, &count, call->error);
    return gd_cells(cells, count, call->error);
}

static gd_value route_value(const gd_call *call, migung_status status, const migung_route *route) {
    *last_outcome(call) = (outcome){0};
    if (status != MIGUNG_OK)
        return gd_null();
    *last_outcome(call) = (outcome){route->found, route->cost, route->expanded};
    gd_value array;
    migung_vector *points =
        gd_packed_new(&array, GD_VARIANT(PACKED_VECTOR3_ARRAY), route->place_count, call->error);
    for (int32_t i = 0; points && i < route->place_count; i++) {
        const migung_place place = route->places[i];
        points[i] = (migung_vector){(float)place.x, (float)place.y, (float)place.floor};
    }
    return array;
}

static gd_value find_route(const gd_call *call) {
    const gd_argument *args = call->args;
    const migung_route *route = NULL;
    const migung_status status =
        migung_find_route(args[0].object->handle, gd_search_of(call->self), &args[1].place,
                          &args[2].place, &route, call->error);
    return route_value(call, status, route);
}

static gd_value walk_through(const gd_call *call) {
    const migung_route *route = NULL;
    const migung_status status = migung_walk_through(call->args[0].object->handle,
                                                     gd_search_of(call->self), &route, call->error);
    return route_value(call, status, route);
}

static gd_value is_found(const gd_call *call) {
    return gd_bool(last_outcome(call)->found);
}

static gd_value get_cost(const gd_call *call) {
    return gd_int(last_outcome(call)->cost);
}

static gd_value get_expanded(const gd_call *call) {
    return gd_int(last_outcome(call)->expanded);
}

static void *create(void) {
    searcher *made = calloc(1, sizeof *made);
    if (!made)
        return NULL;
    made->search = migung_search_new();
    if (made->search)
        return made;
    free(made);
    return NULL;
}

static void destroy(void *handle) {
    migung_search_free(((searcher *)handle)->search);
    free(handle);
}

#define GRID GD_ARG("grid", GD_GRID)
#define TRAVELLER GD_ARG("traveller", GD_TRAVELLER)

static const gd_method methods[] = {
    {"find_path",
     find_path,
     GD_METHOD,
     GD_CELLS,
     {GRID, GD_ARG("from", GD_CELL), GD_ARG("to", GD_CELL)}},
    {"smooth_path",
     smooth_path,
     GD_METHOD,
     GD_CELLS,
     {GRID, GD_ARG("cells", GD_CELLS), GD_OPTIONAL("radius", GD_FLOAT, 0)}},
    {"find_route",
     find_route,
     GD_METHOD,
     GD_PLACES,
     {TRAVELLER, GD_ARG("from", GD_PLACE), GD_ARG("to", GD_PLACE)}},
    {"walk_through", walk_through, GD_METHOD, GD_PLACES, {TRAVELLER}},
    {"is_found", is_found, GD_METHOD, GD_BOOL, GD_NO_ARGS},
    {"get_cost", get_cost, GD_METHOD, GD_INT64, GD_NO_ARGS},
    {"get_expanded", get_expanded, GD_METHOD, GD_INT64, GD_NO_ARGS},
    {0},
};

const gd_class gd_search_class = {
    .methods = {methods, gd_setting_methods},
    .create = create,
    .destroy = destroy,
};
