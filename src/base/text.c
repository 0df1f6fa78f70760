#include "base/text.h"

#include <stdint.h>
#include <string.h>

mg_text mg_text_over(char *buffer, size_t capacity) {
    if (capacity > 0)
        buffer[0] = '\0';
    return (mg_text){buffer, capacity, 0};
}

void mg_text_put(mg_text *text, char byte) {
    if (text->length + 1 < text->capacity) {
        text->buffer[text->length] = byte;
        text->buffer[text->length + 1] = '\0';
    }
    text->length++;
}

static void append_at_most(mg_text *text, const char *string, size_t most) {
    for (size_t i = 0; i < most && string[i]; i++)
        mg_text_put(text, string[i]);
}

void mg_text_append(mg_text *text, const char *string) {
    append_at_most(text, string, SIZE_MAX);
}

static void append_number(mg_text *text, int64_t number) {
    char digits[20];
    int count = 0;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[count++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        mg_text_put(text, '-');
    while (count > 0)
        mg_text_put(text, digits[--count]);
}

void mg_text_format_list(mg_text *text, const char *format, va_list arguments) {
    for (const char *at = format; *at; at++) {
        if (*at != '%' || *++at == '%') {
            mg_text_put(text, *at);
        } else if (*at == 's') {
            mg_text_append(text, va_arg(arguments, const char *));
        } else if (*at == 'c') {
            mg_text_put(text, (char)va_arg(arguments, int));
        } else if (*at == 'd') {
            append_number(text, va_arg(arguments, int));
        } else if (strncmp(at, "lld", 3) == 0) {
            append_number(text, va_arg(arguments, long long));
            at += 2;
        } else if (strncmp(at, ".*s", 3) == 0) {
            int most = va_arg(arguments, int);
            append_at_most(text, va_arg(arguments, const char *), (size_t)most);
            at += 2;
        } else {
            return;
        }
    }
}

void mg_text_format(mg_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    mg_text_format_list(text, format, arguments);
    va_end(arguments);
}
