/* A user's own tileset, whose tiles may be extruded or stand apart. */
#ifndef IO_TILED_OWN_TILESET_H
#define IO_TILED_OWN_TILESET_H

#include "tiled/tileset.h"

/* Finds where its tiles lie. Refuses a file that is not a PNG of the layout at that tile size. */
migung_status mio_read_own_tileset(const char *path, int32_t tile_size, mio_tile_grid *grid,
                                   migung_error *error);

#endif
