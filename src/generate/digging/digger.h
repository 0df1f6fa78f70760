/* The state of the digging step, which lasts until the room graph is finished. */
#ifndef MG_GENERATE_DIGGING_DIGGER_H
#define MG_GENERATE_DIGGING_DIGGER_H

#include "generate/digging/graph.h"
#include "generate/rooms/rooms.h"

/* A door's place in the growing graph. The doors of a passage form a ring, and so do its segments,
 * so that two passages merge by swapping two links. */
typedef struct mg_door_ring {
    int32_t next_in_room; /* MIGUNG_NONE ends the list */
    int32_t next_in_passage;
    int32_t segment; /* any of its passage, or MIGUNG_NONE where two doors stand back to back */
} mg_door_ring;

/* A straight piece of corridor. */
typedef struct mg_segment {
    mg_rect rect;
    int32_t next_in_passage;
    int32_t door;  /* any of its passage */
    int32_t tiles; /* its share of its passage's corridor tiles */
} mg_segment;

typedef struct mg_router mg_router;

typedef struct mg_digger {
    mg_attempt *attempt;
    const mg_settings *settings; /* these three are the attempt's */
    const migung_allocator *allocator;
    migung_floor *floor;
    mg_rooms *rooms;

    int32_t *first_door;          /* by room */
    MG_ARRAY(mg_door_ring) rings; /* by door */
    MG_ARRAY(mg_segment) segments;
    mg_router *router; /* NULL until a corridor needs A* */
    int32_t loops;
    int32_t most_tiles; /* of corridor in one passage; 0 for no limit */
    int32_t longest;    /* the most that any passage has, while there is a limit */
    mg_zones zones;
} mg_digger;

static inline int32_t mg_loops_wanted(const mg_digger *digger) {
    return (int32_t)((int64_t)digger->floor->rooms.count * digger->settings->corridors_loops /
                     MG_ONE);
}

/* Takes away every corridor and door. It leaves the tiles as they are. */
void mg_forget_corridors(mg_digger *digger);

/* Just enough corridors to reach every room. */
migung_status mg_dig_tree(mg_digger *digger);

/* In place of those two: a passage for each link of the plan, and no other. */
migung_status mg_dig_plan(mg_digger *digger);

/* Picks the exit, the boss and the treasure on the tree, for loops to keep away from. */
migung_status mg_set_zones_aside(mg_digger *digger);

/* And those that save the longest walks. */
migung_status mg_dig_loops(mg_digger *digger);

/* Numbers the passages, and indexes the floor's doors. False without memory. */
bool mg_finish_graph(const mg_digger *digger, mg_graph *graph);

/* Makes corridors.winding of the passages wander and swell, once they are numbered. */
void mg_wind_passages(mg_digger *digger);

/* Makes way in each drawing for a body as wide as the corridors, from door to door. */
migung_status mg_clear_ways(mg_digger *digger);

/* Whether a doorway still has all its tiles, and something solid at each end. */
bool mg_door_is_whole(const migung_floor *floor, mg_rect opening, int32_t facing);

void mg_release_router(mg_digger *digger);

#endif
