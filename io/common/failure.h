/* Filling in a caller's migung_error, which may be NULL. A failure returns its status. */
#ifndef IO_COMMON_FAILURE_H
#define IO_COMMON_FAILURE_H

#include "migung.h"

migung_status mio_fail(migung_error *error, migung_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

migung_status mio_fail_no_memory(migung_error *error);

/* Puts `path:line:column: ` before the message. A line or a column of 0 is left out. */
void mio_locate(migung_error *error, const char *path, int32_t line, int32_t column);

/* Adds a word to the list, parted by commas, that a message offers. */
void mio_list_word(char *list, size_t capacity, const char *word);

#endif
