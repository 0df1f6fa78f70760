/* Every colour of a picture. */
#ifndef IO_PICTURE_THEME_H
#define IO_PICTURE_THEME_H

#include "request/symbols.h"

/* 0xRRGGBBAA. A layer of terrain whose colour is 0 is left out. */
typedef uint32_t mio_color;

typedef struct mio_theme {
    mio_color rock, rock_shade;
    mio_color wall, wall_rim, wall_face, wall_joint, hatching;
    mio_color room, corridor, worn_stone, grid, shadow;
    mio_color crag, crag_rim, crag_face, crack; /* the rock round a cave */
    mio_color earth, grit, earth_grid;
    mio_color water, ripple, water_grid;
    mio_color ink, highlight; /* outlines and details of all that stands on the floor */
    mio_color door, start, exit;
    mio_color path, open_cell, closed_cell;
    mio_color caption, overlay, panel;
    mio_color hues[MIO_HUE_COUNT];
    double outline; /* the width of the line round open ground, in tiles */
    double wash;    /* how much white is mixed into the colours of terrain, from 0 to 1 */
} mio_theme;

/* Lamplit sandstone in dark slate. */
extern const mio_theme mio_screen_theme;

/* Black lines on white paper, with pale colours that survive a printer that has none. */
extern const mio_theme mio_print_theme;

/* The colour with another opacity, from 0 to 255. */
mio_color mio_faded(mio_color color, uint8_t opacity);

/* The colour that is `share` of the way from one to the other. */
mio_color mio_mixed(mio_color from, mio_color to, double share);

#endif
