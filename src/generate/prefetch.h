/* Hints for floors too large for the cache. They change no result.
 *
 * Rows of tiles lie far apart, and walks follow links, so the processor cannot foresee either. But
 * rooms and doors that are near on the map have near numbers, so we can. */
#ifndef MG_GENERATE_PREFETCH_H
#define MG_GENERATE_PREFETCH_H

#include "generate/canvas.h"
#include "generate/work.h"

#if defined(__GNUC__) && !defined(__wasm__)

enum {
    MG_ROOMS_IN_CACHE = 16384,
    MG_ROOMS_AHEAD = 12,
    MG_NODES_AHEAD = 16,
    MG_LINKS_FETCHED = 24,
    MG_LINKS_A_CACHE_LINE = 64 / sizeof(mg_door_links)
};

static inline void mg_prefetch(const void *address) {
    __builtin_prefetch(address, 0, 2);
    __asm__ volatile(""); /* or gcc drops a call to a function that does nothing else */
}

/* Asks for the tiles of the rooms up to a little past `room`, and counts them in `fetched`. */
static inline void mg_prefetch_tiles(const migung_floor *floor, int32_t room, int32_t *fetched) {
    if (floor->rooms.count < MG_ROOMS_IN_CACHE)
        return;
    for (; *fetched < mg_min(room + MG_ROOMS_AHEAD, floor->rooms.count); ++*fetched) {
        const migung_room *later = &floor->rooms.items[*fetched];
        for (int32_t y = later->y - 1; y <= later->y + later->h; y++)
            mg_prefetch(mg_tile(floor, later->x, y));
    }
}

/* Asks for nodes further along a node's level of the tree, which a depth-first pass meets next. */
static inline void mg_prefetch_nodes(const mg_work *work, int32_t node) {
    if (work->floor->rooms.count < MG_ROOMS_IN_CACHE)
        return;
    int32_t later = mg_min(node + MG_NODES_AHEAD, work->floor->nodes.count - 1);
    mg_prefetch(&work->floor->nodes.items[later]);
    mg_prefetch(&work->node_holds[later]);
}

/* Asks for the links and the visits round a room. */
static inline void mg_prefetch_links(const mg_work *work, int32_t room) {
    if (work->floor->rooms.count < MG_ROOMS_IN_CACHE)
        return;
    int32_t first = mg_max(work->first_door[room] - MG_LINKS_FETCHED / 2, 0);
    int32_t end = mg_min(first + MG_LINKS_FETCHED, work->links.count);
    for (int32_t door = first; door < end; door += MG_LINKS_A_CACHE_LINE)
        mg_prefetch(&work->links.items[door]);
    mg_prefetch(&work->visits[mg_max(room - MG_ROOMS_AHEAD / 2, 0)]);
    mg_prefetch(&work->visits[mg_min(room + MG_ROOMS_AHEAD / 2, work->floor->rooms.count - 1)]);
}

#else

#define mg_prefetch_tiles(floor, room, fetched) ((void)(fetched))
#define mg_prefetch_nodes(work, node) ((void)0)
#define mg_prefetch_links(work, room) ((void)0)

#endif

#endif
