/* MigungTraveller. Its parent is its dungeon. */
#include "classes.h"

static gd_value set_keys(const gd_call *call) {
    return gd_succeeded(migung_traveller_set_keys(call->self->handle, call->args[0].number,
                                                  (uint64_t)call->args[1].wide, call->error));
}

static gd_value set_small_keys(const gd_call *call) {
    return gd_succeeded(migung_traveller_set_small_keys(call->self->handle, call->args[0].number,
                                                        call->args[1].number, call->error));
}

static gd_value set_secrets(const gd_call *call) {
    migung_traveller_set_secrets(call->self->handle, call->args[0].on);
    return gd_null();
}

static gd_value set_prop(const gd_call *call) {
    const migung_place place = call->args[0].place;
    return gd_succeeded(migung_traveller_set_prop(call->self->handle, place.floor, place.x, place.y,
                                                  call->args[1].number, call->error));
}

static gd_value get_grid(const gd_call *call) {
    const int32_t floor = call->args[0].number;
    const int32_t count = migung_floor_count(call->self->parent->handle);
    if (!gd_check_index(floor, count, "floor", call->error))
        return gd_null();
    return gd_child_new(GD_GRID, NULL, call->self, floor, call->error);
}

static void destroy(void *handle) {
    migung_traveller_free(handle);
}

#define FLOOR GD_ARG("floor_index", GD_INT)

static const gd_method methods[] = {
    {"set_keys", set_keys, GD_METHOD, GD_BOOL, {FLOOR, GD_ARG("keys", GD_INT64)}},
    {"set_small_keys", set_small_keys, GD_METHOD, GD_BOOL, {FLOOR, GD_ARG("count", GD_INT)}},
    {"set_secrets", set_secrets, GD_METHOD, GD_VOID, {GD_ARG("known", GD_BOOL)}},
    {"set_prop", set_prop, GD_METHOD, GD_BOOL, {GD_ARG("place", GD_PLACE), GD_ARG("cost", GD_INT)}},
    {"get_grid", get_grid, GD_METHOD, GD_GRID, {FLOOR}},
    {0},
};

const gd_class gd_traveller_class = {.methods = {methods}, .destroy = destroy};
