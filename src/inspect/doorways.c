#include "inspect/doorways.h"

static void add_doorway_edge(mg_doorway_graph *graph, int32_t from, mg_doorway_edge edge) {
    mg_doorway_vertex *vertex = &graph->vertices[from];
    edge.next = vertex->first_edge;
    graph->edges[++graph->edge_count] = edge;
    vertex->first_edge = graph->edge_count;
    vertex->degree++;
}

bool mg_door_leaves_its_room(const migung_floor *floor, const mg_survey *survey,
                             const migung_door *door) {
    const migung_room *room = migung_room_at(floor, door->room);
    if (!room || !mg_rect_holds(mg_rect_grown(MG_RECT_OF(room), 1), MG_RECT_OF(door)))
        return false;
    return door->passage != MIGUNG_NONE ||
           !mg_layer_has_any(&survey->in_shaped_room, MG_RECT_OF(door));
}

/* `is_one_way` lets one pass only into the room. */
static void join_room_to_passage(mg_doorway_graph *graph, int32_t room, int32_t passage,
                                 bool is_one_way) {
    add_doorway_edge(graph, room, (mg_doorway_edge){passage, .is_one_way_against = is_one_way});
    add_doorway_edge(graph, passage, (mg_doorway_edge){room, .is_one_way_along = is_one_way});
}

static void add_doors_to_graph(mg_doorway_graph *graph, const mg_survey *survey) {
    const migung_floor *floor = graph->floor;
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        int32_t piece = mg_pieces_at(&graph->passages, door->x, door->y);
        if (piece == MIGUNG_NONE)
            continue;
        int32_t passage = floor->rooms.count + piece;
        graph->vertices[passage].door_count++;
        if (!mg_door_leaves_its_room(floor, survey, door))
            continue;
        join_room_to_passage(graph, door->room, passage,
                             migung_door_traits_of(door->kind)->one_way);
        if (door->other_room != MIGUNG_NONE)
            join_room_to_passage(graph, door->other_room, passage, false);
    }
}

static void count_tiles_of_passages(mg_doorway_graph *graph, const mg_layer *corridor) {
    const mg_pieces *passages = &graph->passages;
    for (int32_t i = 0; i < passages->run_count; i++) {
        mg_tile_run run = passages->runs[i];
        int32_t passage = graph->floor->rooms.count + passages->piece_of_run[i];
        for (int32_t x = run.x; x < run.end; x++)
            graph->vertices[passage].corridor_tiles += mg_layer_has(corridor, x, run.y);
    }
}

bool mg_draw_doorway_graph(mg_doorway_graph *graph, const migung_floor *floor,
                           const mg_survey *survey, mg_arena *arena) {
    *graph = (mg_doorway_graph){.floor = floor};
    if (!mg_pieces_find(&graph->passages, &survey->passage, MG_BY_SIDES, arena))
        return false;
    graph->vertex_count = floor->rooms.count + graph->passages.count;
    graph->vertices =
        mg_arena_take_zeroed(arena, (size_t)graph->vertex_count, sizeof *graph->vertices);
    graph->edges = mg_arena_take(arena, 4 * (size_t)floor->doors.count + 1, sizeof *graph->edges);
    if (!graph->vertices || !graph->edges)
        return false;
    add_doors_to_graph(graph, survey);
    count_tiles_of_passages(graph, &survey->corridor);
    return true;
}

/* ---- Loops ---- */

static int32_t count_solid_islands(const mg_survey *survey, mg_arena *arena) {
    mg_pieces solids;
    if (!mg_pieces_find(&solids, &survey->solid, MG_BY_SIDES_OR_CORNERS, arena))
        return MIGUNG_NONE;
    bool *counted = mg_arena_take_zeroed(arena, (size_t)solids.count, sizeof *counted);
    if (!counted)
        return MIGUNG_NONE;
    int32_t surroundings = mg_pieces_at(&solids, 0, 0);
    int32_t loops = 0;
    for (int32_t run = 0; run < solids.run_count; run++) {
        int32_t piece = solids.piece_of_run[run];
        if (piece == surroundings || counted[piece])
            continue;
        counted[piece] = !mg_layer_has_all(&survey->in_room, mg_tile_run_rect(solids.runs[run]));
        loops += counted[piece];
    }
    return loops;
}

/* The edges that could go with nothing cut off. */
static int32_t count_graph_loops(const mg_doorway_graph *graph, mg_arena *arena) {
    int32_t *links = mg_arena_take(arena, (size_t)graph->vertex_count, sizeof *links);
    if (!links)
        return MIGUNG_NONE;
    for (int32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        links[vertex] = vertex;
    int32_t loops = 0;
    for (int32_t room = 0; room < graph->floor->rooms.count; room++) {
        for (int32_t e = graph->vertices[room].first_edge; e != 0; e = graph->edges[e].next)
            loops += !mg_link_members(links, room, graph->edges[e].to);
    }
    return loops;
}

int32_t mg_count_loops(const migung_floor *floor, const mg_survey *survey, mg_arena *arena) {
    if (!floor->terrain)
        return count_solid_islands(survey, arena);
    mg_doorway_graph graph;
    return mg_draw_doorway_graph(&graph, floor, survey, arena) ? count_graph_loops(&graph, arena)
                                                               : MIGUNG_NONE;
}

/* ---- Bosses ---- */

typedef struct guard_vertex {
    int32_t towards_exit; /* the next vertex of some way there */
    int32_t place;        /* along the one way that is followed, from 1; 0 off it */
    bool found;
    bool explored;
} guard_vertex;

typedef struct guard_search {
    const mg_doorway_graph *graph;
    guard_vertex *vertices;
    int32_t *queue;
} guard_search;

static void point_towards_exit(guard_search *search, int32_t exit_room) {
    const mg_doorway_graph *graph = search->graph;
    search->vertices[exit_room] = (guard_vertex){.towards_exit = MIGUNG_NONE, .found = true};
    search->queue[0] = exit_room;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        int32_t from = search->queue[head];
        for (int32_t e = graph->vertices[from].first_edge; e != 0; e = graph->edges[e].next) {
            int32_t to = graph->edges[e].to;
            if (search->vertices[to].found || graph->edges[e].is_one_way_along)
                continue;
            search->vertices[to] = (guard_vertex){.towards_exit = from, .found = true};
            search->queue[tail++] = to;
        }
    }
}

/* The furthest place at which a detour from `origin` rejoins the way. What an earlier origin
 * explored has been counted already. */
static int32_t furthest_rejoining(guard_search *search, int32_t origin) {
    const mg_doorway_graph *graph = search->graph;
    int32_t furthest = 0;
    search->queue[0] = origin;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        int32_t from = search->queue[head];
        for (int32_t e = graph->vertices[from].first_edge; e != 0; e = graph->edges[e].next) {
            if (graph->edges[e].is_one_way_against)
                continue;
            guard_vertex *reached = &search->vertices[graph->edges[e].to];
            furthest = mg_max(furthest, reached->place);
            if (reached->place == 0 && !reached->explored)
                search->queue[tail++] = graph->edges[e].to;
            reached->explored = true;
        }
    }
    return furthest;
}

/* A room lies on every way if it lies on one, and no detour from before it rejoins after it. */
static bool some_boss_guards(guard_search *search, int32_t start_room) {
    const migung_floor *floor = search->graph->floor;
    guard_vertex *vertices = search->vertices;
    int32_t places = 0;
    for (int32_t at = start_room; at != MIGUNG_NONE; at = vertices[at].towards_exit)
        vertices[at].place = ++places;
    int32_t furthest = 0;
    for (int32_t at = start_room; at != MIGUNG_NONE; at = vertices[at].towards_exit) {
        bool is_boss = at < floor->rooms.count && floor->rooms.items[at].role == MIGUNG_NAME_BOSS;
        if (is_boss && furthest <= vertices[at].place)
            return true;
        furthest = mg_max(furthest, furthest_rejoining(search, at));
    }
    return false;
}

static int32_t first_boss_room(const migung_floor *floor) {
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        if (floor->rooms.items[i].role == MIGUNG_NAME_BOSS)
            return i;
    }
    return MIGUNG_NONE;
}

bool mg_find_skipped_boss(const mg_doorway_graph *graph, mg_arena *arena, int32_t *skipped) {
    const migung_marker *start = migung_floor_start(graph->floor);
    const migung_marker *way_out = migung_floor_exit(graph->floor);
    int32_t boss = first_boss_room(graph->floor);
    *skipped = MIGUNG_NONE;
    if (boss == MIGUNG_NONE || !mg_room_of_marker(graph->floor, start) ||
        !mg_room_of_marker(graph->floor, way_out))
        return true;
    guard_search search = {.graph = graph};
    size_t count = (size_t)graph->vertex_count;
    search.vertices = mg_arena_take_zeroed(arena, count, sizeof *search.vertices);
    search.queue = mg_arena_take(arena, count, sizeof *search.queue);
    if (!search.vertices || !search.queue)
        return false;
    point_towards_exit(&search, way_out->room);
    if (search.vertices[start->room].found && !some_boss_guards(&search, start->room))
        *skipped = boss;
    return true;
}

/* ---- Repeated prefabs ---- */

typedef struct prefab_sighting {
    int32_t passage;
    int32_t room;
} prefab_sighting;

bool mg_visit_repeated_prefabs(const mg_doorway_graph *graph, int32_t name_count, mg_arena *arena,
                               mg_repeat_visitor visit, void *context) {
    const migung_floor *floor = graph->floor;
    prefab_sighting *last = mg_arena_take_zeroed(arena, (size_t)name_count, sizeof *last);
    if (!last)
        return false;
    for (int32_t passage = floor->rooms.count; passage < graph->vertex_count; passage++) {
        for (int32_t e = graph->vertices[passage].first_edge; e != 0; e = graph->edges[e].next) {
            int32_t room = graph->edges[e].to;
            int32_t prefab = floor->rooms.items[room].prefab;
            if (prefab == MIGUNG_NONE)
                continue;
            if (last[prefab].passage == passage && last[prefab].room != room)
                visit(context, last[prefab].room, room);
            last[prefab] = (prefab_sighting){passage, room};
        }
    }
    return true;
}
