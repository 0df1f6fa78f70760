/* Compares placed prefabs with their drawings, through the public API alone. */
#ifndef TESTS_LIKENESS_H
#define TESTS_LIKENESS_H

#include "migung.h"

/* MIGUNG_UNSOUND unless every prefab room is its drawing, mirrored and then turned as the room
 * says, with a marker on each letter that the rules keep, and opened only at whole sockets where
 * it has any. */
migung_status check_likenesses(const migung_dungeon *dungeon, migung_error *error);

#endif
