/* A whole file in memory, and its lines. */
#ifndef IO_COMMON_CONTENTS_H
#define IO_COMMON_CONTENTS_H

#include "migung.h"

#include <stdbool.h>
#include <stdio.h>

/* Bytes that belong to someone else, with no zero byte to end them. */
typedef struct mio_span {
    const char *at;
    size_t length;
} mio_span;

typedef struct mio_contents {
    char *bytes; /* followed by a zero byte */
    size_t length;
} mio_contents;

typedef struct mio_source {
    const char *name; /* for messages; also the path to open, if there is no stream */
    FILE *stream;
} mio_source;

/* Reads the source to its end. A message starts with its name, and ends with `advice` if it is too
 * large. Free `bytes` whatever the result. */
migung_status mio_read_contents(mio_source source, int most_mebibytes, const char *advice,
                                mio_contents *file, migung_error *error);

/* All but a byte order mark. */
mio_span mio_text_of(const mio_contents *file);

typedef struct mio_lines {
    const char *name; /* of the file, for messages */
    mio_span rest;
    mio_span line;  /* the current one, without its ending */
    int32_t number; /* of that line, from 1 */
} mio_lines;

/* Stands before the first line. Refuses a file that is not text, and ends the message with
 * `expected`, which says what the caller reads. */
migung_status mio_open_lines(const mio_contents *file, const char *name, const char *expected,
                             mio_lines *lines, migung_error *error);

/* A line ends in LF, CRLF or CR. False after the last. */
bool mio_next_line(mio_lines *lines);

/* Likewise, but passes over blank lines. */
bool mio_next_filled_line(mio_lines *lines);

/* Fails with MIGUNG_BAD_INPUT, placed at a byte of the current line, or at none if `at` is NULL. */
migung_status mio_refuse_at(const mio_lines *lines, const char *at, migung_error *error,
                            const char *format, ...) __attribute__((format(printf, 4, 5)));

/* Without the spaces and tabs at its end. */
mio_span mio_trim_end(mio_span text);

/* Removes the first word, and returns it. It has no length if there is none. */
mio_span mio_take_word(mio_span *text);

/* The first word of the lines that are left. It has no length if there is none. */
mio_span mio_first_word(mio_lines lines);

/* Ignores case. */
bool mio_span_is(mio_span text, const char *word);

/* Reads a word of the current line as a whole number from `min` to `max`. */
migung_status mio_read_number(const mio_lines *lines, mio_span word, const char *meaning,
                              int32_t min, int32_t max, int32_t *number, migung_error *error);

#endif
