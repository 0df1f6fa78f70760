/* Gives each plain room its rectangle within its leaf. */
#include "generate/rooms.h"

#include "generate/stages.h"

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

void mg_shape_plain_room(mg_work *work, int32_t index, mg_random *random) {
    const mg_settings *settings = work->settings;
    migung_room *room = &work->floor->rooms.items[index];
    mg_rect space = mg_space_of(work, room);
    int32_t least = mg_max(settings->rooms_min_size, settings->corridors_width);
    room_extent across = pick_extent(settings, space.w, least, random);
    room_extent down = pick_extent(settings, space.h, least, random);
    mg_rect rect = {space.x + across.from, space.y + down.from, across.to - across.from,
                    down.to - down.from};
    if (mg_holds_stairs(work, index)) {
        /* A tile of floor all round keeps the stairs clear of every doorway. */
        mg_rect landing = {work->stairs.x - 1, work->stairs.y - 1, 3, 3};
        rect = mg_rect_overlap(mg_rect_union(rect, landing), space);
    }
    room->x = rect.x;
    room->y = rect.y;
    room->w = rect.w;
    room->h = rect.h;
    room->mirrored = room->turns = 0;
    if (work->room_prefabs)
        work->room_prefabs[index] = NULL;
}

migung_status mg_shape_rooms(mg_work *work) {
    mg_random random = mg_stream_of(work, MG_STREAM_ROOMS);
    for (int32_t i = 0; i < work->floor->rooms.count; i++) {
        if (!mg_prefab_of(work, i))
            mg_shape_plain_room(work, i, &random);
    }
    return MIGUNG_OK;
}
