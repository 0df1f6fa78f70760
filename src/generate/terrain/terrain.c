#include "generate/terrain/terrain.h"

#include "dungeon/digest.h"
#include "generate/terrain/land.h"

static bool is_placed_here(const mg_attempt *attempt, const mg_terrain *terrain, int32_t place) {
    return terrain->place == place && mg_floor_set_has(&terrain->floors, attempt->request->index);
}

/* 0 if the floor has none. */
static uint8_t first_kind_placed_as(const mg_attempt *attempt, int32_t place) {
    const migung_recipe *recipe = attempt->request->recipe;
    for (int32_t kind = 1; kind <= mg_last_terrain(recipe); kind++) {
        if (is_placed_here(attempt, mg_terrain_at(recipe, kind), place))
            return (uint8_t)kind;
    }
    return 0;
}

/* Its luck comes from its name, so another kind moves it only by taking its ground. */
static bool lay_kind(mg_land *land, int32_t kind) {
    const mg_terrain *terrain = mg_terrain_at(land->attempt->request->recipe, kind);
    uint64_t digest = 0;
    mg_digest_text(&digest, terrain->about.name);
    mg_random random = mg_random_branch(mg_stream_of(land->attempt, MG_STREAM_TERRAIN), digest);
    mg_range size = mg_terrain_size(terrain, land->attempt->settings);
    int32_t count = mg_random_between(&random, terrain->count.least, terrain->count.most + 1);
    bool has_memory = true;
    for (int32_t nth = 0; nth < count && has_memory; nth++) {
        mg_feature feature = {terrain, (uint8_t)kind, 0, mg_random_branch(random, (uint64_t)nth)};
        feature.size = mg_random_between(&feature.random, size.least, size.most + 1);
        has_memory = terrain->place == MG_TERRAIN_RIVER ? mg_run_river(land, &feature)
                                                        : mg_spread_feature(land, &feature);
    }
    return has_memory;
}

/* The kinds that block walking, or else the others. The largest features take their ground first.
 */
static bool lay_kinds(mg_land *land, bool blocking) {
    const migung_recipe *recipe = land->attempt->request->recipe;
    for (int32_t place = MG_TERRAIN_RIVER; place >= MG_TERRAIN_PATCH; place--) {
        for (int32_t kind = 1; kind <= mg_last_terrain(recipe); kind++) {
            const mg_terrain *terrain = mg_terrain_at(recipe, kind);
            if (is_placed_here(land->attempt, terrain, place) &&
                (terrain->about.cost == 0) == blocking && !lay_kind(land, kind))
                return false;
        }
    }
    return true;
}

static void pour_water(const mg_land *land) {
    int32_t width = land->floor->width;
    int32_t area = width * land->floor->height;
    uint8_t *tiles = land->floor->tiles;
    for (int32_t tile = 0; tile < area; tile++) {
        if (!(land->flags[tile] & MG_LAND_WET))
            continue;
        tiles[tile] = MIGUNG_TILE_WATER;
        for (int32_t row = tile - width; row <= tile + width; row += width) {
            for (int32_t near = row - 1; near <= row + 1; near++)
                mg_wall_if_rock(&tiles[near]);
        }
    }
}

static bool lay_all_kinds(mg_land *land) {
    mg_survey_land(land);
    if (!lay_kinds(land, true))
        return false;
    for (int32_t room = 0; room < land->floor->rooms.count; room++)
        mg_mend_room(land, room);
    pour_water(land);
    return lay_kinds(land, false);
}

static bool lay_placed_terrain(const mg_rooms *rooms) {
    mg_attempt *attempt = rooms->attempt;
    migung_floor *floor = attempt->floor;
    int32_t area = floor->width * floor->height;
    mg_land land = {.attempt = attempt,
                    .rooms = rooms,
                    .floor = floor,
                    .flags = mg_take_zeroed(attempt, area, 1),
                    .shyness = mg_take_zeroed(attempt, area, 1),
                    .list = mg_take(attempt, area, sizeof(int32_t)),
                    .steps = {-floor->width, 1, floor->width, -1},
                    .bridge = first_kind_placed_as(attempt, MG_TERRAIN_BRIDGE)};
    bool has_memory = land.flags && land.shyness && land.list &&
                      mg_floor_add_terrain(attempt->allocator, floor) && lay_all_kinds(&land);
    mg_release(attempt->allocator, land.shore.items);
    return has_memory;
}

migung_status mg_lay_terrain(const mg_rooms *rooms) {
    const mg_attempt *attempt = rooms->attempt;
    bool has_any = false;
    for (int32_t place = MG_TERRAIN_PATCH; place <= MG_TERRAIN_RIVER; place++)
        has_any |= first_kind_placed_as(attempt, place) != 0;
    if (has_any && !lay_placed_terrain(rooms))
        return MIGUNG_NO_MEMORY;
    mg_floor_drop_empty_terrain(attempt->allocator, attempt->floor);
    return MIGUNG_OK;
}
