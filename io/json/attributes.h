/* The fields of a floor's nodes, rooms, doors, markers and locks, as files name them. Dungeon JSON
 * is written and read by these tables, and they are the properties in Tiled and the extras in GLB.
 */
#ifndef IO_JSON_ATTRIBUTES_H
#define IO_JSON_ATTRIBUTES_H

#include "migung.h"

#include <stdbool.h>
#include <stddef.h>

/* In its struct, each is an int32_t. MIGUNG_NONE is null in a file. */
typedef enum mio_attribute_type {
    MIO_AS_NUMBER,
    MIO_AS_FLAG,
    MIO_AS_NAME,
    MIO_AS_DIRECTION,
    MIO_AS_DOOR_KIND
} mio_attribute_type;

enum {
    MIO_REQUIRED = 1, /* a file without it is refused; never for a new one, as old files lack it */
    MIO_DERIVED = 2,  /* the builder works it out, so it is not read */
    MIO_NO_PROPERTY = 4, /* in Tiled, where the object itself says it, or it would mean nothing */
    MIO_OF_FLOW = 8, /* in dungeon JSON only on a floor with a flow; elsewhere it is a user's own */
    MIO_OF_PLACES = 16, /* written only where it is not `otherwise`, and read only if the file's
                           recipe has a key for shapes or a mask; elsewhere it is a user's own */
};

typedef struct mio_attribute {
    const char *name;
    size_t offset;
    mio_attribute_type type;
    int32_t otherwise; /* where a file leaves it out */
    uint32_t rules;
} mio_attribute;

typedef struct mio_attributes {
    const mio_attribute *rows; /* in the order that they are written */
    int32_t count;
    int32_t line_bytes; /* the most that one takes in dungeon JSON, without its names and what is
                           MIO_OF_PLACES */
} mio_attributes;

extern const mio_attributes mio_node_attributes, mio_room_attributes, mio_door_attributes,
    mio_marker_attributes, mio_lock_attributes;

/* `part` is the struct that the attribute's table describes. */
int32_t mio_attribute_get(const mio_attribute *attribute, const void *part);
void mio_attribute_set(const mio_attribute *attribute, void *part, int32_t value);

/* Whether a file has the attribute for this part. */
bool mio_attribute_is_written(const mio_attribute *attribute, const void *part);

/* The word for a direction or a kind of door. NULL for MIGUNG_NONE, and past the last. */
const char *mio_direction_word(int32_t direction);
const char *mio_door_word(int32_t kind);

/* The value of one that is neither a number nor a flag. NULL for MIGUNG_NONE. */
const char *mio_attribute_text(const mio_attribute *attribute, const void *part,
                               const migung_dungeon *dungeon);

#endif
