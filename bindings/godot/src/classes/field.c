/* MigungField. Scripts know MIGUNG_UNREACHED as -1. */
#include "classes.h"

#include <stdlib.h>

typedef struct sized_field {
    migung_field *field;
    int32_t cell_count; /* of the grid that it was last filled over */
} sized_field;

static migung_field *field_of(const gd_object *object) {
    return ((const sized_field *)object->handle)->field;
}

static int64_t widen_cost(uint32_t cost) {
    return cost == MIGUNG_UNREACHED ? MIGUNG_NONE : (int64_t)cost;
}

static bool narrow_cost(int64_t wide, const char *name, uint32_t *cost, migung_error *error) {
    *cost = (uint32_t)wide;
    if (wide >= MIGUNG_NONE && wide < MIGUNG_UNREACHED)
        return true;
    return gd_bad_input(error, "%s is %lld, but must be from 0 to 4294967294, or -1", name,
                        (long long)wide);
}

/* One for each goal, for the caller to free. NULL on failure. */
static uint32_t *goal_costs(const gd_argument *given, int64_t goal_count, migung_error *error) {
    if (given->count != 0 && given->count != goal_count) {
        gd_bad_input(error, "costs must be empty, or have one entry for each goal");
        return NULL;
    }
    uint32_t *costs = calloc((size_t)goal_count + 1, sizeof *costs);
    bool valid = costs || gd_no_memory(error);
    for (int64_t i = 0; costs && valid && i < given->count; i++)
        valid = narrow_cost(given->wides[i], "a goal's cost", &costs[i], error);
    if (valid)
        return costs;
    free(costs);
    return NULL;
}

static gd_value finish_fill(const gd_call *call, const migung_grid *grid, migung_status status) {
    sized_field *self = call->self->handle;
    if (status == MIGUNG_OK)
        self->cell_count = migung_grid_width(grid) * migung_grid_height(grid);
    return gd_succeeded(status);
}

static gd_value fill(const gd_call *call) {
    const gd_argument *goals = &call->args[2];
    const migung_grid *grid = gd_grid_of(call->args[1].object, call->error);
    uint32_t reach = 0;
    if (!grid || !narrow_cost(call->args[3].wide, "reach", &reach, call->error))
        return gd_null();
    uint32_t *costs = goal_costs(&call->args[4], goals->count, call->error);
    if (!costs)
        return gd_null();
    const migung_status status = migung_field_fill_with_costs(
        field_of(call->self), gd_search_of(call->args[0].object), grid, goals->cells, costs,
        (int32_t)goals->count, reach, call->error);
    free(costs);
    return finish_fill(call, grid, status);
}

static gd_value flee(const gd_call *call) {
    const migung_grid *grid = gd_grid_of(call->args[1].object, call->error);
    if (!grid)
        return gd_null();
    const migung_status status =
        migung_field_flee(field_of(call->self), gd_search_of(call->args[0].object), grid,
                          field_of(call->args[2].object), call->args[3].number, call->error);
    return finish_fill(call, grid, status);
}

static gd_value get_cost(const gd_call *call) {
    const migung_cell cell = call->args[0].cell;
    return gd_int(widen_cost(migung_field_at(field_of(call->self), cell.x, cell.y)));
}

static gd_value get_costs(const gd_call *call) {
    const sized_field *self = call->self->handle;
    const uint32_t *costs = migung_field_costs(self->field);
    const int32_t count = costs ? self->cell_count : 0;
    gd_value array;
    int64_t *wides = gd_packed_new(&array, GD_VARIANT(PACKED_INT64_ARRAY), count, call->error);
    for (int32_t i = 0; wides && i < count; i++)
        wides[i] = widen_cost(costs[i]);
    return array;
}

static gd_value get_step(const gd_call *call) {
    migung_cell cell = call->args[0].cell;
    migung_field_step(field_of(call->self), &cell);
    return gd_cell(cell.x, cell.y);
}

static void *create(void) {
    sized_field *made = calloc(1, sizeof *made);
    if (!made)
        return NULL;
    made->field = migung_field_new();
    if (made->field)
        return made;
    free(made);
    return NULL;
}

static void destroy(void *handle) {
    migung_field_free(((sized_field *)handle)->field);
    free(handle);
}

#define SEARCH_AND_GRID GD_ARG("search", GD_SEARCH), GD_ARG("grid", GD_GRID)

static const gd_method methods[] = {
    {"fill",
     fill,
     GD_METHOD,
     GD_BOOL,
     {SEARCH_AND_GRID, GD_ARG("goals", GD_CELLS), GD_OPTIONAL("reach", GD_INT64, MIGUNG_NONE),
      GD_OPTIONAL("costs", GD_INT64S, 0)}},
    {"flee",
     flee,
     GD_METHOD,
     GD_BOOL,
     {SEARCH_AND_GRID, GD_ARG("threat", GD_FIELD),
      GD_OPTIONAL("daring", GD_INT, MIGUNG_DEFAULT_DARING)}},
    {"get_cost", get_cost, GD_METHOD, GD_INT64, {GD_ARG("cell", GD_CELL)}},
    {"get_costs", get_costs, GD_METHOD, GD_INT64S, GD_NO_ARGS},
    {"get_step", get_step, GD_METHOD, GD_CELL, {GD_ARG("cell", GD_CELL)}},
    {0},
};

const gd_class gd_field_class = {.methods = {methods}, .create = create, .destroy = destroy};
