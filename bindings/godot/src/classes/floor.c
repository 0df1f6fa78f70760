/* MigungFloor: its tiles, and the grids that are made from them. */
#include "classes.h"

#include <stdlib.h>
#include <string.h>

migung_dungeon *gd_dungeon_of(const gd_object *floor) {
    return floor->parent->handle;
}

const migung_floor *gd_floor_of(const gd_object *floor) {
    return migung_floor_at(gd_dungeon_of(floor), floor->floor);
}

int32_t gd_tile_count(const gd_object *floor) {
    const migung_dungeon *dungeon = gd_dungeon_of(floor);
    return migung_dungeon_width(dungeon) * migung_dungeon_height(dungeon);
}

static gd_value get_index(const gd_call *call) {
    return gd_int(call->self->floor);
}

static gd_value get_size(const gd_call *call) {
    const migung_dungeon *dungeon = gd_dungeon_of(call->self);
    return gd_cell(migung_dungeon_width(dungeon), migung_dungeon_height(dungeon));
}

static gd_value get_dungeon(const gd_call *call) {
    return gd_copy(&call->self->parent_reference);
}

/* A NULL layer is all zeros. */
static gd_value layer_value(const gd_call *call, const uint8_t *layer) {
    const int32_t count = gd_tile_count(call->self);
    gd_value array;
    uint8_t *bytes = gd_packed_new(&array, GD_VARIANT(PACKED_BYTE_ARRAY), count, call->error);
    if (bytes && layer)
        memcpy(bytes, layer, (size_t)count);
    else if (bytes)
        memset(bytes, 0, (size_t)count);
    return array;
}

static gd_value get_tiles(const gd_call *call) {
    return layer_value(call, migung_tiles(gd_floor_of(call->self)));
}

static gd_value get_terrain(const gd_call *call) {
    return layer_value(call, migung_floor_terrain(gd_floor_of(call->self)));
}

static gd_value get_text(const gd_call *call) {
    const size_t width = (size_t)migung_dungeon_width(gd_dungeon_of(call->self));
    const size_t height = (size_t)migung_dungeon_height(gd_dungeon_of(call->self));
    const uint8_t *tiles = migung_tiles(gd_floor_of(call->self));
    char *text = malloc((width + 1) * height);
    if (!text) {
        gd_no_memory(call->error);
        return gd_null();
    }
    for (size_t y = 0; y < height; y++) {
        memcpy(text + y * (width + 1), tiles + y * width, width);
        text[y * (width + 1) + width] = '\n';
    }
    const gd_value value = gd_text_part(text, (width + 1) * height - 1);
    free(text);
    return value;
}

static uint8_t given_tile(const gd_call *call) {
    const migung_cell cell = call->args[0].cell;
    return migung_tile_at(gd_floor_of(call->self), cell.x, cell.y);
}

static gd_value get_tile(const gd_call *call) {
    return gd_int(given_tile(call));
}

static gd_value is_walkable(const gd_call *call) {
    return gd_bool(migung_tile_is_walkable(given_tile(call)));
}

static gd_value get_terrain_at(const gd_call *call) {
    const migung_cell cell = call->args[0].cell;
    return gd_int(migung_floor_terrain_at(gd_floor_of(call->self), cell.x, cell.y));
}

static gd_value set_tile(const gd_call *call) {
    const migung_cell cell = call->args[0].cell;
    return gd_succeeded(migung_dungeon_set_tile(gd_dungeon_of(call->self), call->self->floor,
                                                cell.x, cell.y, call->args[1].byte,
                                                call->args[2].number, call->error));
}

static gd_value make_grid(const gd_call *call) {
    const migung_dungeon *dungeon = gd_dungeon_of(call->self);
    const uint64_t keys = (uint64_t)call->args[0].wide;
    migung_grid *grid = NULL;
    if (call->args[1].on)
        migung_floor_grid_with_secrets(dungeon, call->self->floor, keys, &grid, call->error);
    else
        migung_floor_grid(dungeon, call->self->floor, keys, &grid, call->error);
    return grid ? gd_object_new(GD_GRID, grid, call->error) : gd_null();
}

static gd_value make_sight_grid(const gd_call *call) {
    migung_grid *grid = NULL;
    migung_floor_sight_grid(gd_dungeon_of(call->self), call->self->floor, &grid, call->error);
    return grid ? gd_object_new(GD_GRID, grid, call->error) : gd_null();
}

#define CELL GD_ARG("cell", GD_CELL)

static const gd_method methods[] = {
    {"get_index", get_index, GD_METHOD, GD_INT, GD_NO_ARGS},
    {"get_size", get_size, GD_METHOD, GD_CELL, GD_NO_ARGS},
    {"get_dungeon", get_dungeon, GD_METHOD, GD_DUNGEON, GD_NO_ARGS},
    {"get_tiles", get_tiles, GD_METHOD, GD_BYTES, GD_NO_ARGS},
    {"get_terrain", get_terrain, GD_METHOD, GD_BYTES, GD_NO_ARGS},
    {"get_text", get_text, GD_METHOD, GD_TEXT, GD_NO_ARGS},
    {"get_tile", get_tile, GD_METHOD, GD_INT, {CELL}},
    {"is_walkable", is_walkable, GD_METHOD, GD_BOOL, {CELL}},
    {"get_terrain_at", get_terrain_at, GD_METHOD, GD_INT, {CELL}},
    {"set_tile",
     set_tile,
     GD_METHOD,
     GD_BOOL,
     {CELL, GD_ARG("tile", GD_BYTE), GD_OPTIONAL("terrain", GD_INT, 0)}},
    {"make_grid",
     make_grid,
     GD_METHOD,
     GD_GRID,
     {GD_OPTIONAL("keys", GD_INT64, (int64_t)MIGUNG_ALL_KEYS),
      GD_OPTIONAL("secrets", GD_BOOL, false)}},
    {"make_sight_grid", make_sight_grid, GD_METHOD, GD_GRID, GD_NO_ARGS},
    {0},
};

const gd_class gd_floor_class = {.methods = {methods, gd_content_methods, gd_geometry_methods}};
