/* A floor's tiles while it is being dug.
 *
 * Whatever is made walkable gets its walls at once. So rock never touches a walkable tile, even at
 * a corner, and a corridor that keeps to rock can neither break into a room nor close a loop by
 * accident. Most guarantees follow from that one rule. */
#ifndef MG_GENERATE_COMMON_CANVAS_H
#define MG_GENERATE_COMMON_CANVAS_H

#include "base/rect.h"
#include "dungeon/dungeon.h"

#include <string.h>

/* Tiles that exist only during an attempt. */
enum {
    MG_TILE_DRAWN_WALL =
        'W',              /* of a drawing, until the corridors are dug: no junction may cut it */
    MG_TILE_MASKED = 'V', /* rock that may not be dug, since it is outside map.mask or on its rim */
    MG_TILE_MARKED = 'M', /* room floor under a marker */
    MG_TILE_SHUT = 'D'    /* a doorway that has been given a door */
};

static inline uint8_t *mg_tile(const migung_floor *floor, int32_t x, int32_t y) {
    return floor->tiles + (ptrdiff_t)y * floor->width + x;
}

static inline mg_rect mg_whole_map(const migung_floor *floor) {
    return (mg_rect){0, 0, floor->width, floor->height};
}

/* One pass that vectorises is quicker than a visit to each room. */
static inline void mg_replace_tiles(migung_floor *floor, uint8_t from, uint8_t to) {
    uint8_t *tiles = floor->tiles;
    size_t count = (size_t)floor->width * (size_t)floor->height;
    for (size_t i = 0; i < count; i++)
        tiles[i] = tiles[i] == from ? to : tiles[i];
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

static inline void mg_wall_if_rock(uint8_t *tile) {
    *tile = *tile == MIGUNG_TILE_ROCK ? MIGUNG_TILE_WALL : *tile;
}

/* Makes corridor of `rect`, and wall of the rock round it. */
static inline void mg_carve(migung_floor *floor, mg_rect rect) {
    /* The inner loop takes the short side, whose length the processor can predict. */
    bool is_level = rect.w > rect.h;
    ptrdiff_t along = is_level ? 1 : floor->width;
    ptrdiff_t aside = is_level ? floor->width : 1;
    int32_t length = mg_max(rect.w, rect.h);
    int32_t breadth = mg_min(rect.w, rect.h);
    uint8_t *corner = mg_tile(floor, rect.x, rect.y);
    for (int32_t i = -1; i <= breadth; i++) {
        mg_wall_if_rock(corner - along + i * aside);
        mg_wall_if_rock(corner + length * along + i * aside);
    }
    for (int32_t nth = 0; nth < length; nth++) {
        uint8_t *line = corner + nth * along;
        mg_wall_if_rock(line - aside);
        mg_wall_if_rock(line + breadth * aside);
        for (int32_t i = 0; i < breadth; i++)
            line[i * aside] = MIGUNG_TILE_CORRIDOR;
    }
}

#endif
