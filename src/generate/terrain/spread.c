/* Patches and lakes fill a basin, the lowest tile of the shore first. The basin is a stretched cone
 * with noise on it, so each is one piece of the size asked for, with bays and headlands. */
#include "generate/common/mask.h"
#include "generate/terrain/land.h"
#include "generate/terrain/noise.h"

enum {
    SPRING_TRIES = 8,
    MOST_TILES_PASSED = 4, /* for each one that is wanted */
    BASIN_UNIT = 64        /* the rise over one tile */
};

typedef struct basin {
    mg_point spring;
    int32_t stretch, shear; /* in BASIN_UNITs */
    int32_t radius, scale;
    uint64_t seed;
    int32_t queued; /* tiles, which the land's list holds */
} basin;

/* Bare floor, and of several tries the furthest from doorways. False if none was found. */
static bool find_spring(const mg_land *land, mg_feature *feature, mg_point *spring) {
    const migung_floor *floor = land->floor;
    int32_t least = INT32_MAX;
    for (int32_t nth = 0; nth < SPRING_TRIES && least > 0; nth++) {
        int32_t index = mg_random_between(&feature->random, 0, floor->rooms.count);
        const migung_room *room = &floor->rooms.items[index];
        int32_t x = room->x + mg_random_between(&feature->random, 0, room->w);
        int32_t y = room->y + mg_random_between(&feature->random, 0, room->h);
        int32_t tile = mg_land_index(land, x, y);
        if (floor->tiles[tile] != MIGUNG_TILE_FLOOR || floor->terrain[tile] != 0 ||
            land->flags[tile] & MG_LAND_KEPT || land->shyness[tile] >= least)
            continue;
        least = land->shyness[tile];
        *spring = (mg_point){x, y};
    }
    return least < INT32_MAX;
}

static void shape_basin(basin *bowl, mg_feature *feature) {
    bowl->stretch = mg_random_between(&feature->random, -BASIN_UNIT / 4, BASIN_UNIT / 4 + 1);
    bowl->shear = mg_random_between(&feature->random, -BASIN_UNIT / 4, BASIN_UNIT / 4 + 1);
    bowl->seed = mg_random_bits(&feature->random);
    while (3 * bowl->radius * bowl->radius < feature->size)
        bowl->radius++;
    for (bowl->scale = 2; 3 << bowl->scale < 2 * bowl->radius;)
        bowl->scale++;
}

static uint32_t height_in_basin(const basin *bowl, mg_point at) {
    int32_t x = at.x - bowl->spring.x;
    int32_t y = at.y - bowl->spring.y;
    int32_t across = mg_abs(x * (BASIN_UNIT + bowl->stretch) + y * bowl->shear);
    int32_t down = mg_abs(y * (BASIN_UNIT - bowl->stretch) + x * bowl->shear);
    int32_t longer = mg_max(across, down);
    int32_t distance = mg_max(longer, longer * 7 / 8 + mg_min(across, down) / 2);
    int32_t hills = 2 * mg_noise(bowl->seed, at.x, at.y, bowl->scale) +
                    mg_noise(~bowl->seed, at.x, at.y, bowl->scale - 1);
    return (uint32_t)(distance + hills * bowl->radius / 8);
}

/* Lakes pass through walls, and patches keep to the ground. */
static bool may_spread_to(const mg_land *land, const mg_feature *feature, mg_point at) {
    int32_t tile = mg_land_index(land, at.x, at.y);
    uint8_t dug = land->floor->tiles[tile];
    uint8_t barred = MG_LAND_SEEN | MG_LAND_DRAWN | MG_LAND_WET |
                     (mg_feature_blocks(feature) ? MG_LAND_KEPT : 0);
    if (land->flags[tile] & barred)
        return false;
    if (feature->terrain->place == MG_TERRAIN_LAKE)
        return mg_mask_allows(land->attempt->settings, at.x, at.y);
    return dug == MIGUNG_TILE_FLOOR ||
           (!mg_feature_blocks(feature) && migung_tile_is_walkable(dug));
}

static void add_to_shore(mg_land *land, const mg_feature *feature, basin *bowl, mg_point at) {
    int32_t tile = mg_land_index(land, at.x, at.y);
    int32_t shyness = mg_feature_blocks(feature) ? land->shyness[tile] : 0;
    uint32_t bank = (uint32_t)(shyness * shyness * bowl->radius * BASIN_UNIT / 16);
    land->flags[tile] |= MG_LAND_SEEN;
    land->list[bowl->queued++] = tile;
    mg_heap_push(&land->shore, height_in_basin(bowl, at) + bank, tile);
}

static bool fill_basin(mg_land *land, const mg_feature *feature, basin *bowl) {
    int32_t wanted = feature->size;
    for (int32_t passes = wanted * MOST_TILES_PASSED;
         wanted > 0 && passes > 0 && land->shore.count > 0; passes--) {
        if (!MG_RESERVE(land->attempt->allocator, &land->shore, 4))
            return false;
        int32_t tile = mg_heap_pop(&land->shore);
        mg_point at = {tile % land->floor->width, tile / land->floor->width};
        wanted -= mg_cover_tile(land, feature, tile);
        for (int32_t way = MIGUNG_NORTH; way <= MIGUNG_WEST; way++) {
            mg_point next = {at.x + mg_step_x(way), at.y + mg_step_y(way)};
            if (may_spread_to(land, feature, next))
                add_to_shore(land, feature, bowl, next);
        }
    }
    return true;
}

bool mg_spread_feature(mg_land *land, mg_feature *feature) {
    basin bowl = {0};
    if (!find_spring(land, feature, &bowl.spring))
        return true;
    shape_basin(&bowl, feature);
    land->shore.count = 0;
    if (!MG_RESERVE(land->attempt->allocator, &land->shore, 256))
        return false;
    add_to_shore(land, feature, &bowl, bowl.spring);
    bool has_memory = fill_basin(land, feature, &bowl);
    for (int32_t i = 0; i < bowl.queued; i++)
        land->flags[land->list[i]] &= (uint8_t)~MG_LAND_SEEN;
    return has_memory;
}
