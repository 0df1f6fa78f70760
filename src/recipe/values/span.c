#include "recipe/values/span.h"

#include "base/text.h"

#include <string.h>

mg_span mg_span_of(const char *string) {
    return (mg_span){string, string + strlen(string)};
}

static bool is_white_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

mg_span mg_span_trimmed(mg_span span) {
    while (span.start < span.end && is_white_space(span.start[0]))
        span.start++;
    while (span.start < span.end && is_white_space(span.end[-1]))
        span.end--;
    return span;
}

bool mg_span_is(mg_span span, const char *string) {
    size_t length = mg_span_length(span);
    return strlen(string) == length && memcmp(span.start, string, length) == 0;
}

bool mg_span_is_in_any_case(mg_span span, mg_span lower_case) {
    if (mg_span_length(span) != mg_span_length(lower_case))
        return false;
    while (span.start < span.end && mg_lower_case(*span.start) == *lower_case.start++)
        span.start++;
    return span.start == span.end;
}

int mg_span_compare(mg_span a, mg_span b) {
    size_t a_length = mg_span_length(a);
    size_t b_length = mg_span_length(b);
    int order = memcmp(a.start, b.start, a_length < b_length ? a_length : b_length);
    return order != 0 ? order : (a_length > b_length) - (a_length < b_length);
}

const char *mg_span_find(mg_span span, char byte) {
    const char *found = memchr(span.start, byte, mg_span_length(span));
    return found ? found : span.end;
}

bool mg_span_skip(mg_span *span, char byte) {
    if (span->start == span->end || *span->start != byte)
        return false;
    span->start++;
    return true;
}

mg_span mg_span_take_until(mg_span *span, char byte) {
    mg_span taken = {span->start, mg_span_find(*span, byte)};
    span->start = taken.end;
    return mg_span_trimmed(taken);
}

mg_span mg_span_unbracketed(mg_span span) {
    span = mg_span_trimmed(span);
    if (mg_span_length(span) < 2 || span.start[0] != '[' || span.end[-1] != ']')
        return span;
    return mg_span_trimmed((mg_span){span.start + 1, span.end - 1});
}

/* The bytes in the first character of a span that is not empty, or 0 if they are not UTF-8. */
static size_t first_character_length(mg_span span) {
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)span.start;
    if (bytes[0] < 0x80)
        return 1;
    size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8 || length > mg_span_length(span))
        return 0;
    uint32_t point = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        point = point << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = point >= 0xD800 && point <= 0xDFFF;
    return point < least_of_length[length] || point > 0x10FFFF || is_surrogate ? 0 : length;
}

bool mg_span_is_utf8(mg_span span) {
    while (span.start < span.end) {
        size_t length = first_character_length(span);
        if (length == 0)
            return false;
        span.start += length;
    }
    return true;
}

/* Of valid UTF-8. Unicode's noncharacters, such as U+FFFF, count as controls, since XML and cairo
 * refuse them. */
static bool starts_with_control(const uint8_t *bytes) {
    if (bytes[0] == 0xC2)
        return bytes[1] < 0xA0;
    if (bytes[0] == 0xEF && bytes[1] == 0xB7)
        return bytes[2] >= 0x90 && bytes[2] < 0xB0;
    if (bytes[0] == 0xEF)
        return bytes[1] == 0xBF && bytes[2] >= 0xBE;
    if (bytes[0] >= 0xF0)
        return (bytes[1] & 0xF) == 0xF && bytes[2] == 0xBF && bytes[3] >= 0xBE;
    return bytes[0] < ' ' || bytes[0] == 0x7F;
}

bool mg_span_is_printable(mg_span span) {
    if (!mg_span_is_utf8(span))
        return false;
    for (const char *at = span.start; at < span.end; at++) {
        if (starts_with_control((const uint8_t *)at))
            return false;
    }
    return true;
}

mg_excerpt mg_excerpt_of(mg_span span) {
    static const char hex[] = "0123456789ABCDEF";
    mg_excerpt excerpt;
    mg_text text = mg_text_over(excerpt.text, sizeof excerpt.text);
    while (span.start < span.end && text.length + sizeof "\\xFF..." <= text.capacity) {
        uint8_t byte = (uint8_t)*span.start;
        size_t length = first_character_length(span);
        if (length == 0 || byte < ' ' || byte == 0x7F) {
            mg_text_format(&text, "\\x%c%c", hex[byte >> 4], hex[byte & 15]);
            span.start++;
        } else {
            mg_text_format(&text, "%.*s", (int)length, span.start);
            span.start += length;
        }
    }
    if (span.start < span.end)
        mg_text_append(&text, "...");
    return excerpt;
}
