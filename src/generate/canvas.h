/* A floor's tiles while it is being dug.
 *
 * Whatever is made walkable gets its walls at once. So rock never touches a walkable tile, even at
 * a corner, and a corridor that keeps to rock can neither break into a room nor close a loop by
 * accident. Most guarantees follow from that one rule. */
#ifndef MG_GENERATE_CANVAS_H
#define MG_GENERATE_CANVAS_H

#include "generate/work.h"

#include <string.h>

/* Tiles that exist only during an attempt. */
enum {
    MG_TILE_DRAWN_WALL = 'W', /* of a prefab, until the corridors are dug: no junction may cut it */
    MG_TILE_MARKED = 'M',     /* room floor under a marker */
    MG_TILE_SHUT = 'D'        /* a doorway that has been given a door */
};

enum {
    MG_ROOMS_AHEAD = 12
};

static inline uint8_t *mg_tile(const migung_floor *floor, int32_t x, int32_t y) {
    return floor->tiles + (ptrdiff_t)y * floor->width + x;
}

static inline mg_rect mg_whole_map(const migung_floor *floor) {
    return (mg_rect){0, 0, floor->width, floor->height};
}

/* Asks for the tiles of the rooms up to a little past `room`, and counts them in `fetched`. Rows
 * lie far apart on a map too large for the cache, so the processor cannot foresee them. */
static inline void mg_prefetch_rooms(const migung_floor *floor, int32_t room, int32_t *fetched) {
    if (floor->rooms.count < MG_ROOMS_IN_CACHE)
        return;
    for (; *fetched < mg_min(room + MG_ROOMS_AHEAD, floor->rooms.count); ++*fetched) {
        const migung_room *later = &floor->rooms.items[*fetched];
        for (int32_t y = later->y - 1; y <= later->y + later->h; y++)
            MG_PREFETCH(mg_tile(floor, later->x, y));
    }
}

/* A bit for each direction in which the next tile is of some kind. */
static inline int32_t mg_sides_with(const migung_floor *floor, mg_point at, uint8_t kind) {
    const uint8_t *tile = mg_tile(floor, at.x, at.y);
    return (tile[-floor->width] == kind) << MIGUNG_NORTH | (tile[1] == kind) << MIGUNG_EAST |
           (tile[floor->width] == kind) << MIGUNG_SOUTH | (tile[-1] == kind) << MIGUNG_WEST;
}

/* Every rectangle given to these must lie on the map. */
static inline void mg_paint(migung_floor *floor, mg_rect rect, uint8_t tile) {
    ptrdiff_t stride = floor->width;
    uint8_t *row = mg_tile(floor, rect.x, rect.y);
    for (int32_t y = 0; y < rect.h; y++) {
        if (rect.w == 1)
            row[y * stride] = tile;
        else
            memset(row + y * stride, tile, (size_t)rect.w);
    }
}

static inline bool mg_is_all(const migung_floor *floor, mg_rect rect, uint8_t tile) {
    for (int32_t y = rect.y; y < rect.y + rect.h; y++) {
        const uint8_t *row = mg_tile(floor, rect.x, y);
        for (int32_t x = 0; x < rect.w; x++) {
            if (row[x] != tile)
                return false;
        }
    }
    return true;
}

/* What lies off the map counts as rock here. */
static inline bool mg_is_rock(const migung_floor *floor, mg_rect rect) {
    return mg_is_all(floor, mg_rect_overlap(rect, mg_whole_map(floor)), MIGUNG_TILE_ROCK);
}

/* Makes corridor of `rect`, and wall of the rock round it. */
static inline void mg_carve(migung_floor *floor, mg_rect rect) {
    for (int32_t y = rect.y - 1; y <= rect.y + rect.h; y++) {
        uint8_t *row = mg_tile(floor, rect.x - 1, y);
        for (int32_t x = 0; x < rect.w + 2; x++)
            row[x] = row[x] == MIGUNG_TILE_ROCK ? MIGUNG_TILE_WALL : row[x];
    }
    mg_paint(floor, rect, MIGUNG_TILE_CORRIDOR);
}

#endif
