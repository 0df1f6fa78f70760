#include "generate/digging/digging.h"

#include "generate/common/canvas.h"
#include "generate/digging/digger.h"

static bool reserve_rings(mg_digger *digger) {
    int32_t rooms = digger->floor->rooms.count;
    int32_t corridors = rooms + mg_loops_wanted(digger);
    digger->first_door = mg_take(digger->attempt, rooms, sizeof(int32_t));
    return digger->first_door &&
           MG_RESERVE(digger->allocator, &digger->floor->doors, 2 * corridors) &&
           MG_RESERVE(digger->allocator, &digger->rings, 2 * corridors) &&
           MG_RESERVE(digger->allocator, &digger->segments, corridors + corridors / 3 + 8);
}

static bool add_inner_doors(mg_digger *digger, int32_t index, const mg_drawing *drawing) {
    migung_floor *floor = digger->floor;
    const migung_room *room = &floor->rooms.items[index];
    if (!MG_RESERVE(digger->allocator, &floor->doors, drawing->door_count))
        return false;
    for (int32_t i = 0; i < drawing->door_count; i++) {
        mg_rect at = mg_placed_rect(drawing, room, drawing->doors[i].rect);
        int32_t facing = mg_turned_facing(mg_orientation_of(room), drawing->doors[i].facing);
        if (digger->settings->corridors_clearance && !mg_door_is_whole(floor, at, facing)) {
            mg_paint(floor, at, MIGUNG_TILE_FLOOR);
            continue;
        }
        floor->doors.items[floor->doors.count++] = (migung_door){
            .x = at.x,
            .y = at.y,
            .w = at.w,
            .h = at.h,
            .room = index,
            .kind = MIGUNG_DOOR_ARCH,
            .lock = MIGUNG_NONE,
            .passage = MIGUNG_NONE,
            .facing = mg_is_east_or_west(facing) ? MIGUNG_EAST : MIGUNG_SOUTH,
            .other_room = MIGUNG_NONE,
        };
    }
    return true;
}

static bool finish_drawings(mg_digger *digger) {
    if (!digger->rooms->shapes)
        return true;
    for (int32_t room = 0; room < digger->floor->rooms.count; room++) {
        const mg_drawing *drawing = mg_drawing_of(digger->rooms, room);
        if (drawing && !add_inner_doors(digger, room, drawing))
            return false;
    }
    return true;
}

static bool is_beside_passage_or_room(const migung_floor *floor, int32_t x, int32_t y) {
    for (int32_t i = 0; i < 9; i++) {
        if (migung_tile_is_walkable(migung_tile_at(floor, x + i % 3 - 1, y + i / 3 - 1)))
            return true;
    }
    return false;
}

/* Masonry fills what a prefab or a shape leaves of its place in a building. */
static void fill_round_drawings(const mg_digger *digger) {
    const mg_layout *layout = digger->rooms->layout;
    for (int32_t room = 0; room < layout->plot_count; room++) {
        mg_rect ground =
            mg_rect_grown(mg_ground_of(digger->attempt, layout, layout->plots[room].leaf), 1);
        for (int32_t y = ground.y; y < ground.y + ground.h && !mg_is_cave(digger->rooms, room);
             y++) {
            for (int32_t x = ground.x; x < ground.x + ground.w; x++)
                mg_wall_if_rock(mg_tile(digger->floor, x, y));
        }
    }
}

/* Replaces the tiles that only digging knows. */
static void finish_walls(const mg_digger *digger) {
    migung_floor *floor = digger->floor;
    if (digger->rooms->shapes && mg_is_building(digger->settings))
        fill_round_drawings(digger);
    if (digger->rooms->shapes)
        mg_replace_tiles(floor, MG_TILE_DRAWN_WALL, MIGUNG_TILE_WALL);
    for (int32_t y = 0; digger->rooms->layout->is_inside && y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++) {
            if (*mg_tile(floor, x, y) == MG_TILE_MASKED)
                *mg_tile(floor, x, y) =
                    is_beside_passage_or_room(floor, x, y) ? MIGUNG_TILE_WALL : MIGUNG_TILE_ROCK;
        }
    }
}

static void validate_graph(const mg_graph *graph) {
    const migung_floor *floor = graph->floor;
    int32_t joins = 0;
    for (int32_t passage = 0; passage < floor->passages.count; passage++) {
        MG_ASSERT(mg_doors_of_passage(floor, passage).count >= 2);
        joins += mg_doors_of_passage(floor, passage).count - 1;
    }
    MG_ASSERT(joins == floor->rooms.count - 1 + graph->loops);
    for (int32_t i = 0; i < floor->doors.count; i++)
        MG_ASSERT(mg_is_all(floor, MG_RECT_OF(&floor->doors.items[i]), MIGUNG_TILE_DOORWAY));
}

/* 0 for no limit. The edition's may have to give way, and then the limit only has lengths noted. */
static int32_t most_corridor_tiles(const mg_settings *settings, bool by_edition_too) {
    int32_t most = settings->corridors_max_length * settings->corridors_width;
    if (!mg_follows(settings, MG_PASSAGES_ARE_SHORT))
        return most;
    int32_t half_round =
        settings->corridors_width * (settings->map_width + settings->map_height) / 2;
    return mg_min(most > 0 ? most : INT32_MAX, by_edition_too ? half_round : INT32_MAX);
}

static migung_status dig_tree_and_loops(mg_digger *digger) {
    int32_t most_tiles = digger->most_tiles;
    digger->most_tiles =
        digger->attempt->is_last_resort ? most_corridor_tiles(digger->settings, false) : most_tiles;
    migung_status status = mg_dig_tree(digger);
    digger->most_tiles = most_tiles;
    /* A floor that needed too long a passage gives up its loops. */
    bool has_loops = mg_loops_wanted(digger) > 0 && digger->longest <= most_tiles;
    if (status == MIGUNG_OK && has_loops && mg_follows(digger->settings, MG_BOSS_GUARDS_EXIT))
        status = mg_set_zones_aside(digger);
    if (status == MIGUNG_OK && has_loops)
        status = mg_dig_loops(digger);
    return status;
}

static migung_status dig_and_finish(mg_digger *digger, mg_graph *graph) {
    if (!reserve_rings(digger))
        return MIGUNG_NO_MEMORY;
    digger->most_tiles = most_corridor_tiles(digger->settings, true);
    migung_status status =
        digger->rooms->layout->plan ? mg_dig_plan(digger) : dig_tree_and_loops(digger);
    if (status == MIGUNG_OK && digger->settings->corridors_clearance &&
        digger->settings->corridors_width > 1)
        status = mg_clear_ways(digger);
    if (status != MIGUNG_OK)
        return status;
    if (!finish_drawings(digger) || !mg_finish_graph(digger, graph))
        return MIGUNG_NO_MEMORY;
    if (digger->settings->corridors_winding > 0)
        mg_wind_passages(digger);
    finish_walls(digger);
    return MIGUNG_OK;
}

migung_status mg_dig(mg_rooms *rooms, mg_graph *graph) {
    mg_attempt *attempt = rooms->attempt;
    mg_digger digger = {.attempt = attempt,
                        .settings = attempt->settings,
                        .allocator = attempt->allocator,
                        .floor = attempt->floor,
                        .rooms = rooms};
    migung_status status = dig_and_finish(&digger, graph);
    mg_release_router(&digger);
    mg_release(digger.allocator, digger.segments.items);
    mg_release(digger.allocator, digger.rings.items);
    if (MG_IS_VALIDATING && status == MIGUNG_OK)
        validate_graph(graph);
    return status;
}
