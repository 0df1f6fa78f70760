/* MigungView. */
#include "classes.h"

static gd_value fill(const gd_call *call) {
    const migung_grid *grid = gd_grid_of(call->args[0].object, call->error);
    const migung_cell cell = call->args[1].cell;
    if (!grid)
        return gd_null();
    return gd_succeeded(migung_view_fill(call->self->handle, grid, cell.x, cell.y,
                                         call->args[2].number, call->error));
}

static gd_value is_seen(const gd_call *call) {
    const migung_cell cell = call->args[0].cell;
    return gd_bool(migung_view_at(call->self->handle, cell.x, cell.y));
}

static gd_value get_cells(const gd_call *call) {
    migung_view *view = call->self->handle;
    return gd_cells(migung_view_cells(view), migung_view_count(view), call->error);
}

static void *create(void) {
    return migung_view_new();
}

static void destroy(void *handle) {
    migung_view_free(handle);
}

static const gd_method methods[] = {
    {"fill",
     fill,
     GD_METHOD,
     GD_BOOL,
     {GD_ARG("grid", GD_GRID), GD_ARG("cell", GD_CELL), GD_OPTIONAL("radius", GD_INT, 0)}},
    {"is_seen", is_seen, GD_METHOD, GD_BOOL, {GD_ARG("cell", GD_CELL)}},
    {"get_cells", get_cells, GD_METHOD, GD_CELLS, GD_NO_ARGS},
    {0},
};

const gd_class gd_view_class = {.methods = {methods}, .create = create, .destroy = destroy};
