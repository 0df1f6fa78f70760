/* Recipe files with prefabs, includes and presets. */
#include "support/keys.h"

#include "migung_io.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "includes XXXXXX";

static int enter_folder(void **state) {
    (void)state;
    return mkdtemp(folder) && chdir(folder) == 0 ? mkdir("내 방", 0700) : -1;
}

static int leave_folder(void **state) {
    (void)state;
    glob_t found;
    glob("*/*", 0, NULL, &found);
    glob("*", GLOB_APPEND, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        remove(found.gl_pathv[i]);
    globfree(&found);
    return chdir("..") == 0 ? remove(folder) : -1;
}

static void save(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static void assert_means(const char *text, const char *code) {
    save("main.yaml", text);
    migung_error error;
    migung_recipe *recipe = migung_recipe_new();
    if (migung_recipe_read(recipe, "main.yaml", NULL, &error) != MIGUNG_OK)
        fail_msg("%s", error.message);
    migung_recipe *expected = recipe_of(code);
    char *codes[] = {code_of_recipe(recipe), code_of_recipe(expected)};
    assert_string_equal(codes[0], codes[1]);
    free(codes[0]);
    free(codes[1]);
    migung_recipe_free(expected);
    migung_recipe_free(recipe);
}

/* By reading, which then sets nothing, or else by validating. */
static void assert_refused(const char *text, const char *message) {
    save("main.yaml", text);
    migung_error error;
    migung_recipe *recipe = migung_recipe_new();
    migung_origins *origins = migung_origins_new();
    if (migung_recipe_read(recipe, "main.yaml", origins, &error) == MIGUNG_OK) {
        assert_int_not_equal(migung_recipe_validate(recipe, &error), MIGUNG_OK);
        migung_origins_locate(origins, &error);
    } else {
        assert_int_not_equal(migung_recipe_read(recipe, "main.yaml", NULL, NULL), MIGUNG_OK);
        assert_recipe_is(recipe, "");
    }
    assert_contains(error.message, message);
    migung_origins_free(origins);
    migung_recipe_free(recipe);
}

static void every_form_gives_the_same_prefab(void **state) {
    (void)state;
    static const char *const forms[] = {
        "prefab:\n  작은 방:\n    map: |\n      ###\n      #.#\n      ###\n    floors: [1, 3..4]\n",
        ("\xEF\xBB\xBFprefab.작은 방:\r\n  floors: 1,3,4 \r\n  rotate: True\r\n  markers:\r\n"
         "  map: |  # 방\r\n    ###  \r\n    #.#\r\n\r\n    ###\r\nspawn:\r\ninclude:\r\n"),
        "{\"prefab\": {\"작은 방\": {\"map\": [\"###\", \"#.#\", \"###\"], \"floors\": [1,3,4]}}}",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_means(forms[i], "prefab.작은 방.floors=1,3..4&prefab.작은 방.map=" CELL_IN_CODE);
    assert_means("spawn: {rat: {roles: [treasure, boss]}}", "spawn.rat.roles=boss,treasure");
    assert_means("spawn: {'<<': {count: 2}}", "spawn.<<.count=2");
}

static void a_fault_in_a_map_points_at_its_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"prefab.a.map: |\n\n  ###\n  #..\n  ###\n", "main.yaml:4: prefab.a.map, row 3, column 3"},
        {"prefab.a.map:\n- '###'\n- '#?#'\n", "main.yaml:3: prefab.a.map, row 2, column 2"},
        {"prefab.a.map: ['###', '#?#']\n", "main.yaml:1:15: prefab.a.map, row 2, column 2"},
        {"prefab.a.map: |\n  ####\n  #.A#\n  ####\n", "main.yaml:3: prefab.a.map, row 2, column 3"},
        {"prefab:\n  a:\n    map: #####\n", "main.yaml:3:5: prefab.a.map is empty; YAML takes"},
        {"prefab.a.map:\n- ###\n", "put each row in quotes"},
        {"prefab.a.map: >\n  ###\n  #.#\n  ###\n", "under `map: |`"},
        {"prefab:\n  a:\n    min: 1\n", "main.yaml:3:5: prefab.a.map is not set"},
        {"prefab:\n  a:\n", "main.yaml:2:3: prefab.a is a group of keys"},
        {"prefab:\n  a: {min: 1}\n  a: {max: 1}\n", "main.yaml:3:3: prefab.a is given twice"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

static void own_keys_win_and_then_later_includes(void **state) {
    (void)state;
    save("내 방/base.yaml", "map.width: 61\nmap.height: 61\nrooms.count: 2\nfloors.count: 2\n");
    save("내 방/a, b.yaml", "map.width: 62\nmap.height: 62\nrooms.count: 3\ninclude: base.yaml\n");
    save("late.yaml", "map.width: 63\nmap.height: 63\n");
    assert_means("map.width: 64\ninclude: ['내 방/a, b.yaml', late.yaml, late.yaml]\n",
                 "map.width=64&map.height=63&rooms.count=3&floors.count=2");
}

static void a_preset_lies_under_all_else(void **state) {
    (void)state;
    const char *name = migung_preset_at(0)->name;
    char text[128];
    char code[128];
    save("late.yaml", "map.height: 63\n");
    snprintf(text, sizeof text, "map.width: 64\ninclude: late.yaml\npreset: %s\n", name);
    snprintf(code, sizeof code, "preset=%s&map.width=64&map.height=63", name);
    assert_means(text, code);
    assert_refused("\npreset: absent\n", "main.yaml:2:9: unknown preset");
}

static void a_bad_include_names_its_file(void **state) {
    (void)state;
    save("내 방/back.yaml", "\ninclude: ../main.yaml\n");
    save("내 방/bad.yaml", "map.height: 9\nmap.width: 0\n");
    save("내 방/clash.yaml", "\nrooms.count: 999\n");
    static const char *const cases[][2] = {
        {"map.width: 9\ninclude: [no.yaml]", "main.yaml:2:11: cannot include no.yaml"},
        {"include: main.yaml", "include of main.yaml is circular"},
        {"include: 내 방/back.yaml",
         "back.yaml:2:10: the include of 내 방/../main.yaml is circular"},
        {"include: 내 방", "cannot include 내 방, which is not a file"},
        {"include: {a: b}", "main.yaml:1:10: the path of an include"},
        {"include: 내 방/bad.yaml", "내 방/bad.yaml:2:12: map.width"},
        {"include: 내 방/clash.yaml", "내 방/clash.yaml:2:14: rooms.count"},
        {"include: []\ninclude: []", "include is given twice"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

/* Files 1.yaml to `last`.yaml, each of which includes the next, once or twice. */
static void save_chain(int last, int is_doubled) {
    for (int i = 1; i <= last; i++) {
        char path[32];
        char text[64];
        snprintf(path, sizeof path, "%d.yaml", i);
        snprintf(text, sizeof text, "include: [%d.yaml, %d.yaml]", i + 1,
                 is_doubled ? i + 1 : last);
        save(path, i < last ? text : "map.width: 61");
    }
}

static void includes_have_limits(void **state) {
    (void)state;
    save_chain(16, 0);
    assert_means("include: 1.yaml", "map.width=61");
    save_chain(17, 0);
    assert_refused("include: 1.yaml", "at most 16 deep");
    save_chain(16, 1);
    assert_refused("include: 1.yaml", "at most 1024 includes");

    enum {
        MEBIBYTE = 1 << 20
    };
    static char comment[MEBIBYTE + 1];
    memset(comment, '#', MEBIBYTE);
    save("a", comment);
    assert_means("include: [a, a, a, a, a, a, a]", "");
    assert_refused("include: [a, a, a, a, a, a, a, a]", "a: with its includes, a recipe may hold");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_prefab),
        cmocka_unit_test(a_fault_in_a_map_points_at_its_line),
        cmocka_unit_test(own_keys_win_and_then_later_includes),
        cmocka_unit_test(a_preset_lies_under_all_else),
        cmocka_unit_test(a_bad_include_names_its_file),
        cmocka_unit_test(includes_have_limits),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
