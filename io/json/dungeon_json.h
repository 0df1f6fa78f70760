/* Dungeon JSON, as docs/dungeon-json.md describes it. */
#ifndef IO_JSON_DUNGEON_JSON_H
#define IO_JSON_DUNGEON_JSON_H

#include "common/contents.h"

#include <jansson.h>
#include <stdio.h>

#define MIO_JSON_FORMAT "migung-dungeon"
#define MIO_JSON_VERSION 1

/* The words for each migung_direction and migung_door_kind, followed by NULL. */
extern const char *const mio_direction_words[];
extern const char *const mio_door_words[];

/* `*dungeon` must be NULL. A message starts with `name`. */
migung_status mio_read_json(const mio_contents *file, const char *name, migung_dungeon **dungeon,
                            migung_error *error);

/* Writes the whole dungeon when `floor` is MIGUNG_NONE. Otherwise it writes an excerpt that holds
 * that floor alone and cannot be read back, unless that is the only floor. It does not flush. */
migung_status mio_write_json(const migung_dungeon *dungeon, int32_t floor, FILE *stream,
                             migung_error *error);

/* One thing on a floor, with the fields that it has in dungeon JSON. NULL without memory. */
json_t *mio_room_as_json(const migung_dungeon *dungeon, const migung_floor *floor, int32_t index);
json_t *mio_door_as_json(const migung_dungeon *dungeon, const migung_floor *floor, int32_t index);
json_t *mio_marker_as_json(const migung_dungeon *dungeon, const migung_floor *floor, int32_t index);

#endif
