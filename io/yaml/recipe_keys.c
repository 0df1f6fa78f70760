#include "yaml/recipe_keys.h"

#include <string.h>

/* The plain options, then the patterns, then NULL. */
static const migung_option *any_option_at(int32_t index) {
    int32_t plain = migung_option_count();
    return index < plain ? migung_option_at(index) : migung_option_pattern_at(index - plain);
}

static bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

/* What is left of a real key once each part of `key` has matched one of its own, or NULL. A part in
 * capitals matches any. */
static const char *left_after_match(const char *real, const char *key) {
    for (;; real++, key++) {
        size_t real_length = strcspn(real, ".");
        size_t length = strcspn(key, ".");
        if (!is_capital(*real) && (length != real_length || memcmp(real, key, length) != 0))
            return NULL;
        real += real_length;
        key += length;
        if (!*key)
            return real;
        if (!*real)
            return NULL;
    }
}

const migung_option *mio_option_of_key(const char *key) {
    for (int32_t index = 0; any_option_at(index); index++) {
        const char *left = left_after_match(any_option_at(index)->key, key);
        if (left && !*left)
            return any_option_at(index);
    }
    return NULL;
}

bool mio_key_may_be_empty_group(const char *key) {
    for (int32_t index = 0; any_option_at(index); index++) {
        const char *left = left_after_match(any_option_at(index)->key, key);
        if (left && *left && !is_capital(left[-1]))
            return true;
    }
    return false;
}
