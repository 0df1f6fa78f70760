#include "path_maps.h"

#include "measure.h"
#include "migung_io.h"

#include <stdlib.h>
#include <string.h>

static void take_grid(path_map *map, migung_dungeon *dungeon) {
    migung_error error;
    bench_require(migung_floor_grid(dungeon, 0, MIGUNG_ALL_KEYS, &map->grid, &error), &error);
    migung_dungeon_free(dungeon);
}

void path_map_read(path_map *map, const char *scenario_file) {
    char *map_file =
        bench_require_memory(strndup(scenario_file, strlen(scenario_file) - strlen(".scen")));
    const char *name = strrchr(map_file, '/') + 1;
    snprintf(map->name, sizeof map->name, "%.*s", (int)(strlen(name) - strlen(".map")), name);

    migung_error error;
    migung_dungeon *dungeon;
    migung_scenario *scenario;
    bench_require(migung_map_read(map_file, &dungeon, &error), &error);
    bench_require(migung_scenario_read(scenario_file, dungeon, &scenario, &error), &error);
    take_grid(map, dungeon);

    /* A scenario runs from short queries to long ones, so take the middle of equal stretches. */
    int64_t listed = migung_query_count(scenario);
    map->count = listed < PATH_MAX_QUERIES ? (int)listed : PATH_MAX_QUERIES;
    for (int i = 0; i < map->count; i++) {
        const migung_query *query =
            migung_query_at(scenario, (int32_t)((2 * i + 1) * listed / map->count / 2));
        map->from[i] = query->from;
        map->to[i] = query->to;
    }
    migung_scenario_free(scenario);
    free(map_file);
}

static migung_cell random_open_cell(const migung_grid *grid, unsigned short random[3]) {
    migung_cell cell;
    do {
        cell.x = (int32_t)(nrand48(random) % migung_grid_width(grid));
        cell.y = (int32_t)(nrand48(random) % migung_grid_height(grid));
    } while (!migung_grid_at(grid, cell.x, cell.y));
    return cell;
}

void path_map_generate(path_map *map, const char *name, const char *code) {
    snprintf(map->name, sizeof map->name, "%s", name);
    migung_error error;
    migung_dungeon *dungeon;
    migung_recipe *recipe = bench_recipe(code, NULL);
    bench_require(migung_generate(recipe, 1, &dungeon, &error), &error);
    migung_recipe_free(recipe);
    take_grid(map, dungeon);

    unsigned short random[3] = {1, 2, 3};
    for (map->count = 0; map->count < PATH_MAX_QUERIES; map->count++) {
        map->from[map->count] = random_open_cell(map->grid, random);
        map->to[map->count] = random_open_cell(map->grid, random);
    }
}
