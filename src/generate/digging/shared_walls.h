/* Ways between rooms that need no corridor: doors in shared walls, the mouths of caves, and doors
 * onto hallways. Until the doors are hung, one in a shared wall is two doors on the same tiles, one
 * for each room, so that the room graph has no special case. */
#ifndef MG_GENERATE_DIGGING_SHARED_WALLS_H
#define MG_GENERATE_DIGGING_SHARED_WALLS_H

#include "generate/digging/connect.h"

/* Each is MIGUNG_NO_FIT, with nothing changed, if there is no place for one. */
migung_status mg_open_shared_door(mg_digger *digger, mg_link link, mg_random *random);
migung_status mg_open_mouth(mg_digger *digger, mg_link link, mg_random *random);

/* Finds a port of a room that has a hallway right outside it. */
bool mg_find_hallway_port(const mg_digger *digger, int32_t room, mg_sockets *sockets,
                          mg_port *port);

/* The rest change the tiles and the graph, and are false without memory. `facing` is from a to b.
 */
bool mg_open_shared_wall(mg_digger *digger, mg_rect opening, int32_t a, int32_t b, int32_t facing);

/* All are one passage, whose first door must be the floor's next. */
bool mg_carve_hallways(mg_digger *digger);

/* `hallway` is any of its segments, and `other_door` any of its doors, or MIGUNG_NONE. */
bool mg_open_onto_hallway(mg_digger *digger, mg_port port, int32_t hallway, int32_t other_door);

#endif
