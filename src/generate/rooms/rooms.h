/* The second step: gives each plot a room, and paints the rooms and their walls. */
#ifndef MG_GENERATE_ROOMS_ROOMS_H
#define MG_GENERATE_ROOMS_ROOMS_H

#include "generate/common/orientation.h"
#include "generate/layout/layout.h"

/* What a room looks like. Its place and its orientation are in its migung_room. */
typedef struct mg_shape {
    const mg_drawing *drawing; /* NULL for a rectangle, which needs none */
    const mg_prefab *prefab;   /* that the drawing came from, or NULL */
    const mg_opening *sockets; /* the drawing's, oriented, and counted from the room's corner */
    bool is_required;
    bool is_cave;
} mg_shape;

typedef struct mg_rooms {
    mg_attempt *attempt;
    const mg_layout *layout;
    migung_room *items;  /* the floor's */
    mg_shape *shapes;    /* by room; NULL on a floor that can have only rectangles */
    int32_t *pair_costs; /* by pair of the layout: see mg_guess_cost */
    int32_t start_room;  /* each MIGUNG_NONE unless the stairs or a prefab's role settle it */
    int32_t exit_room;
    int32_t boss_room; /* that of the first boss prefab, or MIGUNG_NONE */
} mg_rooms;

migung_status mg_make_rooms(mg_attempt *attempt, const mg_layout *layout, mg_rooms *rooms);

/* NULL for a rectangle. */
static inline const mg_drawing *mg_drawing_of(const mg_rooms *rooms, int32_t room) {
    return rooms->shapes ? rooms->shapes[room].drawing : NULL;
}

static inline const mg_prefab *mg_prefab_of(const mg_rooms *rooms, int32_t room) {
    return rooms->shapes ? rooms->shapes[room].prefab : NULL;
}

static inline bool mg_is_fixed_room(const mg_rooms *rooms, int32_t room) {
    const mg_prefab *prefab = mg_prefab_of(rooms, room);
    return prefab && mg_is_set(prefab->at);
}

/* The tile of a room that must hold an end, or NULL. Of two, it gives the start's. */
static inline const mg_stairs *mg_stairs_in(const mg_rooms *rooms, int32_t room) {
    const mg_layout *layout = rooms->layout;
    if (room == layout->start_plot && mg_is_set(layout->start.at))
        return &layout->start;
    return room == layout->exit_plot && mg_is_set(layout->exit.at) ? &layout->exit : NULL;
}

/* Whether two rooms have the same prefab, and so are not to be joined. */
bool mg_are_twins(const mg_rooms *rooms, int32_t a, int32_t b);

/* A guess, in tiles, at the length and the ugliness of a corridor between two rooms. */
int32_t mg_guess_cost(const mg_rooms *rooms, int32_t a, int32_t b);

/* Makes a room a rectangle, whatever it was. Paint the rooms again afterwards. */
void mg_shape_rectangle(mg_rooms *rooms, int32_t index, mg_random *random);

/* Clears the map to rock, and paints every room. */
void mg_paint_rooms(const mg_rooms *rooms);

/* Parts of mg_make_rooms. Each is false without memory. */
bool mg_deal_prefabs(mg_rooms *rooms);
bool mg_settle_choices(mg_rooms *rooms);
bool mg_line_up_drawings(mg_rooms *rooms);

/* On a floor with a plan: widens rectangles until each faces all of its links. */
void mg_reach_for_links(mg_rooms *rooms);

/* Likewise: how many of a room's links would have a socket that faces their way. */
int32_t mg_count_faced_links(const mg_rooms *rooms, int32_t room, const mg_drawing *drawing,
                             mg_orientation orientation);

static inline bool mg_is_cave(const mg_rooms *rooms, int32_t room) {
    return rooms->shapes && rooms->shapes[room].is_cave;
}

/* Whether rectangles may be given other shapes; and doing so, which is false without memory. */
bool mg_has_generated_shapes(const mg_settings *settings);
bool mg_generate_shapes(mg_rooms *rooms);

#endif
