/* The recipe's titles and notes. Each is NULL where there is none, and is freed with g_free. */
#ifndef IO_REQUEST_NOTES_H
#define IO_REQUEST_NOTES_H

#include "migung.h"

/* Titles come on one line. */
char *mio_dungeon_title(const migung_dungeon *dungeon);
char *mio_prefab_title(const migung_dungeon *dungeon, const migung_room *room);

char *mio_prefab_note(const migung_dungeon *dungeon, const migung_room *room);
char *mio_flow_note(const migung_dungeon *dungeon, const migung_floor *floor,
                    const migung_room *room);

#endif
