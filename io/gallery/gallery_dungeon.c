/* Turns a gallery into a dungeon of one floor, which is fit for drawing and for nothing else. */
#include "common/failure.h"
#include "gallery/gallery.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

typedef struct gallery_floor {
    const mio_gallery *gallery;
    uint8_t *tiles, *terrain;
    GPtrArray *terrain_names; /* in the order of their kinds */
    migung_builder *builder;
    migung_error *error;
} gallery_floor;

/* Is given a character of a map, and its place on the floor. */
typedef migung_status (*cell_visitor)(const gallery_floor *floor, const mio_exhibit *exhibit,
                                      char drawn, int32_t x, int32_t y);

static migung_status visit_exhibit(const gallery_floor *floor, const mio_exhibit *exhibit,
                                   cell_visitor visit) {
    migung_status status = MIGUNG_OK;
    int32_t x = exhibit->x;
    int32_t y = exhibit->y;
    for (const char *at = exhibit->map; *at && status == MIGUNG_OK; at++) {
        if (*at == '\n') {
            x = exhibit->x;
            y++;
        } else {
            status = visit(floor, exhibit, *at, x++, y);
        }
    }
    return status;
}

static migung_status visit_cells(const gallery_floor *floor, cell_visitor visit) {
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; i < floor->gallery->count && status == MIGUNG_OK; i++)
        status = visit_exhibit(floor, &floor->gallery->exhibits[i], visit);
    return status;
}

static size_t index_of(const gallery_floor *floor, int32_t x, int32_t y) {
    return (size_t)y * (size_t)floor->gallery->width + (size_t)x;
}

static bool tile_is(const gallery_floor *floor, int32_t x, int32_t y, migung_tile tile) {
    bool inside = x >= 0 && y >= 0 && x < floor->gallery->width && y < floor->gallery->height;
    return (inside ? floor->tiles[index_of(floor, x, y)] : MIGUNG_TILE_ROCK) == tile;
}

static migung_status lay_tile(const gallery_floor *floor, const mio_exhibit *exhibit, char drawn,
                              int32_t x, int32_t y) {
    mio_exhibit_cell cell = mio_exhibit_cell_of(floor->gallery, exhibit, drawn);
    if (drawn != '_')
        floor->tiles[index_of(floor, x, y)] =
            strchr(" #+~", cell.drawn) ? (uint8_t)cell.drawn : MIGUNG_TILE_FLOOR;
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(floor->terrain_names, cell.terrain, g_str_equal, &index))
        floor->terrain[index_of(floor, x, y)] = (uint8_t)(index + 1);
    return MIGUNG_OK;
}

/* Adds the whole run of `+` that starts at a tile, if one does. */
static migung_status add_doorway(const gallery_floor *floor, bool is_secret, int32_t x, int32_t y) {
    if (tile_is(floor, x - 1, y, MIGUNG_TILE_DOORWAY) ||
        tile_is(floor, x, y - 1, MIGUNG_TILE_DOORWAY))
        return MIGUNG_OK;
    migung_door door = {.x = x, .y = y, .w = 1, .h = 1, .lock = MIGUNG_NONE};
    while (tile_is(floor, x + door.w, y, MIGUNG_TILE_DOORWAY))
        door.w++;
    while (tile_is(floor, x, y + door.h, MIGUNG_TILE_DOORWAY))
        door.h++;
    bool is_socket =
        tile_is(floor, x - 1, y, MIGUNG_TILE_ROCK) || tile_is(floor, x + 1, y, MIGUNG_TILE_ROCK) ||
        tile_is(floor, x, y - 1, MIGUNG_TILE_ROCK) || tile_is(floor, x, y + 1, MIGUNG_TILE_ROCK);
    door.kind = is_socket ? MIGUNG_DOOR_ARCH : MIGUNG_DOOR_SHUT;
    if (is_secret)
        door.kind = MIGUNG_DOOR_SECRET;
    return migung_builder_add_door(floor->builder, &door, sizeof door, floor->error);
}

static migung_status furnish_tile(const gallery_floor *floor, const mio_exhibit *exhibit,
                                  char drawn, int32_t x, int32_t y) {
    mio_exhibit_cell cell = mio_exhibit_cell_of(floor->gallery, exhibit, drawn);
    if (cell.drawn == '+')
        return add_doorway(floor, cell.is_secret, x, y);
    const char *kind = cell.marker;
    if (drawn == '<' || drawn == '>')
        kind = drawn == '<' ? "start" : "exit";
    if (!*kind)
        return MIGUNG_OK;
    migung_marker marker = {.x = x, .y = y, .lock = MIGUNG_NONE, .facing = MIGUNG_NONE};
    migung_status status = migung_builder_name(floor->builder, kind, &marker.kind, floor->error);
    if (status == MIGUNG_OK)
        status = migung_builder_add_marker(floor->builder, &marker, sizeof marker, floor->error);
    return status;
}

/* One room as large as the floor owns every door and marker. */
static migung_status build_floor(const gallery_floor *floor) {
    int32_t w = floor->gallery->width;
    int32_t h = floor->gallery->height;
    size_t area = index_of(floor, 0, h);
    migung_node node = {.w = w, .h = h, .parent = MIGUNG_NONE};
    migung_room room = {.w = w, .h = h, .prefab = MIGUNG_NONE};
    memset(floor->tiles, MIGUNG_TILE_ROCK, area);
    migung_status status = visit_cells(floor, lay_tile);
    if (status == MIGUNG_OK)
        status = migung_builder_add_floor(floor->builder, floor->tiles, area, floor->error);
    if (status == MIGUNG_OK && floor->terrain_names->len > 0)
        status = migung_builder_set_terrain(floor->builder, floor->terrain, area, floor->error);
    if (status == MIGUNG_OK)
        status = migung_builder_add_node(floor->builder, &node, sizeof node, floor->error);
    if (status == MIGUNG_OK)
        status = migung_builder_add_room(floor->builder, &room, sizeof room, floor->error);
    return status == MIGUNG_OK ? visit_cells(floor, furnish_tile) : status;
}

typedef struct terrain_copier {
    migung_recipe *recipe;
    GPtrArray *names;
} terrain_copier;

static migung_status copy_terrain_key(void *context, const char *key, const char *value) {
    const terrain_copier *copier = context;
    if (!g_str_has_prefix(key, "terrain."))
        return MIGUNG_OK;
    const char *name = key + strlen("terrain.");
    if (g_str_has_suffix(key, ".cost"))
        g_ptr_array_add(copier->names, g_strndup(name, strcspn(name, ".")));
    return migung_recipe_set(copier->recipe, key, value, NULL);
}

static migung_status open_builder(gallery_floor *floor) {
    const mio_gallery *gallery = floor->gallery;
    char code[64];
    (void)snprintf(code, sizeof code, "map.width=%d&map.height=%d", gallery->width,
                   gallery->height);
    migung_recipe *size = migung_recipe_new();
    migung_status status = size ? migung_recipe_set_code(size, code, NULL) : MIGUNG_NO_MEMORY;
    terrain_copier copier = {size, floor->terrain_names};
    if (status == MIGUNG_OK)
        status = migung_recipe_visit(gallery->recipe, MIGUNG_KEYS_ALL, copy_terrain_key, &copier);
    if (status == MIGUNG_OK)
        floor->builder = migung_builder_new(size, 0);
    migung_recipe_free(size);
    if (status == MIGUNG_BAD_INPUT)
        return mio_fail(floor->error, status,
                        "a picture of these prefabs would be %d x %d tiles, more than a map can "
                        "be; show fewer, or write text",
                        gallery->width, gallery->height);
    return floor->builder ? MIGUNG_OK : mio_fail_no_memory(floor->error);
}

migung_status mio_gallery_dungeon(const mio_gallery *gallery, migung_dungeon **dungeon,
                                  migung_error *error) {
    *dungeon = NULL;
    g_autoptr(GPtrArray) terrain_names = g_ptr_array_new_with_free_func(g_free);
    gallery_floor floor = {.gallery = gallery, .terrain_names = terrain_names, .error = error};
    migung_status status = open_builder(&floor);
    if (status == MIGUNG_OK) {
        floor.tiles = calloc((size_t)gallery->width, (size_t)gallery->height);
        floor.terrain = calloc((size_t)gallery->width, (size_t)gallery->height);
        status = floor.tiles && floor.terrain ? build_floor(&floor) : mio_fail_no_memory(error);
    }
    if (status == MIGUNG_OK)
        status = migung_builder_finish(floor.builder, dungeon, error);
    migung_builder_free(floor.builder);
    free(floor.tiles);
    free(floor.terrain);
    return status;
}
