#include "journeys.h"

typedef struct movement {
    int32_t moves;
    int32_t straight;
    int32_t diagonal;
    migung_heuristic heuristic;
} movement;

static const movement movements[] = {
    {8, 10, 14, MIGUNG_HEURISTIC_OCTILE},    {8, 1, 1, MIGUNG_HEURISTIC_OCTILE},
    {8, 2, 5, MIGUNG_HEURISTIC_OCTILE},      {8, 10, 14, MIGUNG_HEURISTIC_MANHATTAN},
    {4, 10, 14, MIGUNG_HEURISTIC_MANHATTAN},
};

typedef struct journey {
    migung_search *search;
    migung_field *field;
    migung_grid *grid;
    migung_cell from;
    migung_cell to;
    uint64_t digest;
} journey;

static void mix(journey *trip, int64_t value) {
    trip->digest = (trip->digest ^ (uint64_t)value) * 1099511628211U;
}

static void mix_cell(journey *trip, migung_cell cell) {
    mix(trip, cell.x);
    mix(trip, cell.y);
}

static migung_status mix_path(journey *trip, migung_error *error) {
    const migung_path *path;
    migung_status status = migung_find_path(trip->search, trip->grid, trip->from.x, trip->from.y,
                                            trip->to.x, trip->to.y, &path, error);
    if (status != MIGUNG_OK)
        return status;
    mix(trip, path->cost);
    for (int32_t i = 0; i < path->cell_count; i++)
        mix_cell(trip, path->cells[i]);
    return MIGUNG_OK;
}

static migung_status mix_field(journey *trip, migung_error *error) {
    migung_status status = migung_field_fill(trip->field, trip->search, trip->grid, &trip->to, 1,
                                             MIGUNG_UNREACHED, error);
    migung_cell cell = trip->from;
    while (status == MIGUNG_OK && migung_field_step(trip->field, &cell)) {
        mix_cell(trip, cell);
        mix(trip, migung_field_at(trip->field, cell.x, cell.y));
    }
    return status;
}

static migung_status mix_movement(journey *trip, const movement *rules, migung_error *error) {
    migung_status status = migung_search_set_moves(trip->search, rules->moves, error);
    if (status == MIGUNG_OK)
        status = migung_search_set_costs(trip->search, rules->straight, rules->diagonal, error);
    if (status == MIGUNG_OK)
        status = migung_search_set_heuristic(trip->search, rules->heuristic, error);
    if (status == MIGUNG_OK)
        status = mix_path(trip, error);
    return status == MIGUNG_OK ? mix_field(trip, error) : status;
}

static migung_status mix_floor(journey *trip, const migung_dungeon *dungeon, int32_t floor,
                               migung_error *error) {
    const migung_marker *start = migung_floor_start(migung_floor_at(dungeon, floor));
    const migung_marker *end = migung_floor_exit(migung_floor_at(dungeon, floor));
    trip->from = (migung_cell){start->x, start->y};
    trip->to = (migung_cell){end->x, end->y};
    migung_status status = migung_floor_grid(dungeon, floor, MIGUNG_ALL_KEYS, &trip->grid, error);
    for (size_t i = 0; status == MIGUNG_OK && i < sizeof movements / sizeof *movements; i++)
        status = mix_movement(trip, &movements[i], error);
    migung_grid_free(trip->grid);
    return status;
}

migung_status digest_journeys(const migung_dungeon *dungeon, uint64_t *digest,
                              migung_error *error) {
    journey trip = {.search = migung_search_new(), .field = migung_field_new()};
    migung_status status = trip.search && trip.field ? MIGUNG_OK : MIGUNG_NO_MEMORY;
    for (int32_t i = 0; status == MIGUNG_OK && i < migung_floor_count(dungeon); i++)
        status = mix_floor(&trip, dungeon, i, error);
    migung_field_free(trip.field);
    migung_search_free(trip.search);
    *digest = trip.digest;
    return status;
}
