/* The last step: says what each room and door is for, and places the markers. */
#ifndef MG_GENERATE_CONTENT_CONTENT_H
#define MG_GENERATE_CONTENT_CONTENT_H

#include "generate/digging/walk.h"
#include "generate/rooms/rooms.h"

typedef struct mg_ends {
    int32_t start_room;
    int32_t exit_room;
    mg_walk walk; /* from the start */
} mg_ends;

typedef struct mg_content {
    mg_attempt *attempt;
    const mg_settings *settings; /* these two are the attempt's */
    migung_floor *floor;
    const mg_rooms *rooms;
    const mg_graph *graph;
    int32_t drawn_markers; /* the floor's first markers, which came with prefabs */
    mg_ends ends;          /* from mg_place_ends on */
} mg_content;

/* The ends, roles, locks, keys and doors. */
migung_status mg_add_content(const mg_rooms *rooms, const mg_graph *graph, mg_content *content);

/* The spawns and the stairs. What this cannot do is refused at once, since another attempt would
 * move the rooms. */
migung_status mg_furnish(mg_content *content);

#endif
