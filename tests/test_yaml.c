/* Recipe files. */
#include "support/recipes.h"

#include "migung_io.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static char path[] = "레시피 XXXXXX";

static int make_file(void **state) {
    (void)state;
    int descriptor = mkstemp(path);
    return descriptor < 0 ? -1 : close(descriptor);
}

static int remove_file(void **state) {
    (void)state;
    return remove(path);
}

static void save_bytes(const char *bytes, size_t length) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

static void save(const char *text) {
    save_bytes(text, strlen(text));
}

static void assert_file_means(const char *code) {
    migung_error error;
    migung_recipe *recipe = migung_recipe_new();
    if (migung_recipe_read(recipe, path, NULL, &error) != MIGUNG_OK)
        fail_msg("%s", error.message);
    assert_recipe_is(recipe, code);
    migung_recipe_free(recipe);
}

/* `place` is what follows the path in the message, such as ":2:3: ". */
static void assert_file_refused(const char *place, const char *cause) {
    migung_error error;
    migung_recipe *recipe = migung_recipe_new();
    assert_int_equal(migung_recipe_read(recipe, path, NULL, NULL), MIGUNG_BAD_INPUT);
    assert_int_equal(migung_recipe_read(recipe, path, NULL, &error), MIGUNG_BAD_INPUT);
    char start[64];
    snprintf(start, sizeof start, "%s%s", path, place);
    assert_contains(error.message, start);
    assert_contains(error.message, cause);
    assert_recipe_is(recipe, "");
    migung_recipe_free(recipe);
}

static void every_form_gives_the_same_recipe(void **state) {
    (void)state;
    static const char *const forms[] = {
        "map:\n  width: 61\n  height: 61\nrooms:\n  count: [8, 3]\n",
        "map.width: 61\nmap: {height: '61'}\nrooms.count: 8,3",
        "\xEF\xBB\xBFmap:  \r\n  width: 61 # 폭\r\n\r\n  height: 61\r\nrooms.count: 8, 3\r\n",
        "---\nmap: {width: &side 61, height: *side}\nrooms.count:\n- 8\n- 3\nsplit:\n---\n",
        "map: {<<: [{width: 61, height: 5}, {width: 7}], height: 61}\nrooms.count: 8,3\n",
        "{\n\t\"$schema\":\"s.json\",\"map\":{\"width\":61,\"height\":61},\"rooms.count\":[8,3]}",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        save(forms[i]);
        assert_file_means("map.width=61&map.height=61&rooms.count=8,3");
    }
    static const char utf16[] = "\xFF\xFEm\0a\0p\0.\0w\0i\0d\0t\0h\0:\0 \0\x39\0";
    save_bytes(utf16, sizeof utf16 - 1);
    assert_file_means("map.width=9");
}

static void json_may_escape_a_character_as_a_pair(void **state) {
    (void)state;
    static const char json[] = "{\"spawn\": {\"\\ud83d\\udc00\\uD83D\\uDC09\": {\"count\": 2}}}";
    static const char code[] = "spawn.🐀🐉.count=2";
    save(json);
    assert_file_means(code);
    char utf16[2 * sizeof json] = "\xFF\xFE";
    for (size_t i = 0; json[i]; i++)
        utf16[2 + 2 * i] = json[i];
    save_bytes(utf16, sizeof utf16);
    assert_file_means(code);
}

static void a_pair_that_is_no_escape_stays_text(void **state) {
    (void)state;
    static const char *const forms[] = {
        "spawn.\\ud83d\\udc00.count: 2",
        "{'spawn.\\ud83d\\udc00.count': 2}",
        "{\"spawn.\\\\ud83d\\\\udc00.count\": 2}",
        "{ # \"\n spawn.\\ud83d\\udc00.count: 2}",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        save(forms[i]);
        assert_file_means("spawn.%5Cud83d%5Cudc00.count=2");
    }
}

static void an_empty_file_gives_the_defaults(void **state) {
    (void)state;
    static const char *const forms[] = {"", "# nothing\n", "---\n", "{}", "map: {}\nrooms: ~\n"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        save(forms[i]);
        assert_file_means("");
    }
}

static void mistakes_have_a_place_and_set_nothing(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"map:\n  height: 9\n  width: 0\n", ":3:10: ", "from 1 to 8192"},
        {"map:\n  widht: 9\n", ":2:3: ", "key is map.width"},
        {"map:\n  width:\n", ":2:3: ", "has no value"},
        {"map.width: {}\n", ":1:1: ", "has no value"},
        {"mop:\n", ":1:1: ", "unknown key"},
        {"map:\n  width: 9\n  width: 9\n", ":3:3: ", "twice, first on line 2"},
        {"map:\n  width: 9\nmap.width: 9\n", ":3:1: ", "map.width is given twice"},
        {"map: {width: 9}\nmap: {height: 9}\n", ":2:1: ", "map is given twice"},
        {"map.width: 9\n'map.width ': 8\n", ":2:1: ", "white space"},
        {"map:\n\twidth: 9\n", ":2:1: ", "not tabs"},
        {"map.width: [9\n", ":2:1: ", "not valid YAML"},
        {"map.width=9\n", ":1:1: ", "key: value"},
        {"rooms.count: [1, [2]]\n", ":1:18: ", "single value"},
        {"[a]: 1\n", ":1:1: ", "single value"},
        {"map.width: \"9\\0\"\n", ":1:12: ", "zero byte"},
        {"map.width: 9\n# \xB9\xCC\n", ":2:3: ", "UTF-8"},
        {"map.width: 9\n---\nmap.height: 9\n", ":2:1: ", "second YAML document"},
        {"map.width: *side\n", ":1:12: ", "undefined alias"},
        {"map: &m {a: *m}\n", ":1:6: ", "cannot hold itself"},
        {"map: &m {<<: *m}\n", ":1:6: ", "never itself"},
        {"map: {<<: 3}\n", ":1:11: ", "map of keys"},
        {"map: {'<<': {width: 9}}\n", ":1:", "unknown key \"map.<<"},
        {"map:\n  width:\xC2\xA0 9\n", ":2:3: ", "no-break space"},
        {"```yaml\nmap.width: 9\n```\n", ":1:1: ", "Markdown"},
        {"// size\n{\"map.width\": 9}", ":2:", "not //"},
        {"map:\n  width:\xC2\xA0 9\n  height: 9\n", ":3:", "no-break space"},
        {"{\"spawn.\\ud83d.count\": 1}", ":1:11: ", "write the character itself"},
        {"{\"spawn.\\ud83d\\udc09.count\": 1, \"x\": 1}", ":1:33: ", "x"},
        {"{\"spawn.\\ud83d\\udc09.count\": 1,\n \"x\": 1}", ":2:2: ", "x"},
        {"%TAG !m! tag:migung:\n---\n", ":1:1: ", "no use for %TAG"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        save(cases[i][0]);
        assert_file_refused(cases[i][1], cases[i][2]);
    }
    save_bytes("map.width: 9\nab\0", 16);
    assert_file_refused(":2:3: ", "plain text");
}

static void save_repeated(const char *start, const char *part, int times) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(start, file);
    for (int i = 0; i < times; i++)
        fputs(part, file);
    assert_int_equal(fclose(file), 0);
}

static void limits_are_enforced(void **state) {
    (void)state;
    save_repeated("", "[", 1000000);
    assert_file_refused(":1:33: ", "32 levels");
    save_repeated("", "# 16 bytes each\n", 1 << 19);
    assert_file_means("");
    save_repeated("\n", "# 16 bytes each\n", 1 << 19);
    assert_file_refused(": ", "8 MiB");
    save_repeated("", "-\n", 250001);
    assert_file_refused(":250001:1: ", "250000 keys");
    save_repeated("- &a 1\n", "- *a\n", 10000);
    assert_file_refused(":10001:3: ", "10000 anchors");
    save_repeated("- &", "a", 129);
    assert_file_refused(":1:3: ", "128 letters");
}

static void aliases_cannot_multiply_without_end(void **state) {
    (void)state;
    char text[2048] = "k0: &k0 {a: 1}\n";
    for (int level = 1; level < 30; level++)
        snprintf(text + strlen(text), 64, "k%d: &k%d {a: *k%d, b: *k%d}\n", level, level, level - 1,
                 level - 1);
    save(text);
    assert_file_refused(":", "32 MiB");
}

static void unreadable_paths_are_named(void **state) {
    (void)state;
    migung_error error;
    migung_recipe *recipe = migung_recipe_new();
    assert_int_equal(migung_recipe_read(recipe, "absent.yaml", NULL, &error), MIGUNG_IO_FAILED);
    assert_contains(error.message, "absent.yaml: cannot read");
    assert_int_equal(migung_recipe_read(recipe, ".", NULL, &error), MIGUNG_IO_FAILED);
    assert_contains(error.message, "directory");
    migung_recipe_free(recipe);
}

static void a_stream_is_read_under_its_name(void **state) {
    (void)state;
    save("map.width: 61\n");
    char text[64];
    snprintf(text, sizeof text, "include: %s\nrooms.count: 4000\n", path);
    FILE *stream = fmemopen(text, strlen(text), "r");
    migung_recipe *recipe = migung_recipe_new();
    migung_origins *origins = migung_origins_new();
    assert_int_equal(migung_recipe_read_stream(recipe, stream, "no/folder", origins, NULL),
                     MIGUNG_OK);
    assert_recipe_is(recipe, "map.width=61&rooms.count=4000");
    migung_error error;
    assert_int_equal(migung_recipe_validate(recipe, &error), MIGUNG_NO_FIT);
    migung_origins_locate(origins, &error);
    assert_contains(error.message, "no/folder:2:14: ");
    migung_origins_free(origins);
    migung_recipe_free(recipe);
    assert_int_equal(fclose(stream), 0);
}

/* Node.js gives its children sockets, which cannot be opened through /dev/stdin. */
static void a_socket_is_read_through_its_path(void **state) {
    (void)state;
    static const char text[] = "map.width: 61\n";
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    assert_int_equal(write(ends[1], text, strlen(text)), strlen(text));
    assert_int_equal(close(ends[1]), 0);
    char socket_path[32];
    snprintf(socket_path, sizeof socket_path, "/dev/fd/%d", ends[0]);
    migung_recipe *recipe = migung_recipe_new();
    assert_int_equal(migung_recipe_read(recipe, socket_path, NULL, NULL), MIGUNG_OK);
    assert_recipe_is(recipe, "map.width=61");
    migung_recipe_free(recipe);
    assert_int_equal(close(ends[0]), 0);
}

static int32_t line_of_clash(const migung_recipe *recipe, const migung_origins *origins) {
    migung_error error;
    assert_int_equal(migung_recipe_validate(recipe, &error), MIGUNG_NO_FIT);
    migung_origins_locate(origins, &error);
    return error.line;
}

static void a_clash_is_traced_to_the_last_setting(void **state) {
    (void)state;
    migung_recipe *recipe = migung_recipe_new();
    migung_origins *origins = migung_origins_new();
    save("rooms:\n  count: 4000\n");
    assert_int_equal(migung_recipe_read(recipe, path, origins, NULL), MIGUNG_OK);
    assert_int_equal(line_of_clash(recipe, origins), 2);
    save("\n\nrooms.count: 5000\n");
    assert_int_equal(migung_recipe_read(recipe, path, origins, NULL), MIGUNG_OK);
    assert_int_equal(line_of_clash(recipe, origins), 3);
    migung_origins_forget(origins, "rooms.count");
    assert_int_equal(line_of_clash(recipe, origins), 0);
    migung_origins_free(origins);
    migung_recipe_free(recipe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_recipe),
        cmocka_unit_test(json_may_escape_a_character_as_a_pair),
        cmocka_unit_test(a_pair_that_is_no_escape_stays_text),
        cmocka_unit_test(an_empty_file_gives_the_defaults),
        cmocka_unit_test(mistakes_have_a_place_and_set_nothing),
        cmocka_unit_test(limits_are_enforced),
        cmocka_unit_test(aliases_cannot_multiply_without_end),
        cmocka_unit_test(unreadable_paths_are_named),
        cmocka_unit_test(a_stream_is_read_under_its_name),
        cmocka_unit_test(a_socket_is_read_through_its_path),
        cmocka_unit_test(a_clash_is_traced_to_the_last_setting),
    };
    return cmocka_run_group_tests(tests, make_file, remove_file);
}
