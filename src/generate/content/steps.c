/* A breadth-first flood over a copy of the tiles. A tile that has been reached holds the direction
 * that it was reached in, which is no tile's value. */
#include "generate/content/steps.h"

#include "generate/common/canvas.h"

typedef struct tile_flood {
    uint8_t *tiles;
    int32_t offsets[4];
    MG_ARRAY(int32_t) front, next;
} tile_flood;

enum {
    ANY_WAY = 15,
    ONE_WAY_TILE = 4 /* plus the direction in which it can be entered */
};

/* By tile: a bit for each direction in which it can be entered. */
static const uint8_t ways_into_tile[256] = {[MIGUNG_TILE_FLOOR] = ANY_WAY,
                                            [MIGUNG_TILE_CORRIDOR] = ANY_WAY,
                                            [MIGUNG_TILE_DOORWAY] = ANY_WAY,
                                            [MG_TILE_MARKED] = ANY_WAY,
                                            [ONE_WAY_TILE] = 1,
                                            [ONE_WAY_TILE + 1] = 2,
                                            [ONE_WAY_TILE + 2] = 4,
                                            [ONE_WAY_TILE + 3] = 8};

static int32_t tile_of_marker(const migung_floor *floor, const migung_marker *marker) {
    return marker->y * floor->width + marker->x;
}

static bool begin_flood(const mg_content *content, tile_flood *flood) {
    const migung_floor *floor = content->floor;
    int32_t area = floor->width * floor->height;
    *flood = (tile_flood){.tiles = mg_take(content->attempt, area, 1),
                          .offsets = {-floor->width, 1, floor->width, -1}};
    if (!flood->tiles || !MG_RESERVE(content->attempt->allocator, &flood->front, 256))
        return false;
    memcpy(flood->tiles, floor->tiles, (size_t)area);
    flood->front.items[flood->front.count++] = tile_of_marker(floor, migung_floor_start(floor));
    flood->tiles[flood->front.items[0]] = MIGUNG_NORTH;
    return true;
}

static void end_flood(const mg_content *content, tile_flood *flood) {
    mg_release(content->attempt->allocator, flood->front.items);
    mg_release(content->attempt->allocator, flood->next.items);
}

static inline int32_t *reach_tile(uint8_t *tiles, int32_t tile, uint8_t direction, int32_t *found) {
    if (!(ways_into_tile[tiles[tile]] & 1 << direction))
        return found;
    tiles[tile] = direction;
    *found = tile;
    return found + 1;
}

/* Moves the front on by one step. False without memory. */
static bool advance_flood(const migung_allocator *allocator, tile_flood *flood) {
    if (!MG_RESERVE(allocator, &flood->next, mg_max(4 * flood->front.count, 256)))
        return false;
    uint8_t *tiles = flood->tiles;
    int32_t width = flood->offsets[MIGUNG_SOUTH];
    int32_t *found = flood->next.items;
    const int32_t *end = flood->front.items + flood->front.count;
    for (const int32_t *from = flood->front.items; from < end; from++) {
        int32_t tile = *from;
        found = reach_tile(tiles, tile - width, MIGUNG_NORTH, found);
        found = reach_tile(tiles, tile + 1, MIGUNG_EAST, found);
        found = reach_tile(tiles, tile + width, MIGUNG_SOUTH, found);
        found = reach_tile(tiles, tile - 1, MIGUNG_WEST, found);
    }
    tile_flood before = *flood;
    flood->front.items = before.next.items;
    flood->front.capacity = before.next.capacity;
    flood->front.count = (int32_t)(found - before.next.items);
    flood->next.items = before.front.items;
    flood->next.capacity = before.front.capacity;
    return true;
}

int32_t *mg_steps_from_start(const mg_content *content) {
    tile_flood flood;
    bool has_memory = begin_flood(content, &flood);
    int32_t *steps = mg_take_zeroed(content->attempt,
                                    content->floor->width * content->floor->height, sizeof *steps);
    for (int32_t step = 0; has_memory && steps && flood.front.count > 0; step++) {
        for (int32_t i = 0; i < flood.front.count; i++)
            steps[flood.front.items[i]] = step;
        has_memory = advance_flood(content->attempt->allocator, &flood);
    }
    end_flood(content, &flood);
    return has_memory ? steps : NULL;
}

/* The room itself, or the one beside it that holds a tile of room floor. */
static int32_t room_holding(const migung_floor *floor, int32_t room, mg_point at) {
    if (mg_rect_has(MG_RECT_OF(&floor->rooms.items[room]), at))
        return room;
    mg_door_list own = mg_outer_doors(floor, room);
    for (int32_t i = 0; i < own.count; i++) {
        mg_door_list others = mg_doors_of_passage(floor, floor->doors.items[own.items[i]].passage);
        for (int32_t j = 0; j < others.count; j++) {
            int32_t other = floor->doors.items[others.items[j]].room;
            if (mg_rect_has(MG_RECT_OF(&floor->rooms.items[other]), at))
                return other;
        }
    }
    return room;
}

static void trace_route_back(const mg_content *content, const tile_flood *flood) {
    migung_floor *floor = content->floor;
    const migung_marker *start = migung_floor_start(floor);
    mg_point at = {migung_floor_exit(floor)->x, migung_floor_exit(floor)->y};
    int32_t room = content->ends.exit_room;
    floor->rooms.items[room].on_route = 1;
    while (at.x != start->x || at.y != start->y) {
        int32_t direction = flood->tiles[at.y * floor->width + at.x];
        at = (mg_point){at.x - mg_step_x(direction), at.y - mg_step_y(direction)};
        uint8_t tile = *mg_tile(floor, at.x, at.y);
        if (tile == MIGUNG_TILE_FLOOR || tile == MG_TILE_MARKED)
            room = room_holding(floor, room, at);
        floor->rooms.items[room].on_route = 1;
    }
}

/* The route uses no secret door, and no one-way door backwards. Nor does a shortest walk enter a
 * dead end, so the flood is spared those. */
static void shut_doors_to_route(const mg_content *content, tile_flood *flood) {
    migung_floor copy = *content->floor;
    copy.tiles = flood->tiles;
    for (int32_t i = 0; i < copy.doors.count; i++) {
        const migung_door *door = &copy.doors.items[i];
        bool is_end =
            door->room == content->ends.start_room || door->room == content->ends.exit_room;
        if (door->kind == MIGUNG_DOOR_SECRET || (!is_end && mg_is_dead_end(&copy, door->room)))
            mg_paint(&copy, MG_RECT_OF(door), MIGUNG_TILE_WALL);
        else if (door->kind == MIGUNG_DOOR_ONE_WAY)
            mg_paint(&copy, MG_RECT_OF(door), (uint8_t)(ONE_WAY_TILE + mg_opposite(door->facing)));
    }
}

bool mg_mark_shortest_route(const mg_content *content) {
    migung_status status = mg_mark_direct_route(content);
    if (status != MIGUNG_NO_FIT)
        return status == MIGUNG_OK;
    tile_flood flood;
    bool has_memory = begin_flood(content, &flood);
    int32_t exit = tile_of_marker(content->floor, migung_floor_exit(content->floor));
    if (has_memory)
        shut_doors_to_route(content, &flood);
    while (has_memory && ways_into_tile[flood.tiles[exit]] && flood.front.count > 0)
        has_memory = advance_flood(content->attempt->allocator, &flood);
    MG_ASSERT(!has_memory || !ways_into_tile[flood.tiles[exit]]); /* the exit was reached */
    if (has_memory)
        trace_route_back(content, &flood);
    end_flood(content, &flood);
    return has_memory;
}
