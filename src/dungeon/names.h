/* The names that a dungeon has beyond those of migung_name. */
#ifndef MG_DUNGEON_NAMES_H
#define MG_DUNGEON_NAMES_H

#include "dungeon/dungeon.h"

/* Accepts NULL. */
void mg_names_free(const migung_allocator *allocator, mg_names *names);

#endif
