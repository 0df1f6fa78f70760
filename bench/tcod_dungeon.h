/* The peer: a dungeon as one would make it with libtcod. Its BSP cuts the map to leaves of 8, each
 * leaf gets a walled room, and each cut a walled corridor, found by its A* from door to door. */
#ifndef BENCH_TCOD_DUNGEON_H
#define BENCH_TCOD_DUNGEON_H

#include <stdint.h>

/* Keeps its tiles and its search from one dungeon to the next. */
typedef struct tcod_dungeon tcod_dungeon;

/* A square map; `side` is 8 or more. */
tcod_dungeon *tcod_dungeon_new(int side);
void tcod_dungeon_free(tcod_dungeon *dungeon);

/* A bench_work whose context is a tcod_dungeon. Returns the number of rooms. */
uint64_t tcod_dungeon_generate(void *context, uint64_t seed);

#endif
