#include "generate/digging/shared_walls.h"

#include "generate/common/canvas.h"

static bool is_wall(uint8_t tile) {
    return tile == MIGUNG_TILE_WALL || tile == MG_TILE_DRAWN_WALL;
}

/* Whether an opening is still wall, and would have wall at both ends. */
static bool is_unbroken(const migung_floor *floor, mg_rect opening, int32_t facing) {
    mg_rect run = mg_widened(opening, facing, 1);
    for (int32_t i = 0; i < run.w * run.h; i++) {
        if (!is_wall(*mg_tile(floor, run.x + i % run.w, run.y + i / run.w)))
            return false;
    }
    return true;
}

static void list_all_sockets(const mg_digger *digger, int32_t room, mg_sockets *sockets) {
    mg_socket_filter any = {digger->settings->corridors_width,
                            {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX}};
    mg_list_room_sockets(digger->rooms, room, &any, sockets);
}

static bool has_opening(const mg_socket *socket, mg_rect opening) {
    mg_rect whole = mg_strip(socket->facing, socket->line, socket->from, socket->length);
    return mg_rect_holds(whole, opening) && (!socket->opens_whole || mg_rect_holds(opening, whole));
}

/* A place that both sockets can open at, from the middle of what they share outwards. */
static bool find_shared_opening(const mg_digger *digger, mg_style style, const mg_socket *a,
                                const mg_socket *b, mg_random *random, mg_rect *opening) {
    int32_t width = digger->settings->corridors_width;
    mg_slide slide_a = mg_slide_of(a, width, style);
    mg_slide slide_b = mg_slide_of(b, width, style);
    int32_t first = mg_max(slide_a.first, slide_b.first);
    int32_t count = mg_min(slide_a.last, slide_b.last) - first + 1;
    int32_t favourite = (count - 1 + mg_random_between(random, 0, 2)) / 2;
    for (int32_t nth = 0; nth < count; nth++) {
        *opening =
            mg_port_at(a->opens_whole ? a : b, width, first + (favourite + nth) % count).opening;
        if (has_opening(a, *opening) && has_opening(b, *opening) &&
            is_unbroken(digger->floor, *opening, a->facing))
            return true;
    }
    return false;
}

migung_status mg_open_shared_door(mg_digger *digger, mg_link link, mg_random *random) {
    mg_sockets sockets[2];
    list_all_sockets(digger, link.a, &sockets[0]);
    list_all_sockets(digger, link.b, &sockets[1]);
    for (const mg_socket *a = sockets[0].items; a < sockets[0].items + sockets[0].count; a++) {
        for (const mg_socket *b = sockets[1].items; b < sockets[1].items + sockets[1].count; b++) {
            mg_rect opening;
            if (b->facing == mg_opposite(a->facing) && b->line == a->line &&
                find_shared_opening(digger, link.style, a, b, random, &opening))
                return mg_open_shared_wall(digger, opening, link.a, link.b, a->facing)
                           ? MIGUNG_OK
                           : MIGUNG_NO_MEMORY;
        }
    }
    return MIGUNG_NO_FIT;
}

bool mg_find_hallway_port(const mg_digger *digger, int32_t room, mg_sockets *sockets,
                          mg_port *port) {
    int32_t width = digger->settings->corridors_width;
    list_all_sockets(digger, room, sockets);
    for (const mg_socket *socket = sockets->items; socket < sockets->items + sockets->count;
         socket++) {
        mg_slide slide = mg_slide_of(socket, width, MG_TIDY);
        *port = mg_port_at(socket, width, (slide.first + slide.last) / 2);
        mg_rect front = mg_flare_of(*port);
        if (mg_rect_holds(mg_whole_map(digger->floor), front) &&
            mg_is_all(digger->floor, front, MIGUNG_TILE_CORRIDOR) &&
            is_unbroken(digger->floor, port->opening, socket->facing))
            return true;
    }
    return false;
}
