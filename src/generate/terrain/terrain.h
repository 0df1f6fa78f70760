/* The fourth step: lays rivers, lakes and patches over the dug floor.
 *
 * No tile becomes walkable, corridors and doorways stay so, and each room stays in one piece. So
 * the room graph holds as it was dug, and the content needs to know nothing of terrain. */
#ifndef MG_GENERATE_TERRAIN_TERRAIN_H
#define MG_GENERATE_TERRAIN_TERRAIN_H

#include "generate/rooms/rooms.h"

/* Fails only without memory. */
migung_status mg_lay_terrain(const mg_rooms *rooms);

#endif
