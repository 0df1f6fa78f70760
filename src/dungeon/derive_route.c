/* The rooms that a shortest walk on the tiles leads through. */
#include "base/rect.h"
#include "dungeon/derive.h"
#include "dungeon/traits.h"

#include <string.h>

/* A tile's mark has a bit for each direction in which a step may not enter it. */
enum {
    ENTRY_BARRED = 15,
    ENTRY_MADE = 16,
    ENTRY_WAY_SHIFT = 5 /* above this is the direction of the step that found the tile */
};

typedef struct tile_walk {
    const migung_floor *floor;
    uint8_t *marks;
    int32_t *numbers; /* by tile: the search's queue, and then the sums of sum_walked_floor */
} tile_walk;

/* On a floor with a flow, the route takes no secret door, and no one-way door backwards. A sound
 * door is one row or one column, so no more than that is marked. */
static void bar_doors_to_route(const tile_walk *walk) {
    const migung_floor *floor = walk->floor;
    for (int32_t i = 0; floor->flow_text && i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        const migung_door_traits *traits = migung_door_traits_of(door->kind);
        int32_t barred = traits->hidden ? ENTRY_BARRED : traits->one_way << door->facing;
        int32_t stride = door->w > door->h ? 1 : floor->width;
        for (int32_t nth = 0; barred && nth < mg_max(door->w, door->h); nth++)
            walk->marks[door->y * floor->width + door->x + nth * stride] |= (uint8_t)barred;
    }
}

static void search_tiles_from(const tile_walk *walk, int32_t origin) {
    const migung_floor *floor = walk->floor;
    int32_t *queue = walk->numbers;
    queue[0] = origin;
    walk->marks[origin] |= ENTRY_MADE;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        for (int32_t way = MIGUNG_NORTH; way <= MIGUNG_WEST; way++) {
            int32_t x = queue[head] % floor->width + mg_step_x(way);
            int32_t y = queue[head] / floor->width + mg_step_y(way);
            int32_t tile = y * floor->width + x;
            if (!mg_tile_has(migung_tile_at(floor, x, y), MG_TRAIT_WALKABLE) ||
                (walk->marks[tile] & (ENTRY_MADE | 1 << way)))
                continue;
            walk->marks[tile] = (uint8_t)(ENTRY_MADE | way << ENTRY_WAY_SHIFT);
            queue[tail++] = tile;
        }
    }
}

/* The walk's tiles of room floor that are neither to the right of a tile nor below it. */
static int32_t walked_up_to(const tile_walk *walk, int32_t x, int32_t y) {
    return x < 0 || y < 0 ? 0 : walk->numbers[y * walk->floor->width + x];
}

/* With these sums a room of any size takes four look-ups. */
static void sum_walked_floor(const tile_walk *walk, int32_t origin, int32_t goal) {
    const migung_floor *floor = walk->floor;
    memset(walk->numbers, 0, (size_t)floor->width * (size_t)floor->height * sizeof(int32_t));
    for (int32_t tile = goal; walk->marks[tile] & ENTRY_MADE;) {
        walk->numbers[tile] = mg_tile_has(floor->tiles[tile], MG_TRAIT_ROOM_FLOOR);
        if (tile == origin)
            break;
        int32_t way = walk->marks[tile] >> ENTRY_WAY_SHIFT;
        tile -= mg_step_y(way) * floor->width + mg_step_x(way);
    }
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++)
            walk->numbers[y * floor->width + x] += walked_up_to(walk, x - 1, y) +
                                                   walked_up_to(walk, x, y - 1) -
                                                   walked_up_to(walk, x - 1, y - 1);
    }
}

static bool room_is_walked(const tile_walk *walk, const migung_room *room) {
    mg_point last = {room->x + room->w - 1, room->y + room->h - 1};
    return walked_up_to(walk, last.x, last.y) + walked_up_to(walk, room->x - 1, room->y - 1) >
           walked_up_to(walk, room->x - 1, last.y) + walked_up_to(walk, last.x, room->y - 1);
}

static bool some_room_lacks_depth(const migung_floor *floor) {
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        if (floor->rooms.items[i].depth == MIGUNG_NONE)
            return true;
    }
    return false;
}

bool mg_derive_route(const migung_allocator *allocator, migung_floor *floor) {
    const migung_marker *start = migung_floor_start(floor);
    const migung_marker *goal = migung_floor_exit(floor);
    if (!start || !goal || !some_room_lacks_depth(floor))
        return true;
    size_t area = (size_t)floor->width * (size_t)floor->height;
    tile_walk walk = {.floor = floor};
    walk.marks = mg_allocate_zeroed(allocator, area, sizeof *walk.marks);
    walk.numbers = mg_allocate(allocator, area, sizeof *walk.numbers);
    bool ok = walk.marks && walk.numbers;
    if (ok) {
        int32_t origin = start->y * floor->width + start->x;
        bar_doors_to_route(&walk);
        search_tiles_from(&walk, origin);
        sum_walked_floor(&walk, origin, goal->y * floor->width + goal->x);
    }
    for (int32_t i = 0; ok && i < floor->rooms.count; i++) {
        migung_room *room = &floor->rooms.items[i];
        if (room->depth == MIGUNG_NONE)
            room->on_route = room_is_walked(&walk, room);
    }
    mg_release(allocator, walk.numbers);
    mg_release(allocator, walk.marks);
    return ok;
}
