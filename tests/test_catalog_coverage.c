/* The catalog has a dungeon for every key, choice and preset. */
#include "support/support.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct wanted_key {
    const char *key;
    const char *value; /* NULL for any but the default */
    bool found;
} wanted_key;

/* A part in capitals stands for any one part. */
static bool key_matches(const char *pattern, const char *key) {
    for (;;) {
        size_t pattern_length = strcspn(pattern, ".");
        size_t key_length = strcspn(key, ".");
        bool is_free = pattern[0] >= 'A' && pattern[0] <= 'Z';
        if (!is_free && (pattern_length != key_length || strncmp(pattern, key, key_length) != 0))
            return false;
        if (!pattern[pattern_length] || !key[key_length])
            return pattern[pattern_length] == key[key_length];
        pattern += pattern_length + 1;
        key += key_length + 1;
    }
}

static migung_status note_key(void *context, const char *key, const char *value) {
    wanted_key *wanted = context;
    if (key_matches(wanted->key, key) && (!wanted->value || strcmp(wanted->value, value) == 0))
        wanted->found = true;
    return MIGUNG_OK;
}

/* Reads on to the next result that is not a refusal, and leaves its recipe's code in `code`. */
static bool next_dungeon(FILE *catalog, char code[8192]) {
    char line[8192];
    while (fgets(line, sizeof line, catalog)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strncmp(line, "recipe", 6) == 0)
            snprintf(code, sizeof line, "%s", line + strspn(line + 6, " ") + 6);
        else if (strncmp(line, "seed ", 5) == 0 && !strstr(line, "refused"))
            return true;
    }
    return false;
}

static FILE *open_catalog(void) {
    FILE *catalog = fopen(SOURCE_DIR "/tests/catalog/catalog.txt", "r");
    assert_non_null(catalog);
    return catalog;
}

/* Read once, since every key searches them. */
static migung_recipe *recipes[1024];
static size_t recipe_count;

static int read_recipes(void **state) {
    (void)state;
    char code[8192] = "";
    FILE *catalog = open_catalog();
    while (next_dungeon(catalog, code)) {
        assert_true(recipe_count < sizeof recipes / sizeof recipes[0]);
        recipes[recipe_count++] = recipe_of(code);
    }
    fclose(catalog);
    return 0;
}

static int free_recipes(void **state) {
    (void)state;
    for (size_t i = 0; i < recipe_count; i++)
        migung_recipe_free(recipes[i]);
    return 0;
}

static void assert_key_is_used(const char *key, const char *value) {
    wanted_key wanted = {key, value, false};
    for (size_t i = 0; !wanted.found && i < recipe_count; i++)
        migung_recipe_visit(recipes[i], value ? MIGUNG_KEYS_ALL : MIGUNG_KEYS_CHANGED, note_key,
                            &wanted);
    if (!wanted.found)
        fail_msg("no dungeon of the catalog sets %s %s", key, value ? value : "");
}

static void assert_option_is_used(const migung_option *option) {
    assert_key_is_used(option->key, NULL);
    char choices[256];
    snprintf(choices, sizeof choices, "%s", option->choices);
    for (char *choice = strtok(choices, ","); choice; choice = strtok(NULL, ","))
        assert_key_is_used(option->key, choice);
}

static void every_key_and_choice_is_used(void **state) {
    (void)state;
    for (int32_t i = 0; i < migung_option_count(); i++)
        assert_option_is_used(migung_option_at(i));
    for (int32_t i = 0; i < migung_option_pattern_count(); i++)
        assert_option_is_used(migung_option_pattern_at(i));
}

static void every_preset_is_used(void **state) {
    (void)state;
    for (int32_t i = 0; i < migung_preset_count(); i++) {
        char wanted[256];
        snprintf(wanted, sizeof wanted, "preset=%s", migung_preset_at(i)->name);
        char code[8192] = "";
        bool found = false;
        FILE *catalog = open_catalog();
        while (!found && next_dungeon(catalog, code))
            found = strcmp(code, wanted) == 0;
        fclose(catalog);
        if (!found)
            fail_msg("the catalog has no dungeon of %s", wanted);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_key_and_choice_is_used, read_recipes, free_recipes),
        cmocka_unit_test(every_preset_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
