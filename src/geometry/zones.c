#include "geometry/zones.h"

#include "base/rect.h"
#include "dungeon/traits.h"

typedef struct zone_finder {
    const migung_allocator *allocator;
    const migung_floor *floor;
    int32_t *zones;
    MG_ARRAY(mg_point) pending;
} zone_finder;

static int32_t *zone_at(const zone_finder *finder, int32_t x, int32_t y) {
    return &finder->zones[y * finder->floor->width + x];
}

/* Rooms overlap only in an edited dungeon. Giving up there keeps the time linear. */
static void zone_room(const zone_finder *finder, int32_t index) {
    const migung_room *room = &finder->floor->rooms.items[index];
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++) {
            if (*zone_at(finder, x, y) != 0)
                return;
            *zone_at(finder, x, y) = 1 + index;
        }
    }
}

static bool add_to_passage_zone(zone_finder *finder, int32_t x, int32_t y, int32_t zone) {
    uint8_t tile = migung_tile_at(finder->floor, x, y);
    if (!mg_tile_has(tile, MG_TRAIT_PASSAGE))
        return true;
    if (mg_passage_of_zone(finder->floor, *zone_at(finder, x, y)) != MIGUNG_NONE)
        return true;
    if (!MG_RESERVE(finder->allocator, &finder->pending, 1))
        return false;
    *zone_at(finder, x, y) = zone;
    finder->pending.items[finder->pending.count++] = (mg_point){x, y};
    return true;
}

/* A corridor may cross the rectangle of a prefab, so it takes tiles back from rooms. */
static bool zone_passage_of_door(zone_finder *finder, const migung_door *door) {
    if (door->passage == MIGUNG_NONE)
        return true;
    int32_t zone = 1 + finder->floor->rooms.count + door->passage;
    bool ok = add_to_passage_zone(finder, door->x, door->y, zone);
    while (ok && finder->pending.count > 0) {
        mg_point at = finder->pending.items[--finder->pending.count];
        for (int32_t way = MIGUNG_NORTH; ok && way <= MIGUNG_WEST; way++)
            ok = add_to_passage_zone(finder, at.x + mg_step_x(way), at.y + mg_step_y(way), zone);
    }
    return ok;
}

static void zone_doorway(const zone_finder *finder, const migung_door *door) {
    for (int32_t y = door->y; y < door->y + door->h; y++) {
        for (int32_t x = door->x; x < door->x + door->w; x++)
            *zone_at(finder, x, y) = 1 + door->room;
    }
}

/* A wall goes with the lowest zone that it touches, so with a room before a passage. */
static void zone_wall(const zone_finder *finder, int32_t wall_x, int32_t wall_y) {
    int32_t lowest = INT32_MAX;
    for (int32_t y = wall_y - 1; y <= wall_y + 1; y++) {
        for (int32_t x = wall_x - 1; x <= wall_x + 1; x++) {
            uint8_t tile = migung_tile_at(finder->floor, x, y);
            if (!mg_tile_has(tile, MG_TRAIT_OPAQUE))
                lowest = mg_min(lowest, *zone_at(finder, x, y));
        }
    }
    if (lowest != INT32_MAX)
        *zone_at(finder, wall_x, wall_y) = lowest;
}

static bool zone_all_tiles(zone_finder *finder) {
    const migung_floor *floor = finder->floor;
    for (int32_t i = 0; i < floor->rooms.count; i++)
        zone_room(finder, i);
    for (int32_t i = 0; i < floor->doors.count; i++) {
        if (!zone_passage_of_door(finder, &floor->doors.items[i]))
            return false;
    }
    for (int32_t i = 0; i < floor->doors.count; i++)
        zone_doorway(finder, &floor->doors.items[i]);
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++) {
            uint8_t tile = floor->tiles[y * floor->width + x];
            if (mg_tile_has(tile, MG_TRAIT_BUILT) && mg_tile_has(tile, MG_TRAIT_OPAQUE))
                zone_wall(finder, x, y);
        }
    }
    return true;
}

int32_t *mg_find_zones(const migung_allocator *allocator, const migung_floor *floor) {
    size_t area = (size_t)floor->width * (size_t)floor->height;
    zone_finder finder = {.allocator = allocator, .floor = floor};
    finder.zones = mg_allocate_zeroed(allocator, area, sizeof *finder.zones);
    if (finder.zones && !zone_all_tiles(&finder)) {
        mg_release(allocator, finder.zones);
        finder.zones = NULL;
    }
    mg_release(allocator, finder.pending.items);
    return finder.zones;
}
