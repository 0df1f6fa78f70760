/* Which room or passage each tile goes with. Zone 0 is neither; the rooms follow, and then the
 * passages. */
#ifndef MG_GEOMETRY_ZONES_H
#define MG_GEOMETRY_ZONES_H

#include "dungeon/dungeon.h"

/* A zone for each tile, row after row, for the caller to release. NULL without memory. */
int32_t *mg_find_zones(const migung_allocator *allocator, const migung_floor *floor);

static inline int32_t mg_zone_count(const migung_floor *floor) {
    return 1 + floor->rooms.count + floor->passages.count;
}

/* Each gives MIGUNG_NONE for a zone of another kind. */
static inline int32_t mg_room_of_zone(const migung_floor *floor, int32_t zone) {
    return zone > 0 && zone <= floor->rooms.count ? zone - 1 : MIGUNG_NONE;
}

static inline int32_t mg_passage_of_zone(const migung_floor *floor, int32_t zone) {
    return zone > floor->rooms.count ? zone - 1 - floor->rooms.count : MIGUNG_NONE;
}

#endif
