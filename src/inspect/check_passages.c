/* Loops: how many there are, and that each runs through three rooms or more. */
#include "inspect/checker.h"
#include "inspect/pieces.h"

bool mg_check_loops(mg_checker *checker) {
    int32_t loops = mg_survey_count_loops(&checker->survey, &checker->scratch);
    int64_t rooms = checker->floor->rooms.count;
    int32_t allowed = (int32_t)(rooms * checker->settings->corridors_loops / MG_ONE);
    if (loops > allowed)
        mg_report_flaw(checker, MG_FLAW_EXTRA_LOOPS, MG_NO_TILE, loops, allowed);
    return loops != MIGUNG_NONE;
}

/* The vertices are the rooms, and after them the passages as the tiles have them. A door is an
 * edge, listed once from each of its ends. */
typedef struct doorway_vertex {
    int32_t first_edge; /* 0 for none: edges are counted from 1 */
    int32_t degree;
    int32_t door_count; /* of a passage, with the doors that are no edge */
    int32_t seen_from;  /* a vertex + 1 */
    int32_t seen_through;
} doorway_vertex;

typedef struct doorway_edge {
    int32_t to;
    int32_t next;
} doorway_edge;

typedef struct doorway_graph {
    doorway_vertex *vertices;
    doorway_edge *edges;
    int32_t vertex_count;
    int32_t edge_count;
} doorway_graph;

static void add_doorway_edge(doorway_graph *graph, int32_t from, int32_t to) {
    doorway_vertex *vertex = &graph->vertices[from];
    graph->edges[++graph->edge_count] = (doorway_edge){to, vertex->first_edge};
    vertex->first_edge = graph->edge_count;
    vertex->degree++;
}

/* Leaves out doors inside a prefab, and those away from their room, which are reported already. */
static bool door_leaves_its_room(const mg_checker *checker, const migung_door *door) {
    const migung_room *room = migung_room_at(checker->floor, door->room);
    if (!room || !mg_rect_holds(mg_rect_grown(MG_RECT_OF(room), 1), MG_RECT_OF(door)))
        return false;
    return door->passage != MIGUNG_NONE ||
           !mg_layer_has_any(&checker->survey.in_shaped_room, MG_RECT_OF(door));
}

static bool draw_doorway_graph(mg_checker *checker, const mg_pieces *passages,
                               doorway_graph *graph) {
    const migung_floor *floor = checker->floor;
    mg_arena *arena = &checker->scratch;
    *graph = (doorway_graph){.vertex_count = floor->rooms.count + passages->count};
    graph->vertices =
        mg_arena_take_zeroed(arena, (size_t)graph->vertex_count, sizeof(doorway_vertex));
    graph->edges = mg_arena_take(arena, 2 * (size_t)floor->doors.count + 1, sizeof(doorway_edge));
    if (!graph->vertices || !graph->edges)
        return false;
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        int32_t piece = mg_pieces_at(passages, door->x, door->y);
        if (piece == MIGUNG_NONE)
            continue;
        int32_t passage = floor->rooms.count + piece;
        graph->vertices[passage].door_count++;
        if (door_leaves_its_room(checker, door)) {
            add_doorway_edge(graph, door->room, passage);
            add_doorway_edge(graph, passage, door->room);
        }
    }
    return true;
}

static void find_blind_passages(mg_checker *checker, const mg_pieces *passages,
                                const doorway_graph *graph) {
    const migung_floor *floor = checker->floor;
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        int32_t piece = mg_pieces_at(passages, door->x, door->y);
        if (piece != MIGUNG_NONE && graph->vertices[floor->rooms.count + piece].door_count == 1 &&
            door_leaves_its_room(checker, door))
            mg_report_flaw(checker, MG_FLAW_BLIND_PASSAGE, MG_TILE_OF(door), i);
    }
}

/* True if there is any. */
static bool find_returning_passages(mg_checker *checker, doorway_graph *graph) {
    const migung_floor *floor = checker->floor;
    bool found = false;
    for (int32_t passage = floor->rooms.count; passage < graph->vertex_count; passage++) {
        for (int32_t e = graph->vertices[passage].first_edge; e != 0; e = graph->edges[e].next) {
            int32_t room = graph->edges[e].to;
            if (graph->vertices[room].seen_through == passage) {
                mg_point corner = MG_TILE_OF(&floor->rooms.items[room]);
                mg_report_flaw(checker, MG_FLAW_RETURNING_PASSAGE, corner, room);
                found = true;
            }
            graph->vertices[room].seen_through = passage;
        }
    }
    return found;
}

static bool vertex_outranks(const doorway_graph *graph, int32_t a, int32_t b) {
    int32_t lead = graph->vertices[a].degree - graph->vertices[b].degree;
    return lead > 0 || (lead == 0 && a > b);
}

static void report_twin_passages(mg_checker *checker, int32_t room, int32_t other) {
    int32_t first = mg_min(room, other);
    mg_point corner = MG_TILE_OF(&checker->floor->rooms.items[first]);
    mg_report_flaw(checker, MG_FLAW_TWIN_PASSAGES, corner, first, mg_max(room, other));
}

/* Twins are a cycle of four vertices: two ways of two steps from `top` to the same vertex. Seeking
 * each cycle only from its vertex of highest degree makes an edge cost the lesser degree of its
 * ends, and on a flat map that sums to a multiple of the edges, however large one passage is. */
static void find_twins_from(mg_checker *checker, doorway_graph *graph, int32_t top) {
    for (int32_t e = graph->vertices[top].first_edge; e != 0; e = graph->edges[e].next) {
        int32_t middle = graph->edges[e].to;
        if (!vertex_outranks(graph, top, middle))
            continue;
        for (int32_t f = graph->vertices[middle].first_edge; f != 0; f = graph->edges[f].next) {
            int32_t end = graph->edges[f].to;
            doorway_vertex *reached = &graph->vertices[end];
            if (!vertex_outranks(graph, top, end))
                continue;
            if (reached->seen_from == top + 1 && top < checker->floor->rooms.count)
                report_twin_passages(checker, top, end);
            else if (reached->seen_from == top + 1)
                report_twin_passages(checker, middle, reached->seen_through);
            reached->seen_from = top + 1;
            reached->seen_through = middle;
        }
    }
}

bool mg_check_passages(mg_checker *checker) {
    mg_pieces passages;
    doorway_graph graph;
    if (!mg_pieces_find(&passages, &checker->survey.passage, MG_BY_SIDES, &checker->scratch) ||
        !draw_doorway_graph(checker, &passages, &graph))
        return false;
    find_blind_passages(checker, &passages, &graph);
    if (passages.ring_run != MIGUNG_NONE)
        mg_report_flaw(checker, MG_FLAW_RING_PASSAGE,
                       MG_TILE_OF(&passages.runs[passages.ring_run]));
    /* The search for twins takes it that no two vertices have two edges between them. */
    if (find_returning_passages(checker, &graph))
        return true;
    for (int32_t vertex = 0; vertex < graph.vertex_count; vertex++)
        find_twins_from(checker, &graph, vertex);
    return true;
}
