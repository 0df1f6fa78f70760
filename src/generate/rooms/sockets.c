#include "generate/rooms/sockets.h"

#include "generate/common/canvas.h"

static mg_socket socket_along(mg_rect run, int32_t facing, int32_t room, int32_t segment) {
    if (mg_is_east_or_west(facing))
        return (mg_socket){facing, run.x, run.y, run.h, room, segment, MIGUNG_TILE_WALL, false};
    return (mg_socket){facing, run.y, run.x, run.w, room, segment, MIGUNG_TILE_WALL, false};
}

static mg_socket side_of(mg_rect rect, int32_t facing, int32_t room, int32_t segment) {
    mg_socket side = socket_along(rect, facing, room, segment);
    side.line += facing == MIGUNG_EAST ? rect.w : facing == MIGUNG_SOUTH ? rect.h : -1;
    return side;
}

static void add_if_wanted(mg_socket socket, const mg_socket_filter *filter, mg_sockets *sockets) {
    bool is_wide = socket.opens_whole || socket.length >= filter->width;
    if (is_wide && socket.line * mg_step_sign(socket.facing) < filter->reach[socket.facing])
        sockets->items[sockets->count++] = socket;
}

/* NULL without memory. */
static const mg_opening *oriented_sockets(mg_attempt *attempt, const mg_drawing *drawing,
                                          mg_orientation orientation) {
    mg_opening *sockets = mg_take(attempt, drawing->socket_count, sizeof *sockets);
    for (int32_t i = 0; sockets && i < drawing->socket_count; i++) {
        sockets[i].rect = mg_turned_rect(drawing, orientation, drawing->sockets[i].rect);
        sockets[i].facing = mg_turned_facing(orientation, drawing->sockets[i].facing);
    }
    return sockets;
}

bool mg_orient_sockets(mg_rooms *rooms) {
    for (int32_t i = 0; i < rooms->layout->plot_count; i++) {
        mg_shape *shape = &rooms->shapes[i];
        if (!shape->drawing)
            continue;
        shape->sockets =
            oriented_sockets(rooms->attempt, shape->drawing, mg_orientation_of(&rooms->items[i]));
        if (!shape->sockets)
            return false;
    }
    return true;
}

/* The wall round a narrow socket in which a wider doorway would take it in. */
static mg_socket widened_socket(mg_socket socket, int32_t width) {
    int32_t more = width - socket.length;
    socket.from -= more;
    socket.length += 2 * more;
    socket.opens_whole = false;
    return socket;
}

static void add_drawn_sockets(const mg_rooms *rooms, int32_t room, const mg_socket_filter *filter,
                              mg_sockets *sockets) {
    const mg_shape *shape = &rooms->shapes[room];
    for (int32_t i = 0; i < shape->drawing->socket_count; i++) {
        mg_rect run = shape->sockets[i].rect;
        run.x += rooms->items[room].x;
        run.y += rooms->items[room].y;
        mg_socket socket = socket_along(run, shape->sockets[i].facing, room, MIGUNG_NONE);
        socket.wall = MG_TILE_DRAWN_WALL;
        socket.opens_whole = shape->drawing->sockets_are_drawn;
        if (rooms->attempt->settings->corridors_clearance && socket.opens_whole &&
            socket.length < filter->width)
            socket = widened_socket(socket, filter->width);
        add_if_wanted(socket, filter, sockets);
    }
}

void mg_add_side_sockets(mg_rect rect, int32_t room, int32_t segment,
                         const mg_socket_filter *filter, mg_sockets *sockets) {
    MG_ASSERT(sockets->count + 4 <= MG_MOST_SOCKETS);
    for (int32_t facing = 0; facing < 4; facing++)
        add_if_wanted(side_of(rect, facing, room, segment), filter, sockets);
}

void mg_list_room_sockets(const mg_rooms *rooms, int32_t room, const mg_socket_filter *filter,
                          mg_sockets *sockets) {
    sockets->count = 0;
    if (mg_drawing_of(rooms, room))
        add_drawn_sockets(rooms, room, filter, sockets);
    else
        mg_add_side_sockets(MG_RECT_OF(&rooms->items[room]), room, MIGUNG_NONE, filter, sockets);
}

/* The narrower of the socket and the corridor slides along the wider, or, to be tidy, is centred
 * on it as nearly as whole tiles allow. */
static mg_slide slide_on_whole(const mg_socket *socket, int32_t width, mg_style style) {
    int32_t play = mg_abs(socket->length - width);
    int32_t first = socket->from - mg_max(width - socket->length, 0);
    int32_t inset = style == MG_TIDY ? play / 2 : 0;
    return (mg_slide){first + inset, first + play - inset};
}

mg_slide mg_slide_of(const mg_socket *socket, int32_t width, mg_style style) {
    if (socket->opens_whole)
        return slide_on_whole(socket, width, style);
    int32_t play = socket->length - width;
    int32_t inset = style == MG_TIDY && play >= 2;
    return (mg_slide){socket->from + inset, socket->from + play - inset};
}

mg_port mg_port_at(const mg_socket *socket, int32_t width, int32_t at) {
    if (!socket->opens_whole)
        return (mg_port){socket, mg_strip(socket->facing, socket->line, at, width), false};
    mg_rect whole = mg_strip(socket->facing, socket->line, socket->from, socket->length);
    return (mg_port){socket, whole, socket->length > width};
}

bool mg_port_is_free(const migung_floor *floor, mg_port port) {
    mg_rect with_ends = mg_widened(port.opening, port.socket->facing, 1);
    return mg_rect_holds(mg_whole_map(floor), with_ends) &&
           mg_is_all(floor, with_ends, port.socket->wall) &&
           (!port.has_flare || mg_is_rock(floor, mg_flare_of(port)));
}
