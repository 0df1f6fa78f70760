/* Editable copies of dungeons with every kind of part, and seeded edits to them. */
#ifndef TESTS_EDITS_H
#define TESTS_EDITS_H

#include "support/support.h"

/* In turn: locks and secrets, a flow with one-way doors, and shapes with terrain. Its width is from
 * 62 to 66. It has the terrains lava, which costs 0, and mud, which costs 3. */
migung_dungeon *dungeon_to_edit(uint64_t seed);

/* Frees the original. */
migung_dungeon *made_editable(migung_dungeon *dungeon);

/* Anywhere, but often on a door or at the map's edge. */
migung_place random_place(const migung_dungeon *dungeon, uint64_t *random);

typedef struct tile_edit {
    migung_place place;
    uint8_t tile, terrain;
} tile_edit;

/* Sets a random place to any tile, sometimes with terrain, and says what it did. */
tile_edit edit_at_random(migung_dungeon *dungeon, uint64_t *random);

#endif
