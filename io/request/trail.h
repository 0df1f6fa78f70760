/* Readies what is drawn over the floors: a caller's path and explored cells, or the walk-through.
 */
#ifndef IO_REQUEST_TRAIL_H
#define IO_REQUEST_TRAIL_H

#include "request/request.h"

/* Calls `write` with a trail that fits the dungeon, and holds the walk-through if that is wanted.
 */
migung_status mio_write_with_trail(mio_format_writer write, const mio_request *request,
                                   FILE *stream, migung_error *error);

/* The same for the dungeon's players' copy, whose walk-through goes to no key. */
migung_status mio_write_players_copy(mio_format_writer write, const mio_request *request,
                                     FILE *stream, migung_error *error);

#endif
