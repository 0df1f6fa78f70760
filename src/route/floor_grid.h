/* A floor as a grid to search. */
#ifndef MG_ROUTE_FLOOR_GRID_H
#define MG_ROUTE_FLOOR_GRID_H

#include "dungeon/dungeon.h"

/* Refuses the index of a floor that the dungeon does not have. */
migung_status mg_require_floor(const migung_dungeon *dungeon, int32_t floor, migung_error *error);

/* Opens the locked doors of a floor's grid that `keys` fit, and shuts the others. */
void mg_turn_locks(migung_grid *grid, const migung_floor *floor, uint64_t keys);

static inline uint64_t mg_key_bit(int32_t lock) {
    return UINT64_C(1) << lock;
}

#endif
