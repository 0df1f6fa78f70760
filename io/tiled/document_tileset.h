/* The part of a map that describes its tileset. */
#ifndef IO_TILED_DOCUMENT_TILESET_H
#define IO_TILED_DOCUMENT_TILESET_H

#include "tiled/document.h"

void mio_tell_tileset(const mio_tiled_syntax *syntax, const mio_tileset_image *image,
                      const migung_dungeon *dungeon);

#endif
