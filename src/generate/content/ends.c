/* The start and the exit: the two ends of about the longest walk on the floor, unless the stairs
 * or a prefab's role have already settled one of them. */
#include "generate/common/canvas.h"
#include "generate/content/markers.h"
#include "generate/content/stages.h"
#include "generate/content/steps.h"

enum {
    COST_BY_A_WALL = 1 << 16,
    COST_BY_A_DOORWAY = 1 << 17,
    FAR_ENOUGH = 600 /* thousandths of the longest walk from the start */
};

/* The best tile for an end, near `aim`. Only a tiny room has to use one by a doorway. */
static bool find_end_tile(const mg_content *content, int32_t index, mg_point aim, mg_point *found) {
    const migung_floor *floor = content->floor;
    const migung_room *room = &floor->rooms.items[index];
    *found = aim;
    if (mg_is_free_floor(floor, aim) && mg_is_open_floor(floor, aim))
        return true;
    int32_t least = INT32_MAX;
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++) {
            mg_point at = {x, y};
            int32_t cost = mg_manhattan(at, aim);
            if (cost >= least || *mg_tile(floor, x, y) != MIGUNG_TILE_FLOOR)
                continue;
            cost += mg_is_open_floor(floor, at) ? 0 : COST_BY_A_WALL;
            cost += mg_is_free_floor(floor, at) ? 0 : COST_BY_A_DOORWAY;
            if (cost < least) {
                least = cost;
                *found = at;
            }
        }
    }
    return least < INT32_MAX;
}

static mg_point centre_of_room(const mg_content *content, int32_t room) {
    return mg_rect_centre(MG_RECT_OF(&content->floor->rooms.items[room]));
}

static bool can_hold_an_end(const mg_content *content, int32_t index, bool is_last_choice) {
    const migung_room *room = &content->floor->rooms.items[index];
    const mg_zones *zones = &content->graph->zones;
    if (zones->of_room && (zones->of_room[index] != MG_ZONE_OPEN || index == zones->boss_room))
        return false;
    if (!mg_drawing_of(content->rooms, index))
        return true;
    if (mg_is_fixed_room(content->rooms, index) && !is_last_choice)
        return false;
    /* A required prefab would lose its markers to the start. */
    if (mg_follows(content->settings, MG_ROOMS_KEEP_ROLES) &&
        (room->role != MIGUNG_NAME_PLAIN ||
         (content->rooms->shapes[index].is_required && !is_last_choice)))
        return false;
    if (room->role == MIGUNG_NAME_TREASURE || (room->role != MIGUNG_NAME_PLAIN && !is_last_choice))
        return false;
    mg_point tile;
    return find_end_tile(content, index, centre_of_room(content, index), &tile) &&
           mg_is_free_floor(content->floor, tile);
}

static bool is_further(mg_visit a, mg_visit b) {
    return a.steps > b.steps || (a.steps == b.steps && a.hops > b.hops);
}

/* Goes backwards, since that meets far rooms early, and they rule the rest out. */
static int32_t furthest_host_of(const mg_content *content, const mg_walk *walk, int32_t except,
                                bool is_last_choice) {
    int32_t furthest = MIGUNG_NONE;
    mg_visit best = {.steps = -1};
    for (int32_t nth = content->floor->rooms.count - 1; nth >= 0; nth--) {
        int32_t room = walk->order[nth];
        if (is_further(walk->visits[room], best) && room != except &&
            can_hold_an_end(content, room, is_last_choice)) {
            furthest = room;
            best = walk->visits[room];
        }
    }
    return furthest;
}

/* The other end's room serves for both when no other can. */
static int32_t furthest_host(const mg_content *content, const mg_walk *walk, int32_t other_end) {
    int32_t room = furthest_host_of(content, walk, other_end, false);
    if (room == MIGUNG_NONE)
        room = furthest_host_of(content, walk, other_end, true);
    return room == MIGUNG_NONE ? other_end : room;
}

static bool choose_start_room(const mg_content *content, mg_ends *ends) {
    mg_random random = mg_stream_of(content->attempt, MG_STREAM_ENDS);
    int32_t anywhere = mg_random_between(&random, 0, content->floor->rooms.count);
    int32_t origin = ends->exit_room == MIGUNG_NONE ? anywhere : ends->exit_room;
    mg_walk walk;
    if (!mg_walk_by_hops(content->attempt, content->graph, origin, &walk))
        return false;
    ends->start_room = furthest_host(content, &walk, ends->exit_room);
    return true;
}

/* In a tree there is one way to each room, so the walk by hops is also the walk by steps. Nor is
 * that needed where the route is found on the tiles. */
static bool walk_from_start(mg_content *content) {
    mg_ends *ends = &content->ends;
    const mg_graph *graph = content->graph;
    if (!mg_walk_by_hops(content->attempt, graph, ends->start_room, &ends->walk))
        return false;
    for (int32_t room = 0; room < content->floor->rooms.count; room++)
        content->floor->rooms.items[room].depth = ends->walk.visits[room].hops;
    return graph->loops == 0 || mg_follows(content->settings, MG_ROUTE_IS_SHORTEST) ||
           mg_walk_by_steps(content->attempt, graph, ends->start_room, &ends->walk);
}

static bool exit_is_far_enough(const mg_content *content) {
    const mg_visit *visits = content->ends.walk.visits;
    int32_t longest = 0;
    for (int32_t room = 0; room < content->floor->rooms.count; room++)
        longest = mg_max(longest, visits[room].steps);
    return (int64_t)visits[content->ends.exit_room].steps * MG_ONE >= (int64_t)longest * FAR_ENOUGH;
}

static bool has_prefabs(const mg_content *content) {
    return mg_prefab_count(content->attempt->request->recipe) > 0;
}

static migung_status refuse_ends(const mg_content *content) {
    if (has_prefabs(content))
        return mg_fail(content->attempt->error, MIGUNG_NO_FIT, "rooms.count",
                       "of the floor's %d rooms, too few have free floor and a role that lets them "
                       "hold the start and the exit; raise rooms.count, or lower "
                       "rooms.prefab_share or a prefab's min",
                       content->floor->rooms.count);
    return mg_fail(content->attempt->error, MIGUNG_NO_FIT, "rooms.min_size",
                   "the only room is 1 x 1, too small for both the start and the exit; "
                   "raise rooms.min_size, or enlarge the map");
}

static mg_point corner_away_from(const migung_room *room, mg_point point) {
    mg_point centre = mg_rect_centre(MG_RECT_OF(room));
    return (mg_point){point.x < centre.x ? room->x + room->w - 1 : room->x,
                      point.y < centre.y ? room->y + room->h - 1 : room->y};
}

/* The tile that the layout or a drawing has settled for an end, or else the best one near `aim`. */
static bool place_end(const mg_content *content, int32_t room, mg_stairs settled, mg_point aim,
                      mg_point *found) {
    const mg_drawing *drawing = mg_drawing_of(content->rooms, room);
    *found = settled.at;
    if (drawing && mg_is_set(mg_drawn_end(drawing, settled.is_exit)))
        *found = mg_placed_cell(drawing, &content->floor->rooms.items[room],
                                mg_drawn_end(drawing, settled.is_exit));
    if (!mg_is_set(*found))
        return find_end_tile(content, room, aim, found);
    return *mg_tile(content->floor, found->x, found->y) == MIGUNG_TILE_FLOOR &&
           (!mg_is_set(settled.at) || mg_manhattan(settled.at, *found) == 0);
}

/* Each stands in the middle of its room, or in opposite corners of a room that they share. */
static migung_status mark_ends(mg_content *content) {
    const mg_layout *layout = content->rooms->layout;
    int32_t start_room = content->ends.start_room;
    int32_t exit_room = content->ends.exit_room;
    const migung_room *first = &content->floor->rooms.items[start_room];
    bool share = start_room == exit_room;
    mg_point start;
    mg_point aim = share ? (mg_point){first->x, first->y} : centre_of_room(content, start_room);
    if (!place_end(content, start_room, layout->start, aim, &start))
        return refuse_ends(content);
    if (!mg_add_marker(content, MIGUNG_NAME_START, start_room, start))
        return MIGUNG_NO_MEMORY;

    mg_point exit;
    aim = share ? corner_away_from(first, start) : centre_of_room(content, exit_room);
    if (!place_end(content, exit_room, layout->exit, aim, &exit))
        return refuse_ends(content);
    return mg_add_marker(content, MIGUNG_NAME_EXIT, exit_room, exit) ? MIGUNG_OK : MIGUNG_NO_MEMORY;
}

static void give_end_roles(mg_content *content) {
    migung_room *start = &content->floor->rooms.items[content->ends.start_room];
    migung_room *exit = &content->floor->rooms.items[content->ends.exit_room];
    if (mg_follows(content->settings, MG_ROOMS_KEEP_ROLES)) {
        start->role = start->role == MIGUNG_NAME_PLAIN ? MIGUNG_NAME_START : start->role;
        exit->role = exit->role == MIGUNG_NAME_PLAIN ? MIGUNG_NAME_EXIT : exit->role;
        return;
    }
    if (exit->role != MIGUNG_NAME_BOSS)
        exit->role = MIGUNG_NAME_EXIT;
    start->role = MIGUNG_NAME_START;
}

/* False without memory. */
static bool mark_route(mg_content *content) {
    bool is_on_tiles =
        mg_follows(content->settings, MG_ROUTE_IS_SHORTEST) || content->rooms->layout->plan;
    if (is_on_tiles && content->graph->loops > 0)
        return mg_mark_shortest_route(content);
    const mg_visit *visits = content->ends.walk.visits;
    for (int32_t room = content->ends.exit_room; room != MIGUNG_NONE; room = visits[room].from)
        content->floor->rooms.items[room].on_route = 1;
    return true;
}

migung_status mg_place_ends(mg_content *content) {
    mg_ends *ends = &content->ends;
    *ends =
        (mg_ends){.start_room = content->rooms->start_room, .exit_room = content->rooms->exit_room};
    if (content->graph->zones.of_room)
        ends->exit_room = content->graph->zones.exit_room;
    if (content->floor->rooms.count == 1 && mg_follows(content->settings, MG_ROOMS_KEEP_ROLES))
        ends->start_room = ends->exit_room = 0;
    if (ends->start_room == MIGUNG_NONE && !choose_start_room(content, ends))
        return MIGUNG_NO_MEMORY;
    if (ends->start_room == MIGUNG_NONE)
        return refuse_ends(content);
    if (!walk_from_start(content))
        return MIGUNG_NO_MEMORY;
    if (ends->exit_room == MIGUNG_NONE)
        ends->exit_room = furthest_host(content, &ends->walk, ends->start_room);
    if (content->attempt->is_strict && has_prefabs(content) && !content->rooms->layout->plan &&
        !exit_is_far_enough(content))
        return MIGUNG_NO_FIT;
    if (ends->start_room == ends->exit_room && content->floor->rooms.count > 1 &&
        mg_follows(content->settings, MG_ROOMS_KEEP_ROLES))
        return refuse_ends(content);
    give_end_roles(content);
    migung_status status = mark_ends(content);
    return status == MIGUNG_OK && !mark_route(content) ? MIGUNG_NO_MEMORY : status;
}
