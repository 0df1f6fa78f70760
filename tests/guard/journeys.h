/* Paths under other rules of movement than those of the catalog's walk-throughs. */
#ifndef TESTS_GUARD_JOURNEYS_H
#define TESTS_GUARD_JOURNEYS_H

#include "migung.h"

/* A digest of the costs and cells of a path, and of a walk down a distance field, from the start to
 * the exit of each floor. */
migung_status digest_journeys(const migung_dungeon *dungeon, uint64_t *digest, migung_error *error);

#endif
