/* A breadth-first search of the room graph from the start room. */
#include "dungeon/derive.h"

typedef struct room_finding {
    int32_t depth;
    int32_t came_from;
    bool reached;
    bool on_route;
} room_finding;

typedef struct depth_search {
    const migung_floor *floor;
    room_finding *findings; /* by room */
    bool *crossed;          /* by passage */
    int32_t *queue;
    int32_t queued;
} depth_search;

static void find_room_at_depth(depth_search *search, int32_t room, int32_t from, int32_t depth) {
    if (search->findings[room].reached)
        return;
    search->findings[room] = (room_finding){.depth = depth, .came_from = from, .reached = true};
    search->queue[search->queued++] = room;
}

static void find_rooms_beyond(depth_search *search, int32_t room) {
    const migung_floor *floor = search->floor;
    for (int32_t i = 0; i < floor->rooms.items[room].door_count; i++) {
        int32_t passage = floor->doors.items[migung_room_door(floor, room, i)].passage;
        if (passage == MIGUNG_NONE || search->crossed[passage])
            continue;
        search->crossed[passage] = true;
        for (int32_t j = 0; j < floor->passages.items[passage].door_count; j++) {
            const migung_door *door = &floor->doors.items[migung_passage_door(floor, passage, j)];
            int32_t next = door->room == room && door->other_room != MIGUNG_NONE ? door->other_room
                                                                                 : door->room;
            find_room_at_depth(search, next, room, search->findings[room].depth + 1);
        }
    }
}

static void find_depths_and_route(depth_search *search) {
    const migung_marker *start = migung_floor_start(search->floor);
    const migung_marker *goal = migung_floor_exit(search->floor);
    if (start && start->room != MIGUNG_NONE)
        find_room_at_depth(search, start->room, MIGUNG_NONE, 0);
    for (int32_t i = 0; i < search->queued; i++)
        find_rooms_beyond(search, search->queue[i]);

    int32_t room = goal ? goal->room : MIGUNG_NONE;
    while (room != MIGUNG_NONE && search->findings[room].reached) {
        search->findings[room].on_route = true;
        room = search->findings[room].came_from;
    }
}

static void fill_missing_depths(migung_floor *floor, const room_finding *findings,
                                bool keeps_route) {
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        migung_room *room = &floor->rooms.items[i];
        if (room->depth == MIGUNG_NONE) {
            room->depth = findings[i].depth;
            if (!keeps_route)
                room->on_route = findings[i].on_route;
        }
    }
}

bool mg_derive_depths(const migung_allocator *allocator, migung_floor *floor, bool follows_tiles) {
    if (follows_tiles && !mg_derive_route(allocator, floor))
        return false;
    /* One spare item each, so that none is empty. */
    size_t rooms = (size_t)floor->rooms.count + 1;
    size_t passages = (size_t)floor->passages.count + 1;
    depth_search search = {.floor = floor};
    search.findings = mg_allocate_zeroed(allocator, rooms, sizeof *search.findings);
    search.crossed = mg_allocate_zeroed(allocator, passages, sizeof *search.crossed);
    search.queue = mg_allocate(allocator, rooms, sizeof *search.queue);
    bool ok = search.findings && search.crossed && search.queue;
    if (ok) {
        find_depths_and_route(&search);
        fill_missing_depths(floor, search.findings, follows_tiles);
    }
    mg_release(allocator, search.findings);
    mg_release(allocator, search.crossed);
    mg_release(allocator, search.queue);
    return ok;
}
