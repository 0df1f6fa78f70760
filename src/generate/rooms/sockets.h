/* Where corridors may attach. A socket is a straight run of wall, on a room or along another
 * corridor, and a port is one way to open it. */
#ifndef MG_GENERATE_ROOMS_SOCKETS_H
#define MG_GENERATE_ROOMS_SOCKETS_H

#include "generate/rooms/rooms.h"

enum {
    MG_MOST_SOCKETS = 96
};

/* How a corridor may look. Tidy ones are tried first, everywhere. */
typedef enum mg_style {
    MG_TIDY, /* doors clear of corners, two bends at most, and rock on both sides */
    MG_ROUGH /* whatever is sound */
} mg_style;

typedef struct mg_socket {
    int32_t facing;       /* away from its owner */
    int32_t line;         /* its x if it faces east or west, otherwise its y */
    int32_t from, length; /* along that line */
    int32_t room;         /* its owner, or MIGUNG_NONE for a segment of corridor */
    int32_t segment;
    uint8_t wall;     /* the tile that it is made of */
    bool opens_whole; /* it was drawn, so its doorway has its length, not the corridor's width */
} mg_socket;

typedef struct mg_sockets {
    int32_t count;
    mg_socket items[MG_MOST_SOCKETS];
} mg_sockets;

/* The sockets that a corridor of some width could meet, and that have its goal in front. A
 * reach of INT32_MAX lets all of one facing pass, and INT32_MIN none. */
typedef struct mg_socket_filter {
    int32_t width;
    int32_t reach[4]; /* by facing: where the goal ends, as x or y times mg_step_sign */
} mg_socket_filter;

typedef struct mg_port {
    const mg_socket *socket;
    mg_rect opening;
    bool has_flare; /* the opening is wider than the corridor, so the row before it is dug too */
} mg_port;

/* The places along a socket where a corridor's first row or column may lie, both included. */
typedef struct mg_slide {
    int32_t first, last;
} mg_slide;

/* `length` tiles along a line that lies across `facing`. */
static inline mg_rect mg_strip(int32_t facing, int32_t line, int32_t from, int32_t length) {
    if (mg_is_east_or_west(facing))
        return (mg_rect){line, from, 1, length};
    return (mg_rect){from, line, length, 1};
}

/* A rectangle made wider on both sides, as seen by someone who walks towards `facing`. */
static inline mg_rect mg_widened(mg_rect rect, int32_t facing, int32_t by) {
    if (mg_is_east_or_west(facing))
        return (mg_rect){rect.x, rect.y - by, rect.w, rect.h + 2 * by};
    return (mg_rect){rect.x - by, rect.y, rect.w + 2 * by, rect.h};
}

static inline mg_rect mg_flare_of(mg_port port) {
    return mg_rect_moved(port.opening, port.socket->facing, 1);
}

/* Works out the sockets of each shape that has a drawing. False without memory. */
bool mg_orient_sockets(mg_rooms *rooms);

/* Replaces the list with a room's sockets. */
void mg_list_room_sockets(const mg_rooms *rooms, int32_t room, const mg_socket_filter *filter,
                          mg_sockets *sockets);

/* Adds the four sides of a plain room, or of a segment of corridor. The list must have space. */
void mg_add_side_sockets(mg_rect rect, int32_t room, int32_t segment,
                         const mg_socket_filter *filter, mg_sockets *sockets);

mg_slide mg_slide_of(const mg_socket *socket, int32_t width, mg_style style);
mg_port mg_port_at(const mg_socket *socket, int32_t width, int32_t at);

/* Whether the opening can be dug, with wall left at both of its ends, and its flare too. */
bool mg_port_is_free(const migung_floor *floor, mg_port port);

#endif
