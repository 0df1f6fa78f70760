/* The way between two places. A floor has one stair up and one down, so the floors to cross are
 * known beforehand, and each is one leg. */
#include "base/error.h"
#include "path/search.h"
#include "route/floor_grid.h"
#include "route/small_keys.h"
#include "route/traveller.h"

/* Where the way to `place` leaves a floor: at the place itself, or by the stairs towards it. */
static const migung_cell *cell_towards(const migung_dungeon *dungeon, int32_t floor,
                                       const migung_place *place, migung_cell *cell) {
    const migung_floor *here = &dungeon->floors.items[floor];
    if (place->floor > floor)
        return mg_cell_of_marker(migung_floor_exit(here), cell);
    if (place->floor < floor)
        return mg_cell_of_marker(migung_floor_start(here), cell);
    *cell = (migung_cell){place->x, place->y};
    return cell;
}

static migung_status cross_floor(migung_traveller *traveller, migung_search *search, int32_t floor,
                                 const migung_place *from, const migung_place *to,
                                 migung_error *error) {
    migung_cell way_in;
    migung_cell way_out;
    const migung_cell *first = cell_towards(traveller->dungeon, floor, from, &way_in);
    const migung_cell *last = cell_towards(traveller->dungeon, floor, to, &way_out);
    uint64_t keys = 0;
    migung_status status = MIGUNG_OK;
    if (first && last && traveller->route.found)
        status = mg_keys_for_leg(traveller, search, floor, *first, *last, &keys, error);
    if (status != MIGUNG_OK)
        return status;

    /* The reach is for the whole route, so this leg has what the others left. */
    int64_t reach = search->settings.reach;
    if (reach != MG_NO_REACH_LIMIT)
        search->settings.reach -= traveller->route.cost;
    status = mg_route_add_leg(traveller, search, floor, keys, first, last, error);
    search->settings.reach = reach;
    return status;
}

migung_status migung_find_route(migung_traveller *traveller, migung_search *search,
                                const migung_place *from, const migung_place *to,
                                const migung_route **route, migung_error *error) {
    /* Copied, since either may point into the route that this one replaces. */
    const migung_place start = *from;
    const migung_place goal = *to;
    *route = NULL;
    migung_status status = mg_require_place(traveller->dungeon, start, "start", error);
    if (status == MIGUNG_OK)
        status = mg_require_place(traveller->dungeon, goal, "goal", error);
    if (status != MIGUNG_OK)
        return status;

    mg_route_begin(traveller);
    int32_t step = goal.floor < start.floor ? -1 : 1;
    for (int32_t floor = start.floor; floor != goal.floor + step; floor += step) {
        status = cross_floor(traveller, search, floor, &start, &goal, error);
        if (status != MIGUNG_OK)
            return status;
    }
    *route = mg_route_finish(traveller, search->settings.wants_nearest);
    return MIGUNG_OK;
}
