/* Gives each room its rectangle within its leaf, and paints it with its walls. */
#include "generate/canvas.h"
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

static void shape_plain_room(const mg_work *work, migung_room *room, mg_random *random) {
    const mg_settings *settings = work->settings;
    const migung_node *leaf = &work->floor->nodes.items[room->leaf];
    int32_t least = mg_max(settings->rooms_min_size, settings->corridors_width);
    room_extent across =
        pick_extent(settings, leaf->w - 2 * settings->rooms_margin_x, least, random);
    room_extent down = pick_extent(settings, leaf->h - 2 * settings->rooms_margin_y, least, random);
    room->x = leaf->x + settings->rooms_margin_x + across.from;
    room->y = leaf->y + settings->rooms_margin_y + down.from;
    room->w = across.to - across.from;
    room->h = down.to - down.from;
}

static void paint_plain_room(migung_floor *floor, const migung_room *room) {
    size_t width = (size_t)room->w;
    memset(mg_tile(floor, room->x - 1, room->y - 1), MIGUNG_TILE_WALL, width + 2);
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        uint8_t *row = mg_tile(floor, room->x - 1, y);
        row[0] = MIGUNG_TILE_WALL;
        memset(row + 1, MIGUNG_TILE_FLOOR, width);
        row[width + 1] = MIGUNG_TILE_WALL;
    }
    memset(mg_tile(floor, room->x - 1, room->y + room->h), MIGUNG_TILE_WALL, width + 2);
}

migung_status mg_shape_rooms(mg_work *work) {
    migung_floor *floor = work->floor;
    mg_random random = mg_stream_of(work, MG_STREAM_ROOMS);
    memset(floor->tiles, MIGUNG_TILE_ROCK, (size_t)floor->width * (size_t)floor->height);
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        shape_plain_room(work, &floor->rooms.items[i], &random);
        paint_plain_room(floor, &floor->rooms.items[i]);
    }
    return MIGUNG_OK;
}
