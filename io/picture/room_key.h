/* The numbers on a printed floor's rooms, and the key that explains them. Both count from 1, and
 * return false without memory. */
#ifndef IO_PICTURE_ROOM_KEY_H
#define IO_PICTURE_ROOM_KEY_H

#include "picture/pages.h"

bool mio_draw_room_numbers(const mio_painter *painter, const migung_dungeon *dungeon,
                           int32_t index);

/* An entry for each room, for what stands outside them, and for each lock. */
bool mio_put_room_key(mio_pages *pages, const migung_dungeon *dungeon, int32_t index);

#endif
