/* What the readers of maps share, and the way from a map to a dungeon. */
#include "common/failure.h"
#include "maps/maps.h"
#include "request/symbols.h"

#include <stdlib.h>
#include <string.h>

static size_t area_of(const mio_map *map) {
    return (size_t)map->width * (size_t)map->height;
}

migung_status mio_map_fill(mio_map *map, migung_error *error) {
    map->cells = malloc(area_of(map));
    if (!map->cells)
        return mio_fail_no_memory(error);
    memset(map->cells, MIGUNG_TILE_ROCK, area_of(map));
    return MIGUNG_OK;
}

migung_status mio_refuse_character(const mio_lines *lines, const char *at, const char *known,
                                   migung_error *error) {
    if (*at >= ' ' && *at <= '~')
        return mio_refuse_at(lines, at, error, "'%c' is no tile; %s", *at, known);
    return mio_refuse_at(lines, at, error, "%s is no tile; %s",
                         *at == '\t' ? "a tab" : "a character outside printable ASCII", known);
}

uint8_t mio_tile_under(uint8_t cell) {
    if (cell == MIO_LETTER_START || cell == MIO_LETTER_EXIT || cell == MIO_LETTER_KEY)
        return MIGUNG_TILE_FLOOR;
    return cell == MIO_LETTER_LOCKED || cell == MIO_LETTER_SECRET ? MIGUNG_TILE_DOORWAY : cell;
}

static migung_status lay_tiles(const mio_map *map, migung_builder *builder, migung_error *error) {
    uint8_t *tiles = malloc(area_of(map));
    if (!tiles)
        return mio_fail_no_memory(error);
    for (size_t i = 0; i < area_of(map); i++)
        tiles[i] = mio_tile_under(map->cells[i]);
    migung_status status = migung_builder_add_floor(builder, tiles, area_of(map), error);
    free(tiles);
    return status;
}

/* A door needs a room, so there is one as large as the map. */
static migung_status add_room(const mio_map *map, migung_builder *builder, migung_error *error) {
    migung_node node = {.w = map->width, .h = map->height, .parent = MIGUNG_NONE};
    migung_room room = {.w = map->width, .h = map->height, .prefab = MIGUNG_NONE};
    migung_status status = migung_builder_add_node(builder, &node, sizeof node, error);
    return status == MIGUNG_OK ? migung_builder_add_room(builder, &room, sizeof room, error)
                               : status;
}

/* Text does not tell locks apart, so they are all lock 0. */
static migung_status furnish_cell(migung_builder *builder, uint8_t cell, int32_t x, int32_t y,
                                  migung_error *error) {
    migung_door door = {.x = x, .y = y, .w = 1, .h = 1, .kind = MIGUNG_DOOR_LOCKED};
    migung_marker marker = {.x = x, .y = y, .lock = MIGUNG_NONE, .facing = MIGUNG_NONE};
    switch (cell) {
    case MIO_LETTER_LOCKED:
        return migung_builder_add_door(builder, &door, sizeof door, error);
    case MIO_LETTER_SECRET:
        door.kind = MIGUNG_DOOR_SECRET;
        door.lock = MIGUNG_NONE;
        return migung_builder_add_door(builder, &door, sizeof door, error);
    case MIO_LETTER_START:
    case MIGUNG_TILE_STAIRS_UP:
        marker.kind = MIGUNG_NAME_START;
        break;
    case MIO_LETTER_EXIT:
    case MIGUNG_TILE_STAIRS_DOWN:
        marker.kind = MIGUNG_NAME_EXIT;
        break;
    case MIO_LETTER_KEY:
        marker.kind = MIGUNG_NAME_KEY;
        marker.lock = 0;
        break;
    default:
        return MIGUNG_OK;
    }
    return migung_builder_add_marker(builder, &marker, sizeof marker, error);
}

static migung_status build_floor(const mio_map *map, migung_builder *builder, migung_error *error) {
    migung_status status = lay_tiles(map, builder, error);
    if (status == MIGUNG_OK)
        status = add_room(map, builder, error);
    const uint8_t *cell = map->cells;
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width && status == MIGUNG_OK; x++)
            status = furnish_cell(builder, *cell++, x, y, error);
    }
    return status;
}

/* NULL without memory. */
static migung_builder *open_builder(const mio_map *map) {
    char code[64];
    (void)snprintf(code, sizeof code, "map.width=%d&map.height=%d", map->width, map->height);
    migung_recipe *size = migung_recipe_new();
    migung_builder *builder = NULL;
    if (size && migung_recipe_set_code(size, code, NULL) == MIGUNG_OK)
        builder = migung_builder_new(size, 0);
    migung_recipe_free(size);
    return builder;
}

migung_status mio_map_dungeon(const mio_map *map, migung_dungeon **dungeon, migung_error *error) {
    migung_builder *builder = open_builder(map);
    if (!builder)
        return mio_fail_no_memory(error);
    migung_status status = build_floor(map, builder, error);
    if (status == MIGUNG_OK)
        status = migung_builder_finish(builder, dungeon, error);
    migung_builder_free(builder);
    return status;
}
