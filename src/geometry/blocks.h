/* What is solid, for outlines and boxes alike. */
#ifndef MG_GEOMETRY_BLOCKS_H
#define MG_GEOMETRY_BLOCKS_H

#include "base/error.h"
#include "dungeon/dungeon.h"
#include "dungeon/traits.h"

static inline bool mg_tile_blocks(uint8_t tile, migung_blocks blocks) {
    if (blocks == MIGUNG_BLOCKS_SIGHT)
        return mg_tile_has(tile, MG_TRAIT_OPAQUE);
    return !mg_tile_has(tile, MG_TRAIT_WALKABLE);
}

static inline migung_status mg_require_floor_and_blocks(const migung_dungeon *dungeon,
                                                        int32_t floor, migung_blocks blocks,
                                                        migung_error *error) {
    migung_status status = mg_require_floor(dungeon, floor, error);
    if (status != MIGUNG_OK || blocks == MIGUNG_BLOCKS_SIGHT || blocks == MIGUNG_BLOCKS_WALKING)
        return status;
    return mg_fail(error, MIGUNG_BAD_INPUT, "", "%d is not a migung_blocks", (int32_t)blocks);
}

#endif
