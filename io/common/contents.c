#include "common/contents.h"

#include "common/descriptors.h"
#include "common/failure.h"

#include <errno.h>
#include <glib.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 1 << 16,
    LONGEST_QUOTE = 40
};

static migung_status read_stream(FILE *stream, int most_mebibytes, const char *advice,
                                 mio_contents *file, migung_error *error) {
    const size_t most = (size_t)most_mebibytes << 20;
    size_t capacity = 0;
    do {
        if (capacity > most)
            return mio_fail(error, MIGUNG_BAD_INPUT, "too large: the limit is %d MiB; %s",
                            most_mebibytes, advice);
        capacity = capacity == 0 ? FIRST_CAPACITY : 2 * capacity;
        if (capacity >= most)
            capacity = most + 1;
        char *bytes = realloc(file->bytes, capacity);
        if (!bytes)
            return mio_fail_no_memory(error);
        file->bytes = bytes;
        file->length += fread(bytes + file->length, 1, capacity - file->length, stream);
        if (ferror(stream))
            return mio_fail(error, MIGUNG_IO_FAILED, "cannot read: %s", strerror(errno));
    } while (file->length == capacity);
    file->bytes[file->length] = '\0';
    char *fitted = realloc(file->bytes, file->length + 1);
    if (fitted)
        file->bytes = fitted;
    return MIGUNG_OK;
}

migung_status mio_read_contents(mio_source source, int most_mebibytes, const char *advice,
                                mio_contents *file, migung_error *error) {
    *file = (mio_contents){0};
    FILE *stream = source.stream;
    if (!stream && mio_open_to_read(source.name, &stream, error) != MIGUNG_OK)
        return MIGUNG_IO_FAILED;
    migung_status status = read_stream(stream, most_mebibytes, advice, file, error);
    if (status != MIGUNG_OK)
        mio_locate(error, source.name, 0, 0);
    if (!source.stream)
        (void)fclose(stream);
    return status;
}

mio_span mio_text_of(const mio_contents *file) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t start = sizeof byte_order_mark - 1;
    if (file->length < start || memcmp(file->bytes, byte_order_mark, start) != 0)
        start = 0;
    return (mio_span){file->bytes + start, file->length - start};
}

migung_status mio_open_lines(const mio_contents *file, const char *name, const char *expected,
                             mio_lines *lines, migung_error *error) {
    *lines = (mio_lines){.name = name, .rest = mio_text_of(file)};
    if (g_str_has_prefix(file->bytes, "\xFF\xFE") || g_str_has_prefix(file->bytes, "\xFE\xFF"))
        return mio_refuse_at(lines, NULL, error, "this is UTF-16; save it as UTF-8");
    if (strlen(file->bytes) < file->length)
        return mio_refuse_at(lines, NULL, error, "this is not a text file; %s", expected);
    return MIGUNG_OK;
}

static void skip_bytes(mio_span *text, size_t count) {
    text->at += count;
    text->length -= count;
}

bool mio_next_line(mio_lines *lines) {
    mio_span *rest = &lines->rest;
    if (rest->length == 0)
        return false;
    lines->line = (mio_span){rest->at, strcspn(rest->at, "\r\n")};
    lines->number++;
    skip_bytes(rest, lines->line.length);
    if (*rest->at == '\r')
        skip_bytes(rest, 1);
    if (*rest->at == '\n')
        skip_bytes(rest, 1);
    return true;
}

bool mio_next_filled_line(mio_lines *lines) {
    while (mio_next_line(lines)) {
        if (mio_trim_end(lines->line).length > 0)
            return true;
    }
    return false;
}

migung_status mio_refuse_at(const mio_lines *lines, const char *at, migung_error *error,
                            const char *format, ...) {
    char cause[sizeof error->message];
    va_list list;
    va_start(list, format);
    (void)vsnprintf(cause, sizeof cause, format, list);
    va_end(list);
    mio_fail(error, MIGUNG_BAD_INPUT, "%s", cause);
    mio_locate(error, lines->name, lines->number, at ? (int32_t)(at - lines->line.at) + 1 : 0);
    return MIGUNG_BAD_INPUT;
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

mio_span mio_trim_end(mio_span text) {
    while (text.length > 0 && is_blank(text.at[text.length - 1]))
        text.length--;
    return text;
}

mio_span mio_take_word(mio_span *text) {
    while (text->length > 0 && is_blank(*text->at))
        skip_bytes(text, 1);
    mio_span word = {text->at, 0};
    while (word.length < text->length && !is_blank(word.at[word.length]))
        word.length++;
    skip_bytes(text, word.length);
    return word;
}

mio_span mio_first_word(mio_lines lines) {
    return mio_next_filled_line(&lines) ? mio_take_word(&lines.line) : (mio_span){"", 0};
}

bool mio_span_is(mio_span text, const char *word) {
    return text.length == strlen(word) && g_ascii_strncasecmp(text.at, word, text.length) == 0;
}

migung_status mio_read_number(const mio_lines *lines, mio_span word, const char *meaning,
                              int32_t min, int32_t max, int32_t *number, migung_error *error) {
    bool is_digits = word.length > 0 && strspn(word.at, "0123456789") == word.length;
    long long value = is_digits ? strtoll(word.at, NULL, 10) : 0;
    if (!is_digits || value < min || value > max)
        return mio_refuse_at(lines, word.at, error,
                             "%s is \"%.*s\", but must be a whole number from %d to %d", meaning,
                             word.length < LONGEST_QUOTE ? (int)word.length : LONGEST_QUOTE,
                             word.at, min, max);
    *number = (int32_t)value;
    return MIGUNG_OK;
}
