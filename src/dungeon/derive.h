/* Works out, for the builder, what the generator knows by construction. Each takes linear time on
 * any floor, sound or not, and returns false without memory. */
#ifndef MG_DUNGEON_DERIVE_H
#define MG_DUNGEON_DERIVE_H

#include "dungeon/dungeon.h"

/* Sets each door's `passage`, `facing` and `other_room` from the tiles, and builds the room graph.
 */
bool mg_derive_passages(const migung_allocator *allocator, migung_floor *floor);

/* Sets `depth` and `on_route` on each room whose depth is MIGUNG_NONE. The route is the one with
 * the fewest passages, unless it `follows_tiles`. */
bool mg_derive_depths(const migung_allocator *allocator, migung_floor *floor, bool follows_tiles);

/* The part of that which follows the tiles. It sets `on_route` alone. */
bool mg_derive_route(const migung_allocator *allocator, migung_floor *floor);

#endif
