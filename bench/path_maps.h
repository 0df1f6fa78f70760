/* The maps that paths are timed on, each with an even sample of queries. */
#ifndef BENCH_PATH_MAPS_H
#define BENCH_PATH_MAPS_H

#include "migung.h"

enum {
    PATH_MAX_QUERIES = 60
};

typedef struct path_map {
    char name[64];
    migung_grid *grid; /* the caller frees it */
    migung_cell from[PATH_MAX_QUERIES], to[PATH_MAX_QUERIES];
    int count;
} path_map;

/* From `NAME.map.scen` and the `NAME.map` beside it. */
void path_map_read(path_map *map, const char *scenario_file);

/* The first floor of a recipe code, with queries between random walkable tiles. */
void path_map_generate(path_map *map, const char *name, const char *code);

#endif
