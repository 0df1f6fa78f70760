/* Giving single tiles a terrain. */
#ifndef MG_GENERATE_COMMON_GROUND_H
#define MG_GENERATE_COMMON_GROUND_H

#include "generate/common/attempt.h"
#include "generate/common/canvas.h"
#include "recipe/terrain.h"

/* `kind` is from mg_terrain_find. One that blocks walking also makes the tile water; any other
 * belongs on a walkable tile. False without memory. */
static inline bool mg_set_terrain(mg_attempt *attempt, int32_t x, int32_t y, int32_t kind) {
    migung_floor *floor = attempt->floor;
    if (!mg_floor_add_terrain(attempt->allocator, floor))
        return false;
    floor->terrain[y * floor->width + x] = (uint8_t)kind;
    if (mg_terrain_at(attempt->request->recipe, kind)->about.cost == 0)
        *mg_tile(floor, x, y) = MIGUNG_TILE_WATER;
    return true;
}

#endif
