/* Choke points: what every walk from the start to a place must pass through.
 *
 * The places are the rooms, and then the passages. Doors are the links between them. */
#ifndef MG_GENERATE_CHOKES_H
#define MG_GENERATE_CHOKES_H

#include "generate/work.h"

typedef struct mg_choke {
    int32_t previous;   /* the last place that every walk to this one passes; none at the start */
    int32_t rooms;      /* those that can be reached only through this place, itself included */
    int32_t side_rooms; /* those of them that are off the route */
} mg_choke;

/* One for each place, in the arena. NULL without memory. */
mg_choke *mg_find_chokes(mg_work *work);

/* Whether one can get from the start to a door's passage without crossing the door's room. */
static inline bool mg_is_way_in(const migung_floor *floor, const mg_choke *chokes,
                                const migung_door *door) {
    return chokes[floor->rooms.count + door->passage].previous != door->room;
}

#endif
