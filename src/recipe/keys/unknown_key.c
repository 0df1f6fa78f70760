/* Guessing what was meant by a key that does not exist. */
#include "base/error.h"
#include "base/rect.h"
#include "recipe/keys/options.h"

#include <string.h>

enum {
    MOST_COMPARED_BYTES = 48,
    WRONG_GROUP_EDITS = 2 /* what "rooms.loops" or "loops" is from "corridors.loops" */
};

static int32_t compared_length(mg_span span) {
    size_t length = mg_span_length(span);
    return length < MOST_COMPARED_BYTES ? (int32_t)length : MOST_COMPARED_BYTES;
}

int32_t mg_edits_between(mg_span a, mg_span b) {
    int32_t a_length = compared_length(a);
    int32_t b_length = compared_length(b);
    int32_t row[MOST_COMPARED_BYTES + 1];
    for (int32_t j = 0; j <= MOST_COMPARED_BYTES; j++)
        row[j] = j;
    for (int32_t i = 0; i < a_length; i++) {
        int32_t diagonal = row[0]++;
        for (int32_t j = 0; j < b_length; j++) {
            int32_t replaced = diagonal + (mg_lower_case(a.start[i]) != mg_lower_case(b.start[j]));
            diagonal = row[j + 1];
            row[j + 1] = mg_min(replaced, mg_min(row[j], row[j + 1]) + 1);
        }
    }
    return row[b_length];
}

static mg_span before_first_dot(mg_span key) {
    return mg_span_take_until(&key, '.');
}

static mg_span after_last_dot(mg_span key) {
    const char *start = key.end;
    while (start > key.start && start[-1] != '.')
        start--;
    return (mg_span){start, key.end};
}

static int32_t edits_to_plain_key(mg_span key, mg_span real) {
    int32_t in_name = mg_edits_between(after_last_dot(key), after_last_dot(real));
    return mg_min(mg_edits_between(key, real), 2 * in_name + WRONG_GROUP_EDITS);
}

const char *mg_nearest_tier_key(mg_span key) {
    const char *nearest = "floors";
    int32_t fewest = mg_edits_between(key, mg_span_of(nearest));
    for (int32_t index = 0; index < MG_OPTION_COUNT; index++) {
        const mg_option *option = mg_option_at(index);
        int32_t edits = edits_to_plain_key(key, mg_span_of(option->about.key));
        if (option->scope == MG_SCOPE_FLOOR && edits < fewest) {
            fewest = edits;
            nearest = option->about.key;
        }
    }
    return nearest;
}

static const char *nearest_real_key(mg_span key) {
    const char *nearest = "";
    int32_t fewest = INT32_MAX;
    for (int32_t index = 0; index < MG_OPTION_COUNT; index++) {
        mg_span real = mg_span_of(mg_option_at(index)->about.key);
        int32_t edits = edits_to_plain_key(key, real);
        if (edits < fewest) {
            fewest = edits;
            nearest = real.start;
        }
    }
    for (int32_t index = 0; index < migung_option_pattern_count(); index++) {
        mg_span real = mg_span_of(migung_option_pattern_at(index)->key);
        int32_t in_group = mg_edits_between(before_first_dot(key), before_first_dot(real));
        int32_t edits = in_group + mg_edits_between(after_last_dot(key), after_last_dot(real));
        if (in_group <= WRONG_GROUP_EDITS && edits < fewest) {
            fewest = edits;
            nearest = real.start;
        }
    }
    return nearest;
}

static void list_keys_of_group(mg_text *list, mg_span group) {
    size_t length = mg_span_length(group);
    for (int32_t index = 0; index < MG_OPTION_COUNT + migung_option_pattern_count(); index++) {
        const char *key = index < MG_OPTION_COUNT
                              ? mg_option_at(index)->about.key
                              : migung_option_pattern_at(index - MG_OPTION_COUNT)->key;
        if (strncmp(key, "tier.NAME.", strlen("tier.NAME.")) == 0 &&
            mg_option_find(mg_span_of(key + strlen("tier.NAME."))) != MIGUNG_NONE)
            continue; /* too many to list */
        if (strlen(key) > length && memcmp(key, group.start, length) == 0 && key[length] == '.')
            mg_text_format(list, "%s%s", list->length > 0 ? ", " : "", key);
    }
}

migung_status mg_fail_unknown_key(migung_error *error, mg_span key) {
    mg_excerpt shown = mg_excerpt_of(key);
    if (mg_span_is(key, "seed"))
        return mg_fail(error, MIGUNG_BAD_INPUT, shown.text,
                       "the seed is not a recipe key; give it beside the recipe");

    char members[512];
    mg_text list = mg_text_over(members, sizeof members);
    list_keys_of_group(&list, key);
    if (list.length > 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, shown.text,
                       "%s is a group of keys and takes no value itself; it holds %s", shown.text,
                       members);
    return mg_fail(error, MIGUNG_BAD_INPUT, shown.text,
                   "unknown key \"%s\"; the nearest real key is %s", shown.text,
                   nearest_real_key(key));
}
