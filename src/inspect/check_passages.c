/* Passages: how long they are, how many loops they make, and that each loop runs through three
 * rooms or more. */
#include "inspect/checker.h"
#include "inspect/doorways.h"

bool mg_check_loops(mg_checker *checker) {
    int32_t loops = mg_count_loops(checker->floor, &checker->survey, &checker->scratch);
    int64_t rooms = checker->floor->rooms.count;
    int32_t allowed = (int32_t)(rooms * checker->settings->corridors_loops / MG_ONE);
    if (loops > allowed)
        mg_report_flaw(checker, MG_FLAW_EXTRA_LOOPS, MG_NO_TILE, loops, allowed);
    return loops != MIGUNG_NONE;
}

static void find_blind_passages(mg_checker *checker, const mg_doorway_graph *graph) {
    const migung_floor *floor = checker->floor;
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        int32_t piece = mg_pieces_at(&graph->passages, door->x, door->y);
        if (piece != MIGUNG_NONE && graph->vertices[floor->rooms.count + piece].door_count == 1 &&
            door->other_room == MIGUNG_NONE &&
            mg_door_leaves_its_room(floor, &checker->survey, door))
            mg_report_flaw(checker, MG_FLAW_BLIND_PASSAGE, MG_TILE_OF(door), i);
    }
}

/* True if there is any. */
static bool find_returning_passages(mg_checker *checker, mg_doorway_graph *graph) {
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

static bool vertex_outranks(const mg_doorway_graph *graph, int32_t a, int32_t b) {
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
static void find_twins_from(mg_checker *checker, mg_doorway_graph *graph, int32_t top) {
    for (int32_t e = graph->vertices[top].first_edge; e != 0; e = graph->edges[e].next) {
        int32_t middle = graph->edges[e].to;
        if (!vertex_outranks(graph, top, middle))
            continue;
        for (int32_t f = graph->vertices[middle].first_edge; f != 0; f = graph->edges[f].next) {
            int32_t end = graph->edges[f].to;
            mg_doorway_vertex *reached = &graph->vertices[end];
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

static void find_long_passages(mg_checker *checker, const mg_doorway_graph *graph, mg_flaw flaw,
                               int32_t most_tiles) {
    const mg_pieces *passages = &graph->passages;
    for (int32_t run = 0, next = 0; next < passages->count; run++) {
        if (passages->piece_of_run[run] != next)
            continue;
        int32_t tiles = graph->vertices[checker->floor->rooms.count + next++].corridor_tiles;
        if (tiles > most_tiles)
            mg_report_flaw(checker, flaw, MG_TILE_OF(&passages->runs[run]), tiles, most_tiles);
    }
}

/* A floor that cannot be joined without a longer passage gives up its loops. */
bool mg_check_detours(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    mg_doorway_graph graph;
    int32_t loops = mg_count_loops(checker->floor, &checker->survey, &checker->scratch);
    if (loops == MIGUNG_NONE ||
        !mg_draw_doorway_graph(&graph, floor, &checker->survey, &checker->scratch))
        return false;
    int32_t most_tiles = checker->settings->corridors_width * (floor->width + floor->height) / 2;
    if (loops > 0 && !mg_checks_a_building(checker))
        find_long_passages(checker, &graph, MG_FLAW_DETOUR, most_tiles);
    return true;
}

bool mg_check_passages(mg_checker *checker) {
    const mg_settings *settings = checker->settings;
    mg_doorway_graph graph;
    if (!mg_draw_doorway_graph(&graph, checker->floor, &checker->survey, &checker->scratch))
        return false;
    find_blind_passages(checker, &graph);
    if (graph.passages.ring_run != MIGUNG_NONE)
        mg_report_flaw(checker, MG_FLAW_RING_PASSAGE,
                       MG_TILE_OF(&graph.passages.runs[graph.passages.ring_run]));
    if (settings->corridors_max_length != 0 && !mg_checks_a_building(checker))
        find_long_passages(checker, &graph, MG_FLAW_LONG_PASSAGE,
                           settings->corridors_max_length * settings->corridors_width);
    /* The search for twins takes it that no two vertices have two edges between them. */
    if (find_returning_passages(checker, &graph) || mg_checks_a_flow(checker))
        return true;
    for (int32_t vertex = 0; vertex < graph.vertex_count; vertex++)
        find_twins_from(checker, &graph, vertex);
    return true;
}
