/* Works out, for the builder, what the generator knows by construction. Both take linear time on
 * any floor, sound or not, and return false without memory. */
#ifndef MG_DUNGEON_DERIVE_H
#define MG_DUNGEON_DERIVE_H

#include "dungeon/dungeon.h"

/* Sets each door's `passage` and `facing` from the tiles, and builds the room graph. */
bool mg_derive_passages(const migung_allocator *allocator, migung_floor *floor);

/* Sets `depth` and `on_route`, from the room graph, on each room whose depth is MIGUNG_NONE. */
bool mg_derive_depths(const migung_allocator *allocator, migung_floor *floor);

#endif
