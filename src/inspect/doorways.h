/* Which rooms the passages join, as the tiles have it. */
#ifndef MG_INSPECT_DOORWAYS_H
#define MG_INSPECT_DOORWAYS_H

#include "inspect/pieces.h"
#include "inspect/survey.h"

typedef struct mg_doorway_vertex {
    int32_t first_edge; /* 0 for none: edges are counted from 1 */
    int32_t degree;
    int32_t door_count;     /* of a passage, with the doors that are no edge */
    int32_t corridor_tiles; /* of a passage */
    int32_t seen_from;      /* these two start as 0, and are for whoever searches the graph */
    int32_t seen_through;
} mg_doorway_vertex;

typedef struct mg_doorway_edge {
    int32_t to;
    int32_t next;
    bool is_one_way_against; /* the door cannot be passed towards `to` */
    bool is_one_way_along;   /* it cannot be passed back */
} mg_doorway_edge;

/* The vertices are the rooms, and after them the pieces of `passages`. A door is an edge, listed
 * once from each of its ends. One in a shared wall is two, with its own piece between them. */
typedef struct mg_doorway_graph {
    const migung_floor *floor;
    mg_pieces passages;
    mg_doorway_vertex *vertices;
    mg_doorway_edge *edges;
    int32_t vertex_count;
    int32_t edge_count;
} mg_doorway_graph;

/* False without memory. */
bool mg_draw_doorway_graph(mg_doorway_graph *graph, const migung_floor *floor,
                           const mg_survey *survey, mg_arena *arena);

/* Whether a door is an edge. One inside a prefab is not, nor is one away from its room. */
bool mg_door_leaves_its_room(const migung_floor *floor, const mg_survey *survey,
                             const migung_door *door);

/* Counts the islands of solid tiles that are not inside a room or, where terrain makes islands of
 * its own, the cycles of the graph. MIGUNG_NONE without memory. */
int32_t mg_count_loops(const migung_floor *floor, const mg_survey *survey, mg_arena *arena);

/* Sets `skipped` to a boss room if the floor has some, and none of them lies on every way from the
 * start to the exit. Otherwise to MIGUNG_NONE. False without memory. */
bool mg_find_skipped_boss(const mg_doorway_graph *graph, mg_arena *arena, int32_t *skipped);

/* Calls `visit` for each room of a passage whose prefab another room of that passage had before
 * it. False without memory. */
typedef void (*mg_repeat_visitor)(void *context, int32_t earlier_room, int32_t room);
bool mg_visit_repeated_prefabs(const mg_doorway_graph *graph, int32_t name_count, mg_arena *arena,
                               mg_repeat_visitor visit, void *context);

#endif
