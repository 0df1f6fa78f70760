/* Locks and keys. The tiles are read once, into the regions that the locked doors divide; each
 * question of who can get where is then put to that small graph. */
#include "inspect/checker.h"
#include "inspect/pieces.h"

enum {
    MOST_CHECKED_LOCKS = 256 /* more than a recipe can ask for */
};

typedef struct checked_lock {
    int32_t number;
    int32_t key_count;
    const migung_door *door; /* its first */
    const migung_marker *key;
    bool shut;
} checked_lock;

/* One tile of a locked door. */
typedef struct gate_tile {
    const checked_lock *lock;
    int32_t neighbours[4]; /* places, or MIGUNG_NONE */
} gate_tile;

/* A place is a gate tile or, numbered after those, a region. */
typedef struct lock_graph {
    const mg_layer *ground; /* where the player may walk, given every key */
    checked_lock *locks;
    int32_t lock_count;
    mg_pieces gate_runs;
    int32_t *first_gate_of_run;
    gate_tile *gates;
    int32_t gate_count;
    mg_pieces regions;
    bool *region_has_floor;
    int32_t *links; /* of places, with the locks as they were last tried */
} lock_graph;

static checked_lock *lock_numbered(const lock_graph *graph, int32_t number) {
    for (int32_t i = 0; i < graph->lock_count; i++) {
        if (graph->locks[i].number == number)
            return &graph->locks[i];
    }
    return NULL;
}

/* False if there are too many. */
static bool list_locks_of_doors(lock_graph *graph, const migung_floor *floor) {
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        if (door->lock == MIGUNG_NONE || lock_numbered(graph, door->lock))
            continue;
        if (graph->lock_count == MOST_CHECKED_LOCKS)
            return false;
        graph->locks[graph->lock_count++] = (checked_lock){.number = door->lock, .door = door};
    }
    return true;
}

/* True if each lock has one key. */
static bool pair_keys_with_locks(mg_checker *checker, lock_graph *graph) {
    for (int32_t i = 0; i < checker->floor->markers.count; i++) {
        const migung_marker *marker = &checker->floor->markers.items[i];
        if (marker->kind != MIGUNG_NAME_KEY)
            continue;
        checked_lock *lock = lock_numbered(graph, marker->lock);
        if (!lock) {
            mg_report_flaw(checker, MG_FLAW_SPARE_KEY, MG_TILE_OF(marker), i);
            continue;
        }
        lock->key = marker;
        lock->key_count++;
    }
    bool paired = true;
    for (int32_t i = 0; i < graph->lock_count; i++) {
        const checked_lock *lock = &graph->locks[i];
        if (lock->key_count == 1)
            continue;
        mg_report_flaw(checker, MG_FLAW_KEY_COUNT, MG_TILE_OF(lock->door), lock->number,
                       lock->key_count);
        paired = false;
    }
    return paired;
}

static bool divide_at_locked_doors(mg_checker *checker, lock_graph *graph) {
    const migung_floor *floor = checker->floor;
    mg_layer layer;
    if (!mg_layer_init(&layer, &checker->scratch, floor->width, floor->height))
        return false;
    for (int32_t i = 0; i < floor->doors.count; i++) {
        if (floor->doors.items[i].lock != MIGUNG_NONE)
            mg_layer_add(&layer, MG_RECT_OF(&floor->doors.items[i]));
    }
    if (!mg_pieces_find(&graph->gate_runs, &layer, MG_BY_SIDES, &checker->scratch))
        return false;
    for (int32_t word = 0; word < mg_layer_word_count(&layer); word++)
        layer.words[word] = graph->ground->words[word] & ~layer.words[word];
    return mg_pieces_find(&graph->regions, &layer, MG_BY_SIDES, &checker->scratch);
}

static bool number_lock_places(lock_graph *graph, mg_arena *arena) {
    const mg_pieces *runs = &graph->gate_runs;
    graph->gate_count = 0;
    graph->first_gate_of_run = mg_arena_take(arena, (size_t)runs->run_count, sizeof(int32_t));
    if (!graph->first_gate_of_run)
        return false;
    for (int32_t run = 0; run < runs->run_count; run++) {
        graph->first_gate_of_run[run] = graph->gate_count;
        graph->gate_count += runs->runs[run].end - runs->runs[run].x;
    }
    size_t gates = (size_t)graph->gate_count;
    size_t regions = (size_t)graph->regions.count;
    graph->gates = mg_arena_take(arena, gates, sizeof(gate_tile));
    graph->region_has_floor = mg_arena_take_zeroed(arena, regions, sizeof(bool));
    graph->links = mg_arena_take(arena, gates + regions, sizeof(int32_t));
    return graph->gates && graph->region_has_floor && graph->links;
}

static int32_t lock_place_at(const lock_graph *graph, int32_t x, int32_t y) {
    int32_t run = mg_pieces_run_at(&graph->gate_runs, x, y);
    if (run != MIGUNG_NONE)
        return graph->first_gate_of_run[run] + x - graph->gate_runs.runs[run].x;
    int32_t region = mg_pieces_at(&graph->regions, x, y);
    return region == MIGUNG_NONE ? MIGUNG_NONE : graph->gate_count + region;
}

static void describe_gate_tiles(lock_graph *graph, const migung_door *door) {
    const checked_lock *lock = lock_numbered(graph, door->lock);
    for (int32_t y = door->y; y < door->y + door->h; y++) {
        for (int32_t x = door->x; x < door->x + door->w; x++) {
            gate_tile *gate = &graph->gates[lock_place_at(graph, x, y)];
            gate->lock = lock;
            for (int32_t way = 0; way < 4; way++)
                gate->neighbours[way] =
                    lock_place_at(graph, x + mg_step_x(way), y + mg_step_y(way));
        }
    }
}

static bool draw_lock_graph(mg_checker *checker, lock_graph *graph) {
    const migung_floor *floor = checker->floor;
    if (!divide_at_locked_doors(checker, graph) || !number_lock_places(graph, &checker->scratch))
        return false;
    for (int32_t i = 0; i < floor->doors.count; i++) {
        if (floor->doors.items[i].lock != MIGUNG_NONE)
            describe_gate_tiles(graph, &floor->doors.items[i]);
    }
    for (int32_t run = 0; run < graph->regions.run_count; run++) {
        mg_rect tiles = mg_tile_run_rect(graph->regions.runs[run]);
        if (mg_layer_has_any(&checker->survey.room_floor, tiles))
            graph->region_has_floor[graph->regions.piece_of_run[run]] = true;
    }
    return true;
}

static bool lock_place_is_open(const lock_graph *graph, int32_t place) {
    return place != MIGUNG_NONE && (place >= graph->gate_count || !graph->gates[place].lock->shut);
}

/* Links the places that one can walk between, with the locks as they now stand. */
static void link_open_places(lock_graph *graph) {
    for (int32_t place = 0; place < graph->gate_count + graph->regions.count; place++)
        graph->links[place] = place;
    for (int32_t gate = 0; gate < graph->gate_count; gate++) {
        for (int32_t way = 0; way < 4 && lock_place_is_open(graph, gate); way++) {
            int32_t neighbour = graph->gates[gate].neighbours[way];
            if (lock_place_is_open(graph, neighbour))
                mg_link_members(graph->links, gate, neighbour);
        }
    }
}

static bool lock_places_linked(lock_graph *graph, int32_t start, int32_t place) {
    return place != MIGUNG_NONE &&
           mg_lowest_linked(graph->links, start) == mg_lowest_linked(graph->links, place);
}

static bool marker_in_reach(lock_graph *graph, int32_t start, const migung_marker *marker) {
    return marker && lock_places_linked(graph, start, lock_place_at(graph, marker->x, marker->y));
}

static bool all_floor_in_reach(lock_graph *graph, int32_t start) {
    for (int32_t region = 0; region < graph->regions.count; region++) {
        if (graph->region_has_floor[region] &&
            !lock_places_linked(graph, start, graph->gate_count + region))
            return false;
    }
    return true;
}

static void try_each_lock_alone(mg_checker *checker, lock_graph *graph, int32_t start) {
    for (int32_t i = 0; i < graph->lock_count; i++) {
        checked_lock *lock = &graph->locks[i];
        lock->shut = true;
        link_open_places(graph);
        if (all_floor_in_reach(graph, start))
            mg_report_flaw(checker, MG_FLAW_IDLE_LOCK, MG_TILE_OF(lock->door), lock->number);
        lock->shut = false;
    }
}

/* True if any lock was opened. */
static bool use_keys_in_reach(lock_graph *graph, int32_t start) {
    bool opened = false;
    for (int32_t i = 0; i < graph->lock_count; i++) {
        checked_lock *lock = &graph->locks[i];
        if (lock->shut && marker_in_reach(graph, start, lock->key)) {
            lock->shut = false;
            opened = true;
        }
    }
    return opened;
}

static void shut_every_lock(lock_graph *graph) {
    for (int32_t i = 0; i < graph->lock_count; i++)
        graph->locks[i].shut = true;
    link_open_places(graph);
}

/* Reports `flaw` at each key that stays out of reach. True if none does. */
static bool collect_every_key(mg_checker *checker, lock_graph *graph, int32_t start, mg_flaw flaw) {
    while (use_keys_in_reach(graph, start))
        link_open_places(graph);
    bool collected = true;
    for (int32_t i = 0; i < graph->lock_count; i++) {
        const checked_lock *lock = &graph->locks[i];
        if (lock->shut)
            mg_report_flaw(checker, flaw, MG_TILE_OF(lock->key), lock->number);
        collected &= !lock->shut;
    }
    return collected;
}

/* True if every key can be collected. */
static bool play_locks_through(mg_checker *checker, lock_graph *graph, int32_t start) {
    shut_every_lock(graph);
    const migung_marker *way_out = migung_floor_exit(checker->floor);
    if (marker_in_reach(graph, start, way_out))
        mg_report_flaw(checker, MG_FLAW_OPEN_EXIT, MG_TILE_OF(way_out));
    return collect_every_key(checker, graph, start, MG_FLAW_KEY_SHUT_IN);
}

/* False without memory. */
static bool play_without_secrets(mg_checker *checker, lock_graph *graph,
                                 const migung_marker *start) {
    graph->ground = &checker->survey.in_plain_sight;
    if (!mg_layer_has(graph->ground, start->x, start->y))
        return true;
    if (!draw_lock_graph(checker, graph))
        return false;
    shut_every_lock(graph);
    collect_every_key(checker, graph, lock_place_at(graph, start->x, start->y), MG_FLAW_SECRET_KEY);
    return true;
}

bool mg_check_locks(mg_checker *checker) {
    int32_t promised = checker->settings->locks_count;
    lock_graph graph = {.ground = &checker->survey.walkable};
    graph.locks = mg_arena_take(&checker->scratch, MOST_CHECKED_LOCKS, sizeof(checked_lock));
    if (!graph.locks)
        return false;
    if (!list_locks_of_doors(&graph, checker->floor)) {
        mg_report_flaw(checker, MG_FLAW_LOCKS_GALORE, MG_NO_TILE, MOST_CHECKED_LOCKS, promised);
        return true;
    }
    if (mg_checks_a_flow(checker)) { /* whose own checks play it through */
        pair_keys_with_locks(checker, &graph);
        return true;
    }
    if (graph.lock_count != promised)
        mg_report_flaw(checker, MG_FLAW_LOCK_COUNT, MG_NO_TILE, graph.lock_count, promised);
    const migung_marker *start = migung_floor_start(checker->floor);
    if (!pair_keys_with_locks(checker, &graph) || graph.lock_count == 0 || !start ||
        !mg_layer_has(&checker->survey.walkable, start->x, start->y))
        return true;
    if (!draw_lock_graph(checker, &graph))
        return false;
    int32_t start_place = lock_place_at(&graph, start->x, start->y);
    try_each_lock_alone(checker, &graph, start_place);
    if (!play_locks_through(checker, &graph, start_place) || checker->survey.secret_doors == 0)
        return true;
    return play_without_secrets(checker, &graph, start);
}
