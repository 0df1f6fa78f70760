/* Markers, the stairs that join one floor to the next, and where the first floor is entered. */
#include "dungeon/traits.h"
#include "inspect/checker.h"

#include <string.h>

static bool marker_names_its_room(const mg_checker *checker, const migung_marker *marker) {
    if (marker->room == MIGUNG_NONE)
        return !mg_layer_has(&checker->survey.room_floor, marker->x, marker->y);
    const migung_room *room = migung_room_at(checker->floor, marker->room);
    return room && mg_rect_has(MG_RECT_OF(room), MG_TILE_OF(marker));
}

bool mg_check_markers(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    mg_layer marked;
    if (!mg_layer_init(&marked, &checker->scratch, floor->width, floor->height))
        return false;
    int32_t starts = 0;
    int32_t exits = 0;
    for (int32_t i = 0; i < floor->markers.count; i++) {
        const migung_marker *marker = &floor->markers.items[i];
        mg_point tile = MG_TILE_OF(marker);
        starts += marker->kind == MIGUNG_NAME_START;
        exits += marker->kind == MIGUNG_NAME_EXIT;
        if (!mg_layer_has(&checker->survey.walkable, tile.x, tile.y))
            mg_report_flaw(checker, MG_FLAW_MARKER_BLOCKED, tile, i);
        else if (mg_tile_has(migung_tile_at(floor, tile.x, tile.y), MG_TRAIT_DOORWAY))
            mg_report_flaw(checker, MG_FLAW_MARKER_IN_DOORWAY, tile, i);
        else if (!marker_names_its_room(checker, marker))
            mg_report_flaw(checker, MG_FLAW_MARKER_ROOM, tile, i);
        if (mg_layer_has(&marked, tile.x, tile.y))
            mg_report_flaw(checker, MG_FLAW_MARKERS_OVERLAP, tile, i);
        mg_layer_add(&marked, (mg_rect){tile.x, tile.y, 1, 1});
    }
    if (starts != 1)
        mg_report_flaw(checker, MG_FLAW_START_COUNT, MG_NO_TILE, starts);
    if (exits != 1)
        mg_report_flaw(checker, MG_FLAW_EXIT_COUNT, MG_NO_TILE, exits);
    return true;
}

/* Stairs may lie only under their marker, which may be NULL, and must where they are `needed`. */
static void check_flight_of_stairs(mg_checker *checker, uint8_t stairs, const migung_marker *marker,
                                   bool needed) {
    const migung_floor *floor = checker->floor;
    if (marker && needed && migung_tile_at(floor, marker->x, marker->y) != stairs)
        mg_report_flaw(checker, MG_FLAW_NO_STAIRS, MG_TILE_OF(marker), stairs);
    size_t area = (size_t)floor->width * (size_t)floor->height;
    const uint8_t *found = memchr(floor->tiles, stairs, area);
    while (found) {
        int32_t index = (int32_t)(found - floor->tiles);
        mg_point tile = {index % floor->width, index / floor->width};
        if (!marker || marker->x != tile.x || marker->y != tile.y)
            mg_report_flaw(checker, MG_FLAW_STRAY_STAIRS, tile);
        found = memchr(found + 1, stairs, area - (size_t)index - 1);
    }
}

bool mg_check_stairs(mg_checker *checker) {
    int32_t index = checker->floor_index;
    const migung_marker *start = migung_floor_start(checker->floor);
    check_flight_of_stairs(checker, MIGUNG_TILE_STAIRS_UP, start, checker->floor_number > 1);
    check_flight_of_stairs(checker, MIGUNG_TILE_STAIRS_DOWN, migung_floor_exit(checker->floor),
                           index < checker->dungeon->floors.count - 1 ||
                               checker->settings->floors_continues);
    if (index == 0 || !start)
        return true;
    const migung_marker *above = migung_floor_exit(migung_floor_at(checker->dungeon, index - 1));
    if (above && (above->x != start->x || above->y != start->y))
        mg_report_flaw(checker, MG_FLAW_STAIRS_APART, MG_TILE_OF(start), above->x, above->y);
    return true;
}

static bool node_is_on_edge(const migung_floor *floor, const migung_node *node, int32_t edge) {
    mg_rect map = {0, 0, floor->width, floor->height};
    return !mg_rect_holds(map, mg_rect_moved(MG_RECT_OF(node), edge, 1));
}

bool mg_check_entry(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    const migung_marker *start = migung_floor_start(floor);
    if (checker->floor_index != 0 || !start)
        return true;
    mg_point entry = checker->settings->floors_entry;
    if (entry.x != MIGUNG_NONE && (start->x != entry.x || start->y != entry.y))
        mg_report_flaw(checker, MG_FLAW_ENTRY, MG_TILE_OF(start), entry.x, entry.y);

    /* Stairs from a floor above come down where they will. */
    bool follows_stairs = entry.x != MIGUNG_NONE && checker->floor_number > 1;
    int32_t edge = checker->settings->rooms_start_edge;
    const migung_room *room = mg_room_of_marker(floor, start);
    const migung_node *leaf = room ? migung_node_at(floor, room->leaf) : NULL;
    if (edge != 0 && !follows_stairs && leaf && !node_is_on_edge(floor, leaf, edge - 1))
        mg_report_flaw(checker, MG_FLAW_START_EDGE, MG_TILE_OF(start));
    return true;
}
