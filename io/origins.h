/* Recording where keys were set. */
#ifndef IO_ORIGINS_H
#define IO_ORIGINS_H

#include "migung_io.h"
#include "recipe_entries.h"

/* Records each entry's place in the file at `path`. Without memory it records none, and is false.
 */
bool mio_origins_add(migung_origins *origins, const char *path, const mio_entries *entries);

#endif
