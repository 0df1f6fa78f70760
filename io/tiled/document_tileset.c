/* The tileset is embedded in the map, since Phaser reads no other kind. */
#include "tiled/document_tileset.h"

#include "tiled/teller.h"
#include "tiled/tileset.h"

static const mio_tiled_node tilesets_node = {.shape = MIO_JSON_LIST, .key = "tilesets"};
static const mio_tiled_node tileset_node = {.tag = "tileset"};
static const mio_tiled_node image_node = {.tag = "image", .shape = MIO_JSON_MERGED};
static const mio_tiled_node tiles_node = {.shape = MIO_JSON_LIST, .key = "tiles"};
static const mio_tiled_node tile_node = {.tag = "tile"};
static const mio_tiled_node shapes_node = {"objectgroup", MIO_JSON_OBJECT, "objectgroup",
                                           "objectgroup"};
static const mio_tiled_node terrains_node = {"wangsets", MIO_JSON_LIST, "wangsets", NULL};
static const mio_tiled_node terrain_node = {.tag = "wangset"};
static const mio_tiled_node colors_node = {.shape = MIO_JSON_LIST, .key = "colors"};
static const mio_tiled_node color_node = {.tag = "wangcolor"};
static const mio_tiled_node patterns_node = {.shape = MIO_JSON_LIST, .key = "wangtiles"};
static const mio_tiled_node pattern_node = {.tag = "wangtile"};

/* Phaser looks for a property, and the importers of Godot and Unity for a shape. */
static void tell_blocking_tile(const mio_tiled_syntax *syntax, int32_t id, int32_t tile) {
    mio_open_node(syntax, &tile_node, MIO_FIELDS(MIO_NUMBER("id", id)));
    mio_tell_properties(syntax, MIO_FIELDS(MIO_TRUTH("collides", true)));
    mio_open_node(syntax, &shapes_node,
                  MIO_FIELDS(MIO_TEXT("draworder", "index"), MIO_NUMBER("opacity", 1),
                             MIO_FLAG("visible", true)));
    mio_open_node(syntax, &mio_objects_node, NULL);
    mio_tell_leaf(syntax, &mio_object_node,
                  MIO_FIELDS(MIO_NUMBER("id", 1), MIO_NUMBER("x", 0), MIO_NUMBER("y", 0),
                             MIO_NUMBER("width", tile), MIO_NUMBER("height", tile),
                             MIO_NUMBER("rotation", 0), MIO_FLAG("visible", true)));
    mio_close_node(syntax, &mio_objects_node);
    mio_close_node(syntax, &shapes_node);
    mio_close_node(syntax, &tile_node);
}

/* For Tiled's terrain brush, which lists neighbours in the order of migung_neighbour's bits. */
static void tell_wall_terrain(const mio_tiled_syntax *syntax) {
    mio_open_node(syntax, &terrains_node, NULL);
    mio_open_node(syntax, &terrain_node,
                  MIO_FIELDS(MIO_TEXT("name", "walls"), MIO_TEXT("type", "mixed"),
                             MIO_NUMBER("tile", MIO_TILE_FIRST_WALL)));
    mio_open_node(syntax, &colors_node, NULL);
    mio_tell_leaf(syntax, &color_node,
                  MIO_FIELDS(MIO_TEXT("name", "wall"), MIO_TEXT("color", "#76849f"),
                             MIO_NUMBER("tile", MIO_TILE_FIRST_WALL),
                             MIO_NUMBER("probability", 1)));
    mio_close_node(syntax, &colors_node);
    mio_open_node(syntax, &patterns_node, NULL);
    for (int32_t i = 1; i < MIGUNG_BLOB_COUNT; i++) { /* a lone wall has no terrain on any side */
        mio_tell_leaf(
            syntax, &pattern_node,
            MIO_FIELDS(MIO_NUMBER("tileid", MIO_TILE_FIRST_WALL + i),
                       {.name = "wangid", .type = MIO_FIELD_BITS, .number = migung_blob_mask(i)}));
    }
    mio_close_node(syntax, &patterns_node);
    mio_close_node(syntax, &terrain_node);
    mio_close_node(syntax, &terrains_node);
}

static void tell_image(const mio_tiled_syntax *syntax, const char *name, int32_t width,
                       int32_t height) {
    mio_tell_leaf(syntax, &image_node,
                  MIO_FIELDS({"source", "image", name, 0, MIO_FIELD_TEXT},
                             {"width", "imagewidth", NULL, width, MIO_FIELD_NUMBER},
                             {"height", "imageheight", NULL, height, MIO_FIELD_NUMBER}));
}

/* What blocks walking lies over the ground's water, which collides already. */
static void tell_terrain_tileset(const mio_tiled_syntax *syntax, const mio_tileset_image *image,
                                 const migung_dungeon *dungeon) {
    int32_t tile = image->grid.tile;
    int32_t count = mio_terrain_tile_count(dungeon);
    mio_open_node(syntax, &tileset_node,
                  MIO_FIELDS(MIO_NUMBER("firstgid", mio_gid_of_terrain(1)),
                             MIO_TEXT("name", "terrain"), MIO_NUMBER("tilewidth", tile),
                             MIO_NUMBER("tileheight", tile), MIO_NUMBER("spacing", 0),
                             MIO_NUMBER("margin", 0), MIO_NUMBER("tilecount", count),
                             MIO_NUMBER("columns", count)));
    tell_image(syntax, image->terrain_name, count * tile, tile);
    mio_open_node(syntax, &tiles_node, NULL);
    for (int32_t id = 0; id < count; id++) {
        const migung_terrain *terrain = migung_terrain_at(dungeon, id + 1);
        mio_open_node(syntax, &tile_node, MIO_FIELDS(MIO_NUMBER("id", id)));
        mio_tell_properties(syntax, MIO_FIELDS(MIO_TEXT("terrain", terrain->name),
                                               MIO_NUMBER("cost", terrain->cost)));
        mio_close_node(syntax, &tile_node);
    }
    mio_close_node(syntax, &tiles_node);
    mio_close_node(syntax, &tileset_node);
}

void mio_tell_tileset(const mio_tiled_syntax *syntax, const mio_tileset_image *image,
                      const migung_dungeon *dungeon) {
    const mio_tile_grid *grid = &image->grid;
    int32_t tile = grid->tile;
    mio_open_node(syntax, &tilesets_node, NULL);
    mio_open_node(syntax, &tileset_node,
                  MIO_FIELDS(MIO_NUMBER("firstgid", mio_gid(0)), MIO_TEXT("name", "migung"),
                             MIO_NUMBER("tilewidth", tile), MIO_NUMBER("tileheight", tile),
                             MIO_NUMBER("spacing", grid->spacing),
                             MIO_NUMBER("margin", grid->margin),
                             MIO_NUMBER("tilecount", MIO_TILESET_COUNT),
                             MIO_NUMBER("columns", MIO_TILESET_COLUMNS)));
    tell_image(syntax, image->name, grid->width, grid->height);
    mio_open_node(syntax, &tiles_node, NULL);
    for (int32_t id = MIO_TILE_FIRST_WALL; id <= MIO_TILE_ROCK; id++)
        tell_blocking_tile(syntax, id, tile);
    tell_blocking_tile(syntax, MIO_TILE_WATER, tile);
    mio_close_node(syntax, &tiles_node);
    tell_wall_terrain(syntax);
    mio_close_node(syntax, &tileset_node);
    if (mio_terrain_tile_count(dungeon) > 0)
        tell_terrain_tileset(syntax, image, dungeon);
    mio_close_node(syntax, &tilesets_node);
}
