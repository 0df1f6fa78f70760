/* How each kind of terrain looks. A recipe gives only its cost and colour, and the rest follows. */
#ifndef IO_REQUEST_COVERS_H
#define IO_REQUEST_COVERS_H

#include "migung.h"

/* In the order in which they are laid over each other. */
typedef enum mio_texture {
    MIO_TEXTURE_STONES,
    MIO_TEXTURE_TUFTS,
    MIO_TEXTURE_SHALLOWS,
    MIO_TEXTURE_WAVES,
    MIO_TEXTURE_GLOW,
    MIO_TEXTURE_ABYSS,
    MIO_TEXTURE_PLANKS
} mio_texture;

typedef struct mio_cover {
    uint32_t color; /* 0xRRGGBB */
    mio_texture texture;
} mio_cover;

mio_cover mio_cover_of(const migung_dungeon *dungeon, int32_t kind);

/* What a legend calls a kind, such as "mud (cost 3)". */
typedef struct mio_cover_label {
    char text[160];
} mio_cover_label;

mio_cover_label mio_label_of_cover(const migung_dungeon *dungeon, int32_t kind);

#endif
