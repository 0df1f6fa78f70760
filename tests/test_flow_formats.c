/* One-way doors, named and small keys, and flow ids in each format. */
#include "support/support.h"

#include "migung_io.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 40,
    HEIGHT = 9,
    ROOMS = 4,
    PITCH = 10
};

static const char tiles[] = "                                        "
                            " #######   #######   #######   #######  "
                            " #.....#   #.....#   #.....#   #.....#  "
                            " #.....#####.....#####.....#####.....#  "
                            " #.....+,,,+.....+,,,+.....+,,,+.....#  "
                            " #.....#####.....#####.....#####.....#  "
                            " #.....#   #.....#   #.....#   #.....#  "
                            " #######   #######   #######   #######  "
                            "                                        ";

#define ADD(part, ...)                                                                             \
    assert_int_equal(migung_builder_add_##part(builder, &(migung_##part){__VA_ARGS__},             \
                                               sizeof(migung_##part), NULL),                       \
                     MIGUNG_OK)

static int32_t name_of(migung_builder *builder, const char *text) {
    int32_t name = 0;
    assert_int_equal(migung_builder_name(builder, text, &name, NULL), MIGUNG_OK);
    return name;
}

/* Four rooms in a row, behind a small lock, a named lock and a one-way door. */
static migung_dungeon *row_of_rooms(const char *key_name) {
    static const char *const ids[ROOMS] = {"start", "hub", "전당", "exit"};
    migung_recipe *recipe = recipe_of("map.width=40&map.height=9");
    migung_builder *builder = migung_builder_new(recipe, 0);
    assert_int_equal(
        migung_builder_add_floor(builder, (const uint8_t *)tiles, sizeof tiles - 1, NULL),
        MIGUNG_OK);
    assert_int_equal(migung_builder_set_flow(builder, "row", "start --> exit", NULL), MIGUNG_OK);
    ADD(node, .w = WIDTH, .h = HEIGHT, .parent = MIGUNG_NONE);
    ADD(lock, .name = MIGUNG_NONE);
    ADD(lock, .name = name_of(builder, key_name));
    for (int32_t i = 0; i < ROOMS; i++)
        ADD(room, .x = 2 + PITCH * i, .y = 2, .w = 5, .h = 5, .role = MIGUNG_NAME_PLAIN,
            .prefab = MIGUNG_NONE, .flow = name_of(builder, ids[i]));
    for (int32_t i = 0; i + 1 < ROOMS; i++) {
        ADD(door, .x = 7 + PITCH * i, .y = 4, .w = 1, .h = 1, .room = i, .lock = MIGUNG_NONE);
        ADD(door, .x = 11 + PITCH * i, .y = 4, .w = 1, .h = 1, .room = i + 1,
            .kind = i < 2 ? MIGUNG_DOOR_LOCKED : MIGUNG_DOOR_ONE_WAY,
            .lock = i < 2 ? i : MIGUNG_NONE);
    }
    ADD(marker, .x = 3, .y = 4, .kind = MIGUNG_NAME_START, .lock = MIGUNG_NONE,
        .facing = MIGUNG_NONE);
    ADD(marker, .x = 35, .y = 4, .kind = MIGUNG_NAME_EXIT, .room = 3, .lock = MIGUNG_NONE,
        .facing = MIGUNG_NONE);
    for (int32_t i = 0; i < 2; i++)
        ADD(marker, .x = 5 + PITCH * i, .y = 4, .kind = MIGUNG_NAME_KEY, .room = i, .lock = i,
            .facing = MIGUNG_NONE);
    migung_dungeon *dungeon = NULL;
    assert_int_equal(migung_builder_finish(builder, &dungeon, NULL), MIGUNG_OK);
    migung_builder_free(builder);
    migung_recipe_free(recipe);
    return dungeon;
}

typedef struct written {
    char *bytes;
    size_t length;
} written;

/* Frees the dungeon. `setting` may be NULL. */
static written write_as(migung_dungeon *dungeon, const char *format, const char *setting,
                        const char *value) {
    written file = {0};
    FILE *stream = open_memstream(&file.bytes, &file.length);
    migung_output *output = migung_output_new();
    assert_int_equal(migung_output_set(output, "format", format, NULL), MIGUNG_OK);
    if (setting)
        assert_int_equal(migung_output_set(output, setting, value, NULL), MIGUNG_OK);
    assert_int_equal(migung_write_stream(dungeon, output, stream, NULL), MIGUNG_OK);
    assert_int_equal(fclose(stream), 0);
    migung_output_free(output);
    migung_dungeon_free(dungeon);
    return file;
}

/* A GLB's JSON follows 20 bytes of headers. */
static const char *json_of_glb(written file) {
    return file.bytes + 20;
}

static void text_tells_doors_and_keys_apart(void **state) {
    (void)state;
    written file = write_as(row_of_rooms("gold"), "text", "overlay", "true");
    assert_contains(file.bytes, "#.S.&.+,,,%...k.+,,,=.....+,,,}...E.#");
    assert_contains(file.bytes, "room 1: hub\nroom 2: 전당\n");
    assert_contains(file.bytes, "key at 5,4: small lock\nkey at 15,4: gold lock\n"
                                "door at 11,4: small lock\ndoor at 21,4: gold lock\n");
    assert_contains(file.bytes, "}  one-way door, going east\n%  small lock\n&  small key\n"
                                "=  gold lock\nk  gold key\n");
    free(file.bytes);
}

static void tiled_names_them_and_keeps_names_as_text(void **state) {
    (void)state;
    written file = write_as(row_of_rooms("<b>"), "tmx", NULL, NULL);
    assert_contains(file.bytes, "name=\"&lt;b&gt; key\" type=\"key\"");
    assert_contains(file.bytes, "name=\"lock_name\" type=\"string\" value=\"&lt;b&gt;\"");
    assert_contains(file.bytes, "name=\"small_lock\" type=\"bool\" value=\"true\"");
    assert_contains(file.bytes, "name=\"leads\" type=\"string\" value=\"east\"");
    assert_contains(file.bytes, "name=\"flow\" type=\"string\" value=\"hub\"");
    free(file.bytes);
}

static void glb_has_them_in_extras_and_in_names(void **state) {
    (void)state;
    static const char *const parts[] = {
        "\"lock_name\":\"gold\"", "\"small_lock\":true", "\"leads\":\"east\"",
        "\"flow\":\"hub\"",       "lock_gold_of_0_3",    "key_gold_of_0_3",
        "small_lock_of_0_1",      "small_key_of_0_2",    "arrow_0_5"};
    written file = write_as(row_of_rooms("gold"), "glb", NULL, NULL);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        assert_contains(json_of_glb(file), parts[i]);
    free(file.bytes);
}

static void a_floor_with_no_flow_has_none_of_them(void **state) {
    (void)state;
    written file = write_as(dungeon_of("locks.count=2", 1), "glb", NULL, NULL);
    assert_contains(json_of_glb(file), "locked_leaf");
    assert_null(strstr(json_of_glb(file), "\"flow\""));
    assert_null(strstr(json_of_glb(file), "small_lock"));
    free(file.bytes);
}

static void assert_name_shows(const char *format, const char *secrets, int shows) {
    written first = write_as(row_of_rooms("sun"), format, "secrets", secrets);
    written second = write_as(row_of_rooms("moon"), format, "secrets", secrets);
    assert_int_equal(first.length != second.length ||
                         memcmp(first.bytes, second.bytes, first.length) != 0,
                     shows);
    free(first.bytes);
    free(second.bytes);
}

static void pictures_name_a_key_unless_players_see_them(void **state) {
    (void)state;
    static const char *const formats[] = {"png", "pdf", "uvtt"};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        assert_name_shows(formats[i], "always", 1);
        assert_name_shows(formats[i], "never", 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_tells_doors_and_keys_apart),
        cmocka_unit_test(tiled_names_them_and_keeps_names_as_text),
        cmocka_unit_test(glb_has_them_in_extras_and_in_names),
        cmocka_unit_test(a_floor_with_no_flow_has_none_of_them),
        cmocka_unit_test(pictures_name_a_key_unless_players_see_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
