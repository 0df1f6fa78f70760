/* Shifts drawn rooms within their leaves until their sockets face their neighbours', so that the
 * corridors between them can be straight. Small cuts choose first, as they do when digging. */
#include "generate/rooms/sockets.h"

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

static void measure_play(const mg_rooms *rooms, int32_t index, int32_t facing, bool is_pinned,
                         shifting_room *shifting) {
    migung_room *room = &rooms->items[index];
    mg_rect space = rooms->layout->plots[index].space;
    bool in_y = mg_is_east_or_west(facing);
    shifting->position = in_y ? &room->y : &room->x;
    shifting->back = in_y ? space.y - room->y : space.x - room->x;
    shifting->ahead = shifting->back + (in_y ? space.h - room->h : space.w - room->w);
    if (is_pinned || !mg_rect_holds(space, MG_RECT_OF(room)) || !rooms->shapes[index].drawing ||
        mg_stairs_in(rooms, index))
        shifting->back = shifting->ahead = 0;
    mg_socket_filter filter = {rooms->attempt->settings->corridors_width,
                               {INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN}};
    filter.reach[facing] = INT32_MAX;
    mg_list_room_sockets(rooms, index, &filter, &shifting->sockets);
}

static void shift_towards(const shifting_room *room, mg_slide slide, int32_t at) {
    *room->position += mg_clamp(at - (slide.first + slide.last) / 2, room->back, room->ahead);
}

static bool line_up_sockets(const shifting_room both[2], const mg_socket *a, const mg_socket *b,
                            int32_t width) {
    mg_slide slide_a = mg_slide_of(a, width, MG_TIDY);
    mg_slide slide_b = mg_slide_of(b, width, MG_TIDY);
    int32_t first = mg_max(slide_a.first + both[0].back, slide_b.first + both[1].back);
    int32_t last = mg_min(slide_a.last + both[0].ahead, slide_b.last + both[1].ahead);
    if (first > last)
        return false;
    shift_towards(&both[0], slide_a, (first + last) / 2);
    shift_towards(&both[1], slide_b, (first + last) / 2);
    return true;
}

static bool line_up_rooms(const shifting_room both[2], int32_t width) {
    for (int32_t i = 0; i < both[0].sockets.count; i++) {
        for (int32_t j = 0; j < both[1].sockets.count; j++) {
            if (line_up_sockets(both, &both[0].sockets.items[i], &both[1].sockets.items[j], width))
                return true;
        }
    }
    return false;
}

static void line_up_pair(const mg_rooms *rooms, int32_t index, uint8_t *pins) {
    const mg_pair *pair = &rooms->layout->pairs[index];
    const migung_node *nodes = rooms->attempt->floor->nodes.items;
    bool in_y = nodes[nodes[pair->cut].first_child + 1].x != nodes[pair->cut].x;
    uint8_t pin = in_y ? PINNED_IN_Y : PINNED_IN_X;
    int32_t facing = in_y ? MIGUNG_EAST : MIGUNG_SOUTH;
    shifting_room both[2];
    measure_play(rooms, pair->a, facing, pins[pair->a] & pin, &both[0]);
    measure_play(rooms, pair->b, mg_opposite(facing), pins[pair->b] & pin, &both[1]);
    if (!line_up_rooms(both, rooms->attempt->settings->corridors_width)) {
        rooms->pair_costs[index] += COST_OF_ASKEW_SOCKETS;
        return;
    }
    pins[pair->a] |= pin;
    pins[pair->b] |= pin;
    rooms->pair_costs[index] = mg_guess_cost(rooms, pair->a, pair->b);
}

bool mg_line_up_drawings(mg_rooms *rooms) {
    if (!rooms->shapes)
        return true;
    const mg_layout *layout = rooms->layout;
    uint8_t *pins = mg_take_zeroed(rooms->attempt, layout->plot_count, 1);
    if (!pins || !mg_orient_sockets(rooms))
        return false;
    for (int32_t i = 0; i < layout->pair_count; i++) {
        if (rooms->shapes[layout->pairs[i].a].drawing || rooms->shapes[layout->pairs[i].b].drawing)
            line_up_pair(rooms, i, pins);
    }
    return true;
}
