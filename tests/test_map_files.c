/* Reading text maps, Moving AI maps and scenarios, and showing a path on them. */
#include "migung_io.h"
#include "support/support.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "type octile\nheight 2\nwidth 4\nmap\n"

static FILE *stream_of(const char *text) {
    FILE *stream = tmpfile();
    assert_non_null(stream);
    assert_true(fputs(text, stream) >= 0);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    return stream;
}

/* NULL if it is refused. */
static migung_dungeon *try_map(const char *text, migung_error *error) {
    FILE *stream = stream_of(text);
    migung_dungeon *map = NULL;
    migung_status status = migung_map_read_stream(stream, "m", &map, error);
    assert_int_equal(status, map ? MIGUNG_OK : MIGUNG_BAD_INPUT);
    (void)fclose(stream);
    return map;
}

static migung_dungeon *map_of(const char *text) {
    migung_error error;
    migung_dungeon *map = try_map(text, &error);
    if (!map)
        fail_msg("%s", error.message);
    return map;
}

/* Likewise, for a map of 4 x 2. */
static migung_scenario *try_scenario(const char *text, migung_error *error) {
    migung_dungeon *map = map_of("....\n....");
    FILE *stream = stream_of(text);
    migung_scenario *scenario = NULL;
    migung_status status = migung_scenario_read_stream(stream, "s", map, &scenario, error);
    assert_int_equal(status, scenario ? MIGUNG_OK : MIGUNG_BAD_INPUT);
    (void)fclose(stream);
    migung_dungeon_free(map);
    return scenario;
}

/* NULL if it is refused. */
static char *text_of(const migung_dungeon *dungeon, const migung_output *output) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    migung_status status = migung_write_stream(dungeon, output, stream, NULL);
    (void)fclose(stream);
    if (status == MIGUNG_OK)
        return text;
    free(text);
    return NULL;
}

static void assert_map(const char *text, int32_t width, const char *tiles) {
    migung_dungeon *map = map_of(text);
    assert_int_equal(migung_dungeon_width(map), width);
    assert_int_equal(migung_dungeon_height(map), strlen(tiles) / (size_t)width);
    assert_memory_equal(migung_tiles(migung_floor_at(map, 0)), tiles, strlen(tiles));
    migung_dungeon_free(map);
}

static void a_map_is_the_same_however_it_was_saved(void **state) {
    (void)state;
    static const char *const texts[] = {
        "..#.\n#.~.",
        "\xEF\xBB\xBF..#.\r\n#.~.\r\n",
        "..#.\r#.~.\r",
        "\n\n..#.  \n#.~.\t\n\n \n",
        "Sg#.\n#k~E\n",
        "height 2\nwidth 4\nmap\n..@.\n@.W.\n",
        (HEADING ".G@S\nT.W."),
        "\xEF\xBB\xBF\r\ntype  octile \r\nheight\t2\r\nwidth 4\r\nmap\r\n..O. \r\n\r\n@.W.\r\n\r\n",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        assert_map(texts[i], 4, "..#.#.~.");
}

static void short_and_blank_rows_are_rock(void **state) {
    (void)state;
    assert_map("...\n.\n", 3, "....  ");
    assert_map("\n .\n..\n", 2, "   ...");
}

static void keep_warning(void *kept, const migung_error *warning) {
    assert_int_equal(warning->status, MIGUNG_OK);
    *(migung_error *)kept = *warning;
}

/* `warning` is part of the last one, or NULL for none. */
static void assert_read_with(const char *text, const char *open, const char *tiles,
                             const char *warning) {
    FILE *stream = stream_of(text);
    migung_dungeon *map = NULL;
    migung_error kept = {0};
    assert_int_equal(
        migung_map_read_stream_with(stream, "m", open, keep_warning, &kept, &map, NULL), MIGUNG_OK);
    if (tiles) {
        assert_int_equal(migung_dungeon_width(map) * migung_dungeon_height(map), strlen(tiles));
        assert_memory_equal(migung_tiles(migung_floor_at(map, 0)), tiles, strlen(tiles));
    }
    if (warning)
        assert_contains(kept.message, warning);
    else
        assert_string_equal(kept.message, "");
    migung_dungeon_free(map);
    (void)fclose(stream);
}

static void only_listed_characters_are_open(void **state) {
    (void)state;
    assert_read_with("0110\n1001\n", "0", ".##.#..#", NULL);
    assert_read_with("xxx.\nS~+#\n", ".#", "###.#~#.", NULL);
    assert_read_with("█·█\r\n벽··\r\n", "·", "#.##..", NULL);
    assert_read_with("\n   \n # \n   \n\n", " ", "....#....", NULL);
}

static void what_may_be_meant_otherwise_draws_a_warning(void **state) {
    (void)state;
    assert_read_with("# #\n# #\n", NULL, "# ## #", "m:1:2: spaces were read as solid rock");
    assert_read_with("#. .#\n", NULL, "#. .#", "m:1:3: spaces");
    assert_read_with("#.T.#\n", NULL, "#...#", "m:1:3: the letters \"T\"");
    assert_read_with("\n #.\n", NULL, "    #.", "m:1:1: blank lines above");
    assert_read_with("# \n#\n", " ", "#.# ", "m:2:2: this row is shorter");
    assert_read_with("Cave\n..\n", ".", "####..  ", "m:1:1: this line was read as a row");
    assert_read_with(" #S.kE#\n", NULL, " #....#", NULL);
}

static bool has_one_way_door(const migung_floor *floor) {
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        if (migung_door_at(floor, i)->kind == MIGUNG_DOOR_ONE_WAY)
            return true;
    }
    return false;
}

static void assert_refused_for_its_doors(const char *text) {
    FILE *stream = stream_of(text);
    migung_dungeon *map = NULL;
    migung_error error;
    assert_int_equal(migung_map_read_stream_with(stream, "m", NULL, NULL, NULL, &map, &error),
                     MIGUNG_BAD_INPUT);
    assert_contains(error.message, "one-way doors and small keys are not read from text");
    (void)fclose(stream);
}

/* Text holds no costs, so each open tile costs 1, whatever its terrain. */
static void assert_read_as_first_floor(const char *text, const migung_dungeon *dungeon) {
    assert_read_with(text, NULL, NULL, NULL);
    migung_dungeon *map = map_of(text);
    migung_grid *wanted = NULL;
    migung_grid *found = NULL;
    assert_int_equal(migung_floor_grid(dungeon, 0, 0, &wanted, NULL), MIGUNG_OK);
    assert_int_equal(migung_floor_grid(map, 0, 0, &found, NULL), MIGUNG_OK);
    assert_int_equal(migung_grid_width(found), migung_grid_width(wanted));
    assert_int_equal(migung_grid_height(found), migung_grid_height(wanted));
    for (int32_t y = 0; y < migung_grid_height(wanted); y++) {
        for (int32_t x = 0; x < migung_grid_width(wanted); x++)
            assert_int_equal(migung_grid_at(found, x, y), migung_grid_at(wanted, x, y) != 0);
    }
    migung_grid_free(found);
    migung_grid_free(wanted);
    migung_dungeon_free(map);
}

static void printed_floors_read_back_as_the_same_grid(void **state) {
    (void)state;
    for (int32_t i = 0; i < migung_preset_count(); i++) {
        char code[64];
        (void)snprintf(code, sizeof code, "preset=%s", migung_preset_at(i)->name);
        migung_dungeon *dungeon = dungeon_of(code, 7);
        migung_output *output = migung_output_new();
        assert_int_equal(migung_output_set(output, "floor", "1", NULL), MIGUNG_OK);
        char *text = text_of(dungeon, output);
        if (has_one_way_door(migung_floor_at(dungeon, 0)))
            assert_refused_for_its_doors(text);
        else
            assert_read_as_first_floor(text, dungeon);
        free(text);
        migung_output_free(output);
        migung_dungeon_free(dungeon);
    }
}

static void a_malformed_map_is_refused_with_its_place(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {" \n", "m: there is no map"},
        {"..\n.7\n", "m:2:2: '7' is no tile"},
        {".\t.\n", "m:1:2: a tab"},
        {"..\n\n..\n", "m:3:1: the map goes on after a blank line"},
        {"Floor 1\n..\n", "m:1:1: this line is words"},
        {"XXXX\nX..X\nXXXX\n", "m:1:1: 'X' would be an open cell"},
        {"S..\n.x.\n..E\n", "m:2:2: 'x' would be an open cell"},
        {"type octile\nheight \xFF\x1B\n", "m:2:8: height is \"\\xFF\\x1B\""},
        {"type hex\n", "m:1:6: the type must be"},
        {"type octile\nwidth 4\n", "m:2:1: expected \"height\""},
        {"type octile\nheight 8193\n", "m:2:8: height is \"8193\""},
        {"type octile\nheight 2 3\n", "m:2:10: expected the end"},
        {HEADING "....\n", "m:5: the file is cut short"},
        {HEADING "....\n...\n", "m:6:4: width is 4, but this row has 3"},
        {HEADING ".....\n", "m:5:5: width is 4, but this row has 5"},
        {HEADING "..#.\n", "m:5:3: '#' is no tile"},
        {HEADING "....\n....\n....\n", "m:7:1: height is 2, but there are more"},
        {"\n{\"format\": }", "m:2:"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        migung_error error;
        assert_null(try_map(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        assert_null(try_map(cases[i][0], NULL));
    }
}

static void a_side_is_at_most_8192(void **state) {
    (void)state;
    static char row[8194];
    memset(row, '.', 8192);
    assert_map(row, 8192, row);
    row[8192] = '.';
    migung_error error;
    assert_null(try_map(row, &error));
    assert_contains(error.message, "at most 8192");
}

static void signs_have_a_limit(void **state) {
    (void)state;
    enum {
        SIDE = 256,
        AREA = SIDE * (SIDE + 1)
    };
    static char text[AREA + 2];
    for (int i = 0; i < AREA; i++)
        text[i] = i % (SIDE + 1) == SIDE ? '\n' : '=';
    migung_dungeon_free(map_of(text));
    text[AREA] = 'k';
    migung_error error;
    assert_null(try_map(text, &error));
    assert_contains(error.message, "m:257: a text map may hold at most 65536");
}

static void scenarios_have_tabs_or_spaces(void **state) {
    (void)state;
    static const char *const texts[] = {
        "version 1\n7\tmy maps/미궁.map\t4\t2\t3\t0\t2\t1\t1.5\n\n\n",
        "\xEF\xBB\xBFversion 1.0\r\n\r\n7 a.map 4 2 3 0 2 1 1.50 "};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        migung_scenario *scenario = try_scenario(texts[i], NULL);
        assert_non_null(scenario);
        assert_int_equal(migung_query_count(scenario), 1);
        assert_null(migung_query_at(scenario, 1));
        const migung_query *query = migung_query_at(scenario, 0);
        assert_true(query->bucket == 7 && query->length == 1.5);
        assert_true(query->from.x == 3 && query->from.y == 0);
        assert_true(query->to.x == 2 && query->to.y == 1);
        migung_scenario_free(scenario);
    }
}

static void a_malformed_scenario_is_refused_with_its_place(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "s: a Moving AI scenario starts"},
        {"version 2\n", "s:1:1: a Moving AI scenario starts"},
        {"version 1\n0 a 4 2 0 0 1 1\n", "s:2:16: a query has 9 fields, but this line has 8"},
        {"version 1\n0 a 2 4 0 0 1 1 1\n", "s:2:5: this query is for a map of 2 x 4"},
        {"version 1\n0 a 4 2 -1 0 1 1 1\n", "s:2:9: start x is \"-1\""},
        {"version 1\n\n0 a 4 2 0 0 1 2 1\n", "s:3:15: goal y is \"2\""},
        {"version 1\n0 a 4 2 0 0 1 1 far\n", "s:2:17: the length"},
        {"version 1\n0 a 4 2 0 0 1 1 nan\n", "s:2:17: the length"},
        {"version 1\n0 a 4 2 0 0 1 1 1,4\n", "s:2:17: the length"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        migung_error error;
        assert_null(try_scenario(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void what_is_shown_must_fit_the_map(void **state) {
    (void)state;
    static const migung_place places[] = {{0, 0, 0}, {0, 1, 0}, {0, 4, 0}};
    static const uint8_t explored[] = {0, 0, MIGUNG_EXPLORED_CLOSED, MIGUNG_EXPLORED_OPEN};
    migung_dungeon *map = map_of("....");
    migung_output *output = migung_output_new();
    migung_output_show_path(output, places, 2);
    migung_output_show_explored(output, 0, explored, 4);
    char *text = text_of(map, output);
    assert_string_equal(text, "**:?\n\n*  path\n?  open cell\n:  closed cell\n");
    free(text);

    migung_output_show_explored(output, 0, explored, 3);
    assert_null(text_of(map, output));
    migung_output_show_explored(output, 0, NULL, 0);
    migung_output_show_path(output, places, 3);
    assert_null(text_of(map, output));
    migung_output_free(output);
    migung_dungeon_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_is_the_same_however_it_was_saved),
        cmocka_unit_test(short_and_blank_rows_are_rock),
        cmocka_unit_test(only_listed_characters_are_open),
        cmocka_unit_test(what_may_be_meant_otherwise_draws_a_warning),
        cmocka_unit_test(printed_floors_read_back_as_the_same_grid),
        cmocka_unit_test(a_malformed_map_is_refused_with_its_place),
        cmocka_unit_test(a_side_is_at_most_8192),
        cmocka_unit_test(signs_have_a_limit),
        cmocka_unit_test(scenarios_have_tabs_or_spaces),
        cmocka_unit_test(a_malformed_scenario_is_refused_with_its_place),
        cmocka_unit_test(what_is_shown_must_fit_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
