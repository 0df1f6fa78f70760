/* Hanging doors so that no two stand within two steps of each other. */
#ifndef MG_GENERATE_CONTENT_DOORS_H
#define MG_GENERATE_CONTENT_DOORS_H

#include "generate/content/content.h"

/* Makes a doorway a door of `kind`, unless it faces one that is already hung. Its tiles are then
 * MG_TILE_SHUT until mg_restore_doorways. */
bool mg_try_to_hang(migung_floor *floor, migung_door *door, migung_door_kind kind);

/* Makes a door an arch again. */
void mg_unhang(migung_floor *floor, migung_door *door);

void mg_restore_doorways(migung_floor *floor, mg_door_list doors);

#endif
