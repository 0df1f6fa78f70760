/* How locks and keys are told apart, and which way a door leads, in every format. */
#ifndef IO_REQUEST_LOCKS_H
#define IO_REQUEST_LOCKS_H

#include "request/symbols.h"

/* The name of a lock of a flow. NULL for a small lock, on other floors, and for MIGUNG_NONE. */
const char *mio_lock_name(const migung_dungeon *dungeon, const migung_floor *floor, int32_t lock);
bool mio_lock_is_small(const migung_floor *floor, int32_t lock);

/* Fills `named_locks`, and sets `has_small_locks`. False without memory. */
bool mio_gather_locks(const mio_request *request, mio_symbols *symbols);

/* `lock` is that of a door or a marker on the floor, and may be MIGUNG_NONE. */
mio_lock_look mio_look_of_lock(const mio_symbols *symbols, const migung_floor *floor, int32_t lock);

extern const mio_lock_look mio_first_lock, mio_small_lock;

/* Such as "gold key", "small lock" or, on a floor with no flow, the noun alone. */
typedef struct mio_phrase {
    char text[320];
} mio_phrase;
mio_phrase mio_lock_phrase(mio_lock_look lock, const char *noun);

/* The migung_direction in which a one-way door is passed; MIGUNG_NONE for other doors. */
int32_t mio_door_leads(const migung_door *door);

/* NULL for MIGUNG_NONE. */
const char *mio_direction_name(int32_t direction);

#endif
