#include "support/sketch.h"

#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static const char sketch_tiles[] = "                        "
                                   " ########     ######### "
                                   " #......#######.......# "
                                   " #......+,,,,,+.......# "
                                   " #......#######.......# "
                                   " #......#     #.......# "
                                   " #......#     #.......# "
                                   " #......#     #.......# "
                                   " ########     ######### "
                                   "                        "
                                   "                        "
                                   "                        ";

static void must(migung_status status, const migung_error *error) {
    if (status != MIGUNG_OK)
        fail_msg("%s", error->message);
}

static void add_marker(migung_builder *builder, int32_t x, int32_t y, const char *kind,
                       int32_t lock) {
    migung_error error;
    migung_marker marker = {x, y, 0, x < SKETCH_WIDTH / 2 ? 0 : 1, lock, MIGUNG_NONE};
    must(migung_builder_name(builder, kind, &marker.kind, &error), &error);
    must(migung_builder_add_marker(builder, &marker, sizeof marker, &error), &error);
}

static void add_parts(migung_builder *builder, const char *const *kinds) {
    const migung_node nodes[] = {
        {0, 0, 24, 12, MIGUNG_NONE, 0}, {0, 0, 12, 12, 0, 0}, {12, 0, 12, 12, 0, 0}};
    const migung_room rooms[] = {
        {.x = 2, .y = 2, .w = 6, .h = 6, .leaf = 1, .prefab = MIGUNG_NONE},
        {.x = 15, .y = 2, .w = 7, .h = 6, .leaf = 2, .prefab = MIGUNG_NONE}};
    const migung_door doors[] = {{8, 3, 1, 1, 0, MIGUNG_DOOR_SHUT, MIGUNG_NONE, 0, 0, MIGUNG_NONE},
                                 {14, 3, 1, 1, 1, kinds ? MIGUNG_DOOR_LOCKED : MIGUNG_DOOR_ARCH,
                                  kinds ? 1 : MIGUNG_NONE, 0, 0, MIGUNG_NONE}};
    migung_error error;
    for (size_t i = 0; i < 3; i++)
        must(migung_builder_add_node(builder, &nodes[i], sizeof *nodes, &error), &error);
    for (size_t i = 0; i < 2; i++) {
        must(migung_builder_add_room(builder, &rooms[i], sizeof *rooms, &error), &error);
        must(migung_builder_add_door(builder, &doors[i], sizeof *doors, &error), &error);
    }
    add_marker(builder, 3, 3, "start", MIGUNG_NONE);
    add_marker(builder, 19, 3, "exit", MIGUNG_NONE);
    if (kinds)
        add_marker(builder, 6, 6, "key", 1);
    for (int32_t i = 0; kinds && kinds[i]; i++)
        add_marker(builder, 15 + i, 6, kinds[i], MIGUNG_NONE);
}

migung_dungeon *sketch_dungeon(int32_t floors, const char *const *kinds) {
    migung_error error;
    migung_recipe *recipe = recipe_of("map.width=24&map.height=12");
    migung_builder *builder = migung_builder_new(recipe, 0);
    assert_non_null(builder);
    for (int32_t floor = 0; floor < floors; floor++) {
        uint8_t tiles[SKETCH_WIDTH * SKETCH_HEIGHT];
        memcpy(tiles, sketch_tiles, sizeof tiles);
        if (floor > 0)
            tiles[3 * SKETCH_WIDTH + 3] = MIGUNG_TILE_STAIRS_UP;
        if (floor < floors - 1)
            tiles[3 * SKETCH_WIDTH + 19] = MIGUNG_TILE_STAIRS_DOWN;
        if (kinds)
            tiles[6 * SKETCH_WIDTH + 3] = MIGUNG_TILE_WATER;
        must(migung_builder_add_floor(builder, tiles, sizeof tiles, &error), &error);
        add_parts(builder, kinds);
    }
    migung_dungeon *dungeon = NULL;
    must(migung_builder_finish(builder, &dungeon, &error), &error);
    migung_builder_free(builder);
    migung_recipe_free(recipe);
    return dungeon;
}

migung_output *output_of(const char *settings) {
    migung_error error;
    migung_output *output = migung_output_new();
    assert_non_null(output);
    char key[32];
    char value[32];
    for (int used = 0; sscanf(settings, " %31[^=]=%31s%n", key, value, &used) == 2;
         settings += used)
        must(migung_output_set(output, key, value, &error), &error);
    return output;
}

char *written(const migung_dungeon *dungeon, const char *settings, size_t *size) {
    migung_error error;
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    assert_non_null(stream);
    migung_output *output = output_of(settings);
    must(migung_write_stream(dungeon, output, stream, &error), &error);
    assert_int_equal(fclose(stream), 0);
    migung_output_free(output);
    if (size)
        *size = length;
    return bytes;
}
