/* Dijkstra's algorithm over the doors, as if no corridor turned back on itself. No walk can be
 * shorter than that, so a route whose corridors really do not is a shortest one. */
#include "base/heap.h"
#include "generate/common/canvas.h"
#include "generate/content/steps.h"

typedef struct door_visit {
    int32_t steps;   /* to the tile inside the door; 0 until it is reached */
    int32_t left_by; /* the other end of the passage that led to it */
    int32_t before;  /* the door that the room before was entered by, or MIGUNG_NONE */
    bool is_settled;
} door_visit;

typedef struct door_walk {
    const mg_content *content;
    door_visit *visits;
    mg_heap queue;
} door_walk;

static mg_point tile_of_door(const migung_door *door) {
    return (mg_point){door->x, door->y};
}

static mg_point tile_inside(const migung_door *door) {
    return (mg_point){door->x - mg_step_x(door->facing), door->y - mg_step_y(door->facing)};
}

/* Reaches each door beyond a room from a tile in it. False without memory. */
static bool leave_room(door_walk *walk, int32_t room, mg_point from, int32_t entry) {
    const migung_door *doors = walk->content->floor->doors.items;
    const int32_t *next = walk->content->graph->next_in_passage;
    mg_door_list own = mg_outer_doors(walk->content->floor, room);
    int32_t so_far = entry == MIGUNG_NONE ? 0 : walk->visits[entry].steps;
    for (int32_t nth = 0; nth < own.count; nth++) {
        int32_t out = own.items[nth];
        int32_t at_door = so_far + mg_manhattan(from, tile_inside(&doors[out])) + 1;
        for (int32_t in = next[out]; in != out && out != entry; in = next[in]) {
            int32_t steps =
                at_door + mg_manhattan(tile_of_door(&doors[out]), tile_of_door(&doors[in])) + 1;
            if (walk->visits[in].steps != 0 && walk->visits[in].steps <= steps)
                continue;
            if (!MG_RESERVE(walk->content->attempt->allocator, &walk->queue, 1))
                return false;
            walk->visits[in] = (door_visit){steps, out, entry, false};
            mg_heap_push(&walk->queue, (uint32_t)steps, in);
        }
    }
    return true;
}

/* Finds the door by which a shortest walk enters the exit's room. False without memory. */
static bool find_last_door(door_walk *walk, int32_t *last) {
    const migung_floor *floor = walk->content->floor;
    const migung_marker *start = migung_floor_start(floor);
    const migung_marker *exit = migung_floor_exit(floor);
    int32_t fewest = INT32_MAX;
    bool has_memory = leave_room(walk, start->room, (mg_point){start->x, start->y}, MIGUNG_NONE);
    while (has_memory && walk->queue.count > 0) {
        int32_t index = mg_heap_pop(&walk->queue);
        const migung_door *door = &floor->doors.items[index];
        door_visit *visit = &walk->visits[index];
        int32_t whole =
            visit->steps + mg_manhattan(tile_inside(door), (mg_point){exit->x, exit->y});
        if (visit->is_settled || whole >= fewest)
            continue;
        visit->is_settled = true;
        if (door->room == exit->room) {
            fewest = whole;
            *last = index;
        } else {
            has_memory = leave_room(walk, door->room, tile_inside(door), index);
        }
    }
    return has_memory;
}

/* Whether steps that each come nearer lead through a corridor from one doorway to another. */
static bool leads_directly(const migung_floor *floor, mg_point at, mg_point goal) {
    while (mg_manhattan(at, goal) > 1) {
        int32_t x = at.x + mg_clamp(goal.x - at.x, -1, 1);
        int32_t y = at.y + mg_clamp(goal.y - at.y, -1, 1);
        if (x != at.x && *mg_tile(floor, x, at.y) == MIGUNG_TILE_CORRIDOR)
            at.x = x;
        else if (y != at.y && *mg_tile(floor, at.x, y) == MIGUNG_TILE_CORRIDOR)
            at.y = y;
        else
            return false;
    }
    return true;
}

static migung_status mark_if_direct(const door_walk *walk, int32_t last) {
    migung_floor *floor = walk->content->floor;
    const migung_door *doors = floor->doors.items;
    for (int32_t door = last; door != MIGUNG_NONE; door = walk->visits[door].before) {
        if (!leads_directly(floor, tile_of_door(&doors[walk->visits[door].left_by]),
                            tile_of_door(&doors[door])))
            return MIGUNG_NO_FIT;
    }
    for (int32_t door = last; door != MIGUNG_NONE; door = walk->visits[door].before)
        floor->rooms.items[doors[door].room].on_route = 1;
    floor->rooms.items[walk->content->ends.start_room].on_route = 1;
    return MIGUNG_OK;
}

migung_status mg_mark_direct_route(const mg_content *content) {
    if (content->rooms->shapes || content->floor->terrain || content->rooms->layout->plan ||
        content->settings->corridors_width > 1)
        return MIGUNG_NO_FIT;
    door_walk walk = {
        content,
        mg_take_zeroed(content->attempt, content->floor->doors.count, sizeof(door_visit)),
        {0}};
    int32_t last = MIGUNG_NONE;
    bool has_memory = walk.visits && MG_RESERVE(content->attempt->allocator, &walk.queue, 16) &&
                      find_last_door(&walk, &last);
    mg_release(content->attempt->allocator, walk.queue.items);
    return has_memory ? mark_if_direct(&walk, last) : MIGUNG_NO_MEMORY;
}
