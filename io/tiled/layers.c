#include "tiled/layers.h"

#include "picture/painter.h"
#include "tiled/tileset.h"

enum {
    WORN_ONE_IN = 6
};

/* Walls join rock too, so that only a side with open ground before it shows an edge. */
static const char solid_tiles[] = {MIGUNG_TILE_WALL, MIGUNG_TILE_ROCK, '\0'};

static bool is_solid(uint8_t tile) {
    return tile == MIGUNG_TILE_WALL || tile == MIGUNG_TILE_ROCK;
}

/* Looks random, but depends on the place alone. */
static bool is_worn(int32_t x, int32_t y) {
    uint32_t hash = ((uint32_t)x << 16 | (uint32_t)y) * 0x9E3779B1U;
    return ((hash ^ (hash >> 15)) * 0x85EBCA6BU >> 16) % WORN_ONE_IN == 0;
}

static int32_t ground_of(uint8_t tile, int32_t x, int32_t y) {
    switch (tile) {
    case MIGUNG_TILE_FLOOR:
        return is_worn(x, y) ? MIO_TILE_WORN_FLOOR : MIO_TILE_FLOOR;
    case MIGUNG_TILE_CORRIDOR:
    case MIGUNG_TILE_DOORWAY:
        return MIO_TILE_CORRIDOR;
    case MIGUNG_TILE_WATER:
        return MIO_TILE_WATER;
    case MIGUNG_TILE_STAIRS_UP:
        return MIO_TILE_STAIRS_UP;
    case MIGUNG_TILE_STAIRS_DOWN:
        return MIO_TILE_STAIRS_DOWN;
    default:
        return MIO_TILE_ROCK;
    }
}

static void fill_ground(const migung_floor *floor, int32_t width, int32_t height, uint8_t *gids) {
    const uint8_t *tiles = migung_tiles(floor);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++)
            *gids++ = mio_gid(ground_of(*tiles++, x, y));
    }
}

static void fill_shadows(const migung_floor *floor, int32_t width, int32_t height, uint8_t *gids) {
    const uint8_t *tiles = migung_tiles(floor);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++, gids++) {
            if (is_solid(*tiles++))
                continue;
            bool north = is_solid(migung_tile_at(floor, x, y - 1));
            bool west = is_solid(migung_tile_at(floor, x - 1, y));
            if (north)
                *gids = mio_gid(west ? MIO_TILE_SHADOW_BOTH : MIO_TILE_SHADOW_NORTH);
            else if (west)
                *gids = mio_gid(MIO_TILE_SHADOW_WEST);
        }
    }
}

static void fill_walls(const migung_floor *floor, int32_t width, int32_t height, uint8_t *gids) {
    const uint8_t *tiles = migung_tiles(floor);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++, gids++) {
            if (*tiles++ == MIGUNG_TILE_WALL)
                *gids = mio_gid(MIO_TILE_FIRST_WALL +
                                migung_autotile_at(floor, MIGUNG_AUTOTILE_BLOB, solid_tiles, x, y));
        }
    }
}

static int32_t leaf_of(const migung_door *door) {
    bool upright = mio_door_is_upright(door);
    if (door->kind == MIGUNG_DOOR_LOCKED)
        return upright ? MIO_TILE_LOCKED_SIDE_DOOR : MIO_TILE_LOCKED_DOOR;
    return upright ? MIO_TILE_SIDE_DOOR : MIO_TILE_DOOR;
}

static void fill_doors(const migung_floor *floor, int32_t width, int32_t height, uint8_t *gids) {
    (void)height;
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        if (door->kind == MIGUNG_DOOR_ARCH)
            continue;
        for (int32_t y = door->y; y < door->y + door->h; y++) {
            for (int32_t x = door->x; x < door->x + door->w; x++)
                gids[(size_t)y * (size_t)width + (size_t)x] = mio_gid(leaf_of(door));
        }
    }
}

const mio_tile_layer mio_tile_layers[MIO_TILE_LAYER_COUNT] = {
    {"ground", fill_ground},
    {"shadows", fill_shadows},
    {"walls", fill_walls},
    {"door tiles", fill_doors},
};
