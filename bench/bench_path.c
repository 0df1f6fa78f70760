/* Paths, beside libtcod's A* on the same queries. The argument, if any, is a folder of Moving AI
 * maps and scenarios; without one, the maps are generated dungeons. */
#include "measure.h"
#include "path_maps.h"

#include <glob.h>
#include <libtcod/path.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define BIG_ROOMS                                                                                  \
    "map.width=512&map.height=512&split.min_width=32&split.min_height=32&corridors.width=3"

static const migung_path *find(migung_search *search, const path_map *map, int query) {
    migung_error error;
    const migung_path *path;
    migung_cell from = map->from[query];
    migung_cell to = map->to[query];
    bench_require(migung_find_path(search, map->grid, from.x, from.y, to.x, to.y, &path, &error),
                  &error);
    return path;
}

typedef struct own_finder {
    const path_map *map;
    migung_search *search;
} own_finder;

static own_finder own_finder_of(const path_map *map, migung_method method,
                                migung_heuristic heuristic) {
    migung_error error;
    migung_search *search = bench_require_memory(migung_search_new());
    bench_require(migung_search_set_method(search, method, &error), &error);
    bench_require(migung_search_set_heuristic(search, heuristic, &error), &error);
    return (own_finder){map, search};
}

static uint64_t run_own(void *context, uint64_t run) {
    (void)run;
    own_finder *finder = context;
    for (int i = 0; i < finder->map->count; i++)
        find(finder->search, finder->map, i);
    return (uint64_t)finder->map->count;
}

/* ---- The peer ---- */

typedef struct peer_finder {
    const path_map *map;
    int width;
    uint8_t *open; /* its own plain array, so that the callback costs as little as it can */
    TCOD_path_t path;
} peer_finder;

/* libtcod's own map mode cuts corners. It multiplies this by the diagonal cost itself. */
static float peer_step_cost(int from_x, int from_y, int to_x, int to_y, void *context) {
    const peer_finder *peer = context;
    const uint8_t *to_row = peer->open + (ptrdiff_t)to_y * peer->width;
    return to_row[to_x] && to_row[from_x] && peer->open[from_y * peer->width + to_x] ? 1.0F : 0.0F;
}

static void start_peer(peer_finder *peer, const path_map *map) {
    int height = migung_grid_height(map->grid);
    peer->map = map;
    peer->width = migung_grid_width(map->grid);
    peer->open = bench_require_memory(malloc((size_t)peer->width * (size_t)height));
    for (int i = 0; i < peer->width * height; i++)
        peer->open[i] = migung_grid_at(map->grid, i % peer->width, i / peer->width);
    peer->path = bench_require_memory(
        TCOD_path_new_using_function(peer->width, height, peer_step_cost, peer, 1.4F));
}

static uint64_t run_peer(void *context, uint64_t run) {
    (void)run;
    peer_finder *peer = context;
    const path_map *map = peer->map;
    for (int i = 0; i < map->count; i++)
        TCOD_path_compute(peer->path, map->from[i].x, map->from[i].y, map->to[i].x, map->to[i].y);
    return (uint64_t)map->count;
}

/* ---- Map by map ---- */

typedef struct totals {
    int maps, queries;
    double astar_log, default_log; /* sums of the logarithms of the speeds */
    int manhattan_longer;
    double manhattan_excess, manhattan_worst;
} totals;

static void compare_costs(own_finder *astar, own_finder *automatic, totals *sums) {
    const path_map *map = astar->map;
    own_finder manhattan = own_finder_of(map, MIGUNG_METHOD_ASTAR, MIGUNG_HEURISTIC_MANHATTAN);
    for (int i = 0; i < map->count; i++) {
        int64_t least = find(astar->search, map, i)->cost;
        if (find(automatic->search, map, i)->cost != least) {
            fprintf(stderr, "%s: the methods disagree on query %d\n", map->name, i);
            exit(1);
        }
        int64_t cost = find(manhattan.search, map, i)->cost;
        double excess = cost > least ? (double)(cost - least) / (double)least : 0;
        sums->queries++;
        sums->manhattan_longer += cost > least;
        sums->manhattan_excess += excess;
        sums->manhattan_worst = fmax(sums->manhattan_worst, excess);
    }
    migung_search_free(manhattan.search);
}

/* Frees the map's grid. */
static void race_on(const path_map *map, totals *sums) {
    own_finder astar = own_finder_of(map, MIGUNG_METHOD_ASTAR, MIGUNG_HEURISTIC_OCTILE);
    own_finder automatic = own_finder_of(map, MIGUNG_METHOD_AUTO, MIGUNG_HEURISTIC_OCTILE);
    peer_finder peer;
    start_peer(&peer, map);
    compare_costs(&astar, &automatic, sums);

    bench_entry entries[] = {{.work = run_peer, .context = &peer},
                             {.work = run_own, .context = &astar},
                             {.work = run_own, .context = &automatic}};
    bench_race(entries, 3);
    double peer_us = entries[0].seconds_per_unit * 1e6;
    double astar_us = entries[1].seconds_per_unit * 1e6;
    double default_us = entries[2].seconds_per_unit * 1e6;
    printf("%-16s %10.1f %10.1f %10.2f %8.1f x %8.0f x\n", map->name, peer_us, astar_us, default_us,
           peer_us / astar_us, peer_us / default_us);
    sums->maps++;
    sums->astar_log += log(peer_us / astar_us);
    sums->default_log += log(peer_us / default_us);

    TCOD_path_delete(peer.path);
    free(peer.open);
    migung_search_free(astar.search);
    migung_search_free(automatic.search);
    migung_grid_free(map->grid);
}

static void race_on_folder(const char *folder, totals *sums) {
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/*.map.scen", folder);
    glob_t files;
    if (glob(pattern, 0, NULL, &files) != 0) {
        fprintf(stderr, "%s holds no NAME.map.scen\n", folder);
        exit(2);
    }
    for (size_t i = 0; i < files.gl_pathc; i++) {
        path_map map;
        path_map_read(&map, files.gl_pathv[i]);
        race_on(&map, sums);
    }
    globfree(&files);
}

static void race_on_dungeons(totals *sums) {
    static const char *const recipes[][2] = {
        {"80 x 50", ""},
        {"256 x 256", "map.width=256&map.height=256&corridors.loops=0.3"},
        {"512 x 512", "map.width=512&map.height=512&corridors.loops=0.3"},
        {"512, big rooms", BIG_ROOMS},
    };
    for (size_t i = 0; i < sizeof recipes / sizeof *recipes; i++) {
        path_map map;
        path_map_generate(&map, recipes[i][0], recipes[i][1]);
        race_on(&map, sums);
    }
}

/* ---- A large body beside a plain walker ---- */

/* Keeps the queries that the search can answer. */
static void keep_found_queries(path_map *map, migung_search *search) {
    int kept = 0;
    for (int i = 0; i < map->count; i++) {
        if (!find(search, map, i)->found)
            continue;
        map->from[kept] = map->from[i];
        map->to[kept++] = map->to[i];
    }
    map->count = kept;
}

static void race_large_body(const char *name, const char *code, int size) {
    migung_error error;
    path_map map;
    path_map_generate(&map, name, code);
    own_finder finders[4];
    bench_entry entries[4];
    for (int i = 0; i < 4; i++) {
        finders[i] = own_finder_of(&map, i < 2 ? MIGUNG_METHOD_ASTAR : MIGUNG_METHOD_AUTO,
                                   MIGUNG_HEURISTIC_OCTILE);
        bench_require(migung_search_set_size(finders[i].search, i % 2 ? size : 1, &error), &error);
        entries[i] = (bench_entry){.work = run_own, .context = &finders[i]};
    }
    keep_found_queries(&map, finders[1].search);
    bench_race(entries, 4);
    printf("%-16s %5d %8d", name, size, map.count);
    for (int i = 0; i < 4; i += 2)
        printf(" %10.2f %8.2f x", entries[i + 1].seconds_per_unit * 1e6,
               entries[i + 1].seconds_per_unit / entries[i].seconds_per_unit);
    printf("\n");
    for (int i = 0; i < 4; i++)
        migung_search_free(finders[i].search);
    migung_grid_free(map.grid);
}

static void race_large_bodies(void) {
    printf("\nA large body, in microseconds a query, and time against a plain walker's\n");
    printf("%-16s %5s %8s %21s %21s\n", "map", "size", "queries", "A*", "default");
    race_large_body("80 x 50", "corridors.width=2", 2);
    race_large_body("256 x 256",
                    "map.width=256&map.height=256&corridors.loops=0.3&corridors.width=2", 2);
    race_large_body("512, big rooms", BIG_ROOMS, 2);
    race_large_body("512, big rooms", BIG_ROOMS, 3);
}

/* ---- Short queries on a small grid and a large one ---- */

/* The same queries of up to 14 cells each way, in the middle. Rooms are 15 cells square. */
static void make_short_queries(path_map *map, int side, bool rooms) {
    uint8_t *terrain = bench_require_memory(malloc((size_t)side * (size_t)side));
    for (int i = 0; i < side * side; i++) {
        int x = i % side % 16;
        int y = i / side % 16;
        terrain[i] = !rooms || (x != 0 && y != 0) || x == 8 || y == 8;
    }
    migung_error error;
    bench_require(migung_grid_new(side, side, terrain, NULL, &map->grid, &error), &error);
    free(terrain);
    int corner = side / 2 - 7;
    for (map->count = 0; map->count < PATH_MAX_QUERIES; map->count++) {
        int i = map->count;
        map->from[i] = (migung_cell){corner + 2 * (i % 8), corner + 2 * (i / 8)};
        map->to[i] = (migung_cell){corner + 2 * (i * 3 % 7), corner + 2 * (i * 5 % 8)};
    }
}

static void race_short_queries(bool rooms) {
    path_map maps[2];
    make_short_queries(&maps[0], 64, rooms);
    make_short_queries(&maps[1], 4096, rooms);
    own_finder finders[4];
    bench_entry entries[4];
    for (int i = 0; i < 4; i++) {
        finders[i] = own_finder_of(&maps[i % 2], i < 2 ? MIGUNG_METHOD_ASTAR : MIGUNG_METHOD_AUTO,
                                   MIGUNG_HEURISTIC_OCTILE);
        entries[i] = (bench_entry){.work = run_own, .context = &finders[i]};
    }
    bench_race(entries, 4);
    printf("%-16s", rooms ? "rooms" : "open ground");
    for (int i = 0; i < 4; i++) {
        printf(" %13.0f", entries[i].seconds_per_unit * 1e9);
        migung_search_free(finders[i].search);
    }
    printf("\n");
    migung_grid_free(maps[0].grid);
    migung_grid_free(maps[1].grid);
}

int main(int argc, char **argv) {
    totals sums = {0};
    printf("\nPaths, in microseconds a query, and speed against libtcod's A*\n");
    printf("%-16s %10s %10s %10s %10s %10s\n", "map", "libtcod", "A*", "default", "A*", "default");
    if (argc > 1)
        race_on_folder(argv[1], &sums);
    else
        race_on_dungeons(&sums);
    printf("%-49s %8.1f x %8.0f x\n", "geometric mean", exp(sums.astar_log / sums.maps),
           exp(sums.default_log / sums.maps));
    printf("Manhattan with 8 moves: longer on %.0f%% of %d queries; by %.1f%% over all, and %.1f%% "
           "at worst\n",
           100.0 * sums.manhattan_longer / sums.queries, sums.queries,
           100 * sums.manhattan_excess / sums.queries, 100 * sums.manhattan_worst);

    race_large_bodies();

    printf("\nShort queries, in nanoseconds\n");
    printf("%-16s %13s %13s %13s %13s\n", "side", "A* 64", "A* 4096", "default 64", "default 4096");
    race_short_queries(false);
    race_short_queries(true);
}
