#include "generate/digging/walk.h"

#include "base/heap.h"

enum {
    NOT_REACHED = INT32_MAX
};

static bool begin_walk(mg_attempt *attempt, int32_t origin, mg_walk *walk) {
    int32_t rooms = attempt->floor->rooms.count;
    walk->visits = mg_take(attempt, rooms, sizeof *walk->visits);
    walk->order = mg_take(attempt, rooms, sizeof *walk->order);
    if (!walk->visits || !walk->order)
        return false;
    for (int32_t room = 0; room < rooms; room++)
        walk->visits[room].steps = NOT_REACHED;
    walk->visits[origin] = (mg_visit){0, 0, MIGUNG_NONE, MIGUNG_NONE};
    return true;
}

static mg_point door_point(const migung_floor *floor, int32_t door) {
    return (mg_point){floor->doors.items[door].x, floor->doors.items[door].y};
}

/* Leaves `room` by one door, and follows the passage to another. */
static inline mg_visit visit_through(const migung_floor *floor, const mg_walk *walk, int32_t room,
                                     int32_t out, int32_t in) {
    const mg_visit *here = &walk->visits[room];
    mg_point entry = here->entry == MIGUNG_NONE
                         ? mg_rect_centre(MG_RECT_OF(&floor->rooms.items[room]))
                         : door_point(floor, here->entry);
    int32_t steps = here->steps + mg_manhattan(entry, door_point(floor, out));
    steps += mg_manhattan(door_point(floor, out), door_point(floor, in));
    return (mg_visit){.steps = steps, .entry = in, .from = room};
}

/* Visits the new rooms beside one, lists them in `found`, and returns how many there are. Skipping
 * the passage that it was entered by keeps a walk linear when passages are large. */
static int32_t find_rooms_beside(const mg_graph *graph, mg_walk *walk, int32_t room,
                                 int32_t *found) {
    const int32_t *next = graph->next_in_passage;
    mg_door_list doors = mg_outer_doors(graph->floor, room);
    int32_t count = 0;
    for (int32_t nth = doors.count - 1; nth >= 0; nth--) {
        int32_t out = doors.items[nth];
        for (int32_t in = next[out]; in != out && out != walk->visits[room].entry; in = next[in]) {
            int32_t beyond = graph->floor->doors.items[in].room;
            if (walk->visits[beyond].steps != NOT_REACHED)
                continue;
            walk->visits[beyond] = visit_through(graph->floor, walk, room, out, in);
            walk->visits[beyond].hops = walk->visits[room].hops + 1;
            found[count++] = beyond;
        }
    }
    return count;
}

/* A tree has one way to each room, so it can be walked depth first. That stays in one part of the
 * map, and so in the cache. Rooms wait on a stack that grows down from the end of `order`. */
static void walk_depth_first(const mg_graph *graph, int32_t origin, mg_walk *walk) {
    int32_t rooms = graph->floor->rooms.count;
    int32_t top = rooms - 1;
    walk->order[top] = origin;
    for (int32_t done = 0; top < rooms;) {
        int32_t room = walk->order[top++];
        walk->order[done++] = room;
        int32_t *found = walk->order + done;
        for (int32_t nth = find_rooms_beside(graph, walk, room, found) - 1; nth >= 0; nth--)
            walk->order[--top] = found[nth];
    }
}

static void walk_breadth_first(const mg_graph *graph, int32_t origin, mg_walk *walk) {
    walk->order[0] = origin;
    for (int32_t nth = 0, count = 1; nth < count; nth++)
        count += find_rooms_beside(graph, walk, walk->order[nth], walk->order + count);
}

bool mg_walk_by_hops(mg_attempt *attempt, const mg_graph *graph, int32_t origin, mg_walk *walk) {
    if (!begin_walk(attempt, origin, walk))
        return false;
    if (graph->loops == 0)
        walk_depth_first(graph, origin, walk);
    else
        walk_breadth_first(graph, origin, walk);
    return true;
}

static bool improve_rooms_beside(const migung_allocator *allocator, const mg_graph *graph,
                                 mg_walk *walk, int32_t room, mg_heap *queue) {
    const int32_t *next = graph->next_in_passage;
    mg_door_list doors = mg_outer_doors(graph->floor, room);
    for (int32_t nth = doors.count - 1; nth >= 0; nth--) {
        int32_t out = doors.items[nth];
        for (int32_t in = next[out]; in != out && out != walk->visits[room].entry; in = next[in]) {
            int32_t beyond = graph->floor->doors.items[in].room;
            mg_visit visit = visit_through(graph->floor, walk, room, out, in);
            if (visit.steps >= walk->visits[beyond].steps)
                continue;
            if (!MG_RESERVE(allocator, queue, 1))
                return false;
            walk->visits[beyond] = visit;
            mg_heap_push(queue, (uint32_t)visit.steps, beyond);
        }
    }
    return true;
}

bool mg_walk_by_steps(mg_attempt *attempt, const mg_graph *graph, int32_t origin, mg_walk *walk) {
    mg_heap queue = {0};
    bool *is_settled = mg_take_zeroed(attempt, graph->floor->rooms.count, sizeof(bool));
    bool has_memory = is_settled && begin_walk(attempt, origin, walk) &&
                      MG_RESERVE(attempt->allocator, &queue, 16);
    if (has_memory)
        mg_heap_push(&queue, 0, origin);
    for (int32_t count = 0; has_memory && queue.count > 0;) {
        int32_t room = mg_heap_pop(&queue);
        if (is_settled[room])
            continue;
        is_settled[room] = true;
        walk->order[count++] = room;
        has_memory = improve_rooms_beside(attempt->allocator, graph, walk, room, &queue);
    }
    mg_release(attempt->allocator, queue.items);
    return has_memory;
}
