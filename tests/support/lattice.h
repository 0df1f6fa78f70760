/* A floor of rooms in rows and columns, joined at random by every kind of door. It need not be
 * sound. */
#ifndef TESTS_LATTICE_H
#define TESTS_LATTICE_H

#include "support/support.h"

#include <stdbool.h>

enum {
    LATTICE_COLUMNS = 4,
    LATTICE_ROWS = 3,
    LATTICE_ROOMS = LATTICE_COLUMNS * LATTICE_ROWS,
    LATTICE_WIDTH = LATTICE_COLUMNS * 9,
    LATTICE_HEIGHT = LATTICE_ROWS * 9,
    LATTICE_MOST_LOCKS = 5
};

/* Between neighbours. The door of this kind is that of `to`. */
typedef struct lattice_link {
    int32_t from, to, kind, lock;
} lattice_link;

/* Rooms count row after row, and the start is in room 0. */
typedef struct lattice {
    lattice_link links[2 * LATTICE_ROOMS];
    int32_t key_rooms[LATTICE_MOST_LOCKS];
    uint32_t small_locks; /* a bit each */
    int32_t link_count, lock_count, exit_room, corridor_width;
} lattice;

lattice random_lattice(uint64_t *random);

/* `allocator` may be NULL. */
migung_dungeon *dungeon_of_lattice(const lattice *plan, const migung_allocator *allocator);

int32_t bits_in(uint64_t set);

#endif
