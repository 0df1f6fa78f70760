/* Tiled maps. TMJ is parsed here; tests/readers/test_tiled.sh has Tiled show that TMX agrees. */
#include "support/sketch.h"
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* As maps store them: one above the numbers in docs/tiled.md. */
enum {
    GID_ROCK = 48,
    GID_FLOOR,
    GID_WORN_FLOOR,
    GID_CORRIDOR,
    GID_WATER,
    GID_UP,
    GID_DOWN,
    GID_DOOR = 57,
    GID_SIDE_DOOR,
    GID_LOCKED_DOOR,
    GID_LOCKED_SIDE_DOOR,
    GID_CHEST = 65
};

static const char *const kinds[] = {"chest", "도깨비 \"<b>\" & 'c'", NULL};

static json_t *map_of(const migung_dungeon *dungeon, const char *settings) {
    char *text = written(dungeon, settings, NULL);
    json_error_t error;
    json_t *map = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    if (!map)
        fail_msg("line %d: %s", error.line, error.text);
    free(text);
    return map;
}

static int32_t number_in(const json_t *object, const char *key) {
    assert_true(json_is_integer(json_object_get(object, key)));
    return (int32_t)json_integer_value(json_object_get(object, key));
}

static const char *text_in(const json_t *object, const char *key) {
    assert_true(json_is_string(json_object_get(object, key)));
    return json_string_value(json_object_get(object, key));
}

/* The item with that name in one of the parent's lists, or NULL. */
static json_t *named(const json_t *parent, const char *list, const char *name) {
    const json_t *items = json_object_get(parent, list);
    for (size_t i = 0; i < json_array_size(items); i++) {
        if (strcmp(text_in(json_array_get(items, i), "name"), name) == 0)
            return json_array_get(items, i);
    }
    return NULL;
}

static int32_t gid_at(const json_t *parent, const char *name, int32_t x, int32_t y) {
    const json_t *layer = named(parent, "layers", name);
    size_t width = (size_t)number_in(layer, "width");
    const json_t *data = json_object_get(layer, "data");
    assert_int_equal(json_array_size(data), width * (size_t)number_in(layer, "height"));
    return (int32_t)json_integer_value(json_array_get(data, (size_t)y * width + (size_t)x));
}

static void assert_tile(const json_t *group, const migung_floor *floor, int32_t x, int32_t y) {
    static const uint8_t tiles[] = {
        [GID_ROCK] = ' ',  [GID_FLOOR] = '.', [GID_WORN_FLOOR] = '.', [GID_CORRIDOR] = ',',
        [GID_WATER] = '~', [GID_UP] = '<',    [GID_DOWN] = '>'};
    uint8_t tile = migung_tile_at(floor, x, y);
    int32_t ground = gid_at(group, "ground", x, y);
    assert_in_range(ground, GID_ROCK, GID_DOWN);
    uint8_t beneath = tile == '#' ? ' ' : tile;
    assert_int_equal(tiles[ground], tile == '+' ? ',' : beneath);
    int32_t blob = migung_autotile_at(floor, MIGUNG_AUTOTILE_BLOB, "# ", x, y);
    assert_int_equal(gid_at(group, "walls", x, y), tile == '#' ? blob + 1 : 0);
}

static void assert_door_tiles(const json_t *group, const migung_floor *floor) {
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        int32_t leaf = door->kind == MIGUNG_DOOR_LOCKED ? GID_LOCKED_DOOR : GID_DOOR;
        leaf += migung_tile_at(floor, door->x, door->y - 1) == '#'; /* a side door */
        assert_int_equal(gid_at(group, "door tiles", door->x + door->w - 1, door->y + door->h - 1),
                         door->kind == MIGUNG_DOOR_ARCH ? 0 : leaf);
    }
}

static void every_tile_of_a_dungeon_arrives(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        migung_dungeon *dungeon = dungeon_of(
            seed % 2 ? "preset=temple&floors.count=2" : "corridors.width=2&floors.count=2", seed);
        json_t *map = map_of(dungeon, "format=tmj");
        for (int32_t index = 0; index < 2; index++) {
            const json_t *group = json_array_get(json_object_get(map, "layers"), (size_t)index);
            const migung_floor *floor = migung_floor_at(dungeon, index);
            for (int32_t y = 0; y < migung_dungeon_height(dungeon); y++) {
                for (int32_t x = 0; x < migung_dungeon_width(dungeon); x++)
                    assert_tile(group, floor, x, y);
            }
            assert_door_tiles(group, floor);
        }
        json_decref(map);
        migung_dungeon_free(dungeon);
    }
}

static void assert_object(const json_t *object, const char *type, int32_t x, int32_t y, int32_t w) {
    assert_string_equal(text_in(object, "type"), type);
    assert_int_equal(number_in(object, "x"), x);
    assert_int_equal(number_in(object, "y"), y);
    assert_int_equal(number_in(object, "width"), w);
}

static void objects_have_types_places_and_properties(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(1, kinds);
    json_t *map = map_of(dungeon, "format=tmj tile-size=10");
    assert_object(named(named(map, "layers", "rooms"), "objects", "room 1"), "room", 150, 20, 70);

    const json_t *doors = named(map, "layers", "doors");
    const json_t *locked = named(doors, "objects", "locked");
    assert_object(locked, "locked", 140, 30, 10);
    assert_int_equal(number_in(named(locked, "properties", "lock"), "value"), 1);
    assert_string_equal(text_in(named(locked, "properties", "facing"), "value"), "west");
    assert_null(named(named(doors, "objects", "door"), "properties", "lock"));

    const json_t *markers = named(map, "layers", "markers");
    assert_object(named(markers, "objects", "chest"), "chest", 150, 70, 10);
    assert_int_equal(number_in(named(markers, "objects", "chest"), "gid"), GID_CHEST);
    assert_object(named(markers, "objects", kinds[1]), kinds[1], 160, 70, 10);
    assert_int_equal(number_in(map, "nextobjectid"), 2 + 2 + 5 + 1);
    json_decref(map);
    migung_dungeon_free(dungeon);
}

static void several_floors_are_groups_and_one_is_not(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(3, NULL);
    json_t *map = map_of(dungeon, "format=tmj");
    assert_int_equal(json_array_size(json_object_get(map, "layers")), 3);
    assert_true(json_is_true(json_object_get(named(map, "layers", "floor 1"), "visible")));
    const json_t *last = named(map, "layers", "floor 3");
    assert_true(json_is_false(json_object_get(last, "visible")));
    assert_int_equal(number_in(named(last, "layers", "markers"), "id") + 1,
                     number_in(map, "nextlayerid"));
    json_decref(map);

    map = map_of(dungeon, "format=tmj floor=2");
    assert_int_equal(gid_at(map, "ground", 3, 3), GID_UP);
    assert_int_equal(gid_at(map, "ground", 19, 3), GID_DOWN);
    assert_int_equal(number_in(named(map, "properties", "floor"), "value"), 2);
    json_decref(map);
    migung_dungeon_free(dungeon);
}

static void names_stay_text_in_xml(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(1, kinds);
    char *text = written(dungeon, "format=tmx", NULL);
    assert_contains(text, " type=\"도깨비 &quot;&lt;b&gt;&quot; &amp; 'c'\" x=\"256\" y=\"112\" ");
    free(text);
    migung_dungeon_free(dungeon);
}

/* Stands in for the C library's, to fail as it does for another user's file in /tmp. */
int rename(const char *old, const char *new) {
    if (strstr(new, "guarded.tmx")) {
        errno = EPERM;
        return -1;
    }
    return renameat(AT_FDCWD, old, AT_FDCWD, new);
}

static void a_map_that_cannot_take_its_name_leaves_the_tileset(void **state) {
    (void)state;
    char folder[] = "tiled XXXXXX";
    assert_non_null(mkdtemp(folder));
    assert_int_equal(chdir(folder), 0);
    migung_dungeon *dungeon = sketch_dungeon(1, NULL);
    assert_int_equal(migung_write(dungeon, NULL, "guarded.tmx", NULL), MIGUNG_IO_FAILED);
    assert_int_not_equal(access("guarded.tiles.png", F_OK), 0);

    assert_int_equal(close(creat("guarded.tiles.png", 0600)), 0);
    assert_int_equal(migung_write(dungeon, NULL, "guarded.tmx", NULL), MIGUNG_IO_FAILED);
    struct stat tileset;
    assert_int_equal(stat("guarded.tiles.png", &tileset), 0);
    assert_int_equal(tileset.st_size, 0);

    assert_int_equal(migung_write(dungeon, NULL, "guarded.tmj", NULL), MIGUNG_OK);
    assert_int_equal(stat("guarded.tiles.png", &tileset), 0);
    assert_int_not_equal(tileset.st_size, 0);
    migung_dungeon_free(dungeon);

    assert_int_equal(remove("guarded.tiles.png"), 0);
    assert_int_equal(remove("guarded.tmj"), 0);
    assert_int_equal(chdir(".."), 0);
    assert_int_equal(rmdir(folder), 0); /* so no temporary file was left */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tile_of_a_dungeon_arrives),
        cmocka_unit_test(objects_have_types_places_and_properties),
        cmocka_unit_test(several_floors_are_groups_and_one_is_not),
        cmocka_unit_test(names_stay_text_in_xml),
        cmocka_unit_test(a_map_that_cannot_take_its_name_leaves_the_tileset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
