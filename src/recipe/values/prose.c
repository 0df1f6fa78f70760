#include "recipe/values/prose.h"

#include "base/error.h"

/* Returns the end of the copy. */
static char *copy_with_plain_spaces(mg_span text, char *copy) {
    for (const char *at = text.start; at < text.end; at++) {
        if (*at == '\t')
            *copy++ = ' ';
        else if (*at != '\r')
            *copy++ = *at;
        else if (at + 1 == text.end || at[1] != '\n')
            *copy++ = '\n';
    }
    return copy;
}

static bool are_lines_printable(mg_span text) {
    do {
        mg_span line = {text.start, mg_span_find(text, '\n')};
        if (!mg_span_is_printable(line))
            return false;
        text.start = line.end;
    } while (mg_span_skip(&text, '\n'));
    return true;
}

migung_status mg_prose_read(const migung_option *about, mg_span value, mg_arena *arena,
                            const char **prose, migung_error *error) {
    value = mg_span_trimmed(value);
    char *copy = mg_arena_take_zeroed(arena, mg_span_length(value) + 1, 1);
    if (!copy)
        return mg_fail_no_memory(error);
    mg_span text = {copy, copy_with_plain_spaces(value, copy)};
    if (mg_span_length(text) > (size_t)about->max)
        return mg_fail(error, MIGUNG_BAD_INPUT, about->key,
                       "%s is %lld bytes long, but may be %d at most; shorten it", about->key,
                       (long long)mg_span_length(text), about->max);
    if (!are_lines_printable(text))
        return mg_fail(error, MIGUNG_BAD_INPUT, about->key, "%s %s", about->key,
                       mg_span_is_utf8(text) ? "holds a control character; remove it"
                                             : "is not UTF-8; save it as that");
    *prose = *copy ? copy : NULL;
    return MIGUNG_OK;
}
