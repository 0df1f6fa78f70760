/* A route and its waypoints, as one line of JSON. */
#include "path_json.h"

#include "path_flags.h"

#include <jansson.h>
#include <stdlib.h>

/* False without memory. */
static bool add_places(json_t *root, const char *key, const migung_place *places, int32_t count,
                       json_t *(*entry)(const migung_place *place)) {
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++) {
        if (json_array_append_new(list, entry(&places[i])) != 0) {
            json_decref(list);
            return false;
        }
    }
    return json_object_set_new(root, key, list) == 0;
}

static json_t *cell_json(const migung_place *place) {
    return json_pack("[ii]", place->x, place->y);
}

static json_t *floor_json(const migung_place *place) {
    return json_integer(place->floor);
}

static bool add_route(json_t *root, const migung_route *route, bool has_floors) {
    json_t *cost = route->place_count > 0 ? json_integer(route->cost) : json_null();
    return json_object_set_new(root, "cost", cost) == 0 &&
           add_places(root, "cells", route->places, route->place_count, cell_json) &&
           json_object_set_new(root, "expanded", json_integer(route->expanded)) == 0 &&
           (!has_floors ||
            add_places(root, "floors", route->places, route->place_count, floor_json));
}

static bool add_waypoints(json_t *root, const cli_path_answer *answer, bool has_floors) {
    return add_places(root, "waypoints", answer->waypoints, answer->waypoint_count, cell_json) &&
           (!has_floors || add_places(root, "waypoint_floors", answer->waypoints,
                                      answer->waypoint_count, floor_json));
}

migung_status cli_print_path_json(void *context, FILE *stream, migung_error *error) {
    const cli_path_answer *answer = context;
    bool has_floors = migung_floor_count(answer->job->map) > 1;
    json_t *root = json_pack("{sb}", "found", answer->route->found);
    bool is_whole = add_route(root, answer->route, has_floors) &&
                    (!answer->waypoints || add_waypoints(root, answer, has_floors));
    char *text = is_whole ? json_dumps(root, 0) : NULL;
    json_decref(root);
    if (!text)
        return cli_no_memory(error);
    fprintf(stream, "%s\n", text);
    free(text);
    return MIGUNG_OK;
}

/* Small keys open nothing in a traveller's grid, so they get the key of each lock that was passed.
 */
static migung_status unlock_leg(const cli_path_job *job, migung_traveller *traveller, int32_t index,
                                const migung_cell *cells, int32_t count, migung_error *error) {
    const migung_floor *floor = migung_floor_at(job->map, index);
    uint64_t keys = 0;
    migung_status status = cli_read_keys(job, index, &keys, error);
    for (int32_t i = 0; i < count; i++) {
        const migung_door *door =
            migung_door_at(floor, migung_door_on_tile(floor, cells[i].x, cells[i].y));
        if (door && door->lock != MIGUNG_NONE)
            keys |= UINT64_C(1) << door->lock;
    }
    return status == MIGUNG_OK ? migung_traveller_set_keys(traveller, index, keys, error) : status;
}

/* Smooths the first `count` of `cells`, which are on one floor, and adds them to the waypoints. */
static migung_status smooth_leg(cli_path_answer *answer, migung_traveller *traveller, int32_t floor,
                                migung_cell *cells, int32_t count, migung_error *error) {
    const migung_grid *grid = NULL;
    int32_t kept = 0;
    migung_status status = unlock_leg(answer->job, traveller, floor, cells, count, error);
    if (status == MIGUNG_OK)
        status = migung_traveller_grid(traveller, floor, &grid, error);
    if (status == MIGUNG_OK)
        status =
            migung_smooth_path(answer->job->search, grid, cells, count, 0, cells, &kept, error);
    for (int32_t i = 0; i < kept; i++)
        answer->waypoints[answer->waypoint_count++] = (migung_place){floor, cells[i].x, cells[i].y};
    return status;
}

migung_status cli_find_waypoints(cli_path_answer *answer, migung_traveller *traveller,
                                 migung_error *error) {
    const migung_route *route = answer->route;
    size_t capacity = (size_t)route->place_count + 1; /* never 0, for which calloc may give NULL */
    migung_cell *cells = calloc(capacity, sizeof *cells);
    answer->waypoints = calloc(capacity, sizeof *answer->waypoints);
    if (!cells || !answer->waypoints) {
        free(cells);
        return cli_no_memory(error);
    }
    migung_status status = MIGUNG_OK;
    for (int32_t next = 0; next < route->place_count && status == MIGUNG_OK;) {
        int32_t floor = route->places[next].floor;
        int32_t count = 0;
        for (; next < route->place_count && route->places[next].floor == floor; next++)
            cells[count++] = (migung_cell){route->places[next].x, route->places[next].y};
        status = smooth_leg(answer, traveller, floor, cells, count, error);
    }
    free(cells);
    return status;
}
