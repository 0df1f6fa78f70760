/* Shifts prefabs within their leaves until their sockets face their neighbours', so that the
 * corridors between them can be straight. Small cuts choose first, as they do when digging. */
#include "generate/neighbours.h"
#include "generate/sockets.h"
#include "generate/stages.h"

enum {
    COST_OF_ASKEW_SOCKETS = 12,
    PINNED_IN_X = 1,
    PINNED_IN_Y = 2
};

/* One room of a pair, as it may move along the cut between them. */
typedef struct shifting_room {
    int32_t *position;
    int32_t back, ahead; /* the furthest shifts: 0 or less, and 0 or more */
    mg_sockets sockets;
} shifting_room;

static void measure_play(const mg_work *work, int32_t index, int32_t facing, bool is_pinned,
                         shifting_room *shifting) {
    migung_room *room = &work->floor->rooms.items[index];
    mg_rect space = mg_space_of(work, room);
    bool in_y = mg_is_east_or_west(facing);
    shifting->position = in_y ? &room->y : &room->x;
    shifting->back = in_y ? space.y - room->y : space.x - room->x;
    shifting->ahead = shifting->back + (in_y ? space.h - room->h : space.w - room->w);
    if (is_pinned || !work->room_prefabs[index] || mg_holds_stairs(work, index))
        shifting->back = shifting->ahead = 0;
    mg_socket_filter filter = {work->settings->corridors_width,
                               {INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN}};
    filter.reach[facing] = INT32_MAX;
    mg_list_room_sockets(work, index, &filter, &shifting->sockets);
}

static void shift_towards(const shifting_room *room, mg_slide slide, int32_t at) {
    *room->position += mg_clamp(at - (slide.first + slide.last) / 2, room->back, room->ahead);
}

static bool line_up_sockets(const shifting_room rooms[2], const mg_socket *a, const mg_socket *b,
                            int32_t width) {
    mg_slide slide_a = mg_slide_of(a, width, MG_TIDY);
    mg_slide slide_b = mg_slide_of(b, width, MG_TIDY);
    int32_t first = mg_max(slide_a.first + rooms[0].back, slide_b.first + rooms[1].back);
    int32_t last = mg_min(slide_a.last + rooms[0].ahead, slide_b.last + rooms[1].ahead);
    if (first > last)
        return false;
    shift_towards(&rooms[0], slide_a, (first + last) / 2);
    shift_towards(&rooms[1], slide_b, (first + last) / 2);
    return true;
}

static bool line_up_rooms(const shifting_room rooms[2], int32_t width) {
    for (int32_t i = 0; i < rooms[0].sockets.count; i++) {
        for (int32_t j = 0; j < rooms[1].sockets.count; j++) {
            if (line_up_sockets(rooms, &rooms[0].sockets.items[i], &rooms[1].sockets.items[j],
                                width))
                return true;
        }
    }
    return false;
}

/* The first room of a pair lies to the west or the north of the second. */
static void line_up_pair(const mg_work *work, mg_pair *pair, uint8_t *pins) {
    const migung_node *nodes = work->floor->nodes.items;
    bool in_y = nodes[nodes[pair->cut].first_child + 1].x != nodes[pair->cut].x;
    uint8_t pin = in_y ? PINNED_IN_Y : PINNED_IN_X;
    int32_t facing = in_y ? MIGUNG_EAST : MIGUNG_SOUTH;
    shifting_room rooms[2];
    measure_play(work, pair->a, facing, pins[pair->a] & pin, &rooms[0]);
    measure_play(work, pair->b, mg_opposite(facing), pins[pair->b] & pin, &rooms[1]);
    if (!line_up_rooms(rooms, work->settings->corridors_width)) {
        pair->cost += COST_OF_ASKEW_SOCKETS;
        return;
    }
    pins[pair->a] |= pin;
    pins[pair->b] |= pin;
    pair->cost = mg_guess_cost(work, pair->a, pair->b);
}

migung_status mg_line_up_prefabs(mg_work *work) {
    if (!work->room_prefabs)
        return MIGUNG_OK;
    uint8_t *pins = mg_arena_take_zeroed(&work->arena, (size_t)work->floor->rooms.count, 1);
    if (!pins || !mg_turn_sockets(work))
        return MIGUNG_NO_MEMORY;
    for (int32_t i = 0; i < work->pairs.count; i++) {
        mg_pair *pair = &work->pairs.items[i];
        if (work->room_prefabs[pair->a] || work->room_prefabs[pair->b])
            line_up_pair(work, pair, pins);
    }
    return MIGUNG_OK;
}
