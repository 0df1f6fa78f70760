/* Dungeon JSON, as docs/dungeon-json.md describes it. */
#ifndef IO_DUNGEON_JSON_H
#define IO_DUNGEON_JSON_H

#include "migung.h"

#include <stdio.h>

/* Writes the whole dungeon when `floor` is MIGUNG_NONE. Otherwise it writes an excerpt that holds
 * that floor alone and cannot be read back, unless that is the only floor. It does not flush. */
migung_status mio_write_json(const migung_dungeon *dungeon, int32_t floor, FILE *stream,
                             migung_error *error);

#endif
