#include "generate/sockets.h"

#include "generate/canvas.h"

/* Keeps the work for a junction bounded, however large a passage has grown. */
enum {
    STRETCHES_TRIED_A_DOOR = 6
};

static mg_socket side_of(mg_rect rect, int32_t facing, int32_t room, int32_t stretch) {
    switch (facing) {
    case MIGUNG_NORTH:
        return (mg_socket){facing, rect.y - 1, rect.x, rect.w, room, stretch};
    case MIGUNG_EAST:
        return (mg_socket){facing, rect.x + rect.w, rect.y, rect.h, room, stretch};
    case MIGUNG_SOUTH:
        return (mg_socket){facing, rect.y + rect.h, rect.x, rect.w, room, stretch};
    default:
        return (mg_socket){facing, rect.x - 1, rect.y, rect.h, room, stretch};
    }
}

void mg_list_room_sockets(const mg_work *work, int32_t room, mg_sockets *sockets) {
    mg_rect rect = MG_RECT_OF(&work->floor->rooms.items[room]);
    sockets->count = 0;
    for (int32_t facing = 0; facing < 4; facing++)
        sockets->items[sockets->count++] = side_of(rect, facing, room, MIGUNG_NONE);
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

mg_slide mg_slide_of(const mg_socket *socket, int32_t width, mg_manner manner) {
    int32_t play = socket->length - width;
    int32_t inset = manner == MG_TIDY && play >= 2;
    return (mg_slide){socket->from + inset, socket->from + play - inset};
}

mg_port mg_port_at(const mg_socket *socket, int32_t width, int32_t at) {
    return (mg_port){socket, mg_strip(socket->facing, socket->line, at, width)};
}

bool mg_port_is_free(const mg_work *work, mg_port port) {
    mg_rect with_ends = mg_widened(port.opening, port.socket->facing, 1);
    return mg_is_all(work->floor, with_ends, MIGUNG_TILE_WALL);
}
