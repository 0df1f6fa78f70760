/* Fits rooms to the links of a plan, so that nearly every corridor can be straight. */
#include "generate/rooms/rooms.h"

/* Along one axis. */
typedef struct axis_reach {
    int32_t from, to;
} axis_reach;

static axis_reach reach_of(mg_rect rect, bool in_y) {
    return in_y ? (axis_reach){rect.y, rect.y + rect.h} : (axis_reach){rect.x, rect.x + rect.w};
}

static axis_reach common_reach(axis_reach a, axis_reach b) {
    return (axis_reach){mg_max(a.from, b.from), mg_min(a.to, b.to)};
}

/* `length` tiles within `allowed`, as near to the middle of `wished` as they can be. */
static axis_reach reach_within(axis_reach allowed, axis_reach wished, int32_t length) {
    if (allowed.to - allowed.from < length)
        return (axis_reach){(allowed.from + allowed.to - length) / 2,
                            (allowed.from + allowed.to + length) / 2};
    int32_t from =
        mg_clamp((wished.from + wished.to - length) / 2, allowed.from, allowed.to - length);
    return (axis_reach){from, from + length};
}

static void widen_room(mg_rooms *rooms, int32_t index, axis_reach door, bool in_y) {
    migung_room *room = &rooms->items[index];
    axis_reach own = reach_of(MG_RECT_OF(room), in_y);
    if (mg_drawing_of(rooms, index))
        return;
    own = (axis_reach){mg_min(own.from, door.from), mg_max(own.to, door.to)};
    own = common_reach(own, reach_of(rooms->layout->plots[index].space, in_y));
    *(in_y ? &room->y : &room->x) = own.from;
    *(in_y ? &room->h : &room->w) = own.to - own.from;
}

static void reach_for_link(mg_rooms *rooms, const mg_plan_link *link, const mg_course *course,
                           int32_t end) {
    const mg_settings *settings = rooms->attempt->settings;
    bool in_y = mg_is_east_or_west(course->facings[end]);
    int32_t room = link->rooms[end];
    int32_t other = link->rooms[!end];
    axis_reach wished = reach_of(MG_RECT_OF(&rooms->items[room]), in_y);
    if (course->crossed_count == 0 && mg_drawing_of(rooms, other))
        wished = reach_of(MG_RECT_OF(&rooms->items[other]), in_y);
    else if (course->crossed_count == 0)
        wished = common_reach(wished, reach_of(MG_RECT_OF(&rooms->items[other]), in_y));
    axis_reach allowed = reach_of(mg_with_margins(settings, course->borders[end], -1), in_y);
    axis_reach door = reach_within(allowed, wished, settings->corridors_width + 2);
    widen_room(rooms, room, door, in_y);
    if (course->crossed_count == 0)
        widen_room(rooms, other, door, in_y);
}

void mg_reach_for_links(mg_rooms *rooms) {
    const mg_layout *layout = rooms->layout;
    for (int32_t i = 0; i < layout->plan->link_count; i++) {
        reach_for_link(rooms, &layout->plan->links[i], &layout->courses[i], 0);
        if (layout->courses[i].crossed_count > 0)
            reach_for_link(rooms, &layout->plan->links[i], &layout->courses[i], 1);
    }
}

int32_t mg_count_faced_links(const mg_rooms *rooms, int32_t room, const mg_drawing *drawing,
                             mg_orientation orientation) {
    const mg_plan *plan = rooms->layout->plan;
    int32_t sockets[4] = {0};
    for (int32_t i = 0; i < drawing->socket_count; i++)
        sockets[mg_turned_facing(orientation, drawing->sockets[i].facing)] +=
            drawing->sockets_are_drawn ? 1 : 2;
    int32_t faced = 0;
    for (int32_t i = plan->links_of.first[room]; i < plan->links_of.first[room + 1]; i++) {
        int32_t link = plan->links_of.others[i];
        faced +=
            sockets[rooms->layout->courses[link].facings[plan->links[link].rooms[1] == room]]-- > 0;
    }
    return faced;
}
