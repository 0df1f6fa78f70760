#include "request/nature.h"

#include <stdlib.h>
#include <string.h>

typedef struct survey {
    const migung_dungeon *dungeon;
    const migung_floor *floor;
    int32_t width, height;
    bool *is_natural;
    migung_cell *pending; /* room for every tile */
    size_t pending_count;
} survey;

bool mio_is_cave(const migung_dungeon *dungeon, const migung_room *room) {
    return strcmp(migung_name_at(dungeon, room->shape), "cave") == 0;
}

/* A dungeon does not say which passages wind, so they all count where most do. */
static bool corridors_wind(const migung_dungeon *dungeon) {
    char value[16] = "0";
    migung_recipe_get(migung_dungeon_recipe(dungeon), "corridors.winding", value, sizeof value);
    return strcmp(value, "0.5") >= 0; /* as text, which orders fractions of 1 in any locale */
}

static bool has_caves(const survey *land) {
    for (int32_t i = 0; i < migung_room_count(land->floor); i++) {
        if (mio_is_cave(land->dungeon, migung_room_at(land->floor, i)))
            return true;
    }
    return false;
}

static bool *flag_at(const survey *land, int32_t x, int32_t y) {
    return &land->is_natural[(size_t)y * (size_t)land->width + (size_t)x];
}

static bool is_open_at(const survey *land, int32_t x, int32_t y) {
    return !migung_tile_traits_of(migung_tile_at(land->floor, x, y))->opaque;
}

static void mark_all(const survey *land, uint8_t tile) {
    const uint8_t *tiles = migung_tiles(land->floor);
    for (size_t i = 0; i < (size_t)land->width * (size_t)land->height; i++)
        land->is_natural[i] |= tiles[i] == tile;
}

/* A corridor may cross a corner of the room's rectangle, and is no part of it. */
static void mark_room(const survey *land, const migung_room *room) {
    bool is_cave = mio_is_cave(land->dungeon, room);
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++) {
            if (is_cave || migung_tile_at(land->floor, x, y) != MIGUNG_TILE_CORRIDOR)
                *flag_at(land, x, y) = is_cave;
        }
    }
}

static void mark_mouth(const survey *land, const migung_door *door) {
    const migung_room *other = migung_room_at(land->floor, door->other_room);
    bool is_natural = mio_is_cave(land->dungeon, migung_room_at(land->floor, door->room)) &&
                      (!other || mio_is_cave(land->dungeon, other));
    for (int32_t y = door->y; y < door->y + door->h; y++) {
        for (int32_t x = door->x; x < door->x + door->w; x++)
            *flag_at(land, x, y) = is_natural;
    }
}

static void reach_tunnel(survey *land, int32_t x, int32_t y) {
    if (migung_tile_at(land->floor, x, y) != MIGUNG_TILE_CORRIDOR || *flag_at(land, x, y))
        return;
    *flag_at(land, x, y) = true;
    land->pending[land->pending_count++] = (migung_cell){x, y};
}

static void spread_from(survey *land, int32_t x, int32_t y) {
    land->pending[land->pending_count++] = (migung_cell){x, y};
    while (land->pending_count > 0) {
        migung_cell at = land->pending[--land->pending_count];
        reach_tunnel(land, at.x - 1, at.y);
        reach_tunnel(land, at.x + 1, at.y);
        reach_tunnel(land, at.x, at.y - 1);
        reach_tunnel(land, at.x, at.y + 1);
    }
}

/* Doorways do not count, or each would get a porch of two blocks in the rock. */
static bool touches_masonry(const survey *land, int32_t x, int32_t y) {
    for (int32_t row = y - 1; row <= y + 1; row++) {
        for (int32_t column = x - 1; column <= x + 1; column++) {
            bool is_doorway = migung_tile_at(land->floor, column, row) == MIGUNG_TILE_DOORWAY;
            if (!is_doorway && is_open_at(land, column, row) && !*flag_at(land, column, row))
                return true;
        }
    }
    return false;
}

static void mark_tunnels_and_walls(survey *land) {
    for (int32_t y = 0; y < land->height; y++) {
        for (int32_t x = 0; x < land->width; x++) {
            uint8_t tile = migung_tile_at(land->floor, x, y);
            if (*flag_at(land, x, y) && migung_tile_traits_of(tile)->passage)
                spread_from(land, x, y);
        }
    }
    for (int32_t y = 0; y < land->height; y++) {
        for (int32_t x = 0; x < land->width; x++) {
            if (!is_open_at(land, x, y))
                *flag_at(land, x, y) = !touches_masonry(land, x, y);
        }
    }
}

static void mark_nature(survey *land) {
    mark_all(land, MIGUNG_TILE_WATER);
    if (corridors_wind(land->dungeon))
        mark_all(land, MIGUNG_TILE_CORRIDOR);
    for (int32_t i = 0; i < migung_room_count(land->floor); i++)
        mark_room(land, migung_room_at(land->floor, i));
    for (int32_t i = 0; i < migung_door_count(land->floor); i++)
        mark_mouth(land, migung_door_at(land->floor, i));
    mark_tunnels_and_walls(land);
}

bool mio_find_nature(const migung_dungeon *dungeon, int32_t index, bool **is_natural) {
    survey land = {.dungeon = dungeon,
                   .floor = migung_floor_at(dungeon, index),
                   .width = migung_dungeon_width(dungeon),
                   .height = migung_dungeon_height(dungeon)};
    *is_natural = NULL;
    if (!has_caves(&land) && !corridors_wind(dungeon) && !migung_floor_terrain(land.floor))
        return true;
    size_t area = (size_t)land.width * (size_t)land.height;
    land.is_natural = calloc(area, sizeof *land.is_natural);
    land.pending = malloc(area * sizeof *land.pending);
    if (land.is_natural && land.pending) {
        mark_nature(&land);
        *is_natural = land.is_natural;
    } else {
        free(land.is_natural);
    }
    free(land.pending);
    return *is_natural != NULL;
}
