/* A game digs without putting up walls, so the mesh of an editable copy adds them. */
#ifndef MG_GEOMETRY_LINING_H
#define MG_GEOMETRY_LINING_H

#include "dungeon/dungeon.h"

enum {
    MG_LINING_MARGIN = 1 /* for the walls of open tiles at the map's edge */
};

/* Makes a stand-in for a floor that is larger by the margin on each side, and has wall in place of
 * all rock that touches an open tile. It has only what faces are found from. False without memory.
 * Release it in any case. */
bool mg_line_floor(const migung_allocator *allocator, const migung_floor *floor,
                   migung_floor *lined);
void mg_release_lined_floor(const migung_allocator *allocator, migung_floor *lined);

#endif
