#include "tiled/layers.h"

#include "picture/painter.h"
#include "tiled/tileset.h"

enum {
    WORN_ONE_IN = 6
};

static bool is_solid(uint8_t tile) {
    return migung_tile_traits_of(tile)->opaque;
}

/* As a string. */
static void list_solid_tiles(char tiles[UINT8_MAX + 1]) {
    for (int32_t i = 0; i < migung_tile_kind_count(); i++) {
        if (migung_tile_kind_at(i)->opaque)
            *tiles++ = (char)migung_tile_kind_at(i)->tile;
    }
    *tiles = '\0';
}

/* Looks random, but depends on the place alone. */
static bool is_worn(int32_t x, int32_t y) {
    uint32_t hash = ((uint32_t)x << 16 | (uint32_t)y) * 0x9E3779B1U;
    return ((hash ^ (hash >> 15)) * 0x85EBCA6BU >> 16) % WORN_ONE_IN == 0;
}

static int32_t ground_of(uint8_t tile, int32_t x, int32_t y) {
    const migung_tile_traits *traits = migung_tile_traits_of(tile);
    if (traits->opaque)
        return MIO_TILE_ROCK;
    if (!traits->walkable)
        return MIO_TILE_WATER;
    if (traits->floor_step != 0)
        return traits->floor_step < 0 ? MIO_TILE_STAIRS_UP : MIO_TILE_STAIRS_DOWN;
    if (traits->passage)
        return MIO_TILE_CORRIDOR;
    return is_worn(x, y) ? MIO_TILE_WORN_FLOOR : MIO_TILE_FLOOR;
}

static void fill_ground(const mio_tiled_floor *floor, uint8_t *gids) {
    const uint8_t *tiles = migung_tiles(floor->real);
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++)
            *gids++ = mio_gid(ground_of(*tiles++, x, y));
    }
}

static void fill_terrain(const mio_tiled_floor *floor, uint8_t *gids) {
    const uint8_t *terrain = migung_floor_terrain(floor->real);
    for (size_t i = 0; terrain && i < (size_t)floor->width * (size_t)floor->height; i++)
        gids[i] = terrain[i] ? mio_gid_of_terrain(terrain[i]) : 0;
}

static void fill_shadows(const mio_tiled_floor *floor, uint8_t *gids) {
    const uint8_t *tiles = migung_tiles(floor->walled_up);
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++, gids++) {
            if (is_solid(*tiles++))
                continue;
            bool north = is_solid(migung_tile_at(floor->walled_up, x, y - 1));
            bool west = is_solid(migung_tile_at(floor->walled_up, x - 1, y));
            if (north)
                *gids = mio_gid(west ? MIO_TILE_SHADOW_BOTH : MIO_TILE_SHADOW_NORTH);
            else if (west)
                *gids = mio_gid(MIO_TILE_SHADOW_WEST);
        }
    }
}

/* Walls join rock too, so that only a side with open ground before it shows an edge. */
static int32_t wall_at(const mio_tiled_floor *floor, const char *solid_tiles, int32_t x,
                       int32_t y) {
    return MIO_TILE_FIRST_WALL +
           migung_autotile_at(floor->walled_up, MIGUNG_AUTOTILE_BLOB, solid_tiles, x, y);
}

static void fill_walls(const mio_tiled_floor *floor, uint8_t *gids) {
    char solid_tiles[UINT8_MAX + 1];
    list_solid_tiles(solid_tiles);
    const uint8_t *tiles = migung_tiles(floor->real);
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++, gids++) {
            const migung_tile_traits *traits = migung_tile_traits_of(*tiles++);
            if (traits->opaque && traits->built)
                *gids = mio_gid(wall_at(floor, solid_tiles, x, y));
        }
    }
}

static int32_t leaf_of(const migung_door *door) {
    bool upright = mio_door_is_upright(door);
    if (migung_door_traits_of(door->kind)->locked)
        return upright ? MIO_TILE_LOCKED_SIDE_DOOR : MIO_TILE_LOCKED_DOOR;
    return upright ? MIO_TILE_SIDE_DOOR : MIO_TILE_DOOR;
}

/* A secret door's leaf is the wall tile that would stand there, in anyone's tileset. */
static void fill_doors(const mio_tiled_floor *floor, uint8_t *gids) {
    char solid_tiles[UINT8_MAX + 1];
    list_solid_tiles(solid_tiles);
    for (int32_t i = 0; i < migung_door_count(floor->real); i++) {
        const migung_door *door = migung_door_at(floor->real, i);
        const migung_door_traits *traits = migung_door_traits_of(door->kind);
        if (!traits->has_leaf)
            continue;
        for (int32_t y = door->y; y < door->y + door->h; y++) {
            for (int32_t x = door->x; x < door->x + door->w; x++)
                gids[(size_t)y * (size_t)floor->width + (size_t)x] =
                    mio_gid(traits->hidden ? wall_at(floor, solid_tiles, x, y) : leaf_of(door));
        }
    }
}

const mio_tile_layer mio_tile_layers[MIO_TILE_LAYER_COUNT] = {
    {"ground", fill_ground, false},    {"terrain", fill_terrain, true},
    {"shadows", fill_shadows, false},  {"walls", fill_walls, false},
    {"door tiles", fill_doors, false},
};
