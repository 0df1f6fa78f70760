/* A floor as a grid to search. */
#ifndef MG_ROUTE_FLOOR_GRID_H
#define MG_ROUTE_FLOOR_GRID_H

#include "route/keys.h"

/* What a game has put on a tile. All zero is nothing. */
typedef struct mg_prop {
    bool is_there;
    uint8_t cost;
} mg_prop;

/* Which of a floor's locked and secret doors someone can pass, and what is in their way. */
typedef struct mg_access {
    uint64_t keys;
    bool knows_secrets;
    const mg_prop *props; /* one a tile, or NULL */
} mg_access;

migung_status mg_floor_grid(const migung_dungeon *dungeon, int32_t floor, mg_access access,
                            migung_grid **grid, migung_error *error);

/* Gives a cell the cost of its tile and its prop, whatever door is there. */
void mg_lay_ground(migung_grid *grid, const migung_floor *floor, const mg_prop *props,
                   migung_cell cell);

/* Opens those doors in a floor's grid, and shuts the other locked and secret ones. */
void mg_swing_doors(migung_grid *grid, const migung_floor *floor, mg_access access);

/* The directions that are blocked on the tiles of a door that is open. */
uint32_t mg_door_directions(const migung_door *door);

/* Sets the blocked directions of a door's tiles, in a grid that has room for them. */
void mg_block_door(migung_grid *grid, const migung_floor *floor, const migung_door *door,
                   uint32_t directions);

/* Does so for each one-way door. False without memory, which only a grid's first call can lack. */
bool mg_hang_one_way_doors(migung_grid *grid, const migung_floor *floor);

static inline int32_t mg_door_tile_count(const migung_door *door) {
    return door->w * door->h;
}

static inline migung_cell mg_door_tile(const migung_door *door, int32_t nth) {
    return (migung_cell){door->x + nth % door->w, door->y + nth / door->w};
}

#endif
