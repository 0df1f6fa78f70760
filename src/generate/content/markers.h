/* Putting markers on a floor that is being made. */
#ifndef MG_GENERATE_CONTENT_MARKERS_H
#define MG_GENERATE_CONTENT_MARKERS_H

#include "generate/content/content.h"

/* Whether a tile is room floor with no marker, and no doorway at its side. It must not lie on the
 * map's edge, which no tile of a room's rectangle does. */
bool mg_is_free_floor(const migung_floor *floor, mg_point at);

/* Whether the eight tiles round one are all room floor, marked or not. */
bool mg_is_open_floor(const migung_floor *floor, mg_point at);

/* Adds a marker on room floor, facing away from a wall at its side, and leaves the tile as
 * MG_TILE_MARKED until the floor is finished. NULL without memory. */
migung_marker *mg_add_marker(mg_content *content, int32_t kind, int32_t room, mg_point at);

typedef bool (*mg_tile_test)(const void *context, mg_point at);

/* The free tile nearest to the middle of a room that passes a test, which may be NULL. Leaves
 * `spot` as it is if there is none. */
bool mg_find_middle_tile(const migung_floor *floor, int32_t room, mg_tile_test test,
                         const void *context, mg_point *spot);

#endif
