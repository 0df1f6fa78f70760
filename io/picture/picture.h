/* PNG and SVG files: a surface for the sheet to be drawn on. */
#ifndef IO_PICTURE_PICTURE_H
#define IO_PICTURE_PICTURE_H

#include "output.h"

migung_status mio_write_png(const mio_request *request, FILE *stream, migung_error *error);
migung_status mio_write_svg(const mio_request *request, FILE *stream, migung_error *error);

#endif
