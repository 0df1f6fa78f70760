#include "picture/painter.h"

#include <math.h>

double mio_tile_share(const mio_painter *painter, double share) {
    return fmax(1, round(painter->tile * share));
}

void mio_set_color(cairo_t *cr, mio_color color) {
    cairo_set_source_rgba(cr, (color >> 24) / 255.0, (color >> 16 & 0xFF) / 255.0,
                          (color >> 8 & 0xFF) / 255.0, (color & 0xFF) / 255.0);
}

void mio_fill_box(cairo_t *cr, mio_box box, mio_color color) {
    mio_set_color(cr, color);
    cairo_rectangle(cr, box.x, box.y, box.w, box.h);
    cairo_fill(cr);
}

void mio_fill_disc(cairo_t *cr, double x, double y, double radius, mio_color color) {
    mio_set_color(cr, color);
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * M_PI);
    cairo_fill(cr);
}

mio_box mio_grow_box(mio_box box, double by) {
    return (mio_box){box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}
