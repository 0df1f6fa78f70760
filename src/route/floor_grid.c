#include "route/floor_grid.h"

#include "base/error.h"
#include "dungeon/edit.h"
#include "path/grid.h"
#include "recipe/terrain.h"

/* In an edited dungeon, a door or a terrain may lie where the tile is solid. */
static uint8_t cost_of_ground(const migung_floor *floor, int32_t tile) {
    if (!mg_tile_has(floor->tiles[tile], MG_TRAIT_WALKABLE))
        return 0;
    uint8_t kind = floor->terrain ? floor->terrain[tile] : 0;
    return kind == 0 ? 1 : (uint8_t)mg_terrain_at(floor->recipe, kind)->about.cost;
}

static uint8_t cost_with_prop(const migung_floor *floor, const mg_prop *props, int32_t tile) {
    uint8_t ground = cost_of_ground(floor, tile);
    return ground != 0 && props && props[tile].is_there ? props[tile].cost : ground;
}

/* Reading is far cheaper than setting, and most cells are right already. */
static void set_cell_cost(migung_grid *grid, migung_cell cell, uint8_t cost) {
    if (migung_grid_at(grid, cell.x, cell.y) != cost)
        migung_grid_set(grid, cell.x, cell.y, cost, NULL);
}

void mg_lay_ground(migung_grid *grid, const migung_floor *floor, const mg_prop *props,
                   migung_cell cell) {
    set_cell_cost(grid, cell, cost_with_prop(floor, props, cell.y * floor->width + cell.x));
}

static bool door_opens_for(const migung_door *door, mg_access access) {
    bool is_found = !migung_door_traits_of(door->kind)->hidden || access.knows_secrets;
    return is_found && (door->lock == MIGUNG_NONE || (access.keys & mg_key_bit(door->lock)) != 0);
}

static void swing_door(migung_grid *grid, const migung_floor *floor, const migung_door *door,
                       mg_access access) {
    bool is_open = door_opens_for(door, access);
    for (int32_t nth = 0; nth < mg_door_tile_count(door); nth++) {
        migung_cell tile = mg_door_tile(door, nth);
        if (is_open || !mg_door_stands_on(floor, tile))
            mg_lay_ground(grid, floor, access.props, tile);
        else
            set_cell_cost(grid, tile, 0);
    }
}

void mg_swing_doors(migung_grid *grid, const migung_floor *floor, mg_access access) {
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        if (!door_opens_for(door, (mg_access){0}))
            swing_door(grid, floor, door, access);
    }
}

uint32_t mg_door_directions(const migung_door *door) {
    return migung_door_traits_of(door->kind)->one_way ? 1U << door->facing : 0;
}

void mg_block_door(migung_grid *grid, const migung_floor *floor, const migung_door *door,
                   uint32_t directions) {
    for (int32_t nth = 0; nth < mg_door_tile_count(door); nth++) {
        migung_cell tile = mg_door_tile(door, nth);
        uint32_t blocked = mg_door_stands_on(floor, tile) ? directions : 0;
        migung_grid_set_blocked_directions(grid, tile.x, tile.y, blocked, NULL);
    }
}

bool mg_hang_one_way_doors(migung_grid *grid, const migung_floor *floor) {
    for (int32_t i = 0; i < floor->doors.count; i++) {
        const migung_door *door = &floor->doors.items[i];
        uint32_t directions = mg_door_directions(door);
        if (directions == 0)
            continue;
        if (!mg_reserve_directions(grid))
            return false;
        mg_block_door(grid, floor, door, directions);
    }
    return true;
}

/* NULL without memory. */
static uint8_t *terrain_of_floor(const migung_allocator *allocator, const migung_floor *floor,
                                 const mg_prop *props) {
    uint8_t cost_of_tile[MG_TILE_VALUES];
    for (int32_t tile = 0; tile < MG_TILE_VALUES; tile++)
        cost_of_tile[tile] = mg_tile_has((uint8_t)tile, MG_TRAIT_WALKABLE);

    size_t area = (size_t)floor->width * (size_t)floor->height;
    uint8_t *terrain = mg_allocate(allocator, area, 1);
    for (size_t i = 0; terrain && i < area; i++)
        terrain[i] = cost_of_tile[floor->tiles[i]];
    for (size_t i = 0; terrain && (floor->terrain || props) && i < area; i++)
        terrain[i] = cost_with_prop(floor, props, (int32_t)i);
    return terrain;
}

migung_status mg_floor_grid(const migung_dungeon *dungeon, int32_t floor, mg_access access,
                            migung_grid **grid, migung_error *error) {
    *grid = NULL;
    migung_status status = mg_require_floor(dungeon, floor, error);
    if (status != MIGUNG_OK)
        return status;

    const migung_floor *source = &dungeon->floors.items[floor];
    uint8_t *terrain = terrain_of_floor(&dungeon->allocator, source, access.props);
    if (!terrain)
        return mg_fail_no_memory(error);
    status =
        migung_grid_new(source->width, source->height, terrain, &dungeon->allocator, grid, error);
    mg_release(&dungeon->allocator, terrain);
    if (status != MIGUNG_OK)
        return status;
    mg_swing_doors(*grid, source, access);
    if (mg_hang_one_way_doors(*grid, source))
        return MIGUNG_OK;
    migung_grid_free(*grid);
    *grid = NULL;
    return mg_fail_no_memory(error);
}

migung_status migung_floor_grid(const migung_dungeon *dungeon, int32_t floor, uint64_t keys,
                                migung_grid **grid, migung_error *error) {
    return mg_floor_grid(dungeon, floor, (mg_access){keys, false, NULL}, grid, error);
}

migung_status migung_floor_grid_with_secrets(const migung_dungeon *dungeon, int32_t floor,
                                             uint64_t keys, migung_grid **grid,
                                             migung_error *error) {
    return mg_floor_grid(dungeon, floor, (mg_access){keys, true, NULL}, grid, error);
}
