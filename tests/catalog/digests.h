/* Digests of all that a dungeon's hash leaves out. Like the core, this needs libc alone. */
#ifndef TESTS_CATALOG_DIGESTS_H
#define TESTS_CATALOG_DIGESTS_H

#include "migung.h"

typedef struct dungeon_digests {
    uint32_t graph;    /* passages, the doors of rooms, depths and the direct way */
    uint32_t astar;    /* the walk-through by A* */
    uint32_t jps;      /* and by jump point search */
    uint32_t metrics;  /* those of the first release */
    uint32_t outlines; /* for sight and for walking */
    uint32_t mesh;     /* the bits of every float, with no flag and with all */
} dungeon_digests;

uint32_t digest_room_graph(const migung_dungeon *dungeon);

/* Fails for an unsound dungeon too. */
migung_status digest_dungeon(const migung_dungeon *dungeon, dungeon_digests *digests,
                             migung_error *error);

#endif
