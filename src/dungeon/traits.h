/* The table of tiles, for loops that cannot afford a call a tile. */
#ifndef MG_DUNGEON_TRAITS_H
#define MG_DUNGEON_TRAITS_H

#include "migung.h"

enum {
    MG_TILE_VALUES = UINT8_MAX + 1
};

/* By a tile's value. The row of a byte that is no tile is all zero, and no floor holds one. */
extern const migung_tile_traits mg_tile_traits[MG_TILE_VALUES];

#endif
