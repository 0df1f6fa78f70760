#include "yaml/json_escapes.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    ESCAPE_LENGTH = sizeof "\\u0000" - 1,
    PAIR_LENGTH = 2 * ESCAPE_LENGTH,
    FIRST_HIGH = 0xD800,
    FIRST_LOW = 0xDC00,
    HALF_RANGE = 0x400,
    FIRST_PAIRED = 0x10000
};

/* The file's code units, which are rewritten in place. `written` never passes `read`. */
typedef struct unit_text {
    unsigned char *bytes;
    size_t size;     /* of a unit */
    size_t low_byte; /* its index within a unit */
    size_t count, read, written;
} unit_text;

static bool starts_with(const unsigned char *bytes, size_t length, const char *mark) {
    return length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

/* Stands after the byte order mark. */
static unit_text open_units(unsigned char *bytes, size_t length) {
    bool is_big_endian = starts_with(bytes, length, "\xFE\xFF");
    if (is_big_endian || starts_with(bytes, length, "\xFF\xFE"))
        return (unit_text){bytes, 2, is_big_endian, length / 2, 1, 1};
    size_t start = starts_with(bytes, length, "\xEF\xBB\xBF") ? 3 : 0;
    return (unit_text){bytes, 1, 0, length, start, start};
}

/* 0 past the end, and for a unit that needs two bytes. */
static char peek(const unit_text *text, size_t ahead) {
    if (text->read + ahead >= text->count)
        return '\0';
    const unsigned char *unit = text->bytes + (text->read + ahead) * text->size;
    if (text->size == 2 && unit[1 - text->low_byte] != 0)
        return '\0';
    return (char)unit[text->low_byte];
}

static void copy_unit(unit_text *text) {
    if (text->read < text->count)
        memmove(text->bytes + text->written++ * text->size, text->bytes + text->read++ * text->size,
                text->size);
}

static void put_ascii(unit_text *text, const char *ascii) {
    for (; *ascii; ascii++) {
        unsigned char *unit = text->bytes + text->written++ * text->size;
        memset(unit, 0, text->size);
        unit[text->low_byte] = (unsigned char)*ascii;
    }
}

/* How far the escape that lies `ahead` is above `first`, or -1 if it is no such half of a pair. */
static int peek_half(const unit_text *text, size_t ahead, int first) {
    if (peek(text, ahead) != '\\' || peek(text, ahead + 1) != 'u')
        return -1;
    int value = 0;
    for (size_t i = 2; i < ESCAPE_LENGTH; i++) {
        int digit = g_ascii_xdigit_value(peek(text, ahead + i));
        if (digit < 0)
            return -1;
        value = 16 * value + digit;
    }
    return value >= first && value < first + HALF_RANGE ? value - first : -1;
}

static bool join_pair(unit_text *text) {
    int high = peek_half(text, 0, FIRST_HIGH);
    int low = high < 0 ? -1 : peek_half(text, ESCAPE_LENGTH, FIRST_LOW);
    if (low < 0)
        return false;
    char escape[PAIR_LENGTH];
    (void)snprintf(escape, sizeof escape, "\\U%08X",
                   (unsigned)(FIRST_PAIRED + high * HALF_RANGE + low));
    text->read += PAIR_LENGTH;
    put_ascii(text, escape);
    return true;
}

static void rewrite_string(unit_text *text) {
    copy_unit(text);
    while (text->read < text->count && peek(text, 0) != '"') {
        if (join_pair(text))
            continue;
        if (peek(text, 0) == '\\')
            copy_unit(text);
        copy_unit(text);
    }
    copy_unit(text);
    while (text->written < text->read)
        put_ascii(text, " ");
}

static bool is_among(char sign, const char *signs) {
    return sign != '\0' && strchr(signs, sign) != NULL;
}

/* Whether JSON lets `sign` follow `last`, as far as telling its strings needs. */
static bool may_follow(char last, char sign) {
    if (last == '\0')
        return sign == '{';
    if (sign == '"')
        return is_among(last, "{[,:");
    if (sign == ':')
        return last == '"';
    return g_ascii_isalnum(sign) || is_among(sign, "{}[],+-.");
}

void mio_join_surrogate_pairs(unsigned char *bytes, size_t length) {
    unit_text text = open_units(bytes, length);
    char last = '\0';
    for (;;) {
        while (is_among(peek(&text, 0), " \t\r\n"))
            copy_unit(&text);
        char sign = peek(&text, 0);
        if (!may_follow(last, sign))
            return;
        if (sign == '"')
            rewrite_string(&text);
        else
            copy_unit(&text);
        last = sign;
    }
}
