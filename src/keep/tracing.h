/* A room of a finished floor, drawn as a prefab's map. */
#ifndef MG_KEEP_TRACING_H
#define MG_KEEP_TRACING_H

#include "base/arena.h"
#include "recipe/prefab.h"

typedef struct mg_tracing {
    const migung_dungeon *dungeon;
    const migung_floor *floor;
    const migung_room *room;
    const mg_prefab *origin; /* the prefab that the room was made from, or NULL */
    mg_rect bounds;          /* on the floor, walls included */
    char *map;               /* each row ends in a line break */
    /* What each letter stands for. A `fill` of 0 is a letter that is not in use. */
    mg_choice letters[MG_LETTER_COUNT];
} mg_tracing;

/* Fills in all that follows `room`. Its outer wall is whole, but for the sockets of its origin. */
migung_status mg_trace_room(mg_tracing *tracing, mg_arena *arena, migung_error *error);

/* Draws a socket at each of the room's present ways in. */
void mg_trace_ways_in(mg_tracing *tracing);

#endif
