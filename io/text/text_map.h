/* A dungeon as text: one character a tile. */
#ifndef IO_TEXT_TEXT_MAP_H
#define IO_TEXT_TEXT_MAP_H

#include "request/request.h"

migung_status mio_write_text(const mio_request *request, FILE *stream, migung_error *error);

#endif
