/* The start and the exit: the two ends of about the longest walk on the floor. */
#include "generate/markers.h"
#include "generate/stages.h"
#include "generate/walk.h"

static int32_t furthest_room(const mg_work *work) {
    int32_t furthest = work->visit_order[0];
    for (int32_t room = 0; room < work->floor->rooms.count; room++) {
        if (work->visits[room].steps > work->visits[furthest].steps)
            furthest = room;
    }
    return furthest;
}

/* In a tree there is one way to each room, so the walk by hops is also the walk by steps. */
static bool walk_from_start(mg_work *work) {
    if (!mg_walk_by_hops(work, work->start_room))
        return false;
    return work->loops == 0 || mg_walk_by_steps(work, work->start_room);
}

static void mark_end(mg_work *work, migung_name kind, int32_t room, mg_point at) {
    work->floor->rooms.items[room].role = (int32_t)kind;
    mg_add_marker(work, (int32_t)kind, room, at);
}

static migung_status mark_ends(mg_work *work) {
    mg_rect first = MG_RECT_OF(&work->floor->rooms.items[work->start_room]);
    mg_rect last = MG_RECT_OF(&work->floor->rooms.items[work->exit_room]);
    mg_point start = mg_rect_centre(first);
    mg_point exit = mg_rect_centre(last);
    if (work->start_room == work->exit_room) {
        start = (mg_point){first.x, first.y};
        exit = (mg_point){last.x + last.w - 1, last.y + last.h - 1};
    }
    if (mg_manhattan(start, exit) == 0)
        return mg_fail(work->error, MIGUNG_NO_FIT, "rooms.min_size",
                       "the only room is 1 x 1, too small for both the start and the exit; "
                       "raise rooms.min_size, or enlarge the map");
    mark_end(work, MIGUNG_NAME_START, work->start_room, start);
    mark_end(work, MIGUNG_NAME_EXIT, work->exit_room, exit);
    work->floor->rooms.items[work->start_room].role = MIGUNG_NAME_START;
    return MIGUNG_OK;
}

migung_status mg_place_start_and_exit(mg_work *work) {
    mg_random random = mg_stream_of(work, MG_STREAM_ENDS);
    int32_t anywhere = mg_random_between(&random, 0, work->floor->rooms.count);
    if (!MG_RESERVE(work->allocator, &work->floor->markers, 2) || !mg_walk_by_hops(work, anywhere))
        return MIGUNG_NO_MEMORY;
    work->start_room = furthest_room(work);
    if (!walk_from_start(work))
        return MIGUNG_NO_MEMORY;
    work->exit_room = furthest_room(work);
    for (int32_t room = work->exit_room; room != MIGUNG_NONE; room = work->visits[room].from)
        work->floor->rooms.items[room].on_route = 1;
    return mark_ends(work);
}
