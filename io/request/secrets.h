/* Keeping secret doors from players. */
#ifndef IO_REQUEST_SECRETS_H
#define IO_REQUEST_SECRETS_H

#include "request/request.h"

/* On the floors to write. */
bool mio_has_secret_doors(const mio_request *request);

/* A copy with wall in place of each secret door, and all that is behind them as it was: for media
 * in which players explore. */
migung_status mio_walled_up_copy(const migung_dungeon *dungeon, migung_dungeon **copy,
                                 migung_error *error);

/* Frees a players' copy, and puts in its place one with floor where the exits and the stairs down
 * were, or NULL on failure. */
migung_status mio_hide_exits(migung_dungeon **dungeon, migung_error *error);

/* Refuses a path or explored cells that lie where `shown`, the dungeon to draw, has hidden ground.
 * They must be on the map. */
migung_status mio_review_trail_secrecy(const mio_request *request, const migung_dungeon *shown,
                                       migung_error *error);

#endif
