/* The ground of a floor that has more than masonry: its caves, and the terrain that covers it. */
#ifndef IO_PICTURE_SCENERY_H
#define IO_PICTURE_SCENERY_H

#include "picture/contour.h"
#include "request/covers.h"

enum {
    MIO_DETAIL_FROM = 7 /* the smallest tile size at which stones and ripples are more than noise */
};

/* A window of a floor. */
typedef struct mio_scenery {
    const mio_painter *painter;
    int32_t width, height;
    const uint8_t *tiles;
    const bool *is_natural;
    const uint8_t *terrain;  /* or NULL */
    const mio_cover *covers; /* by the values in `terrain` */
    mio_window window;
    bool is_sample; /* so it has no depths, and a mark on every tile */
} mio_scenery;

/* Draws a whole floor's ground and walls. */
void mio_draw_scenery(mio_scenery scenery);

/* Draws a cover over the tile at the origin and those round it, for a legend or a tileset. */
void mio_draw_cover_sample(const mio_painter *painter, mio_cover cover);

/* The parts of a window. Covers spill over their tiles, so the caller clips them to the ground.
 * SVG and PDF repeat that clip for each fill or stroke, so there are as few as can be. */
void mio_draw_caves(const mio_scenery *scenery);
void mio_draw_covers(const mio_scenery *scenery);
void mio_draw_squares(const mio_scenery *scenery); /* the grid, in a theme that has one */
void mio_draw_bridges(const mio_scenery *scenery);

/* Draws the stones that narrow a gap in the rock to a door's width. */
void mio_draw_jambs(const mio_painter *painter, const migung_door *door);

/* Adds an uneven stone round a point to the path. Lengths are in tiles. */
void mio_trace_stone(const mio_painter *painter, double x, double y, double radius);

/* Each takes places off the map too, which are natural rock. Earth is natural and open. */
const migung_tile_traits *mio_traits_at(const mio_scenery *scenery, int32_t x, int32_t y);
bool mio_is_natural_at(const mio_scenery *scenery, int32_t x, int32_t y);
bool mio_is_earth_at(const mio_scenery *scenery, int32_t x, int32_t y);
uint8_t mio_terrain_at(const mio_scenery *scenery, int32_t x, int32_t y);

#endif
