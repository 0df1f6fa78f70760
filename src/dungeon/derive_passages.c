#include "dungeon/derive.h"

#include "base/rect.h"
#include "dungeon/traits.h"

/* A piece is a 4-connected set of corridor and doorway tiles. A door belongs to the piece under
 * its first tile. */
typedef struct piece_finder {
    const migung_allocator *allocator;
    migung_floor *floor;
    int32_t *owners; /* by tile: 1 + the lowest door of its piece, or 0 */
    int32_t *rooms;  /* by tile: 1 + the room whose rectangle holds it, or 0 */
    MG_ARRAY(mg_point) pending;
} piece_finder;

static int32_t *piece_owner_at(const piece_finder *finder, int32_t x, int32_t y) {
    return &finder->owners[y * finder->floor->width + x];
}

static bool claim_for_piece(piece_finder *finder, int32_t x, int32_t y, int32_t door) {
    uint8_t tile = migung_tile_at(finder->floor, x, y);
    if (!mg_tile_has(tile, MG_TRAIT_PASSAGE))
        return true;
    int32_t *owner = piece_owner_at(finder, x, y);
    if (*owner != 0)
        return true;
    if (!MG_RESERVE(finder->allocator, &finder->pending, 1))
        return false;
    *owner = door + 1;
    finder->pending.items[finder->pending.count++] = (mg_point){x, y};
    return true;
}

static bool flood_piece_of_door(piece_finder *finder, int32_t index) {
    const migung_door *door = &finder->floor->doors.items[index];
    bool ok = claim_for_piece(finder, door->x, door->y, index);
    while (ok && finder->pending.count > 0) {
        mg_point at = finder->pending.items[--finder->pending.count];
        for (int32_t way = MIGUNG_NORTH; ok && way <= MIGUNG_WEST; way++)
            ok = claim_for_piece(finder, at.x + mg_step_x(way), at.y + mg_step_y(way), index);
    }
    return ok;
}

/* MIGUNG_NONE for a door that stands on neither corridor nor doorway. */
static int32_t lowest_door_of_piece(const piece_finder *finder, int32_t index) {
    const migung_door *door = &finder->floor->doors.items[index];
    return *piece_owner_at(finder, door->x, door->y) - 1;
}

/* Rooms overlap only in an edited dungeon. Giving up there keeps the time linear. */
static void claim_floor_for_room(const piece_finder *finder, int32_t index) {
    const migung_room *room = &finder->floor->rooms.items[index];
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++) {
            int32_t *owner = &finder->rooms[y * finder->floor->width + x];
            if (*owner != 0)
                return;
            *owner = index + 1;
        }
    }
}

/* The room whose floor lies beside a door's first tile, or MIGUNG_NONE. */
static int32_t room_beside_door(const piece_finder *finder, const migung_door *door, int32_t way) {
    mg_point at = {door->x + mg_step_x(way), door->y + mg_step_y(way)};
    if (!mg_tile_has(migung_tile_at(finder->floor, at.x, at.y), MG_TRAIT_ROOM_FLOOR))
        return MIGUNG_NONE;
    return finder->rooms[at.y * finder->floor->width + at.x] - 1;
}

/* Gives a door in a shared wall its `other_room` and its `facing`. */
static void look_through_door(const piece_finder *finder, migung_door *door) {
    for (int32_t way = MIGUNG_NORTH; way <= MIGUNG_WEST; way++) {
        int32_t far = room_beside_door(finder, door, way);
        if (far != MIGUNG_NONE && far != door->room &&
            room_beside_door(finder, door, mg_opposite(way)) == door->room) {
            door->other_room = far;
            door->facing = way;
        }
    }
}

static void number_shared_pieces(const piece_finder *finder) {
    enum {
        AWAITS_NUMBER = -2
    };
    migung_door *doors = finder->floor->doors.items;
    int32_t door_count = finder->floor->doors.count;
    for (int32_t i = 0; i < door_count; i++) {
        int32_t lowest = lowest_door_of_piece(finder, i);
        doors[i].passage = MIGUNG_NONE;
        doors[i].other_room = MIGUNG_NONE;
        if (lowest == i)
            look_through_door(finder, &doors[i]);
        if (lowest != MIGUNG_NONE && (lowest != i || doors[i].other_room != MIGUNG_NONE))
            doors[lowest].passage = AWAITS_NUMBER;
    }
    int32_t passage_count = 0;
    for (int32_t i = 0; i < door_count; i++) {
        int32_t lowest = lowest_door_of_piece(finder, i);
        if (doors[i].passage == AWAITS_NUMBER)
            doors[i].passage = passage_count++;
        else if (lowest != MIGUNG_NONE)
            doors[i].passage = doors[lowest].passage;
    }
}

static bool find_door_passages(const migung_allocator *allocator, migung_floor *floor) {
    size_t area = (size_t)floor->width * (size_t)floor->height;
    piece_finder finder = {.allocator = allocator, .floor = floor};
    finder.owners = mg_allocate_zeroed(allocator, area, sizeof *finder.owners);
    finder.rooms = mg_allocate_zeroed(allocator, area, sizeof *finder.rooms);
    bool ok = finder.owners && finder.rooms;
    for (int32_t i = 0; ok && i < floor->rooms.count; i++)
        claim_floor_for_room(&finder, i);
    for (int32_t i = 0; ok && i < floor->doors.count; i++)
        ok = flood_piece_of_door(&finder, i);
    if (ok)
        number_shared_pieces(&finder);
    mg_release(allocator, finder.owners);
    mg_release(allocator, finder.rooms);
    mg_release(allocator, finder.pending.items);
    return ok;
}

static uint8_t tile_beside_door(const migung_floor *floor, const migung_door *door, int32_t way) {
    return migung_tile_at(floor, door->x + mg_step_x(way), door->y + mg_step_y(way));
}

static bool door_is_passed_vertically(const migung_floor *floor, const migung_door *door) {
    if (door->w != door->h)
        return door->w > door->h;
    return migung_tile_is_walkable(tile_beside_door(floor, door, MIGUNG_NORTH)) &&
           migung_tile_is_walkable(tile_beside_door(floor, door, MIGUNG_SOUTH));
}

static bool door_face_is_room_floor(const migung_floor *floor, const migung_door *door,
                                    int32_t way) {
    return mg_tile_has(tile_beside_door(floor, door, way), MG_TRAIT_ROOM_FLOOR);
}

/* The tiles decide, because a prefab's doorway can lie anywhere in its room's rectangle. Only
 * where they do not tell is a door taken to face away from the room's centre. */
static int32_t derived_door_facing(const migung_floor *floor, const migung_door *door) {
    if (door->other_room != MIGUNG_NONE)
        return door->facing;
    bool vertical = door_is_passed_vertically(floor, door);
    int32_t ahead = vertical ? MIGUNG_SOUTH : MIGUNG_EAST;
    if (door->passage == MIGUNG_NONE)
        return ahead;
    int32_t behind = mg_opposite(ahead);
    bool room_is_behind = door_face_is_room_floor(floor, door, behind);
    if (room_is_behind == door_face_is_room_floor(floor, door, ahead)) {
        mg_point centre = mg_rect_centre(MG_RECT_OF(&floor->rooms.items[door->room]));
        room_is_behind = vertical ? centre.y < door->y : centre.x < door->x;
    }
    return room_is_behind ? ahead : behind;
}

bool mg_derive_passages(const migung_allocator *allocator, migung_floor *floor) {
    if (!find_door_passages(allocator, floor))
        return false;
    for (int32_t i = 0; i < floor->doors.count; i++)
        floor->doors.items[i].facing = derived_door_facing(floor, &floor->doors.items[i]);
    return mg_floor_index_doors(allocator, floor);
}
