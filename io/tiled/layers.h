/* Which tile of the tileset goes where. */
#ifndef IO_TILED_LAYERS_H
#define IO_TILED_LAYERS_H

#include "migung.h"

typedef struct mio_tile_layer {
    const char *name;
    /* `gids` is width * height zeros, row after row. */
    void (*fill)(const migung_floor *floor, int32_t width, int32_t height, uint8_t *gids);
} mio_tile_layer;

enum {
    MIO_TILE_LAYER_COUNT = 4
};

/* From the bottom up. */
extern const mio_tile_layer mio_tile_layers[MIO_TILE_LAYER_COUNT];

#endif
