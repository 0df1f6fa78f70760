/* Changing one tile of an editable copy. */
#include "dungeon/edit.h"

#include "base/error.h"

static migung_status require_ground(const migung_dungeon *dungeon, uint8_t tile, int32_t terrain,
                                    migung_error *error) {
    if (mg_trait_bits[tile] == 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "%s is no tile; use %s",
                       mg_show_byte(tile).text, mg_show_tile_kinds().text);
    const migung_terrain *kind = migung_terrain_at(dungeon, terrain);
    if (!kind)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "there is no terrain with index %d; this dungeon's run from 0 to %d",
                       terrain, migung_terrain_count(dungeon) - 1);
    bool suits = kind->cost == 0 ? tile == MIGUNG_TILE_WATER : mg_tile_has(tile, MG_TRAIT_WALKABLE);
    if (terrain == 0 || suits)
        return MIGUNG_OK;
    return mg_fail(error, MIGUNG_BAD_INPUT, "",
                   "the terrain \"%s\" cannot lie on %s, since it costs %d; use %s, or terrain 0",
                   kind->name, migung_tile_traits_of(tile)->name, kind->cost,
                   kind->cost == 0 ? "water" : "a walkable tile");
}

/* A layer of zeros is put by, since the hash and the getters take a floor with one to have some
 * terrain. It is not freed, so that no edit but the first allocates. False without memory. */
static bool lay_terrain(const migung_allocator *allocator, migung_floor *floor, int32_t index,
                        uint8_t kind) {
    mg_edits *edits = floor->edits;
    if (!floor->terrain && kind == 0)
        return true;
    if (!floor->terrain) {
        floor->terrain = edits->idle_terrain;
        edits->idle_terrain = NULL;
        if (!mg_floor_add_terrain(allocator, floor))
            return false;
    }
    edits->terrain_tiles += (kind != 0) - (floor->terrain[index] != 0);
    floor->terrain[index] = kind;
    if (edits->terrain_tiles == 0) {
        edits->idle_terrain = floor->terrain;
        floor->terrain = NULL;
    }
    return true;
}

migung_status migung_dungeon_set_tile(migung_dungeon *dungeon, int32_t floor, int32_t x, int32_t y,
                                      uint8_t tile, int32_t terrain, migung_error *error) {
    migung_status status = mg_require_place(dungeon, (migung_place){floor, x, y}, "tile", error);
    if (status == MIGUNG_OK)
        status = require_ground(dungeon, tile, terrain, error);
    if (status != MIGUNG_OK)
        return status;
    migung_floor *edited = &dungeon->floors.items[floor];
    if (!edited->edits)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "this dungeon never changes; make an editable copy, and edit that");

    int32_t index = y * edited->width + x;
    if (!lay_terrain(&dungeon->allocator, edited, index, (uint8_t)terrain))
        return mg_fail_no_memory(error);
    edited->tiles[index] = tile;
    edited->edits->recent[edited->edits->count++ % MG_RECENT_EDITS] = (migung_cell){x, y};
    return MIGUNG_OK;
}
