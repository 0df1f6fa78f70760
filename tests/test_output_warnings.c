/* Warnings of output that will not be what was meant. */
#include "support/recipes.h"
#include "support/sketch.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define UNDRAWABLE "rat\xF3\xA0\x82\x80" /* ends in U+E0080, which is not assigned */

static void keep_last(void *last, const migung_error *warning) {
    assert_int_equal(warning->status, MIGUNG_OK);
    *(migung_error *)last = *warning;
}

static int32_t warnings_of(const migung_dungeon *dungeon, const char *settings, const char *path,
                           migung_error *last) {
    migung_output *output = output_of(settings);
    int32_t count = migung_output_warnings(dungeon, output, path, last ? keep_last : NULL, last);
    migung_output_free(output);
    return count;
}

/* cairo numbers an SVG's surfaces through the whole process. */
static size_t drop_surface_numbers(char *svg) {
    for (char *at = strstr(svg, "surface"); at; at = strstr(at, "surface")) {
        at += strlen("surface");
        const char *rest = at + strspn(at, "0123456789");
        memmove(at, rest, strlen(rest) + 1);
    }
    return strlen(svg);
}

static bool changes_the_bytes(const migung_dungeon *dungeon, const char *plain, const char *set) {
    size_t plain_size = 0;
    size_t set_size = 0;
    char *plain_bytes = written(dungeon, plain, &plain_size);
    char *set_bytes = written(dungeon, set, &set_size);
    if (strcmp(plain, "format=svg") == 0) {
        plain_size = drop_surface_numbers(plain_bytes);
        set_size = drop_surface_numbers(set_bytes);
    }
    bool differs = plain_size != set_size || memcmp(plain_bytes, set_bytes, set_size) != 0;
    free(plain_bytes);
    free(set_bytes);
    return differs;
}

/* A value that is not the format's default. */
static const char *telling_value(const char *key, const char *format) {
    static const char *const values[][2] = {{"tile-size", "9"},   {"legend", "never"},
                                            {"color", "always"},  {"paper", "letter"},
                                            {"tile-length", "1"}, {"wall-height", "1"}};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        if (strcmp(key, values[i][0]) == 0)
            return values[i][1];
    }
    if (strcmp(key, "style") == 0)
        return strcmp(format, "pdf") == 0 ? "screen" : "print";
    if (strcmp(key, "secrets") == 0)
        return strcmp(format, "uvtt") == 0 ? "always" : "never";
    return "true";
}

static void a_setting_changes_the_file_or_is_warned_of(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(1, (const char *[]){"chest", NULL});
    for (int32_t f = 0; f < migung_format_count(); f++) {
        const char *format = migung_format_at(f)->name;
        for (int32_t s = 0; s < migung_output_setting_count(); s++) {
            const char *key = migung_output_setting_at(s)->key;
            if (strstr("format floor tileset", key))
                continue;
            char plain[32];
            char set[96];
            (void)snprintf(plain, sizeof plain, "format=%s", format);
            (void)snprintf(set, sizeof set, "%s %s=%s", plain, key, telling_value(key, format));
            migung_error last = {0};
            int32_t count = warnings_of(dungeon, set, NULL, &last);
            if (count != !changes_the_bytes(dungeon, plain, set))
                fail_msg("%s has %d warnings", set, count);
            assert_string_equal(last.key, count ? key : "");
        }
    }
    migung_dungeon_free(dungeon);
}

static void the_format_comes_from_the_destination(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(1, NULL);
    migung_error last;
    assert_int_equal(warnings_of(dungeon, "secrets=never", NULL, &last), 1);
    assert_contains(last.message, "text, which hides nothing");
    assert_contains(last.message, "png, svg, pdf, uvtt");
    assert_int_equal(warnings_of(dungeon, "secrets=never", "a.png", NULL), 0);
    assert_int_equal(warnings_of(dungeon, "secrets=never", "a.unknown", NULL), 0);
    assert_int_equal(warnings_of(dungeon, "secrets=never secrets=Auto", NULL, NULL), 0);
    assert_int_equal(warnings_of(dungeon, "tileset=a.png paper=a4 floor=1", "a.glb", NULL), 2);
    assert_int_equal(warnings_of(dungeon, "tileset=a.png floor=1", "a.tmx", NULL), 0);
    assert_int_equal(migung_output_warnings(dungeon, NULL, NULL, NULL, NULL), 0);
    migung_dungeon_free(dungeon);
}

static void hidden_floors_are_warned_of(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(3, NULL);
    migung_error last;
    assert_int_equal(warnings_of(dungeon, "", "a.tmx", &last), 1);
    assert_string_equal(last.key, "floor");
    assert_int_equal(warnings_of(dungeon, "format=tmj", NULL, NULL), 1);
    assert_int_equal(warnings_of(dungeon, "floor=2", "a.tmx", NULL), 0);
    assert_int_equal(warnings_of(dungeon, "", "a.glb", NULL), 0);
    migung_dungeon_free(dungeon);
}

static void a_name_is_warned_of_once_and_only_where_it_is_drawn(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(2, (const char *[]){"épée", UNDRAWABLE, NULL});
    migung_error last;
    assert_int_equal(warnings_of(dungeon, "", "a.png", &last), 1);
    assert_contains(last.message, "U+E0080");
    assert_int_equal(warnings_of(dungeon, "", "a.svg", NULL), 1);
    assert_int_equal(warnings_of(dungeon, "legend=never", "a.pdf", NULL), 1);
    assert_int_equal(warnings_of(dungeon, "legend=never", "a.png", NULL), 0);
    assert_int_equal(warnings_of(dungeon, "secrets=never", "a.pdf", NULL), 0);
    assert_int_equal(warnings_of(dungeon, "", "a.txt", NULL), 0);
    migung_dungeon_free(dungeon);
}

static void a_prefabs_name_is_drawn_in_the_key_and_on_the_sheet(void **state) {
    (void)state;
    migung_recipe *recipe = recipe_of("preset=classic");
    const char *map = "#####\n#...#\n#...#\n#...#\n#####";
    assert_int_equal(migung_recipe_set(recipe, "prefab." UNDRAWABLE ".map", map, NULL), MIGUNG_OK);
    assert_int_equal(migung_recipe_set(recipe, "prefab." UNDRAWABLE ".min", "1", NULL), MIGUNG_OK);
    assert_int_equal(migung_prefab_sheet_warnings(recipe, NULL, "a.png", NULL, NULL), 1);
    assert_int_equal(migung_prefab_sheet_warnings(recipe, NULL, NULL, NULL, NULL), 0);
    migung_output *output = output_of("tile-size=8");
    assert_int_equal(migung_prefab_sheet_warnings(recipe, output, NULL, NULL, NULL), 1);
    migung_output_free(output);

    migung_dungeon *dungeon = NULL;
    assert_int_equal(migung_generate(recipe, 7, &dungeon, NULL), MIGUNG_OK);
    assert_int_equal(warnings_of(dungeon, "", "a.pdf", NULL), 1);
    assert_int_equal(warnings_of(dungeon, "", "a.png", NULL), 0);
    migung_dungeon_free(dungeon);
    migung_recipe_free(recipe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_setting_changes_the_file_or_is_warned_of),
        cmocka_unit_test(the_format_comes_from_the_destination),
        cmocka_unit_test(hidden_floors_are_warned_of),
        cmocka_unit_test(a_name_is_warned_of_once_and_only_where_it_is_drawn),
        cmocka_unit_test(a_prefabs_name_is_drawn_in_the_key_and_on_the_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
