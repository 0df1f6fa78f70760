/* Choke points: what every walk from the start to a place must pass through.
 *
 * The places are the rooms, and then the passages. Doors are the links between them. */
#ifndef MG_GENERATE_CONTENT_CHOKES_H
#define MG_GENERATE_CONTENT_CHOKES_H

#include "generate/content/content.h"

/* By place: the last other place that every walk to it passes, or MIGUNG_NONE for the start. The
 * array is in the arena. NULL without memory. */
int32_t *mg_find_chokes(mg_content *content);

/* Whether one can get from the start to a door's passage without crossing the door's room. */
static inline bool mg_is_way_in(const migung_floor *floor, const int32_t *chokes,
                                const migung_door *door) {
    return chokes[floor->rooms.count + door->passage] != door->room;
}

#endif
