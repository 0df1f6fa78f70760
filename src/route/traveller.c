#include "route/traveller.h"

#include "base/error.h"
#include "route/floor_grid.h"

migung_traveller *migung_traveller_new(const migung_dungeon *dungeon) {
    const migung_allocator *allocator = &dungeon->allocator;
    migung_traveller *traveller = mg_allocate_zeroed(allocator, 1, sizeof *traveller);
    if (!traveller)
        return NULL;
    traveller->allocator = *allocator;
    traveller->dungeon = dungeon;
    traveller->views =
        mg_allocate_zeroed(allocator, (size_t)dungeon->floors.count, sizeof *traveller->views);
    traveller->view_count = traveller->views ? dungeon->floors.count : 0;
    if (!traveller->views) {
        migung_traveller_free(traveller);
        return NULL;
    }
    return traveller;
}

/* It does not read the dungeon, since a garbage collector may free the two in either order. */
void migung_traveller_free(migung_traveller *traveller) {
    if (!traveller)
        return;
    migung_allocator allocator = traveller->allocator;
    for (int32_t i = 0; i < traveller->view_count; i++) {
        migung_grid_free(traveller->views[i].grid);
        mg_release(&allocator, traveller->views[i].props);
    }
    mg_release(&allocator, traveller->views);
    mg_release(&allocator, traveller->places.items);
    mg_release(&allocator, traveller);
}

migung_status migung_traveller_set_keys(migung_traveller *traveller, int32_t floor, uint64_t keys,
                                        migung_error *error) {
    migung_status status = mg_require_floor(traveller->dungeon, floor, error);
    if (status == MIGUNG_OK)
        traveller->views[floor].keys = keys;
    return status;
}

migung_status migung_traveller_set_small_keys(migung_traveller *traveller, int32_t floor,
                                              int32_t count, migung_error *error) {
    migung_status status = mg_require_floor(traveller->dungeon, floor, error);
    if (status != MIGUNG_OK)
        return status;
    if (count < 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the number of small keys is %d, but must be 0 or more", count);
    traveller->views[floor].small_keys = count;
    return MIGUNG_OK;
}

void migung_traveller_set_secrets(migung_traveller *traveller, int32_t known) {
    traveller->knows_secrets = known != 0;
}

void mg_route_begin(migung_traveller *traveller) {
    traveller->places.count = 0;
    traveller->route = (migung_route){.found = 1};
}

static bool route_ends_on_floor(const migung_traveller *traveller, int32_t floor) {
    int32_t count = traveller->places.count;
    return count > 0 && traveller->places.items[count - 1].floor == floor;
}

static migung_status append_leg_places(migung_traveller *traveller, int32_t floor,
                                       const migung_path *path, migung_error *error) {
    if (!MG_RESERVE(&traveller->allocator, &traveller->places, path->cell_count))
        return mg_fail_no_memory(error);
    /* Two legs on one floor share the cell where they meet. */
    for (int32_t i = route_ends_on_floor(traveller, floor) ? 1 : 0; i < path->cell_count; i++) {
        migung_place place = {floor, path->cells[i].x, path->cells[i].y};
        traveller->places.items[traveller->places.count++] = place;
    }
    return MIGUNG_OK;
}

migung_status mg_route_add_path(migung_traveller *traveller, migung_search *search, int32_t floor,
                                const migung_grid *grid, migung_cell from, migung_cell to,
                                migung_error *error) {
    const migung_path *path = NULL;
    migung_status status = migung_find_path(search, grid, from.x, from.y, to.x, to.y, &path, error);
    if (status != MIGUNG_OK)
        return status;
    migung_route *route = &traveller->route;
    route->found &= path->found;
    route->cost += path->cost;
    route->expanded += path->expanded;
    return append_leg_places(traveller, floor, path, error);
}

migung_status mg_route_add_leg(migung_traveller *traveller, migung_search *search, int32_t floor,
                               uint64_t keys, const migung_cell *from, const migung_cell *to,
                               migung_error *error) {
    if (!from || !to)
        traveller->route.found = 0;
    if (!traveller->route.found)
        return MIGUNG_OK;

    const migung_grid *grid = NULL;
    migung_status status = mg_traveller_grid(traveller, floor, keys, &grid, error);
    if (status != MIGUNG_OK)
        return status;
    return mg_route_add_path(traveller, search, floor, grid, *from, *to, error);
}

const migung_route *mg_route_finish(migung_traveller *traveller, bool keeps_part) {
    migung_route *route = &traveller->route;
    if (route->found || (keeps_part && traveller->places.count > 0)) {
        route->places = traveller->places.items;
        route->place_count = traveller->places.count;
    } else {
        route->cost = 0;
    }
    return route;
}

const migung_cell *mg_cell_of_marker(const migung_marker *marker, migung_cell *cell) {
    if (!marker)
        return NULL;
    *cell = (migung_cell){marker->x, marker->y};
    return cell;
}
