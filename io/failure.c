#include "failure.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 0))) static void set_message(migung_error *error,
                                                              const char *format, va_list list) {
    int length = vsnprintf(error->message, sizeof error->message, format, list);
    if (length < (int)sizeof error->message)
        return;
    /* It was cut short, perhaps inside a UTF-8 sequence. */
    size_t last = sizeof error->message - 2;
    while (last > 0 && ((unsigned char)error->message[last] & 0xC0) == 0x80)
        last--;
    error->message[last] = '\0';
}

__attribute__((format(printf, 2, 3))) static void reword(migung_error *error, const char *format,
                                                         ...) {
    va_list list;
    va_start(list, format);
    set_message(error, format, list);
    va_end(list);
}

migung_status mio_fail(migung_error *error, migung_status status, const char *format, ...) {
    if (!error)
        return status;
    error->status = (int32_t)status;
    error->line = 0;
    error->column = 0;
    error->key[0] = '\0';
    va_list list;
    va_start(list, format);
    set_message(error, format, list);
    va_end(list);
    return status;
}

migung_status mio_fail_no_memory(migung_error *error) {
    return mio_fail(error, MIGUNG_NO_MEMORY, "out of memory");
}

void mio_locate(migung_error *error, const char *path, int32_t line, int32_t column) {
    if (!error)
        return;
    char cause[sizeof error->message];
    memcpy(cause, error->message, strlen(error->message) + 1);
    error->line = line;
    error->column = column;
    if (line > 0 && column > 0)
        reword(error, "%s:%d:%d: %s", path, line, column, cause);
    else if (line > 0)
        reword(error, "%s:%d: %s", path, line, cause);
    else
        reword(error, "%s: %s", path, cause);
}
