/* The walk-through: on each floor, from the start to the nearest key that can be reached, on to the
 * next, and then to the exit. That never leads astray where keys are kept and doors open both ways.
 * Other floors are left to flow_walk.c. */
#include "base/error.h"
#include "path/flood.h"
#include "path/search.h"
#include "route/floor_grid.h"
#include "route/flow_walk.h"
#include "route/traveller.h"

/* One who is walking a floor. */
typedef struct floor_walker {
    migung_traveller *traveller;
    migung_search *search;
    int32_t index;
    const migung_floor *floor;
    migung_cell at;
    uint64_t keys;
} floor_walker;

static bool is_key_to_fetch(const floor_walker *walker, const migung_marker *marker) {
    return (mg_key_of_marker(marker) & ~walker->keys) != 0;
}

/* Of equally near keys, the first. NULL if none is left that can be reached. */
static migung_status find_nearest_key(const floor_walker *walker, const migung_marker **nearest,
                                      migung_error *error) {
    *nearest = NULL;
    if (walker->keys == mg_keys_to_fetch(walker->floor))
        return MIGUNG_OK;

    const migung_grid *grid = NULL;
    migung_status status =
        mg_traveller_grid(walker->traveller, walker->index, walker->keys, &grid, error);
    if (status != MIGUNG_OK || migung_grid_at(grid, walker->at.x, walker->at.y) == 0)
        return status;
    if (!mg_flood_from(walker->search, grid, walker->at))
        return mg_fail_no_memory(error);

    int64_t least = MG_NOT_FLOODED;
    for (int32_t i = 0; i < walker->floor->markers.count; i++) {
        const migung_marker *marker = &walker->floor->markers.items[i];
        int64_t cost = mg_flooded_cost(walker->search, grid, (migung_cell){marker->x, marker->y});
        if (is_key_to_fetch(walker, marker) && cost < least) {
            least = cost;
            *nearest = marker;
        }
    }
    return MIGUNG_OK;
}

static migung_status walk_to_marker(floor_walker *walker, const migung_marker *marker,
                                    migung_error *error) {
    migung_cell from = walker->at;
    return mg_route_add_leg(walker->traveller, walker->search, walker->index, walker->keys, &from,
                            mg_cell_of_marker(marker, &walker->at), error);
}

static migung_status fetch_keys(floor_walker *walker, migung_error *error) {
    for (;;) {
        const migung_marker *key = NULL;
        migung_status status = find_nearest_key(walker, &key, error);
        if (status == MIGUNG_OK && key)
            status = walk_to_marker(walker, key, error);
        if (status != MIGUNG_OK || !key)
            return status;
        walker->keys |= mg_key_bit(key->lock);
    }
}

static migung_status walk_whole_floor(migung_traveller *traveller, migung_search *search,
                                      int32_t index, migung_error *error) {
    const migung_floor *floor = &traveller->dungeon->floors.items[index];
    if (mg_walk_needs_plan(floor))
        return mg_walk_by_plan(traveller, search, index, error);
    floor_walker walker = {
        .traveller = traveller, .search = search, .index = index, .floor = floor};
    if (!mg_cell_of_marker(migung_floor_start(floor), &walker.at)) {
        traveller->route.found = 0;
        return MIGUNG_OK;
    }
    migung_status status = fetch_keys(&walker, error);
    return status == MIGUNG_OK ? walk_to_marker(&walker, migung_floor_exit(floor), error) : status;
}

migung_status migung_walk_through(migung_traveller *traveller, migung_search *search,
                                  const migung_route **route, migung_error *error) {
    /* Only a plain walker is sure to get through. */
    mg_search_settings settings = search->settings;
    search->settings = MG_PLAIN_SETTINGS;
    migung_status status = MIGUNG_OK;
    mg_route_begin(traveller);
    for (int32_t i = 0; i < traveller->view_count && traveller->route.found && status == MIGUNG_OK;
         i++)
        status = walk_whole_floor(traveller, search, i, error);
    search->settings = settings;
    *route = status == MIGUNG_OK ? mg_route_finish(traveller, false) : NULL;
    return status;
}
