#include "common/failure.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Keeps a message to one line of UTF-8, whatever it quotes from a file: other bytes become \xNN. A
 * long one is cut between two characters. */
static void copy_printable(migung_error *error, const char *text) {
    size_t used = 0;
    while (*text && used + sizeof "\\xFF" <= sizeof error->message) {
        gunichar letter = g_utf8_get_char_validated(text, -1);
        if (g_unichar_validate(letter) && !g_unichar_iscntrl(letter)) {
            used += (size_t)g_unichar_to_utf8(letter, error->message + used);
            text = g_utf8_next_char(text);
        } else {
            used += (size_t)sprintf(error->message + used, "\\x%02X", (unsigned char)*text++);
        }
    }
    error->message[used] = '\0';
}

__attribute__((format(printf, 2, 0))) static void set_message(migung_error *error,
                                                              const char *format, va_list list) {
    char text[2 * sizeof error->message];
    vsnprintf(text, sizeof text, format, list);
    copy_printable(error, text);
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

void mio_list_word(char *list, size_t capacity, const char *word) {
    size_t used = strlen(list);
    (void)snprintf(list + used, capacity - used, "%s%s", used > 0 ? ", " : "", word);
}
