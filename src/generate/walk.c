#include "generate/walk.h"

#include "generate/prefetch.h"

enum {
    NOT_REACHED = INT32_MAX
};

static mg_point door_point(const mg_work *work, int32_t door) {
    const mg_door_links *at = &work->links.items[door];
    return (mg_point){at->x, at->y};
}

static mg_point entry_point(const mg_work *work, int32_t room) {
    int32_t entry = work->visits[room].entry;
    if (entry == MIGUNG_NONE)
        return mg_rect_centre(MG_RECT_OF(&work->floor->rooms.items[room]));
    return door_point(work, entry);
}

/* Leaves `room` by one door, and follows the passage to another. */
static mg_visit visit_through(const mg_work *work, int32_t room, int32_t out, int32_t in) {
    int32_t steps = work->visits[room].steps;
    steps += mg_manhattan(entry_point(work, room), door_point(work, out));
    steps += mg_manhattan(door_point(work, out), door_point(work, in));
    return (mg_visit){.steps = steps, .entry = in, .from = room};
}

static bool begin_walk(mg_work *work, int32_t origin) {
    size_t rooms = (size_t)work->floor->rooms.count;
    if (!work->visits) {
        work->visits = mg_arena_take(&work->arena, rooms, sizeof *work->visits);
        work->visit_order = mg_arena_take(&work->arena, rooms, sizeof *work->visit_order);
    }
    if (!work->visits || !work->visit_order)
        return false;
    for (size_t room = 0; room < rooms; room++)
        work->visits[room].steps = NOT_REACHED;
    work->visits[origin] = (mg_visit){0, 0, MIGUNG_NONE, MIGUNG_NONE, MIGUNG_NONE};
    return true;
}

/* Skipping the passage that a room was entered by keeps a walk linear when passages are large. */
static int32_t next_way_out(const mg_work *work, int32_t room, int32_t door) {
    bool is_entry = door != MIGUNG_NONE && door == work->visits[room].entry;
    return is_entry ? work->links.items[door].next_in_room : door;
}

/* Rooms that wait their turn form a list. Those found from `room` go in after `last`, and the new
 * last is returned. */
static int32_t queue_rooms_beyond(mg_work *work, int32_t room, int32_t last) {
    const mg_door_links *links = work->links.items;
    mg_visit *visits = work->visits;
    if (work->loops == 0)
        mg_prefetch_links(work, room);
    int32_t out = next_way_out(work, room, work->first_door[room]);
    for (; out >= 0; out = next_way_out(work, room, links[out].next_in_room)) {
        for (int32_t in = links[out].next_in_passage; in != out; in = links[in].next_in_passage) {
            int32_t found = links[in].room;
            if (visits[found].steps != NOT_REACHED)
                continue;
            visits[found] = visit_through(work, room, out, in);
            visits[found].hops = visits[room].hops + 1;
            visits[found].next = visits[last].next;
            visits[last].next = found;
            last = found;
        }
    }
    return last;
}

/* A tree has one way to each room, so it can be walked depth first. That stays in one part of the
 * map, and so in the cache, where the front of a breadth-first walk is all over it. */
bool mg_walk_by_hops(mg_work *work, int32_t origin) {
    if (!begin_walk(work, origin))
        return false;
    int32_t count = 0;
    int32_t last = origin;
    for (int32_t room = origin; room != MIGUNG_NONE; room = work->visits[room].next) {
        work->visit_order[count++] = room;
        last = queue_rooms_beyond(work, room, work->loops == 0 ? room : last);
    }
    return true;
}

static bool improve_neighbours(mg_work *work, int32_t room) {
    const mg_door_links *links = work->links.items;
    int32_t out = next_way_out(work, room, work->first_door[room]);
    for (; out >= 0; out = next_way_out(work, room, links[out].next_in_room)) {
        for (int32_t in = links[out].next_in_passage; in != out; in = links[in].next_in_passage) {
            int32_t next = links[in].room;
            mg_visit visit = visit_through(work, room, out, in);
            if (visit.steps >= work->visits[next].steps)
                continue;
            if (!MG_RESERVE(work->allocator, &work->queue, 1))
                return false;
            work->visits[next] = visit;
            mg_heap_push(&work->queue, (uint32_t)visit.steps, next);
        }
    }
    return true;
}

bool mg_walk_by_steps(mg_work *work, int32_t origin) {
    bool *settled = mg_arena_take_zeroed(&work->arena, (size_t)work->floor->rooms.count, 1);
    work->queue.count = 0;
    if (!settled || !begin_walk(work, origin) || !MG_RESERVE(work->allocator, &work->queue, 16))
        return false;
    mg_heap_push(&work->queue, 0, origin);
    for (int32_t count = 0; work->queue.count > 0;) {
        int32_t room = mg_heap_pop(&work->queue);
        if (settled[room])
            continue;
        settled[room] = true;
        work->visit_order[count++] = room;
        if (!improve_neighbours(work, room))
            return false;
    }
    return true;
}
