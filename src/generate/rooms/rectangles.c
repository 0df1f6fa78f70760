/* Gives each plain room its rectangle within its leaf. */
#include "generate/rooms/rooms.h"

/* A room along one axis. */
typedef struct room_extent {
    int32_t from, to;
} room_extent;

/* `space` is the leaf's side less both margins, and is at least `least`. */
static room_extent pick_extent(const mg_settings *settings, int32_t space, int32_t least,
                               mg_random *random) {
    int32_t from = mg_random_between(random, 0, space * settings->rooms_start_weight / MG_ONE);
    int32_t shortest = space * settings->rooms_size_weight / MG_ONE;
    int32_t to = mg_min(mg_random_between(random, from + shortest, space), space);
    to = mg_min(mg_max(to, from + least), space);
    return (room_extent){mg_min(from, to - least), to};
}

/* A tile of floor all round keeps stairs clear of every doorway. */
static mg_rect with_landing(mg_rect rect, mg_rect space, mg_point stairs) {
    mg_rect landing = {stairs.x - 1, stairs.y - 1, 3, 3};
    return mg_is_set(stairs) ? mg_rect_overlap(mg_rect_union(rect, landing), space) : rect;
}

void mg_shape_rectangle(mg_rooms *rooms, int32_t index, mg_random *random) {
    const mg_settings *settings = rooms->attempt->settings;
    migung_room *room = &rooms->items[index];
    mg_rect space = rooms->layout->plots[index].space;
    int32_t least = mg_max(settings->rooms_min_size, settings->corridors_width);
    if (rooms->layout->plan)
        least = mg_max(least, rooms->layout->plan->rooms[index].size);
    room_extent across = pick_extent(settings, space.w, least, random);
    room_extent down = pick_extent(settings, space.h, least, random);
    mg_rect rect = {space.x + across.from, space.y + down.from, across.to - across.from,
                    down.to - down.from};
    if (mg_is_building(settings))
        rect = space;
    if (index == rooms->layout->start_plot)
        rect = with_landing(rect, space, rooms->layout->start.at);
    if (index == rooms->layout->exit_plot)
        rect = with_landing(rect, space, rooms->layout->exit.at);
    room->x = rect.x;
    room->y = rect.y;
    room->w = rect.w;
    room->h = rect.h;
    room->mirrored = room->turns = 0;
    room->shape = MIGUNG_NAME_PLAIN;
    if (rooms->shapes)
        rooms->shapes[index] = (mg_shape){0};
}
