#include "option_text.h"

#include <stdarg.h>
#include <string.h>

enum {
    LINE_WIDTH = 80
};

const migung_option *cli_option_at(int32_t index) {
    int32_t plain = migung_option_count();
    return index < plain ? migung_option_at(index) : migung_option_pattern_at(index - plain);
}

/* The plain key in a pattern such as tier.NAME.locks.count, or NULL. */
static const char *plain_key_in_tier(const migung_option *option) {
    static const char prefix[] = "tier.NAME.";
    if (strncmp(option->key, prefix, sizeof prefix - 1) != 0)
        return NULL;
    const char *rest = option->key + sizeof prefix - 1;
    return strcmp(rest, "floors") == 0 ? NULL : rest;
}

const migung_option *cli_listed_option_at(int32_t index) {
    static const migung_option any_tier_key = {
        .key = "tier.NAME.KEY",
        .default_value = "",
        .help = "On the tier's floors, KEY has this value. KEY is any key without capitals, but "
                "edition, the map's size and those under floors.",
        .type = MIGUNG_NONE};
    bool is_in_tier = false;
    for (int32_t at = 0; cli_option_at(at); at++) {
        bool was_in_tier = is_in_tier;
        is_in_tier = plain_key_in_tier(cli_option_at(at)) != NULL;
        if (!(was_in_tier && is_in_tier) && index-- == 0)
            return is_in_tier ? &any_tier_key : cli_option_at(at);
    }
    return NULL;
}

cli_phrase cli_option_group(const migung_option *option) {
    cli_phrase group;
    snprintf(group.text, sizeof group.text, "%.*s", (int)strcspn(option->key, "."), option->key);
    return group;
}

const char *cli_option_name(const migung_option *option) {
    const char *dot = strchr(option->key, '.');
    return dot ? dot + 1 : option->key;
}

bool cli_option_opens_group(int32_t index) {
    if (index == 0)
        return true;
    cli_phrase group = cli_option_group(cli_listed_option_at(index));
    cli_phrase previous = cli_option_group(cli_listed_option_at(index - 1));
    return strcmp(group.text, previous.text) != 0;
}

const char *cli_option_default(const migung_option *option) {
    return *option->default_value ? option->default_value : "(empty)";
}

__attribute__((format(printf, 1, 2))) static cli_phrase phrase_of(const char *format, ...) {
    cli_phrase phrase;
    va_list values;
    va_start(values, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, values);
    va_end(values);
    return phrase;
}

static cli_phrase spaced_choices(const char *choices) {
    cli_phrase phrase = {""};
    for (size_t length = 0; *choices && length + 2 < sizeof phrase.text; choices++) {
        phrase.text[length++] = *choices;
        if (*choices == ',')
            phrase.text[length++] = ' ';
    }
    return phrase;
}

cli_phrase cli_option_range(const migung_option *option) {
    switch (option->type) {
    case MIGUNG_NONE:
        return phrase_of("those of KEY");
    case MIGUNG_OPTION_BOOLEAN:
        return phrase_of("true or false");
    case MIGUNG_OPTION_FRACTION:
        return phrase_of("a fraction, %.10g to %.10g", option->min / 1000.0, option->max / 1000.0);
    case MIGUNG_OPTION_INTEGER_LIST:
        return phrase_of("%d to %d, or a list", option->min, option->max);
    case MIGUNG_OPTION_RANGE:
        return phrase_of("%d to %d, or a range such as 2..5", option->min, option->max);
    case MIGUNG_OPTION_FLOORS:
        return phrase_of("all, none, or such as 2..5 or 3.. or 1,4");
    case MIGUNG_OPTION_POINT:
        return phrase_of("none, or X,Y from %d to %d", option->min, option->max);
    case MIGUNG_OPTION_COLOR:
        return phrase_of("a colour such as \"#e8590c\"");
    case MIGUNG_OPTION_CHOICE:
        return spaced_choices(option->choices);
    case MIGUNG_OPTION_NAME:
        return phrase_of("a name");
    case MIGUNG_OPTION_TEXT:
        return phrase_of("text of up to %d bytes", option->max);
    case MIGUNG_OPTION_NAME_LIST:
        return phrase_of("a list of up to %d names", option->max);
    case MIGUNG_OPTION_DRAWING:
        return phrase_of("a drawing of up to %d x %d", option->max, option->max);
    case MIGUNG_OPTION_MASK:
        return phrase_of("lines of . and _, up to %d x %d", option->max, option->max);
    case MIGUNG_OPTION_FLOW:
        return phrase_of("a flow of up to %d bytes", option->max);
    default:
        return phrase_of("%d to %d", option->min, option->max);
    }
}

void cli_print_with_margin(FILE *stream, const char *margin, const char *text) {
    size_t width = LINE_WIDTH - strlen(margin);
    while (*text) {
        size_t length = strcspn(text, " ");
        for (size_t end = length; end <= width && text[end - 1]; end++) {
            if (text[end] == ' ' || !text[end])
                length = end;
        }
        fprintf(stream, "%s%.*s\n", margin, (int)length, text);
        text += length + strspn(text + length, " ");
    }
}
