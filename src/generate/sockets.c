#include "generate/sockets.h"

#include "generate/canvas.h"
#include "generate/stance.h"

/* Keeps the work for a junction bounded, however large a passage has grown. */
enum {
    STRETCHES_TRIED_A_DOOR = 6
};

static mg_socket socket_along(mg_rect run, int32_t facing, int32_t room, int32_t stretch) {
    /* Indexing spares a branch that no processor could predict. */
    const int32_t corner[2] = {run.x, run.y};
    const int32_t size[2] = {run.w, run.h};
    int32_t along = mg_is_east_or_west(facing);
    return (mg_socket){facing, corner[!along], corner[along],    size[along],
                       room,   stretch,        MIGUNG_TILE_WALL, false};
}

static mg_socket side_of(mg_rect rect, int32_t facing, int32_t room, int32_t stretch) {
    mg_socket side = socket_along(rect, facing, room, stretch);
    side.line += facing == MIGUNG_EAST ? rect.w : facing == MIGUNG_SOUTH ? rect.h : -1;
    return side;
}

static bool passes_filter(const mg_socket_filter *filter, mg_socket socket) {
    bool is_wide = socket.opens_whole | (socket.length >= filter->width);
    return is_wide & (socket.line * mg_step_sign(socket.facing) < filter->reach[socket.facing]);
}

bool mg_turn_sockets(mg_work *work) {
    size_t rooms = (size_t)work->floor->rooms.count;
    work->turned_sockets = mg_arena_take(&work->arena, rooms, sizeof(mg_turned_socket *));
    for (size_t room = 0; work->turned_sockets && room < rooms; room++) {
        if (!work->room_prefabs[room])
            continue;
        const mg_drawing *drawing = work->room_prefabs[room]->drawing;
        mg_stance stance = mg_stance_of(&work->floor->rooms.items[room]);
        mg_turned_socket *turned =
            mg_arena_take(&work->arena, (size_t)drawing->socket_count, sizeof *turned);
        if (!turned)
            return false;
        work->turned_sockets[room] = turned;
        for (int32_t i = 0; i < drawing->socket_count; i++) {
            int32_t facing = mg_turned_facing(stance, drawing->sockets[i].facing);
            mg_rect run = mg_turned_rect(drawing, stance, drawing->sockets[i].rect);
            mg_socket socket = socket_along(run, facing, MIGUNG_NONE, MIGUNG_NONE);
            turned[i] = (mg_turned_socket){(int16_t)facing, (int16_t)socket.line,
                                           (int16_t)socket.from, (int16_t)socket.length};
        }
    }
    return work->turned_sockets != NULL;
}

static void add_prefab_sockets(const mg_work *work, int32_t room, const mg_socket_filter *filter,
                               mg_sockets *sockets) {
    const mg_drawing *drawing = work->room_prefabs[room]->drawing;
    const int32_t corner[2] = {work->floor->rooms.items[room].x, work->floor->rooms.items[room].y};
    const mg_turned_socket *turned = work->turned_sockets[room];
    int32_t count = sockets->count;
    for (const mg_turned_socket *end = turned + drawing->socket_count; turned < end; turned++) {
        int32_t along = mg_is_east_or_west(turned->facing);
        mg_socket socket = {.facing = turned->facing,
                            .line = corner[!along] + turned->line,
                            .from = corner[along] + turned->from,
                            .length = turned->length,
                            .room = room,
                            .stretch = MIGUNG_NONE,
                            .wall = MG_TILE_DRAWN_WALL,
                            .opens_whole = drawing->sockets_are_drawn};
        sockets->items[count] = socket;
        count += passes_filter(filter, socket);
    }
    sockets->count = count;
}

static inline void add_sides(mg_rect rect, int32_t room, int32_t stretch,
                             const mg_socket_filter *filter, mg_sockets *sockets) {
    int32_t count = sockets->count;
    for (int32_t facing = 0; facing < 4; facing++) {
        mg_socket side = side_of(rect, facing, room, stretch);
        sockets->items[count] = side;
        count += passes_filter(filter, side);
    }
    sockets->count = count;
}

void mg_list_room_sockets(const mg_work *work, int32_t room, const mg_socket_filter *filter,
                          mg_sockets *sockets) {
    sockets->count = 0;
    if (mg_prefab_of(work, room))
        add_prefab_sockets(work, room, filter, sockets);
    else
        add_sides(MG_RECT_OF(&work->floor->rooms.items[room]), room, MIGUNG_NONE, filter, sockets);
}

void mg_add_junction_sockets(const mg_work *work, int32_t room, const mg_socket_filter *filter,
                             mg_sockets *sockets) {
    const mg_door_links *links = work->links.items;
    for (int32_t door = work->first_door[room]; door >= 0; door = links[door].next_in_room) {
        int32_t stretch = links[door].stretch;
        for (int32_t tried = 0; stretch >= 0 && tried < STRETCHES_TRIED_A_DOOR; tried++) {
            if (sockets->count > MG_MOST_SOCKETS - 4)
                return;
            add_sides(work->stretches.items[stretch].rect, MIGUNG_NONE, stretch, filter, sockets);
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
