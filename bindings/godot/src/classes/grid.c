/* MigungGrid: a grid of its own, or one floor of a traveller's. */
#include "classes.h"

#include <stdlib.h>

const migung_grid *gd_grid_of(const gd_object *grid, migung_error *error) {
    const migung_grid *current = grid->handle;
    if (grid->parent)
        migung_traveller_grid(grid->parent->handle, grid->floor, &current, error);
    return current;
}

static migung_grid *writable_grid(const gd_call *call) {
    if (call->self->parent)
        gd_bad_input(call->error, "a traveller's grid is only read; call their set_prop instead");
    return call->self->handle;
}

static gd_value create(const gd_call *call) {
    const migung_cell size = call->args[0].cell;
    const gd_argument *costs = &call->args[1];
    migung_grid *grid = NULL;
    if (costs->count != 0 && costs->count != (int64_t)size.x * size.y)
        gd_bad_input(call->error, "costs has %lld bytes, but needs one for each of %d by %d cells",
                     (long long)costs->count, size.x, size.y);
    else
        migung_grid_new(size.x, size.y, costs->bytes, NULL, &grid, call->error);
    return grid ? gd_object_new(GD_GRID, grid, call->error) : gd_null();
}

static gd_value get_size(const gd_call *call) {
    const migung_grid *grid = gd_grid_of(call->self, call->error);
    return grid ? gd_cell(migung_grid_width(grid), migung_grid_height(grid)) : gd_null();
}

static gd_value get_cost(const gd_call *call) {
    const migung_grid *grid = gd_grid_of(call->self, call->error);
    const migung_cell cell = call->args[0].cell;
    return grid ? gd_int(migung_grid_at(grid, cell.x, cell.y)) : gd_null();
}

static gd_value set_cost(const gd_call *call) {
    migung_grid *grid = writable_grid(call);
    const migung_cell cell = call->args[0].cell;
    if (!grid)
        return gd_null();
    return gd_succeeded(migung_grid_set(grid, cell.x, cell.y, call->args[1].byte, call->error));
}

static gd_value get_blocked_directions(const gd_call *call) {
    const migung_grid *grid = gd_grid_of(call->self, call->error);
    const migung_cell cell = call->args[0].cell;
    return grid ? gd_int(migung_grid_blocked_directions(grid, cell.x, cell.y)) : gd_null();
}

static gd_value set_blocked_directions(const gd_call *call) {
    migung_grid *grid = writable_grid(call);
    const migung_cell cell = call->args[0].cell;
    if (!grid)
        return gd_null();
    return gd_succeeded(
        migung_grid_set_blocked_directions(grid, cell.x, cell.y, call->args[1].byte, call->error));
}

static gd_value can_see(const gd_call *call) {
    const migung_grid *grid = gd_grid_of(call->self, call->error);
    const migung_cell from = call->args[0].cell, to = call->args[1].cell;
    int32_t seen = 0;
    if (grid)
        migung_line_of_sight(grid, from.x, from.y, to.x, to.y, call->args[2].number, &seen,
                             call->error);
    return gd_bool(seen);
}

static gd_value get_line_of_fire(const gd_call *call) {
    const migung_grid *grid = gd_grid_of(call->self, call->error);
    if (!grid)
        return gd_null();
    const migung_cell from = call->args[0].cell, to = call->args[1].cell;
    const int32_t capacity = migung_grid_width(grid) + migung_grid_height(grid);
    migung_cell *cells = malloc((size_t)capacity * sizeof *cells);
    int32_t count = 0;
    gd_value line = gd_null();
    if (!cells)
        gd_no_memory(call->error);
    else if (migung_line_of_fire(grid, from.x, from.y, to.x, to.y, cells, capacity, &count,
                                 call->error) == MIGUNG_OK)
        line = gd_cells(cells, count, call->error);
    free(cells);
    return line;
}

static void destroy(void *handle) {
    migung_grid_free(handle);
}

#define CELL GD_ARG("cell", GD_CELL)
#define ENDS GD_ARG("from", GD_CELL), GD_ARG("to", GD_CELL)

static const gd_method methods[] = {
    {"create",
     create,
     GD_STATIC,
     GD_GRID,
     {GD_ARG("size", GD_CELL), GD_OPTIONAL("costs", GD_BYTES, 0)}},
    {"get_size", get_size, GD_METHOD, GD_CELL, GD_NO_ARGS},
    {"get_cost", get_cost, GD_METHOD, GD_INT, {CELL}},
    {"set_cost", set_cost, GD_METHOD, GD_BOOL, {CELL, GD_ARG("cost", GD_BYTE)}},
    {"get_blocked_directions", get_blocked_directions, GD_METHOD, GD_INT, {CELL}},
    {"set_blocked_directions",
     set_blocked_directions,
     GD_METHOD,
     GD_BOOL,
     {CELL, GD_ARG("directions", GD_BYTE)}},
    {"can_see", can_see, GD_METHOD, GD_BOOL, {ENDS, GD_OPTIONAL("radius", GD_INT, 0)}},
    {"get_line_of_fire", get_line_of_fire, GD_METHOD, GD_CELLS, {ENDS}},
    {0},
};

const gd_class gd_grid_class = {.methods = {methods}, .destroy = destroy};
