/* Which tiles are cave and which are masonry, for the formats that show the difference. */
#ifndef IO_REQUEST_NATURE_H
#define IO_REQUEST_NATURE_H

#include "migung.h"

#include <stdbool.h>

bool mio_is_cave(const migung_dungeon *dungeon, const migung_room *room);

/* Gives a flag for each tile, row after row, for the caller to free; or NULL for a floor that is
 * all masonry. Caves are natural, and so are the tunnels from them, corridors that wind, lakes
 * outside rooms, and the walls that touch nothing else. False without memory. */
bool mio_find_nature(const migung_dungeon *dungeon, int32_t index, bool **is_natural);

#endif
