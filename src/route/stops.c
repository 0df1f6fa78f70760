#include "route/stops.h"

#include "base/error.h"
#include "dungeon/edit.h"
#include "path/flood.h"
#include "path/grid.h"
#include "path/search.h"

static void add_marker_stop(mg_stops *graph, const migung_marker *marker) {
    graph->stops.items[graph->stops.count++] =
        (mg_stop){.cell = {marker->x, marker->y}, .key = mg_key_of_marker(marker)};
}

/* A prefab's inner door that opens for anyone is just part of its room. */
static bool door_is_a_stop(const migung_door *door, bool knows_secrets) {
    const migung_door_traits *traits = migung_door_traits_of(door->kind);
    if (traits->hidden && !knows_secrets)
        return false;
    return door->passage != MIGUNG_NONE || traits->locked || traits->one_way;
}

/* The middle tile, or another if a prop or an edit has taken that. False if none is left. */
static bool find_cell_of_door(const mg_stops *graph, const migung_door *door, migung_cell *cell) {
    int32_t count = mg_door_tile_count(door);
    for (int32_t tried = 0; tried < count; tried++) {
        *cell = mg_door_tile(door, (count / 2 + tried) % count);
        if (mg_door_stands_on(graph->floor, *cell) &&
            migung_grid_at(graph->grid, cell->x, cell->y) != 0)
            return true;
    }
    return false;
}

static bool list_stops(mg_stops *graph, const migung_floor *floor, bool knows_secrets) {
    if (!MG_RESERVE(graph->allocator, &graph->stops, floor->markers.count + floor->doors.count))
        return false;
    add_marker_stop(graph, migung_floor_start(floor));
    add_marker_stop(graph, migung_floor_exit(floor));
    for (int32_t i = 0; i < floor->markers.count; i++) {
        if (mg_key_of_marker(&floor->markers.items[i]))
            add_marker_stop(graph, &floor->markers.items[i]);
    }
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        migung_cell cell;
        if (!door_is_a_stop(door, knows_secrets) || !find_cell_of_door(graph, door, &cell))
            continue;
        graph->stops.items[graph->stops.count++] =
            (mg_stop){.cell = cell, .door = door, .lock = mg_key_bit(door->lock)};
        mg_bar_stop(graph, graph->stops.count - 1, true);
    }
    return true;
}

static int64_t flooded_cost_of_stop(const mg_stops *graph, const migung_search *search,
                                    const mg_stop *stop) {
    int64_t least = mg_flooded_cost(search, graph->grid, stop->cell);
    for (int32_t nth = 0; stop->door && nth < mg_door_tile_count(stop->door); nth++) {
        int64_t cost = mg_flooded_cost(search, graph->grid, mg_door_tile(stop->door, nth));
        if (cost < least)
            least = cost;
    }
    return least;
}

/* The flood stays within the room and the passage on either side. False without memory. */
static bool list_hops(mg_stops *graph, int32_t from, migung_search *search) {
    mg_stop *stop = &graph->stops.items[from];
    if (migung_grid_at(graph->grid, stop->cell.x, stop->cell.y) == 0)
        return true;
    mg_bar_stop(graph, from, false);
    if (!mg_flood_from(search, graph->grid, stop->cell) ||
        !MG_RESERVE(graph->allocator, &graph->hops, graph->stops.count))
        return false;
    mg_bar_stop(graph, from, true);

    stop->first_hop = graph->hops.count;
    for (int32_t to = 0; to < graph->stops.count; to++) {
        int64_t cost = flooded_cost_of_stop(graph, search, &graph->stops.items[to]);
        if (to == from || cost == MG_NOT_FLOODED)
            continue;
        graph->hops.items[graph->hops.count++] =
            (mg_hop){to, (uint32_t)(cost * 10 / search->straight)};
        stop->keys_beside |= graph->stops.items[to].key;
    }
    stop->end_hop = graph->hops.count;
    return true;
}

migung_status mg_stops_find(mg_stops *graph, const migung_traveller *traveller, int32_t floor,
                            migung_search *search, migung_error *error) {
    const migung_dungeon *dungeon = traveller->dungeon;
    const migung_floor *source = &dungeon->floors.items[floor];
    *graph = (mg_stops){
        .allocator = &dungeon->allocator, .floor = source, .small_locks = mg_small_locks(source)};
    mg_access access = {MIGUNG_ALL_KEYS, traveller->knows_secrets, traveller->views[floor].props};
    migung_status status = mg_floor_grid(dungeon, floor, access, &graph->grid, error);
    if (status != MIGUNG_OK)
        return status;
    bool has_memory =
        mg_reserve_directions(graph->grid) && list_stops(graph, source, access.knows_secrets);
    for (int32_t stop = 0; has_memory && stop < graph->stops.count; stop++)
        has_memory = list_hops(graph, stop, search);
    return has_memory ? MIGUNG_OK : mg_fail_no_memory(error);
}

void mg_stops_release(mg_stops *graph) {
    migung_grid_free(graph->grid);
    mg_release(graph->allocator, graph->stops.items);
    mg_release(graph->allocator, graph->hops.items);
}

void mg_bar_stop(const mg_stops *graph, int32_t stop, bool is_barred) {
    const migung_door *door = graph->stops.items[stop].door;
    if (door)
        mg_block_door(graph->grid, graph->floor, door,
                      is_barred ? MG_ALL_DIRECTIONS : mg_door_directions(door));
}
