/* Drawing a dungeon on any cairo context. Lengths are in the context's units, called pixels here;
 * edges fall on whole ones. Failures stay in the context's status, for the caller to read once. */
#ifndef IO_PICTURE_PAINTER_H
#define IO_PICTURE_PAINTER_H

#include "picture/lettering.h"
#include "picture/theme.h"
#include "request/symbols.h"

#include <cairo.h>

typedef struct mio_painter {
    cairo_t *cr;
    const mio_theme *theme;
    const mio_symbols *symbols;
    mio_fonts *fonts;
    int32_t tile; /* a tile's side */
} mio_painter;

typedef struct mio_box {
    double x, y, w, h;
} mio_box;

/* Whether its leaf runs from north to south. */
bool mio_door_is_upright(const migung_door *door);

/* A few letters or digits. */
typedef struct mio_tag {
    char text[12];
} mio_tag;

/* What paper calls a lock, from 0: A to Z, and then AA. */
mio_tag mio_lock_letters(int32_t lock);

/* Draws one floor with its corner at the origin, over a background of the theme's rock. False
 * without memory. */
bool mio_draw_floor(const mio_painter *painter, const migung_dungeon *dungeon, int32_t index);

/* Draws the partition's lines and the rooms' numbers and flow ids over it. */
void mio_draw_overlay(const mio_painter *painter, const migung_floor *floor);

/* The parts of a floor, which a legend shows too. Places are in tiles. Masonry leaves out the tiles
 * that `is_natural` flags, unless that is NULL. */
void mio_draw_masonry(const mio_painter *painter, const uint8_t *tiles, const bool *is_natural,
                      int32_t width, int32_t height);
void mio_draw_door(const mio_painter *painter, const migung_door *door, mio_lock_look lock);
void mio_draw_marker(const mio_painter *painter, const migung_marker *marker, uint8_t tile,
                     mio_lock_look lock);

void mio_draw_explored(const mio_painter *painter, const uint8_t *explored, int32_t width,
                       int32_t height);

/* Draws the stretches of a trail's path that lie on one floor. */
void mio_draw_path(const mio_painter *painter, const mio_trail *trail, int32_t floor);

/* Draws an icon in a square of side `size` round a centre. */
void mio_draw_icon(const mio_painter *painter, mio_icon icon, mio_color color, double x, double y,
                   double size);

/* That share of a tile in whole pixels, and at least one. */
double mio_tile_share(const mio_painter *painter, double share);

void mio_set_color(cairo_t *cr, mio_color color);
void mio_fill_box(cairo_t *cr, mio_box box, mio_color color);
void mio_fill_disc(cairo_t *cr, double x, double y, double radius, mio_color color);
mio_box mio_grow_box(mio_box box, double by);

#endif
