/* A stretch of someone's text, which need not end in a zero and may be anything but UTF-8. */
#ifndef MG_RECIPE_SPAN_H
#define MG_RECIPE_SPAN_H

#include "migung.h"

#include <stdbool.h>

typedef struct mg_span {
    const char *start;
    const char *end;
} mg_span;

/* A span made fit for a message: one short line of valid UTF-8. */
typedef struct mg_excerpt {
    char text[96];
} mg_excerpt;

static inline size_t mg_span_length(mg_span span) {
    return (size_t)(span.end - span.start);
}

static inline bool mg_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline int mg_lower_case(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

mg_span mg_span_of(const char *string);
mg_span mg_span_trimmed(mg_span span);
bool mg_span_is(mg_span span, const char *string);

/* The first such byte, or the span's end. */
const char *mg_span_find(mg_span span, char byte);

/* Steps over the span's first byte if it is this one. */
bool mg_span_skip(mg_span *span, char byte);

bool mg_span_is_utf8(mg_span span);
mg_excerpt mg_excerpt_of(mg_span span);

#endif
