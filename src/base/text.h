/* Text written into a fixed buffer. The core has its own formatter because the one in stdio would
 * make the WebAssembly module import a file system. */
#ifndef MG_BASE_TEXT_H
#define MG_BASE_TEXT_H

#include <stdarg.h>
#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define MG_PRINTF(at, first) __attribute__((format(gnu_printf, at, first)))
#elif defined(__GNUC__)
#define MG_PRINTF(at, first) __attribute__((format(printf, at, first)))
#else
#define MG_PRINTF(at, first)
#endif

/* What does not fit is counted in `length` and dropped. The buffer always ends in a zero. */
typedef struct mg_text {
    char *buffer;
    size_t capacity;
    size_t length;
} mg_text;

/* `buffer` may be NULL when `capacity` is 0, which measures the text. */
mg_text mg_text_over(char *buffer, size_t capacity);

void mg_text_put(mg_text *text, char byte);
void mg_text_append(mg_text *text, const char *string);

/* Knows %s, %.*s, %c, %d, %lld and %%. */
void mg_text_format(mg_text *text, const char *format, ...) MG_PRINTF(2, 3);
void mg_text_format_list(mg_text *text, const char *format, va_list arguments);

#endif
