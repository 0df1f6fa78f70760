/* What edition 2 promises of the rooms' roles, and of the route. */
#include "inspect/checker.h"
#include "inspect/doorways.h"
#include "inspect/steps.h"

#include <string.h>

static void check_role_of_room(mg_checker *checker, const mg_doorway_graph *graph, int32_t index) {
    const migung_room *room = &checker->floor->rooms.items[index];
    const mg_prefab *prefab = mg_checked_prefab(checker, room);
    if (prefab && prefab->role && prefab->fixed_role != MIGUNG_NAME_PLAIN) {
        if (strcmp(migung_name_at(checker->dungeon, room->role), prefab->role) != 0)
            mg_report_flaw(checker, MG_FLAW_ROLE_LOST, MG_TILE_OF(room), index, prefab->name);
        return;
    }
    if (room->role != MIGUNG_NAME_TREASURE || mg_checks_a_flow(checker))
        return;
    int32_t ways_in = graph->vertices[index].degree;
    if (ways_in != 1)
        mg_report_flaw(checker, MG_FLAW_TREASURE_WAYS, MG_TILE_OF(room), index, ways_in);
    if (room->on_route)
        mg_report_flaw(checker, MG_FLAW_TREASURE_ON_ROUTE, MG_TILE_OF(room), index);
}

bool mg_check_roles(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    mg_doorway_graph graph;
    int32_t boss = MIGUNG_NONE;
    if (!mg_draw_doorway_graph(&graph, floor, &checker->survey, &checker->scratch) ||
        !mg_find_skipped_boss(&graph, &checker->scratch, &boss))
        return false;
    if (boss != MIGUNG_NONE && !mg_checks_a_flow(checker))
        mg_report_flaw(checker, MG_FLAW_BOSS_SKIPPED, MG_TILE_OF(&floor->rooms.items[boss]), boss);
    const migung_marker *start = migung_floor_start(floor);
    const migung_room *start_room = mg_room_of_marker(floor, start);
    if (start_room && floor->rooms.count > 1 &&
        start_room == mg_room_of_marker(floor, migung_floor_exit(floor)))
        mg_report_flaw(checker, MG_FLAW_ENDS_TOGETHER, MG_TILE_OF(start), start->room);
    for (int32_t i = 0; i < floor->rooms.count; i++)
        check_role_of_room(checker, &graph, i);
    return true;
}

/* The shortest walks from the start that keep out of the rooms off the route. */
typedef struct route_walks {
    const mg_survey *survey;
    mg_layer in_side_room;
    mg_layer in_inner_door;
    mg_layer no_entry[4]; /* one-way doors, by the direction that they bar */
    mg_steps steps;
    int32_t *rooms_entered; /* by tile: the most of any such walk, or 0 if none leads there */
} route_walks;

static bool outline_route_walks(route_walks *walks, const migung_floor *floor, mg_arena *arena) {
    if (!mg_layer_init(&walks->in_side_room, arena, floor->width, floor->height) ||
        !mg_layer_init(&walks->in_inner_door, arena, floor->width, floor->height))
        return false;
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        if (!floor->rooms.items[i].on_route)
            mg_layer_add(&walks->in_side_room, MG_RECT_OF(&floor->rooms.items[i]));
    }
    for (int32_t way = 0; way < 4; way++) {
        if (!mg_layer_init(&walks->no_entry[way], arena, floor->width, floor->height))
            return false;
    }
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        if (!mg_door_leaves_its_room(floor, walks->survey, door))
            mg_layer_add(&walks->in_inner_door, MG_RECT_OF(door));
        else if (migung_door_traits_of(door->kind)->one_way)
            mg_layer_add(&walks->no_entry[door->facing], MG_RECT_OF(door));
    }
    return true;
}

/* The tiles that are nearer to the start must be known. */
static int32_t most_rooms_entered(const route_walks *walks, int32_t tile) {
    const mg_survey *survey = walks->survey;
    int32_t width = survey->walkable.width;
    mg_point at = {tile % width, tile / width};
    bool is_in_room = mg_layer_has(&survey->room_floor, at.x, at.y);
    if (is_in_room && mg_layer_has(&walks->in_side_room, at.x, at.y))
        return 0;
    int32_t steps = walks->steps.to_tile[tile];
    int32_t most = steps == 0;
    for (int32_t way = 0; way < 4 && steps > 0; way++) {
        mg_point from = {at.x + mg_step_x(way), at.y + mg_step_y(way)};
        int32_t before = from.y * width + from.x;
        if (!mg_layer_has(&survey->walkable, from.x, from.y) ||
            mg_layer_has(&walks->no_entry[mg_opposite(way)], at.x, at.y) ||
            walks->steps.to_tile[before] != steps - 1 || walks->rooms_entered[before] == 0)
            continue;
        bool enters = is_in_room && mg_layer_has(&survey->passage, from.x, from.y) &&
                      !mg_layer_has(&walks->in_inner_door, from.x, from.y);
        most = mg_max(most, walks->rooms_entered[before] + enters);
    }
    return most;
}

bool mg_check_route(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    const migung_marker *start = migung_floor_start(floor);
    const migung_marker *way_out = migung_floor_exit(floor);
    if (!start || !way_out)
        return true;
    mg_arena *arena = &checker->scratch;
    route_walks walks = {.survey = &checker->survey};
    const mg_layer *ground =
        mg_checks_a_flow(checker) ? &checker->survey.in_plain_sight : &checker->survey.walkable;
    walks.rooms_entered =
        mg_arena_take(arena, (size_t)floor->width * (size_t)floor->height, sizeof(int32_t));
    if (!walks.rooms_entered || !outline_route_walks(&walks, floor, arena) ||
        !mg_count_steps(&walks.steps, ground, walks.no_entry, MG_TILE_OF(start), arena))
        return false;
    int32_t goal = way_out->y * floor->width + way_out->x;
    if (walks.steps.to_tile[goal] == MIGUNG_NONE)
        return true;
    for (int32_t nth = 0; nth < walks.steps.reached; nth++) {
        int32_t tile = walks.steps.order[nth];
        walks.rooms_entered[tile] = most_rooms_entered(&walks, tile);
    }
    int32_t listed = 0;
    for (int32_t i = 0; i < floor->rooms.count; i++)
        listed += floor->rooms.items[i].on_route;
    if (walks.rooms_entered[goal] < mg_max(listed, 1))
        mg_report_flaw(checker, MG_FLAW_ROUTE, MG_NO_TILE, walks.steps.to_tile[goal]);
    return true;
}
