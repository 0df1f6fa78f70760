/* The tiles that a spawn rule's `place` allows. A marker makes no difference to these answers, so
 * that no kind sways the amount of another. */
#ifndef MG_GENERATE_CONTENT_PLACES_H
#define MG_GENERATE_CONTENT_PLACES_H

#include "dungeon/dungeon.h"

#include "base/rect.h"

/* Whether a tile of a room's rectangle is floor with no doorway at its side, and of the sort that
 * a mg_spawn_place asks for. */
bool mg_tile_suits(const migung_floor *floor, mg_point at, int32_t place);

/* Whether a tile has a kind of terrain, or has water of that kind at its side. */
bool mg_is_at_terrain(const migung_floor *floor, mg_point at, int32_t kind);

int32_t mg_count_suitable_tiles(const migung_floor *floor, const migung_room *room, int32_t place);

#endif
