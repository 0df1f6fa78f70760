/* Dungeon JSON, as docs/dungeon-json.md describes it. */
#ifndef IO_JSON_DUNGEON_JSON_H
#define IO_JSON_DUNGEON_JSON_H

#include "common/contents.h"
#include "json/attributes.h"

#include <jansson.h>
#include <stdio.h>

/* A row of terrain spells each kind by its index here. */
#define MIO_JSON_TERRAIN_LETTERS ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

#define MIO_JSON_FORMAT "migung-dungeon"
#define MIO_JSON_VERSION 1

/* `*dungeon` must be NULL. A message starts with `name`. */
migung_status mio_read_json(const mio_contents *file, const char *name, migung_dungeon **dungeon,
                            migung_error *error);

/* Writes the whole dungeon when `floor` is MIGUNG_NONE. Otherwise it writes an excerpt that holds
 * that floor alone and cannot be read back, unless that is the only floor. It does not flush. */
migung_status mio_write_json(const migung_dungeon *dungeon, int32_t floor, FILE *stream,
                             migung_error *error);

/* A node, room, door or marker, with the fields that it has in dungeon JSON. NULL without memory.
 */
json_t *mio_part_as_json(const mio_attributes *attributes, const void *part,
                         const migung_dungeon *dungeon);

#endif
