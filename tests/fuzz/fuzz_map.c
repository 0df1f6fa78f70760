/* Text maps, Moving AI maps and scenarios. A zero byte parts the map from its scenario. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static const char name[] = "input";

static migung_dungeon *read_map(const uint8_t *data, size_t size) {
    FILE *stream = stream_of(data, size);
    migung_dungeon *map;
    migung_error error;
    migung_status status = migung_map_read_stream(stream, name, &map, &error);
    REQUIRE(fclose(stream) == 0);
    REQUIRE((status == MIGUNG_OK) == (map != NULL));
    if (!map)
        require_file_refusal(status, &error, name);
    return map;
}

static migung_scenario *read_scenario(const uint8_t *data, size_t size, const migung_dungeon *map) {
    FILE *stream = stream_of(data, size);
    migung_scenario *scenario;
    migung_error error;
    migung_status status = migung_scenario_read_stream(stream, name, map, &scenario, &error);
    REQUIRE(fclose(stream) == 0);
    REQUIRE((status == MIGUNG_OK) == (scenario != NULL));
    if (!scenario)
        require_file_refusal(status, &error, name);
    return scenario;
}

/* The cost of a path whose every step is legal, or MIGUNG_NONE if there is no path. */
static int64_t cost_by(migung_method method, const migung_grid *grid, migung_cell from,
                       migung_cell to) {
    migung_search *search = migung_search_new();
    const migung_path *path;
    migung_error error;
    require_ok(migung_search_set_method(search, method, &error), &error);
    require_ok(migung_find_path(search, grid, from.x, from.y, to.x, to.y, &path, &error), &error);
    int64_t cost = path->found ? 0 : MIGUNG_NONE;
    for (int32_t i = 1; i < path->cell_count; i++) {
        migung_cell a = path->cells[i - 1];
        migung_cell b = path->cells[i];
        REQUIRE(abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1 && migung_grid_at(grid, b.x, b.y));
        REQUIRE(migung_grid_at(grid, a.x, b.y) && migung_grid_at(grid, b.x, a.y));
        cost += a.x != b.x && a.y != b.y ? 14 : 10;
    }
    REQUIRE(!path->found || cost == path->cost);
    migung_search_free(search);
    return cost;
}

static void require_methods_agree(const migung_grid *grid, migung_cell from, migung_cell to) {
    REQUIRE(cost_by(MIGUNG_METHOD_ASTAR, grid, from, to) ==
            cost_by(MIGUNG_METHOD_JPS, grid, from, to));
}

/* From the first open cell to the last, and then each of the scenario's queries. */
static void find_paths(const migung_dungeon *map, const migung_scenario *scenario) {
    migung_grid *grid;
    migung_error error;
    require_ok(migung_floor_grid(map, 0, MIGUNG_ALL_KEYS, &grid, &error), &error);
    int32_t width = migung_grid_width(grid);
    int32_t first = 0;
    int32_t last = width * migung_grid_height(grid) - 1;
    while (first < last && !migung_grid_at(grid, first % width, first / width))
        first++;
    while (first < last && !migung_grid_at(grid, last % width, last / width))
        last--;
    require_methods_agree(grid, (migung_cell){first % width, first / width},
                          (migung_cell){last % width, last / width});
    for (int32_t i = 0; scenario && i < migung_query_count(scenario); i++) {
        const migung_query *query = migung_query_at(scenario, i);
        require_methods_agree(grid, query->from, query->to);
    }
    migung_grid_free(grid);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    size_t map_size = strnlen((const char *)data, size);
    migung_dungeon *map = read_map(data, map_size);
    migung_scenario *scenario = NULL;
    if (map_size < size) {
        migung_dungeon_free(read_map(data, size)); /* a zero byte is input for maps too */
        scenario = read_scenario(data + map_size + 1, size - map_size - 1, map);
    }
    if (map) {
        find_paths(map, scenario);
        free(written_as(map, "text", &size));
    }
    migung_scenario_free(scenario);
    migung_dungeon_free(map);
    return 0;
}
