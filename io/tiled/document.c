/* A dungeon as a Tiled map: its floors, their layers and the objects on them. Only one layer is in
 * memory at a time, at a byte a tile. */
#include "tiled/document.h"

#include "common/failure.h"
#include "request/locks.h"
#include "request/secrets.h"
#include "tiled/document_tileset.h"
#include "tiled/layers.h"
#include "tiled/teller.h"
#include "tiled/tileset.h"
#include "json/attributes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_CELL_LENGTH = 4 /* three digits and a comma */
};

static const mio_tiled_node map_node = {.tag = "map", .type = "map"};
static const mio_tiled_node layers_node = {.shape = MIO_JSON_LIST, .key = "layers"};
static const mio_tiled_node group_node = {.tag = "group", .type = "group"};
static const mio_tiled_node tile_layer_node = {.tag = "layer", .type = "tilelayer"};
static const mio_tiled_node object_layer_node = {.tag = "objectgroup", .type = "objectgroup"};
static const mio_tiled_node data_node = {"data", MIO_JSON_LIST, "data", NULL};

typedef struct teller {
    const mio_tiled_syntax *syntax;
    const mio_request *request;
    migung_dungeon *walled_up; /* NULL without secret doors */
    const migung_floor *floor; /* the one being told */
    mio_symbols symbols;
    int32_t width, height, tile;
    int32_t layers_told, objects_told;
    uint8_t *gids;
    char *row;
} teller;

/* The fields of every kind of layer. None is faint, since in Godot its children would be too. */
#define LAYER_FIELDS(map, name, visible)                                                           \
    MIO_NUMBER("id", ++(map)->layers_told), MIO_TEXT("name", name), MIO_NUMBER("x", 0),            \
        MIO_NUMBER("y", 0), MIO_NUMBER("opacity", 1), MIO_FLAG("visible", visible)

/* ---- Objects -------------------------------------------------------------------------------- */

typedef struct object {
    const char *name;
    const char *type;
    int32_t x, y, w, h; /* in tiles */
    uint8_t gid;        /* 0 for a plain rectangle */
} object;

/* Without these, the importers of Godot and Unity make a rectangle solid. */
#define NOT_SOLID MIO_TEXT("godot_node_type", "area"), MIO_TRUTH("unity:IsTrigger", true)

/* Without this, Godot's importer takes a marker's kind for a class of node, and warns of it. */
#define PLAIN_SPRITE MIO_TEXT("godot_node_type", "")

/* Leaves its properties open. */
static void open_object(teller *map, object thing) {
    /* Tiled places an object that shows a tile by its bottom edge. */
    int32_t y = thing.gid ? thing.y + thing.h : thing.y;
    const mio_field end = {0};
    const mio_field gid = MIO_NUMBER("gid", thing.gid);
    mio_open_node(map->syntax, &mio_object_node,
                  MIO_FIELDS(MIO_NUMBER("id", ++map->objects_told), MIO_TEXT("name", thing.name),
                             MIO_TEXT("type", thing.type), MIO_NUMBER("x", thing.x * map->tile),
                             MIO_NUMBER("y", y * map->tile),
                             MIO_NUMBER("width", thing.w * map->tile),
                             MIO_NUMBER("height", thing.h * map->tile), MIO_NUMBER("rotation", 0),
                             MIO_FLAG("visible", true), thing.gid ? gid : end));
    mio_open_node(map->syntax, &mio_properties_node, NULL);
}

/* `hints` are the last properties, for importers. */
static void close_object(const teller *map, const mio_field *hints) {
    for (const mio_field *hint = hints; hint->name; hint++)
        mio_tell_property(map->syntax, *hint);
    mio_close_node(map->syntax, &mio_properties_node);
    mio_close_node(map->syntax, &mio_object_node);
}

static mio_field property_of(const teller *map, const mio_attribute *attribute, const void *part) {
    if (attribute->type == MIO_AS_NUMBER)
        return (mio_field)MIO_NUMBER(attribute->name, mio_attribute_get(attribute, part));
    if (attribute->type == MIO_AS_FLAG)
        return (mio_field)MIO_TRUTH(attribute->name, mio_attribute_get(attribute, part));
    const char *text = mio_attribute_text(attribute, part, map->request->dungeon);
    return (mio_field)MIO_TEXT(attribute->name, text);
}

static void tell_attributes(const teller *map, const mio_attributes *attributes, const void *part) {
    for (int32_t i = 0; i < attributes->count; i++) {
        if (!(attributes->rows[i].rules & MIO_NO_PROPERTY) &&
            mio_attribute_is_written(&attributes->rows[i], part))
            mio_tell_property(map->syntax, property_of(map, &attributes->rows[i], part));
    }
}

/* Tiled shows an object's name on the map, so a key and its locks have theirs in it. */
static mio_phrase name_with_lock(const teller *map, const char *kind, int32_t lock) {
    return mio_lock_phrase(mio_look_of_lock(&map->symbols, map->floor, lock), kind);
}

static void tell_lock(const teller *map, int32_t lock) {
    const char *name = mio_lock_name(map->request->dungeon, map->floor, lock);
    mio_tell_property(map->syntax, (mio_field)MIO_TEXT("lock_name", name));
    if (migung_lock_at(map->floor, lock))
        mio_tell_property(map->syntax, (mio_field)MIO_TRUTH("small_lock", !name));
}

static void tell_room(teller *map, int32_t index) {
    const migung_room *room = migung_room_at(map->floor, index);
    char name[32];
    (void)snprintf(name, sizeof name, "room %d", index);
    open_object(map, (object){name, "room", room->x, room->y, room->w, room->h, 0});
    mio_tell_property(map->syntax, (mio_field)MIO_NUMBER("index", index));
    tell_attributes(map, &mio_room_attributes, room);
    close_object(map, MIO_FIELDS(NOT_SOLID));
}

static void tell_door(teller *map, int32_t index) {
    const migung_door *door = migung_door_at(map->floor, index);
    const char *kind = migung_door_traits_of(door->kind)->name;
    const char *leads = mio_direction_name(mio_door_leads(door));
    mio_phrase name = name_with_lock(map, kind, door->lock);
    if (leads)
        (void)snprintf(name.text, sizeof name.text, "%s %s", kind, leads);
    open_object(map, (object){name.text, kind, door->x, door->y, door->w, door->h, 0});
    tell_attributes(map, &mio_door_attributes, door);
    tell_lock(map, door->lock);
    mio_tell_property(map->syntax, (mio_field)MIO_TEXT("leads", leads));
    close_object(map, MIO_FIELDS(NOT_SOLID));
}

static int32_t tile_of_marker(const teller *map, int32_t kind) {
    switch (kind) {
    case MIGUNG_NAME_START:
        return MIO_TILE_START;
    case MIGUNG_NAME_EXIT:
        return MIO_TILE_EXIT;
    case MIGUNG_NAME_KEY:
        return MIO_TILE_KEY;
    default:
        return mio_tile_of_icon(map->symbols.by_kind[kind].icon);
    }
}

static void tell_marker(teller *map, int32_t index) {
    const migung_marker *marker = migung_marker_at(map->floor, index);
    const char *kind = migung_name_at(map->request->dungeon, marker->kind);
    uint8_t gid = mio_gid(tile_of_marker(map, marker->kind));
    mio_phrase name = name_with_lock(map, kind, marker->lock);
    open_object(map, (object){name.text, kind, marker->x, marker->y, 1, 1, gid});
    tell_attributes(map, &mio_marker_attributes, marker);
    tell_lock(map, marker->lock);
    close_object(map, MIO_FIELDS(PLAIN_SPRITE));
}

/* ---- Layers --------------------------------------------------------------------------------- */

typedef struct object_layer {
    const char *name;
    const char *color;
    int32_t (*count)(const migung_floor *floor);
    void (*tell)(teller *map, int32_t index);
} object_layer;

static const object_layer object_layers[] = {
    {"rooms", "#4fd6e8", migung_room_count, tell_room},
    {"doors", "#fa8526", migung_door_count, tell_door},
    {"markers", "#f5be2e", migung_marker_count, tell_marker},
};

enum {
    OBJECT_LAYER_COUNT = sizeof object_layers / sizeof *object_layers
};

static void tell_object_layer(teller *map, const object_layer *layer) {
    mio_open_node(map->syntax, &object_layer_node,
                  MIO_FIELDS(LAYER_FIELDS(map, layer->name, true), MIO_TEXT("color", layer->color),
                             MIO_TEXT("draworder", "topdown")));
    mio_open_node(map->syntax, &mio_objects_node, NULL);
    for (int32_t i = 0; i < layer->count(map->floor); i++)
        layer->tell(map, i);
    mio_close_node(map->syntax, &mio_objects_node);
    mio_close_node(map->syntax, &object_layer_node);
}

static void tell_row(const teller *map, int32_t y) {
    const uint8_t *gids = map->gids + (size_t)y * (size_t)map->width;
    size_t length = 0;
    map->row[length++] = '\n';
    for (int32_t x = 0; x < map->width; x++) {
        if (gids[x] >= 100)
            map->row[length++] = (char)('0' + gids[x] / 100);
        if (gids[x] >= 10)
            map->row[length++] = (char)('0' + gids[x] / 10 % 10);
        map->row[length++] = (char)('0' + gids[x] % 10);
        map->row[length++] = ',';
    }
    if (y == map->height - 1)
        map->row[length - 1] = '\n';
    map->syntax->put_row(map->syntax->context, map->row, length);
}

static void tell_tile_layer(teller *map, const mio_tile_layer *layer, int32_t index) {
    const migung_floor *walled_up =
        map->walled_up ? migung_floor_at(map->walled_up, index) : map->floor;
    memset(map->gids, 0, (size_t)map->width * (size_t)map->height);
    layer->fill(&(mio_tiled_floor){map->floor, walled_up, map->width, map->height}, map->gids);
    mio_open_node(map->syntax, &tile_layer_node,
                  MIO_FIELDS(LAYER_FIELDS(map, layer->name, true), MIO_NUMBER("width", map->width),
                             MIO_NUMBER("height", map->height)));
    mio_open_node(map->syntax, &data_node, MIO_FIELDS(MIO_TEXT("encoding", "csv")));
    for (int32_t y = 0; y < map->height; y++)
        tell_row(map, y);
    mio_close_node(map->syntax, &data_node);
    mio_close_node(map->syntax, &tile_layer_node);
}

static bool has_layer(const teller *map, const mio_tile_layer *layer) {
    return !layer->needs_terrain || mio_terrain_tile_count(map->request->dungeon) > 0;
}

static void tell_floor(teller *map, int32_t index) {
    map->floor = migung_floor_at(map->request->dungeon, index);
    mio_open_node(map->syntax, &layers_node, NULL);
    for (int32_t i = 0; i < MIO_TILE_LAYER_COUNT; i++) {
        if (has_layer(map, &mio_tile_layers[i]))
            tell_tile_layer(map, &mio_tile_layers[i], index);
    }
    for (int32_t i = 0; i < OBJECT_LAYER_COUNT; i++)
        tell_object_layer(map, &object_layers[i]);
    mio_close_node(map->syntax, &layers_node);
}

/* Floors would cover each other, so only the first is visible. */
static void tell_floors_as_groups(teller *map) {
    mio_open_node(map->syntax, &layers_node, NULL);
    for (int32_t i = 0; i < map->request->floor_count; i++) {
        int32_t index = map->request->first_floor + i;
        char name[32];
        (void)snprintf(name, sizeof name, "floor %d", index + 1);
        mio_open_node(map->syntax, &group_node, MIO_FIELDS(LAYER_FIELDS(map, name, i == 0)));
        tell_floor(map, index);
        mio_close_node(map->syntax, &group_node);
    }
    mio_close_node(map->syntax, &layers_node);
}

/* ---- The map -------------------------------------------------------------------------------- */

static int32_t count_objects(const mio_request *request) {
    int32_t count = 0;
    for (int32_t i = 0; i < request->floor_count; i++) {
        const migung_floor *floor = migung_floor_at(request->dungeon, request->first_floor + i);
        for (int32_t layer = 0; layer < OBJECT_LAYER_COUNT; layer++)
            count += object_layers[layer].count(floor);
    }
    return count;
}

static void tell_map(teller *map, const mio_tileset_image *image) {
    const mio_request *request = map->request;
    bool grouped = request->floor_count > 1;
    int32_t layers = request->floor_count * (OBJECT_LAYER_COUNT + grouped);
    for (int32_t i = 0; i < MIO_TILE_LAYER_COUNT; i++)
        layers += has_layer(map, &mio_tile_layers[i]) ? request->floor_count : 0;
    mio_open_node(map->syntax, &map_node,
                  MIO_FIELDS(MIO_TEXT("version", "1.8"), MIO_TEXT("orientation", "orthogonal"),
                             MIO_TEXT("renderorder", "right-down"), MIO_NUMBER("width", map->width),
                             MIO_NUMBER("height", map->height), MIO_NUMBER("tilewidth", map->tile),
                             MIO_NUMBER("tileheight", map->tile), MIO_FLAG("infinite", false),
                             MIO_NUMBER("nextlayerid", layers + 1),
                             MIO_NUMBER("nextobjectid", count_objects(request) + 1)));
    char seed[24];
    (void)snprintf(seed, sizeof seed, "%" PRIu64, migung_dungeon_seed(request->dungeon));
    mio_tell_properties(
        map->syntax,
        MIO_FIELDS(MIO_TEXT("seed", seed),
                   MIO_NUMBER("floor", grouped ? MIGUNG_NONE : request->first_floor + 1),
                   MIO_NUMBER("floor_count", migung_floor_count(request->dungeon))));
    mio_tell_tileset(map->syntax, image, request->dungeon);
    if (grouped)
        tell_floors_as_groups(map);
    else
        tell_floor(map, request->first_floor);
    mio_close_node(map->syntax, &map_node);
}

migung_status mio_tell_tiled_map(const mio_request *request, const mio_tileset_image *image,
                                 const mio_tiled_syntax *syntax, migung_error *error) {
    teller map = {.syntax = syntax,
                  .request = request,
                  .width = migung_dungeon_width(request->dungeon),
                  .height = migung_dungeon_height(request->dungeon),
                  .tile = request->output->tile_size};
    migung_status status = mio_symbols_gather(request, &map.symbols, error);
    if (status == MIGUNG_OK && map.symbols.has_secret_doors)
        status = mio_walled_up_copy(request->dungeon, &map.walled_up, error);
    map.gids = malloc((size_t)map.width * (size_t)map.height);
    map.row = malloc((size_t)map.width * MAX_CELL_LENGTH + 1);
    if (status == MIGUNG_OK && map.gids && map.row)
        tell_map(&map, image);
    else if (status == MIGUNG_OK)
        status = mio_fail_no_memory(error);
    migung_dungeon_free(map.walled_up);
    free(map.row);
    free(map.gids);
    mio_symbols_release(&map.symbols);
    return status;
}
