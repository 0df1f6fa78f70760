/* Which tile of the tileset goes where. */
#ifndef IO_TILED_LAYERS_H
#define IO_TILED_LAYERS_H

#include "migung.h"

#include <stdbool.h>

typedef struct mio_tiled_floor {
    const migung_floor *real;
    const migung_floor *walled_up; /* with wall in place of its secret doors */
    int32_t width, height;
} mio_tiled_floor;

typedef struct mio_tile_layer {
    const char *name;
    /* `gids` is width * height zeros, row after row. */
    void (*fill)(const mio_tiled_floor *floor, uint8_t *gids);
    bool needs_terrain; /* so it is left out of a dungeon whose recipe has none */
} mio_tile_layer;

enum {
    MIO_TILE_LAYER_COUNT = 5
};

/* From the bottom up. */
extern const mio_tile_layer mio_tile_layers[MIO_TILE_LAYER_COUNT];

#endif
