/* Tiled's two map formats, as docs/tiled.md describes them. */
#ifndef IO_TILED_TILED_H
#define IO_TILED_TILED_H

#include "request/request.h"

migung_status mio_write_tmx(const mio_request *request, FILE *stream, migung_error *error);
migung_status mio_write_tmj(const mio_request *request, FILE *stream, migung_error *error);

#endif
