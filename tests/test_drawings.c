/* Prefab maps: how they are stored, and how bad ones are refused. */
#include "support/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char map_key[] = "prefab.보물 창고.map";
static const char shrine[] = "_##+##_\n##...##\n+..A..+\n##.~.##\n_#####_";

static void spelling_changes_nothing(void **state) {
    (void)state;
    static const char *const forms[] = {
        " ##+##\n##...##\n+..A..+\n##.~.##\n #####\n",
        "\xEF\xBB\xBF_##+##_ \r\n##...##\t\r\n+..A..+\r\n##.~.##\r\n_#####_\r\n",
        "_##+##_\r##...##\r+..A..+\r##.~.##\r_#####_",
        "\n\n_##+##\n\n##...##\n  \n+..A..+\n##.~.##\n_#####\n\n",
        "__________\n   ##+##\n__##...##__\n  +..A..+\n _##.~.##\n   #####\n___",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_key_reads_back(map_key, forms[i], shrine);
}

static void sound_maps_are_accepted(void **state) {
    (void)state;
    static const char *const maps[] = {
        "###\n#.#\n###",
        "#####\n+.+.#\n#####",
        "####\n#..#\n#++#\n#..#\n#++#",
        "#+##\n#..#\n#.~#\n####",
        "#+#\n#A#\n###",
        "#####\n#...#\n#.#.#\n#..##\n####_",
        "#######\n#.....#\n#.###.#\n#.#_#.#\n#.###.#\n#.....#\n#######",
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        assert_key_reads_back(map_key, maps[i], maps[i]);
}

/* A fault that `walled` or a legend could mend is a clash, which is left to validation. */
static migung_error error_of_map(const char *map) {
    migung_error error = {0};
    migung_recipe *recipe = migung_recipe_new();
    set_key(recipe, "prefab.보물 창고.markers.A", "altar");
    if (migung_recipe_set(recipe, map_key, map, &error) == MIGUNG_OK)
        migung_recipe_validate(recipe, &error);
    migung_recipe_free(recipe);
    return error;
}

static void faults_have_a_name_a_row_and_a_column(void **state) {
    (void)state;
    static const struct {
        const char *map;
        int row, column;
        const char *cause;
    } cases[] = {
        {"###\n#?#\n###", 2, 2, "unknown character \"?\""},
        {"###\n#벽#\n###", 2, 2, "unknown character \"벽\""},
        {"###\n#\xFF#\n###", 2, 2, "unknown character \"\\xFF\""},
        {"###\n\t#.#\n###", 2, 1, "a tab"},
        {"### #.# ###", 1, 1, "one row"},
        {"###\n#..\n###", 2, 3, "open to the outside here"},
        {"####\n#.~~\n####", 2, 4, "open to the outside here"},
        {"_##\n#.#\n###", 2, 2, "open to the outside at a corner"},
        {"\r\n\r\n  ###\r\n\r\n  #.#\r\n  ##", 5, 4, "open to the outside at a corner"},
        {"#####\n+.#.+\n#####", 2, 4, "split in two"},
        {"#####\n#.~.#\n#####", 2, 4, "split in two"},
        {"####\n#.##\n##.#\n####", 3, 3, "only at a corner"},
        {"###\n#~#\n###", 1, 1, "no floor"},
        {"##+#\n#.##\n####", 1, 3, "no floor behind"},
        {"##+#\n#.~#\n####", 1, 3, "no floor behind"},
        {"+##\n#.#\n###", 1, 1, "on a corner"},
        {"_###\n#+.#\n#..#\n####", 2, 2, "in a corner"},
        {"#+#\n#+#\n#.#\n###", 1, 2, "a door is right behind"},
        {"#######\n#.....#\n#.#+#.#\n#.#_#.#\n#.###.#\n#.....#\n#######", 3, 4, "enclosed yard"},
        {"#####\n#...#\n#.+.#\n#...#\n#####", 3, 3, "wall at both ends"},
        {"######\n#.++.#\n######", 2, 3, "floor on both faces"},
        {"###\n#A#\n###", 1, 1, "no corridor can attach"},
        {"#####\n#####\n##.##\n#####\n#####", 1, 1, "no corridor can attach"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        migung_error error = error_of_map(cases[i].map);
        assert_int_equal(error.status, MIGUNG_BAD_INPUT);
        assert_string_equal(error.key, map_key);
        assert_contains(error.message, cases[i].cause);
        if (!strstr(cases[i].cause, "open to the outside") && !strchr(cases[i].map, 'A'))
            assert_key_refused(map_key, cases[i].map, cases[i].cause);
        char place[128];
        snprintf(place, sizeof place, "%s, row %d, column %d: ", map_key, cases[i].row,
                 cases[i].column);
        assert_contains(error.message, place);
        assert_int_equal(error.line, cases[i].row);
        assert_int_equal(error.column, cases[i].column);
    }
}

static void an_empty_map_explains_comments(void **state) {
    (void)state;
    assert_key_refused(map_key, "", "unquoted ##### as a comment");
    assert_key_refused(map_key, " \n___\n", "is empty");
}

/* A hall of three rows, whose top wall repeats `top`. For the caller to free. */
static char *hall(size_t width, const char *top) {
    size_t stride = width + 1;
    char *map = malloc(3 * stride);
    assert_non_null(map);
    memset(map, '#', 3 * stride);
    for (size_t x = 1; x < width - 1; x++) {
        map[x] = top[(x - 1) % strlen(top)];
        map[stride + x] = '.';
    }
    map[width] = '\n';
    map[stride + width] = '\n';
    map[2 * stride + width] = '\0';
    return map;
}

static void limits_are_exact(void **state) {
    (void)state;
    static const struct {
        size_t width;
        const char *top, *cause;
    } cases[] = {
        {256, "#", NULL},   {257, "#", "257 x 3, but a side may be 256"},
        {129, "+#", NULL},  {131, "+#", "may have 64 sockets"},
        {193, "++#", NULL}, /* each pair is one socket */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *map = hall(cases[i].width, cases[i].top);
        migung_recipe *recipe = migung_recipe_new();
        if (cases[i].cause)
            assert_key_refused(map_key, map, cases[i].cause);
        else
            set_key(recipe, map_key, map);
        migung_recipe_free(recipe);
        free(map);
    }
}

enum {
    SIDE = 7
};

static void a_turn_never_changes_the_verdict(void **state) {
    (void)state;
    static const char room[] = "#######\n#.....#\n#.....#\n#.#+#.#\n#.....#\n#.....#\n#######";
    static const char glyphs[] = "###..++_~A";
    uint64_t random = 1;
    int accepted = 0;
    for (int trial = 0; trial < 4000; trial++) {
        char map[SIDE][SIDE + 1];
        char turned[SIDE][SIDE + 1];
        memcpy(map, room, sizeof room);
        memcpy(turned, room, sizeof room);
        for (int32_t edits = roll(&random, 1, 6); edits > 0; edits--) {
            int32_t cell = roll(&random, 0, SIDE * SIDE - 1);
            map[cell / SIDE][cell % SIDE] = glyphs[roll(&random, 0, sizeof glyphs - 2)];
        }
        for (int cell = 0; cell < SIDE * SIDE; cell++)
            turned[cell % SIDE][SIDE - 1 - cell / SIDE] = map[cell / SIDE][cell % SIDE];
        int32_t verdict = error_of_map((const char *)map).status;
        assert_int_equal(error_of_map((const char *)turned).status, verdict);
        accepted += verdict == MIGUNG_OK;
    }
    assert_in_range(accepted, 400, 3600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spelling_changes_nothing),
        cmocka_unit_test(sound_maps_are_accepted),
        cmocka_unit_test(faults_have_a_name_a_row_and_a_column),
        cmocka_unit_test(an_empty_map_explains_comments),
        cmocka_unit_test(limits_are_exact),
        cmocka_unit_test(a_turn_never_changes_the_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
