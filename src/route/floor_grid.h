/* A floor as a grid to search. */
#ifndef MG_ROUTE_FLOOR_GRID_H
#define MG_ROUTE_FLOOR_GRID_H

#include "dungeon/dungeon.h"

/* Refuses the index of a floor that the dungeon does not have. */
migung_status mg_require_floor(const migung_dungeon *dungeon, int32_t floor, migung_error *error);

/* Which of a floor's locked and secret doors someone can pass. */
typedef struct mg_access {
    uint64_t keys;
    bool knows_secrets;
} mg_access;

migung_status mg_floor_grid(const migung_dungeon *dungeon, int32_t floor, mg_access access,
                            migung_grid **grid, migung_error *error);

/* Opens those doors in a floor's grid, and shuts the other locked and secret ones. */
void mg_swing_doors(migung_grid *grid, const migung_floor *floor, mg_access access);

static inline uint64_t mg_key_bit(int32_t lock) {
    return UINT64_C(1) << lock;
}

#endif
