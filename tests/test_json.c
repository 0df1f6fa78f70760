/* Dungeon JSON: what is written, what reads back, and what is refused. */
#include "support/recipes.h"
#include "support/sketch.h"

#include <stdlib.h>
#include <string.h>

/* Written as another program might: no hash, no derived fields, and some of its own. */
static const char small_file[] =
    "{\"format\": \"migung-dungeon\", \"version\": 1, \"seed\": \"18446744073709551615\",\n"
    "\"recipe\": {\"map.width\": \"12\", \"map.height\": \"8\"}, \"width\": 12, \"height\": 8,\n"
    "\"editor\": {\"saved\": 123456789012345678901234567890}, \"floors\": [{\"tiles\": [\n"
    "\"            \", \"##### ######\", \"#...###....#\", \"#...+,+....#\",\n"
    "\"#...###....#\", \"##### ######\", \"            \", \"            \"],\n"
    "\"partition\": [{\"x\": 0, \"y\": 0, \"w\": 12, \"h\": 8, \"parent\": null},\n"
    "{\"x\": 0, \"y\": 0, \"w\": 6, \"h\": 8, \"parent\": 0},\n"
    "{\"x\": 6, \"y\": 0, \"w\": 6, \"h\": 8, \"parent\": 0}],\n"
    "\"rooms\": [{\"x\": 1, \"y\": 2, \"w\": 3, \"h\": 3, \"leaf\": 1, \"role\": \"start\"},\n"
    "{\"x\": 7, \"y\": 2, \"w\": 4.0, \"h\": 3, \"leaf\": 2, \"role\": \"exit\",\n"
    "\"prefab\": \"사당 \\\"A\\\"\", \"turns\": 3, \"mirrored\": true, \"music\": [1]}],\n"
    "\"doors\": [{\"x\": 4, \"y\": 3, \"w\": 1, \"h\": 1, \"room\": 0, \"kind\": \"arch\"},\n"
    "{\"x\": 6, \"y\": 3, \"w\": 1, \"h\": 1, \"room\": 1, \"kind\": \"locked\", \"lock\": 5}],\n"
    "\"markers\": [{\"kind\": \"start\", \"x\": 2, \"y\": 3, \"room\": 0, \"facing\": null},\n"
    "{\"kind\": \"exit\", \"x\": 10, \"y\": 3, \"room\": 1, \"facing\": \"west\"}]}]}";

static migung_status read_bytes(const char *bytes, size_t length, migung_dungeon **dungeon,
                                migung_error *error) {
    FILE *stream = tmpfile();
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes, 1, length, stream), length);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    migung_status status = migung_dungeon_read_stream(stream, "my level", dungeon, error);
    assert_int_equal(fclose(stream), 0);
    return status;
}

static migung_dungeon *opened(const char *text) {
    migung_error error;
    migung_dungeon *dungeon = NULL;
    if (read_bytes(text, strlen(text), &dungeon, &error) != MIGUNG_OK)
        fail_msg("%s", error.message);
    return dungeon;
}

static void assert_refused(const char *text, migung_status status, const char *message) {
    migung_error error;
    migung_dungeon *dungeon = NULL;
    assert_int_equal(read_bytes(text, strlen(text), &dungeon, &error), status);
    assert_null(dungeon);
    assert_int_equal(error.status, status);
    assert_contains(error.message, "my level:");
    assert_contains(error.message, message);
    assert_int_equal(read_bytes(text, strlen(text), &dungeon, NULL), status);
}

/* A copy with every `old` replaced, for the caller to free. */
static char *edited(const char *text, const char *old, const char *replacement) {
    assert_contains(text, old);
    char *copy = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&copy, &length);
    assert_non_null(stream);
    for (const char *at = strstr(text, old); at; at = strstr(text, old)) {
        assert_true(fprintf(stream, "%.*s%s", (int)(at - text), text, replacement) >= 0);
        text = at + strlen(old);
    }
    assert_true(fputs(text, stream) >= 0);
    assert_int_equal(fclose(stream), 0);
    return copy;
}

/* Frees the dungeon. */
static char *json_of(migung_dungeon *dungeon) {
    char *text = written(dungeon, "format=json", NULL);
    migung_dungeon_free(dungeon);
    return text;
}

static void assert_reads_as(const char *text, const char *expected) {
    char *again = json_of(opened(text));
    assert_string_equal(again, expected);
    free(again);
}

static void assert_edit_changes_nothing(const char *text, const char *old, const char *edit) {
    char *changed = edited(text, old, edit);
    assert_reads_as(changed, text);
    free(changed);
}

/* The route that is worked out has the fewest passages, and so one room at each depth. */
static void assert_depths_are_worked_out(const char *text, const char *missing_key) {
    char *bare_text = edited(text, missing_key, "\"unknown\"");
    migung_dungeon *full = opened(text);
    migung_dungeon *bare = opened(bare_text);
    const migung_floor *floor = migung_floor_at(bare, 0);
    int32_t on_route = 0;
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        const migung_room *room = migung_room_at(floor, i);
        assert_int_equal(room->depth, migung_room_at(migung_floor_at(full, 0), i)->depth);
        on_route += room->on_route;
    }
    assert_int_equal(on_route, migung_room_at(floor, migung_floor_exit(floor)->room)->depth + 1);
    migung_dungeon_free(bare);
    migung_dungeon_free(full);
    free(bare_text);
}

static void generated_dungeons_read_back_whole(void **state) {
    (void)state;
    uint64_t random = 1;
    for (int i = 0; i < 40; i++) {
        int32_t width = roll(&random, 40, 120);
        int32_t corridor = roll(&random, 1, 3);
        int32_t loops = roll(&random, 0, 5);
        char code[128];
        (void)snprintf(code, sizeof code, "map.width=%d&corridors.width=%d&corridors.loops=0.%d",
                       width, corridor, loops);
        char *text = json_of(dungeon_of(code, random));
        assert_reads_as(text, text);
        assert_depths_are_worked_out(text, i % 2 ? "\"depth\"" : "\"on_route\"");
        free(text);
    }
}

static void a_file_of_edition_2_is_sound_without_its_route(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 30; seed++) {
        char *text = json_of(dungeon_of("edition=2&corridors.loops=0.5", seed));
        char *bare_text = edited(text, "\"on_route\"", "\"unknown\"");
        migung_dungeon *bare = opened(bare_text);
        assert_int_equal(migung_check(bare, NULL, NULL, NULL), MIGUNG_OK);
        migung_dungeon_free(bare);
        free(bare_text);
        free(text);
    }
}

/* The small file with a flow on its floor, and an id for its second room. */
static char *small_file_with_flow(const char *recipe_opening) {
    char *keyed = edited(small_file, "\"recipe\": {", recipe_opening);
    char *named = edited(keyed, "\"music\": [1]", "\"flow\": \"끝\"");
    char *text = edited(named, "{\"tiles\"",
                        "{\"flow\": {\"name\": \"keep\", \"map\": \"start --- exit\\n\"},\n"
                        "\"locks\": [{\"name\": \"gold\"}, {}], \"tiles\"");
    free(named);
    free(keyed);
    return text;
}

static void a_flow_reads_back_and_is_hashed(void **state) {
    (void)state;
    char *given = small_file_with_flow("\"recipe\": {\"flow.keep.map\": \"start --- exit\", ");
    migung_dungeon *dungeon = opened(given);
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    assert_string_equal(migung_floor_flow_name(floor), "keep");
    assert_string_equal(migung_floor_flow_text(floor), "start --- exit\n");
    assert_int_equal(migung_lock_count(floor), 2);
    assert_string_equal(migung_name_at(dungeon, migung_lock_at(floor, 0)->name), "gold");
    assert_int_equal(migung_lock_at(floor, 1)->name, MIGUNG_NONE);
    assert_null(migung_lock_at(floor, 2));
    assert_int_equal(migung_room_at(floor, 0)->flow, MIGUNG_NONE);
    assert_string_equal(migung_name_at(dungeon, migung_room_at(floor, 1)->flow), "끝");

    char *text = json_of(dungeon);
    assert_reads_as(text, text);
    assert_contains(text, "\"flow\": null}");
    assert_contains(text, "{\"name\": null}");
    static const char *const hashed[] = {"\"keep\"", "\"start --- exit\\n\"}", "\"gold\"",
                                         "\"끝\""};
    for (size_t i = 0; i < COUNT_OF(hashed); i++) {
        char *changed = edited(text, hashed[i], strchr(hashed[i], '}') ? "\"x\"}" : "\"x\"");
        assert_refused(changed, MIGUNG_UNSOUND, "the contents hash to");
        free(changed);
    }
    char *nameless = edited(given, "\"name\": \"keep\"", "\"title\": 1");
    assert_refused(nameless, MIGUNG_BAD_INPUT, "floors[0].flow.name is missing");
    free(nameless);
    free(text);
    free(given);
}

static void without_a_flow_in_the_recipe_those_fields_are_the_users_own(void **state) {
    (void)state;
    char *given = small_file_with_flow("\"recipe\": {");
    char *plain = json_of(opened(small_file));
    assert_reads_as(given, plain);
    assert_null(strstr(plain, "\"flow\""));
    free(plain);
    free(given);
}

static void a_file_from_elsewhere_opens_and_is_filled_in(void **state) {
    (void)state;
    static const char *const lines[] = {
        "\n  \"seed\": \"18446744073709551615\",\n",
        "\n    \"split.balanced\": \"true\",\n",
        "\n        \"#...+,+....#\",\n",
        " {\"x\": 0, \"y\": 0, \"w\": 12, \"h\": 8, \"parent\": null},\n",
        "\"prefab\": null, \"turns\": 0, \"mirrored\": false, \"depth\": 0, \"on_route\": true},\n",
        "\"prefab\": \"사당 \\\"A\\\"\", \"turns\": 3, \"mirrored\": true, \"depth\": 1, ",
        "\"room\": 0, \"kind\": \"arch\", \"lock\": null, \"passage\": 0, \"facing\": \"east\"},\n",
        "\"room\": 1, \"kind\": \"locked\", \"lock\": 5, \"passage\": 0, \"facing\": \"west\"}\n",
        "\"exit\", \"x\": 10, \"y\": 3, \"room\": 1, \"lock\": null, \"facing\": \"west\"}\n"};
    char *text = json_of(opened(small_file));
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(text, lines[i]);
    assert_reads_as(text, text);
    assert_edit_changes_nothing(text, "\n", "\r\n");
    assert_edit_changes_nothing(text, "{\n  \"format", "\xEF\xBB\xBF{\"format");
    assert_edit_changes_nothing(text, "\"hash\"", "\"old hash\"");
    free(text);
}

static void an_edit_under_a_hash_is_unsound(void **state) {
    (void)state;
    static const char *const edits[][2] = {{"+,+", "+.+"},
                                           {"\"turns\": 3", "\"turns\": 2"},
                                           {"\"lock\": 5", "\"lock\": 4"},
                                           {"사당", "신전"},
                                           {"\"x\": 10", "\"x\": 9"}};
    char *text = json_of(opened(small_file));
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        char *changed = edited(text, edits[i][0], edits[i][1]);
        assert_refused(changed, MIGUNG_UNSOUND, "remove the hash");
        free(changed);
    }
    free(text);
}

static void faults_are_named_with_their_place(void **state) {
    (void)state;
    static const char *const faults[][3] = {
        {"migung-dungeon", "tiled", "format is not \"migung-dungeon\""},
        {"\"version\": 1", "\"version\": 2", "use a later migung"},
        {"\"version\": 1", "\"version\": 1, \"version\": 1", ":1:52: duplicate object key"},
        {"\"version\": 1", "\"version\": 1, \"hash\": \"12\"", "hash must be 16 hex digits"},
        {"\"18446744073709551615\"", "7", "seed must be text"},
        {"551615", "551616", ": seed: "},
        {"map.height", "map.hieght", "map.hieght"},
        {"\"8\"", "\"8\", \"a\\nb\": 1", "recipe.a?b must be text"},
        {"\"8\"", "8", "recipe.map.height must be text"},
        {"\"width\": 12", "\"width\": 13", "width is 13, but the recipe's map.width is 12"},
        {"\"floors\": [", "\"floors\": [], \"old\": [", "at least one floor"},
        {"\"floors\": [", "\"floors\": [7, ", "floors[0] must be an object"},
        {"\"#...+,+....#\",", "", "floors[0].tiles has 7 rows, but height is 8"},
        {"+,+", "+,,+", "floors[0].tiles[3] is 13 bytes long"},
        {"+,+", "+?+", "floors[0].tiles[3] has '?' at x = 5"},
        {"\"parent\": 0", "\"parent\": 2", "floors[0].partition[1].parent is 2"},
        {"\"x\": 7", "\"x\": \"7\"", "floors[0].rooms[1].x must be a whole number"},
        {"\"x\": 7", "\"x\": 7.5", "floors[0].rooms[1].x must be a whole number"},
        {"\"x\": 7", "\"x\": 4294967303", "floors[0].rooms[1].x must be a whole number"},
        {"\"x\": 7, ", "", "floors[0].rooms[1].x is missing"},
        {"4.0", "2147483647", "floors[0].rooms[1].w is 2147483647"},
        {"\"leaf\": 2", "\"leaf\": 3", "floors[0].rooms[1].leaf is 3"},
        {"true", "1", "floors[0].rooms[1].mirrored must be true or false"},
        {"사당", "\\n", "floors[0].rooms[1].prefab: a name"},
        {"사당", "\xBB\xE7", "save the file as UTF-8"},
        {"사당", "\\u0000", "text cannot hold \\u0000"},
        {"arch", "gate", "floors[0].doors[0].kind must be one of door, arch, locked"},
        {"\"lock\": 5", "\"lock\": -1", "floors[0].doors[1].lock must be"},
        {"\"room\": 1", "\"room\": 2", "floors[0].doors[1].room is 2"},
        {"west", "left", "floors[0].markers[1].facing must be one of north"},
        {"markers", "marks", "floors[0].markers is missing"},
        {"]}]}", "]}]} {}", "not valid JSON"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        char *text = edited(small_file, faults[i][0], faults[i][1]);
        assert_refused(text, MIGUNG_BAD_INPUT, faults[i][2]);
        free(text);
    }
    assert_refused("[]", MIGUNG_BAD_INPUT, "this is no dungeon");
}

static void a_file_cut_anywhere_is_refused(void **state) {
    (void)state;
    for (size_t length = 0; length < strlen(small_file); length++) {
        migung_error error;
        migung_dungeon *dungeon = NULL;
        assert_int_equal(read_bytes(small_file, length, &dungeon, &error), MIGUNG_BAD_INPUT);
        assert_true(error.line > 0);
    }
    assert_refused("{\"format\": \"migung-", MIGUNG_BAD_INPUT, "cut short");
}

/* Whatever opens must be safe to check and to write. */
static void changed_digits_never_crash(void **state) {
    (void)state;
    uint64_t random = 2;
    int opened_count = 0;
    for (int i = 0; i < 1000; i++) {
        char text[sizeof small_file];
        memcpy(text, small_file, sizeof text);
        char *digit = strpbrk(text + roll(&random, 0, (int32_t)sizeof text - 40), "0123456789");
        assert_non_null(digit);
        *digit = (char)roll(&random, '0', '9');
        migung_dungeon *dungeon = NULL;
        if (read_bytes(text, strlen(text), &dungeon, NULL) != MIGUNG_OK)
            continue;
        opened_count++;
        assert_int_equal(migung_check(dungeon, NULL, NULL, NULL), MIGUNG_UNSOUND);
        char *clean = json_of(dungeon);
        assert_reads_as(clean, clean);
        free(clean);
    }
    assert_in_range(opened_count, 100, 900);
}

static void assert_repeats_refused(const char *start, const char *unit, size_t count,
                                   const char *message) {
    size_t start_length = strlen(start);
    size_t unit_length = strlen(unit);
    char *text = calloc(start_length + count * unit_length + 1, 1);
    assert_non_null(text);
    memcpy(text, start, start_length + 1);
    for (size_t i = 0; i < count * unit_length; i++)
        text[start_length + i] = unit[i % unit_length];
    assert_refused(text, MIGUNG_BAD_INPUT, message);
    free(text);
}

static void oversized_files_are_refused(void **state) {
    (void)state;
    assert_repeats_refused("[\"migung-dungeon\",", "{},", 2300000, "2300000 objects and lists");
    assert_repeats_refused("[\"migung-dungeon\",", "0,", 22000000, "22000000 values");
    assert_repeats_refused("[", "[", 3000, "depth");
    assert_repeats_refused("[", "0,", 600000, "this is no dungeon");
    assert_repeats_refused("[\"migung-dungeon\", \"\\\"", "[,", 2400000, "cut short");
    assert_repeats_refused("{\"version\": 2, \"format\": \"migung-dungeon\"", "0,", 600000,
                           "version is 2, but");
    assert_repeats_refused("{\"editor\": {\"version\": 2}, \"format\": \"migung-dungeon\"", "0,",
                           600000, "cut short");

    migung_error error;
    migung_dungeon *dungeon = NULL;
    assert_int_equal(migung_dungeon_read("/dev/zero", &dungeon, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "352 MiB");
}

static void what_would_not_read_back_is_not_written(void **state) {
    (void)state;
    char code[256];
    (void)snprintf(code, sizeof code,
                   "map.width=2400&map.height=2400&split.iterations=1&spawn.%0128d.density=0.7", 0);
    migung_dungeon *dungeon = dungeon_of(code, 1);
    migung_output *output = migung_output_new();
    assert_int_equal(migung_output_set(output, "format", "json", NULL), MIGUNG_OK);
    FILE *stream = tmpfile();
    assert_non_null(stream);
    migung_error error;
    assert_int_equal(migung_write_stream(dungeon, output, stream, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "too large for dungeon JSON: the limit is 352 MiB");
    assert_int_equal(ftell(stream), 0);
    assert_int_equal(fclose(stream), 0);
    migung_output_free(output);
    migung_dungeon_free(dungeon);
}

static void an_unreadable_path_is_named(void **state) {
    (void)state;
    static const char *const paths[] = {SOURCE_DIR "/no such.json", SOURCE_DIR};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        migung_error error;
        migung_dungeon *dungeon = NULL;
        assert_int_equal(migung_dungeon_read(paths[i], &dungeon, &error), MIGUNG_IO_FAILED);
        assert_contains(error.message, paths[i]);
    }
}

static void one_floor_of_several_is_an_excerpt(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(3, NULL);
    char *excerpt = written(dungeon, "format=json floor=3", NULL);
    assert_contains(excerpt, "\"excerpt\": {\"floor\": 2}");
    assert_contains(excerpt, "<");
    assert_null(strchr(excerpt, '>'));
    assert_refused(excerpt, MIGUNG_BAD_INPUT, "without --floor");
    free(excerpt);
    char *whole = json_of(dungeon);
    assert_reads_as(whole, whole);
    free(whole);

    dungeon = sketch_dungeon(1, NULL);
    char *only = written(dungeon, "format=json floor=1", NULL);
    assert_reads_as(only, only);
    free(only);
    migung_dungeon_free(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_dungeons_read_back_whole),
        cmocka_unit_test(a_file_of_edition_2_is_sound_without_its_route),
        cmocka_unit_test(a_flow_reads_back_and_is_hashed),
        cmocka_unit_test(without_a_flow_in_the_recipe_those_fields_are_the_users_own),
        cmocka_unit_test(a_file_from_elsewhere_opens_and_is_filled_in),
        cmocka_unit_test(an_edit_under_a_hash_is_unsound),
        cmocka_unit_test(faults_are_named_with_their_place),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(changed_digits_never_crash),
        cmocka_unit_test(oversized_files_are_refused),
        cmocka_unit_test(what_would_not_read_back_is_not_written),
        cmocka_unit_test(an_unreadable_path_is_named),
        cmocka_unit_test(one_floor_of_several_is_an_excerpt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
