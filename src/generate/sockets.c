#include "generate/sockets.h"

#include "generate/canvas.h"
#include "generate/stance.h"

/* Keeps the work for a junction bounded, however large a passage has grown. */
enum {
    STRETCHES_TRIED_A_DOOR = 6
};

static mg_socket socket_along(mg_rect run, int32_t facing, int32_t room, int32_t stretch) {
    if (mg_is_east_or_west(facing))
        return (mg_socket){facing, run.x, run.y, run.h, room, stretch, MIGUNG_TILE_WALL, false};
    return (mg_socket){facing, run.y, run.x, run.w, room, stretch, MIGUNG_TILE_WALL, false};
}

static mg_socket side_of(mg_rect rect, int32_t facing, int32_t room, int32_t stretch) {
    mg_socket side = socket_along(rect, facing, room, stretch);
    side.line += facing == MIGUNG_EAST ? rect.w : facing == MIGUNG_SOUTH ? rect.h : -1;
    return side;
}

static void add_prefab_sockets(const mg_work *work, int32_t index, int32_t only, int32_t width,
                               mg_sockets *sockets) {
    const migung_room *room = &work->floor->rooms.items[index];
    const mg_drawing *drawing = work->room_prefabs[index]->drawing;
    for (int32_t i = 0; i < drawing->socket_count; i++) {
        int32_t facing = mg_turned_facing(mg_stance_of(room), drawing->sockets[i].facing);
        if (only != MIGUNG_NONE && facing != only)
            continue;
        mg_rect run = mg_placed_rect(drawing, room, drawing->sockets[i].rect);
        mg_socket socket = socket_along(run, facing, index, MIGUNG_NONE);
        socket.wall = MG_TILE_DRAWN_WALL;
        socket.opens_whole = drawing->sockets_are_drawn;
        if (socket.opens_whole || socket.length >= width)
            sockets->items[sockets->count++] = socket;
    }
}

void mg_list_room_sockets(const mg_work *work, int32_t room, int32_t only, int32_t width,
                          mg_sockets *sockets) {
    sockets->count = 0;
    if (mg_prefab_of(work, room)) {
        add_prefab_sockets(work, room, only, width, sockets);
        return;
    }
    mg_rect rect = MG_RECT_OF(&work->floor->rooms.items[room]);
    for (int32_t facing = 0; facing < 4; facing++) {
        if (only == MIGUNG_NONE || facing == only)
            sockets->items[sockets->count++] = side_of(rect, facing, room, MIGUNG_NONE);
    }
}

static void add_sides_of_stretch(const mg_work *work, int32_t stretch, int32_t width,
                                 mg_sockets *sockets) {
    mg_rect rect = work->stretches.items[stretch].rect;
    for (int32_t facing = 0; facing < 4 && sockets->count < MG_MOST_SOCKETS; facing++) {
        mg_socket side = side_of(rect, facing, MIGUNG_NONE, stretch);
        if (side.length >= width)
            sockets->items[sockets->count++] = side;
    }
}

void mg_add_junction_sockets(const mg_work *work, int32_t room, int32_t width,
                             mg_sockets *sockets) {
    const mg_door_links *links = work->links.items;
    for (int32_t door = work->first_door[room]; door >= 0; door = links[door].next_in_room) {
        int32_t stretch = links[door].stretch;
        for (int32_t tried = 0; stretch >= 0 && tried < STRETCHES_TRIED_A_DOOR; tried++) {
            add_sides_of_stretch(work, stretch, width, sockets);
            stretch = work->stretches.items[stretch].next_in_passage;
            if (stretch == links[door].stretch)
                break;
        }
    }
}

/* The narrower of the socket and the corridor slides along the wider, or, to be tidy, is centred
 * on it as nearly as whole tiles allow. */
static mg_slide slide_on_whole(const mg_socket *socket, int32_t width, mg_manner manner) {
    int32_t play = mg_abs(socket->length - width);
    int32_t first = socket->from - mg_max(width - socket->length, 0);
    int32_t inset = manner == MG_TIDY ? play / 2 : 0;
    return (mg_slide){first + inset, first + play - inset};
}

mg_slide mg_slide_of(const mg_socket *socket, int32_t width, mg_manner manner) {
    if (socket->opens_whole)
        return slide_on_whole(socket, width, manner);
    int32_t play = socket->length - width;
    int32_t inset = manner == MG_TIDY && play >= 2;
    return (mg_slide){socket->from + inset, socket->from + play - inset};
}

mg_port mg_port_at(const mg_socket *socket, int32_t width, int32_t at) {
    if (!socket->opens_whole)
        return (mg_port){socket, mg_strip(socket->facing, socket->line, at, width), false};
    mg_rect whole = mg_strip(socket->facing, socket->line, socket->from, socket->length);
    return (mg_port){socket, whole, socket->length > width};
}

bool mg_port_is_free(const mg_work *work, mg_port port) {
    mg_rect with_ends = mg_widened(port.opening, port.socket->facing, 1);
    return mg_is_all(work->floor, with_ends, port.socket->wall) &&
           (!port.has_porch || mg_is_rock(work->floor, mg_porch_of(port)));
}
