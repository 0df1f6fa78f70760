/* Recording where keys were set. */
#ifndef IO_YAML_ORIGINS_H
#define IO_YAML_ORIGINS_H

#include "migung_io.h"
#include "yaml/recipe_files.h"

/* Records the place of each file's entries. Without memory it records none, and is false. */
bool mio_origins_add(migung_origins *origins, const mio_recipe_files *files);

/* Puts an entry's place before an error about its value: the line of the faulty row, if the error
 * is about one row of a map and that line is known. */
void mio_locate_value(migung_error *error, const char *path, const mio_entry *entry);

#endif
