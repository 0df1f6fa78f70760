#include "option_text.h"

#include <string.h>

enum {
    LINE_WIDTH = 80
};

cli_phrase cli_option_group(const migung_option *option) {
    cli_phrase group;
    snprintf(group.text, sizeof group.text, "%.*s", (int)strcspn(option->key, "."), option->key);
    return group;
}

const char *cli_option_name(const migung_option *option) {
    return strchr(option->key, '.') + 1;
}

bool cli_option_opens_group(int32_t index) {
    if (index == 0)
        return true;
    cli_phrase group = cli_option_group(migung_option_at(index));
    cli_phrase previous = cli_option_group(migung_option_at(index - 1));
    return strcmp(group.text, previous.text) != 0;
}

cli_phrase cli_option_range(const migung_option *option) {
    cli_phrase range = {"true or false"};
    if (option->type == MIGUNG_OPTION_FRACTION)
        snprintf(range.text, sizeof range.text, "a fraction, %g to %g", option->min / 1000.0,
                 option->max / 1000.0);
    else if (option->type != MIGUNG_OPTION_BOOLEAN)
        snprintf(range.text, sizeof range.text, "%d to %d%s", option->min, option->max,
                 option->type == MIGUNG_OPTION_INTEGER_LIST ? ", or a list" : "");
    return range;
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
