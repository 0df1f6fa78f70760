#include "generate/content/limits.h"

#include "generate/common/canvas.h"
#include "generate/content/steps.h"

static int32_t index_of_tile(const mg_marker_limits *limits, mg_point at) {
    return at.y * limits->content->floor->width + at.x;
}

static mg_point tile_beside(mg_point at, int32_t direction) {
    return (mg_point){at.x + mg_step_x(direction), at.y + mg_step_y(direction)};
}

static bool can_stand_on(const mg_marker_limits *limits, mg_point at) {
    uint8_t tile = *mg_tile(limits->content->floor, at.x, at.y);
    return (tile == MG_TILE_MARKED || migung_tile_is_walkable(tile)) &&
           !limits->is_solid[index_of_tile(limits, at)];
}

static int32_t count_open_sides(const mg_marker_limits *limits, mg_point at) {
    int32_t open = 0;
    for (int32_t direction = 0; direction < 4; direction++)
        open += can_stand_on(limits, tile_beside(at, direction));
    return open;
}

/* Whether each solid tile beside this one has another side to be reached from. */
static bool leaves_solids_in_reach(const mg_marker_limits *limits, mg_point at) {
    for (int32_t direction = 0; direction < 4; direction++) {
        mg_point other = tile_beside(at, direction);
        if (limits->is_solid[index_of_tile(limits, other)] && count_open_sides(limits, other) < 2)
            return false;
    }
    return count_open_sides(limits, at) > 0;
}

/* Whether a tile's open sides are joined to each other round its corners. */
static bool can_be_stepped_round(const mg_marker_limits *limits, mg_point at) {
    int32_t joins = 0;
    for (int32_t direction = 0; direction < 4; direction++) {
        int32_t next = (direction + 1) % 4;
        mg_point side = tile_beside(at, direction);
        joins += can_stand_on(limits, side) && can_stand_on(limits, tile_beside(side, next)) &&
                 can_stand_on(limits, tile_beside(at, next));
    }
    return count_open_sides(limits, at) - joins <= 1;
}

bool mg_try_to_block(const mg_marker_limits *limits, mg_point at) {
    bool *is_solid = &limits->is_solid[index_of_tile(limits, at)];
    *is_solid = leaves_solids_in_reach(limits, at) && can_be_stepped_round(limits, at);
    return *is_solid;
}

/* ---- Drawn markers -------------------------------------------------------------------------- */

/* Scratch for floods within one room and its doorways. */
typedef struct room_flood {
    mg_point *queue;
    bool *is_reached;
} room_flood;

/* Whether a tile's open sides are joined by any way within its room. */
static bool can_be_walked_round(const mg_marker_limits *limits, room_flood *flood, mg_rect bounds,
                                mg_point at) {
    memset(flood->is_reached, 0, (size_t)bounds.w * (size_t)bounds.h);
    int32_t count = 0;
    int32_t sides = 0;
    flood->queue[count++] = at;
    flood->is_reached[(at.y - bounds.y) * bounds.w + at.x - bounds.x] = true;
    for (int32_t nth = 0; nth < count; nth++) {
        for (int32_t direction = 0; direction < 4 && (nth > 0 || count == 1); direction++) {
            mg_point next = tile_beside(flood->queue[nth], direction);
            if (!mg_rect_has(bounds, next) || !can_stand_on(limits, next))
                continue;
            bool *is_reached =
                &flood->is_reached[(next.y - bounds.y) * bounds.w + next.x - bounds.x];
            if (*is_reached)
                continue;
            *is_reached = true;
            flood->queue[count++] = next;
            sides += mg_manhattan(next, at) == 1;
        }
    }
    return sides == count_open_sides(limits, at);
}

static bool keeps_limits(const mg_marker_limits *limits, room_flood *flood, const mg_spawn *rule,
                         const migung_marker *marker) {
    mg_point at = {marker->x, marker->y};
    if (!mg_is_far_enough(limits, rule, at))
        return false;
    if (!rule->solid || mg_try_to_block(limits, at))
        return true;
    /* The long way round might lead through a secret door. */
    if (mg_drawing_of(limits->content->rooms, marker->room)->may_have_secrets)
        return false;
    mg_rect bounds =
        mg_rect_grown(MG_RECT_OF(&limits->content->floor->rooms.items[marker->room]), 1);
    bool *is_solid = &limits->is_solid[index_of_tile(limits, at)];
    *is_solid =
        leaves_solids_in_reach(limits, at) && can_be_walked_round(limits, flood, bounds, at);
    return *is_solid;
}

/* The room whose drawn markers are left out, or MIGUNG_NONE. */
static int32_t quiet_room(const mg_content *content) {
    const mg_prefab *prefab = mg_prefab_of(content->rooms, content->ends.start_room);
    bool is_quiet =
        mg_follows(content->settings, MG_START_IS_QUIET) && prefab && !mg_places_start(prefab);
    return is_quiet ? content->ends.start_room : MIGUNG_NONE;
}

static bool begin_room_flood(const mg_content *content, room_flood *flood) {
    int32_t largest = 0;
    for (int32_t room = 0; room < content->floor->rooms.count; room++) {
        const mg_drawing *drawing = mg_drawing_of(content->rooms, room);
        largest = drawing ? mg_max(largest, drawing->w * drawing->h) : largest;
    }
    flood->queue = mg_take(content->attempt, largest, sizeof *flood->queue);
    flood->is_reached = mg_take(content->attempt, largest, sizeof *flood->is_reached);
    return flood->queue && flood->is_reached;
}

/* `rules` is by name, and NULL for a kind with no limit. */
static bool sift_drawn_markers(mg_content *content, const mg_marker_limits *limits,
                               const mg_spawn *const *rules) {
    migung_floor *floor = content->floor;
    room_flood flood = {0};
    if (limits->is_solid && !begin_room_flood(content, &flood))
        return false;
    int32_t quiet = quiet_room(content);
    int32_t kept = 0;
    for (int32_t i = 0; i < floor->markers.count; i++) {
        migung_marker marker = floor->markers.items[i];
        const mg_spawn *rule = rules[marker.kind];
        if (i >= content->drawn_markers ||
            (marker.room != quiet && (!rule || keeps_limits(limits, &flood, rule, &marker))))
            floor->markers.items[kept++] = marker;
        else
            *mg_tile(floor, marker.x, marker.y) = MIGUNG_TILE_FLOOR;
    }
    content->drawn_markers -= floor->markers.count - kept;
    floor->markers.count = kept;
    return true;
}

/* Takes what a rule's limits need, unless an earlier rule has. */
static bool prepare_for_rule(mg_marker_limits *limits, const mg_spawn *rule) {
    const mg_content *content = limits->content;
    if (rule->min_distance > 0 && !limits->steps)
        limits->steps = mg_steps_from_start(content);
    if (rule->solid && !limits->is_solid)
        limits->is_solid = mg_take_zeroed(
            content->attempt, content->floor->width * content->floor->height, sizeof(bool));
    return (rule->min_distance == 0 || limits->steps) && (!rule->solid || limits->is_solid);
}

bool mg_set_marker_limits(mg_content *content, mg_marker_limits *limits) {
    const mg_request *request = content->attempt->request;
    const migung_dungeon *dungeon = content->attempt->dungeon;
    *limits = (mg_marker_limits){.content = content};
    const mg_spawn **rules = (const mg_spawn **)mg_take_zeroed(
        content->attempt, migung_name_count(dungeon), sizeof(mg_spawn *));
    if (!rules)
        return false;
    for (int32_t i = 0; i < mg_spawn_count(request->recipe); i++) {
        const mg_spawn *rule = mg_spawn_at(request->recipe, i);
        if ((!rule->solid && rule->min_distance == 0) ||
            !mg_floor_set_has(&rule->floors, request->index))
            continue;
        if (!prepare_for_rule(limits, rule))
            return false;
        int32_t kind = migung_name_find(dungeon, rule->kind);
        if (kind != MIGUNG_NONE)
            rules[kind] = rule;
    }
    bool may_sift = limits->steps || limits->is_solid || quiet_room(content) != MIGUNG_NONE;
    return !may_sift || sift_drawn_markers(content, limits, rules);
}
