/* MigungSearch: the rules of movement. */
#include "classes.h"

static gd_value set_moves(const gd_call *call) {
    migung_search *search = gd_search_of(call->self);
    return gd_succeeded(migung_search_set_moves(search, call->args[0].number, call->error));
}

static gd_value set_costs(const gd_call *call) {
    migung_search *search = gd_search_of(call->self);
    return gd_succeeded(
        migung_search_set_costs(search, call->args[0].number, call->args[1].number, call->error));
}

static gd_value set_method(const gd_call *call) {
    migung_search *search = gd_search_of(call->self);
    return gd_succeeded(
        migung_search_set_method(search, (migung_method)call->args[0].number, call->error));
}

static gd_value set_heuristic(const gd_call *call) {
    migung_search *search = gd_search_of(call->self);
    return gd_succeeded(
        migung_search_set_heuristic(search, (migung_heuristic)call->args[0].number, call->error));
}

static gd_value set_size(const gd_call *call) {
    migung_search *search = gd_search_of(call->self);
    return gd_succeeded(migung_search_set_size(search, call->args[0].number, call->error));
}

static gd_value set_reach(const gd_call *call) {
    migung_search *search = gd_search_of(call->self);
    return gd_succeeded(migung_search_set_reach(search, call->args[0].wide, call->error));
}

static gd_value set_nearest(const gd_call *call) {
    migung_search_set_nearest(gd_search_of(call->self), call->args[0].on);
    return gd_null();
}

static gd_value set_blocked_ends(const gd_call *call) {
    migung_search_set_blocked_ends(gd_search_of(call->self), call->args[0].on);
    return gd_null();
}

static gd_value set_cut_corners(const gd_call *call) {
    migung_search_set_cut_corners(gd_search_of(call->self), call->args[0].on);
    return gd_null();
}

const gd_method gd_setting_methods[] = {
    {"set_moves", set_moves, GD_METHOD, GD_BOOL, {GD_ARG("moves", GD_INT)}},
    {"set_costs",
     set_costs,
     GD_METHOD,
     GD_BOOL,
     {GD_ARG("straight", GD_INT), GD_ARG("diagonal", GD_INT)}},
    {"set_method", set_method, GD_METHOD, GD_BOOL, {GD_ARG("method", GD_INT)}},
    {"set_heuristic", set_heuristic, GD_METHOD, GD_BOOL, {GD_ARG("heuristic", GD_INT)}},
    {"set_size", set_size, GD_METHOD, GD_BOOL, {GD_ARG("size", GD_INT)}},
    {"set_reach", set_reach, GD_METHOD, GD_BOOL, {GD_ARG("reach", GD_INT64)}},
    {"set_nearest", set_nearest, GD_METHOD, GD_VOID, {GD_ARG("on", GD_BOOL)}},
    {"set_blocked_ends", set_blocked_ends, GD_METHOD, GD_VOID, {GD_ARG("on", GD_BOOL)}},
    {"set_cut_corners", set_cut_corners, GD_METHOD, GD_VOID, {GD_ARG("on", GD_BOOL)}},
    {0},
};
