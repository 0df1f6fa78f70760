/* PNG and SVG files: a surface for the sheet to be drawn on. */
#ifndef IO_PICTURE_PICTURE_H
#define IO_PICTURE_PICTURE_H

#include "picture/painter.h"

migung_status mio_write_png(const mio_request *request, FILE *stream, migung_error *error);
migung_status mio_write_svg(const mio_request *request, FILE *stream, migung_error *error);

/* Draws a request's one floor from edge to edge. Destroy the image even after a failure. */
migung_status mio_draw_bare_image(const mio_request *request, cairo_surface_t **image,
                                  migung_error *error);

/* Readies a painter, but for its context, by the settings "style", "secrets" and "tile-size".
 * Release the symbols and the fonts even after a failure. */
migung_status mio_ready_painter(const mio_request *request, mio_symbols *symbols, mio_fonts *fonts,
                                mio_painter *painter, migung_error *error);

/* A cairo_write_func_t for a FILE. */
cairo_status_t mio_write_bytes(void *stream, const unsigned char *bytes, unsigned int count);

/* A failed write counts as success: the stream remembers it, and its owner reports the cause. */
migung_status mio_report_cairo(cairo_status_t status, migung_error *error);

#endif
