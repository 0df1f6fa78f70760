/* The tileset's layout, which users' own art relies on, and its picture. */
#ifndef IO_TILED_TILESET_H
#define IO_TILED_TILESET_H

#include "request/symbols.h"

/* A tile's number, counted row after row from 0. */
typedef enum mio_tile_id {
    MIO_TILE_FIRST_WALL = 0, /* plus its migung_blob_index */
    MIO_TILE_ROCK = MIGUNG_BLOB_COUNT,
    MIO_TILE_FLOOR,
    MIO_TILE_WORN_FLOOR,
    MIO_TILE_CORRIDOR,
    MIO_TILE_WATER,
    MIO_TILE_STAIRS_UP,
    MIO_TILE_STAIRS_DOWN,
    MIO_TILE_START,
    MIO_TILE_EXIT,
    MIO_TILE_DOOR, /* in a wall that runs east and west */
    MIO_TILE_SIDE_DOOR,
    MIO_TILE_LOCKED_DOOR,
    MIO_TILE_LOCKED_SIDE_DOOR,
    MIO_TILE_KEY,
    MIO_TILE_SHADOW_NORTH,
    MIO_TILE_SHADOW_WEST,
    MIO_TILE_SHADOW_BOTH,
    MIO_TILE_FIRST_ICON
} mio_tile_id;

enum {
    MIO_TILESET_COLUMNS = 8,
    MIO_TILESET_ROWS = 11,
    MIO_TILESET_COUNT = MIO_TILESET_COLUMNS * MIO_TILESET_ROWS
};

/* Where the tiles lie in an image, in pixels. */
typedef struct mio_tile_grid {
    int32_t width, height; /* of the image */
    int32_t tile;
    int32_t margin;  /* before the first tile */
    int32_t spacing; /* between two */
} mio_tile_grid;

typedef struct mio_tileset_image {
    const char *name; /* of its file, as the map should give it */
    mio_tile_grid grid;
    const char *terrain_name; /* likewise for the terrain's tileset, if the dungeon has any */
} mio_tileset_image;

/* What a map stores for a tile, since it keeps 0 for none. */
static inline uint8_t mio_gid(int32_t id) {
    return (uint8_t)(id + 1);
}

/* A second tileset follows, with a row of one tile for each kind of terrain from 1 on. */
static inline uint8_t mio_gid_of_terrain(int32_t kind) {
    return (uint8_t)(MIO_TILESET_COUNT + kind);
}

static inline int32_t mio_terrain_tile_count(const migung_dungeon *dungeon) {
    return migung_terrain_count(dungeon) - 1;
}

int32_t mio_tile_of_icon(mio_icon icon);

/* Each is a migung_stream_writer of a PNG, whose context is the mio_request. */
migung_status mio_write_tileset(void *request, FILE *stream, migung_error *error);
migung_status mio_write_terrain_tileset(void *request, FILE *stream, migung_error *error);

#endif
