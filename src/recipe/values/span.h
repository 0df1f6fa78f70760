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
bool mg_span_is_in_any_case(mg_span span, mg_span lower_case);

/* In the order of their bytes, like strcmp. */
int mg_span_compare(mg_span a, mg_span b);

/* The first such byte, or the span's end. */
const char *mg_span_find(mg_span span, char byte);

/* Steps over the span's first byte if it is this one. */
bool mg_span_skip(mg_span *span, char byte);

/* Takes all before the first such byte off the front, and gives it trimmed. */
mg_span mg_span_take_until(mg_span *span, char byte);

/* Trimmed, and without the square brackets that may stand round a list. */
mg_span mg_span_unbracketed(mg_span span);

bool mg_span_is_utf8(mg_span span);

/* UTF-8 with no control character. */
bool mg_span_is_printable(mg_span span);
mg_excerpt mg_excerpt_of(mg_span span);

#endif
