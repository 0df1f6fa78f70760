#include "inspect/flow/ways.h"

#include "inspect/doorways.h"

static uint64_t set_of_lock(int32_t lock) {
    return lock == MIGUNG_NONE ? 0 : UINT64_C(1) << lock;
}

static void add_way(mg_ways *ways, const migung_door *out, const migung_door *in) {
    const migung_door_traits *near = migung_door_traits_of(out->kind);
    const migung_door_traits *far = migung_door_traits_of(in->kind);
    mg_way *way = &ways->items[ways->count++];
    *way = (mg_way){
        .out = out,
        .in = in,
        .next = ways->first_of_room[out->room],
        .locks = set_of_lock(out->lock) | set_of_lock(in->lock),
        .is_secret = near->hidden || far->hidden,
        .is_one_way = near->one_way || far->one_way,
        .is_barred = near->one_way,
    };
    ways->first_of_room[out->room] = way;
}

/* A lock or a drop belongs to the door's own room. A secret is one from both sides, though a room
 * between ends no link. */
static const migung_door *far_side_of_door(const mg_ways *ways, const migung_door *door) {
    const migung_floor *floor = ways->floor;
    bool hides_an_end = migung_door_traits_of(door->kind)->hidden &&
                        floor->rooms.items[door->other_room].flow != MIGUNG_NONE;
    migung_door *far = &ways->doors[floor->doors.count + mg_door_of_end(ways, door)];
    *far = *door;
    far->room = door->other_room;
    far->kind = hides_an_end ? door->kind : MIGUNG_DOOR_ARCH;
    far->lock = MIGUNG_NONE;
    return far;
}

/* `inner_doors` gets those that are inside a room. */
static bool pair_doors_of_passages(mg_checker *checker, mg_ways *ways, mg_layer *inner_doors) {
    const migung_floor *floor = checker->floor;
    mg_doorway_graph graph;
    if (!mg_draw_doorway_graph(&graph, floor, &checker->survey, &checker->scratch))
        return false;
    const migung_door **first_doors = (const migung_door **)mg_arena_take_zeroed(
        &checker->scratch, (size_t)graph.passages.count, sizeof(const migung_door *));
    for (int32_t i = 0; first_doors && i < floor->doors.count; i++) {
        ways->doors[i] = floor->doors.items[i];
        const migung_door *door = &ways->doors[i];
        int32_t passage = mg_pieces_at(&graph.passages, door->x, door->y);
        if (passage == MIGUNG_NONE || !mg_door_leaves_its_room(floor, &checker->survey, door)) {
            mg_layer_add(inner_doors, MG_RECT_OF(door));
            bool is_drawn_secret =
                door->kind == MIGUNG_DOOR_SECRET && mg_door_is_from_legend(checker, door);
            if (!mg_door_is_ordinary(door) && !is_drawn_secret)
                mg_report_flaw(checker, MG_FLAW_FLOW_STRAY_DOOR, MG_TILE_OF(door), i);
            continue;
        }
        int32_t ends = graph.vertices[floor->rooms.count + passage].degree;
        const migung_door *first = first_doors[passage];
        if (ends == 2 && door->other_room != MIGUNG_NONE)
            first = far_side_of_door(ways, door);
        if (ends != 2 && !first) {
            mg_report_flaw(checker, MG_FLAW_FLOW_PASSAGE_ENDS, MG_TILE_OF(door), ends);
            ways->is_whole = false;
        } else if (ends == 2 && first) {
            add_way(ways, first, door);
            add_way(ways, door, first);
        }
        first_doors[passage] = door;
    }
    return first_doors != NULL;
}

/* A room is one place only if its own floor leads from each of its doors to the others. */
static bool find_divided_rooms(mg_checker *checker, mg_ways *ways, mg_layer *inner_doors) {
    for (int32_t word = 0; word < mg_layer_word_count(inner_doors); word++)
        inner_doors->words[word] |= checker->survey.room_floor.words[word];
    mg_pieces parts;
    if (!mg_pieces_find(&parts, inner_doors, MG_BY_SIDES, &checker->scratch))
        return false;
    int32_t rooms = checker->floor->rooms.count;
    if (parts.count != rooms) {
        mg_report_flaw(checker, MG_FLAW_FLOW_ROOM_DIVIDED, MG_NO_TILE, rooms, parts.count);
        ways->is_whole = false;
    }
    return true;
}

static void note_keys_and_ends(mg_ways *ways) {
    const migung_floor *floor = ways->floor;
    for (int32_t i = 0; i < floor->markers.count; i++) {
        const migung_marker *marker = &floor->markers.items[i];
        if (marker->kind == MIGUNG_NAME_KEY && marker->room != MIGUNG_NONE)
            ways->keys_of_room[marker->room] |= set_of_lock(marker->lock);
    }
    for (int32_t i = 0; i < floor->locks.count; i++) {
        if (floor->locks.items[i].name == MIGUNG_NONE)
            ways->small_locks |= set_of_lock(i);
    }
    const migung_marker *start = migung_floor_start(floor);
    const migung_marker *way_out = migung_floor_exit(floor);
    ways->start = start ? start->room : MIGUNG_NONE;
    ways->exit = way_out ? way_out->room : MIGUNG_NONE;
}

bool mg_find_ways(mg_checker *checker, mg_ways *ways) {
    const migung_floor *floor = checker->floor;
    mg_arena *arena = &checker->scratch;
    size_t rooms = (size_t)floor->rooms.count;
    *ways = (mg_ways){.floor = floor, .is_whole = true};
    ways->doors = mg_arena_take(arena, 2 * (size_t)floor->doors.count, sizeof *ways->doors);
    ways->items = mg_arena_take(arena, 2 * (size_t)floor->doors.count, sizeof *ways->items);
    ways->first_of_room =
        (const mg_way **)mg_arena_take_zeroed(arena, rooms, sizeof(const mg_way *));
    ways->keys_of_room = mg_arena_take_zeroed(arena, rooms, sizeof *ways->keys_of_room);
    mg_layer inner_doors;
    if (!ways->doors || !ways->items || !ways->first_of_room || !ways->keys_of_room ||
        !mg_layer_init(&inner_doors, arena, floor->width, floor->height))
        return false;
    note_keys_and_ends(ways);
    return pair_doors_of_passages(checker, ways, &inner_doors) &&
           find_divided_rooms(checker, ways, &inner_doors);
}
