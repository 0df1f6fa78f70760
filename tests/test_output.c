/* Output settings, the choice of format, and text. */
#include "support/sketch.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static const char *const kinds[] = {"chest", "candle", "도깨비", NULL};

static char *sketch_text(int32_t floors, const char *const *markers, const char *settings) {
    migung_dungeon *dungeon = sketch_dungeon(floors, markers);
    char *text = written(dungeon, settings, NULL);
    migung_dungeon_free(dungeon);
    return text;
}

static void a_plain_floor_is_exactly_its_rows(void **state) {
    (void)state;
    char *text = sketch_text(1, NULL, "");
    assert_int_equal(strlen(text), (SKETCH_WIDTH + 1) * SKETCH_HEIGHT);
    assert_contains(text, "\n #......#######.......# \n #.S....+,,,,,+....E..# \n");
    free(text);
}

static void the_legend_explains_what_is_shown(void **state) {
    (void)state;
    char *text = sketch_text(1, kinds, "");
    assert_contains(text, " #.S....+,,,,,=....E..# \n");
    assert_contains(text, " #.~..k.#     #cC");
    assert_contains(text, "\nkey at 6,6: lock 1\ndoor at 14,3: lock 1\n");
    assert_contains(text, "\nC  candle\nc  chest\n");
    char line[] = "\n?  도깨비\n";
    line[1] = text[6 * (SKETCH_WIDTH + 1) + 17];
    assert_contains(text, line);
    assert_null(strstr(text, "stairs"));
    free(text);

    text = sketch_text(1, kinds, "legend=never");
    assert_int_equal(strlen(text), (SKETCH_WIDTH + 1) * SKETCH_HEIGHT);
    free(text);
}

static void floors_have_captions_unless_one_is_chosen(void **state) {
    (void)state;
    char *text = sketch_text(3, NULL, "");
    assert_memory_equal(text, "Floor 1\n", 8);
    assert_contains(text, "\n\nFloor 3\n");
    free(text);

    text = sketch_text(3, NULL, "floor=2");
    assert_null(strstr(text, "Floor"));
    assert_contains(text, "#.<....+,,,,,+....>..#");
    free(text);
}

static void the_overlay_shows_cuts_and_room_numbers(void **state) {
    (void)state;
    char *text = sketch_text(1, NULL, "overlay=True");
    assert_contains(text, " ########   | ######### \n #0.....#######1......# \n");
    free(text);
}

static void colour_adds_nothing_but_escapes(void **state) {
    (void)state;
    char *plain = sketch_text(2, kinds, "");
    char *colored = sketch_text(2, kinds, "color=always");
    assert_contains(colored, "\033[38;5;33mk");
    assert_contains(colored, "\033[38;5;33m=");
    size_t length = 0;
    for (const char *at = colored; *at; at++) {
        if (*at == '\033')
            at += strcspn(at, "m");
        else
            colored[length++] = *at;
    }
    colored[length] = '\0';
    assert_string_equal(colored, plain);
    free(plain);
    free(colored);
}

static void a_bad_setting_says_what_is_allowed(void **state) {
    (void)state;
    static const char *const cases[][3] = {{"format", "jpeg", "text, json, png, svg"},
                                           {"floor", "0", "from 1 to 256"},
                                           {"tile-size", "", "from 1 to 256"},
                                           {"tile-size", "16px", "from 1 to 256"},
                                           {"tile-size", "99999999999999999999", "from 1 to 256"},
                                           {"overlay", "2", "true or false"},
                                           {"color", "red", "auto, always or never"},
                                           {"tilesize", "8", "tile-size"}};
    migung_output *output = output_of("");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        migung_error error;
        assert_int_equal(migung_output_set(output, cases[i][0], cases[i][1], &error),
                         MIGUNG_BAD_INPUT);
        assert_contains(error.message, cases[i][2]);
    }
    migung_output_free(output);
}

static void the_extension_names_the_format(void **state) {
    (void)state;
    assert_string_equal(migung_format_of_path("my maps/a.b.PNG")->name, "png");
    assert_null(migung_format_of_path("maps.png/level"));

    migung_error error;
    migung_dungeon *dungeon = sketch_dungeon(1, NULL);
    assert_int_equal(migung_write(dungeon, NULL, "level.jpeg", &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, ".txt, .json, .png, .svg");
    migung_dungeon_free(dungeon);
}

static void a_missing_floor_is_refused(void **state) {
    (void)state;
    migung_error error;
    migung_dungeon *dungeon = sketch_dungeon(2, NULL);
    migung_output *output = output_of("floor=3");
    assert_int_equal(migung_write_stream(dungeon, output, stdout, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "only 2 floors");
    migung_output_free(output);
    migung_dungeon_free(dungeon);
}

static void every_format_reports_a_full_stream(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(1, NULL);
    migung_output *output = output_of("");
    for (int32_t i = 0; i < migung_format_count(); i++) {
        char room[64];
        FILE *stream = fmemopen(room, sizeof room, "w");
        assert_int_equal(migung_output_set(output, "format", migung_format_at(i)->name, NULL), 0);
        assert_int_equal(migung_write_stream(dungeon, output, stream, NULL), MIGUNG_IO_FAILED);
        (void)fclose(stream);
    }
    migung_output_free(output);
    migung_dungeon_free(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_floor_is_exactly_its_rows),
        cmocka_unit_test(the_legend_explains_what_is_shown),
        cmocka_unit_test(floors_have_captions_unless_one_is_chosen),
        cmocka_unit_test(the_overlay_shows_cuts_and_room_numbers),
        cmocka_unit_test(colour_adds_nothing_but_escapes),
        cmocka_unit_test(a_bad_setting_says_what_is_allowed),
        cmocka_unit_test(the_extension_names_the_format),
        cmocka_unit_test(a_missing_floor_is_refused),
        cmocka_unit_test(every_format_reports_a_full_stream),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
