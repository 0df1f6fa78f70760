/* Putting one prefab into one room's leaf. */
#ifndef MG_GENERATE_ROOMS_PLACING_H
#define MG_GENERATE_ROOMS_PLACING_H

#include "generate/rooms/rooms.h"

/* Gives the room the prefab, an orientation and a place within its margins, and returns true. One
 * that is not required is turned down where it would suit badly: with every socket facing the map's
 * edge, or with the stairs against a wall. */
bool mg_place_prefab(mg_rooms *rooms, int32_t room, const mg_prefab *prefab, bool is_required,
                     mg_random *random);

#endif
