/* The setter and the seed parser. The input is tried as a seed, as the value of every key, and as
 * KEY=VALUE. */
#include "fuzz.h"

#include <string.h>

static void try_seed(const char *text) {
    uint64_t seed = 7;
    migung_error error;
    migung_status status = migung_seed_parse(text, &seed, &error);
    if (g_ascii_isdigit(*text) && g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, NULL, NULL))
        require_ok(status, &error);
    if (status == MIGUNG_OK)
        REQUIRE_OF(seed == g_ascii_strtoull(text, NULL, 10), text);
    else
        require_refusal(status, &error);
}

/* What was accepted has one spelling, which stands for the same value. */
static void try_key(const char *key, const char *value) {
    migung_recipe *recipe = migung_recipe_new();
    if (try_setting(recipe, key, value)) {
        g_autofree char *code = code_of(recipe);
        g_autofree char *spelling = value_of(recipe, key);
        bool is_entry =
            strstr(key, ".markers.") || strstr(key, ".legend.") || strstr(key, ".note.");
        bool unsets_entry = is_entry && !value[strspn(value, " \t\r\n")];
        REQUIRE_OF(unsets_entry ? !spelling : spelling && try_setting(recipe, key, spelling), key);
        require_code(recipe, code);
        require_round_trips(recipe);
    }
    migung_recipe_free(recipe);
}

static void try_pattern(const migung_option *pattern, const char *value) {
    g_autoptr(GString) key = g_string_new(pattern->key);
    g_string_replace(key, "LETTER", "A", 1); /* NAME and KIND serve as names themselves */
    try_key(key->str, value);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = text_of(data, size);
    try_seed(text);
    char *equals = strchr(text, '=');
    if (equals) {
        *equals = '\0';
        try_key(text, equals + 1);
        return 0;
    }
    for (int32_t i = 0; i < migung_option_count(); i++)
        try_key(migung_option_at(i)->key, text);
    for (int32_t i = 0; i < migung_option_pattern_count(); i++)
        try_pattern(migung_option_pattern_at(i), text);
    return 0;
}
