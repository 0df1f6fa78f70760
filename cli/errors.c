/* The command's own errors, and the guess at what a typo meant. */
#include "cli.h"

#include <glib.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>

enum {
    LONGEST_WORD = 64
};

bool cli_is_signal_ignored(int number) {
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

/* What was typed may be any bytes, or be cut short inside a character. */
static void mask_unprintable(char *message) {
    const char *invalid;
    while (!g_utf8_validate(message, -1, &invalid))
        message[invalid - message] = '?';
    for (char *at = message; *at; at++) {
        if (g_ascii_iscntrl(*at))
            *at = '?';
    }
}

migung_status cli_fail(migung_error *error, migung_status status, const char *format, ...) {
    *error = (migung_error){.status = (int32_t)status};
    va_list values;
    va_start(values, format);
    vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
    mask_unprintable(error->message);
    return status;
}

migung_status cli_no_memory(migung_error *error) {
    return cli_fail(error, MIGUNG_NO_MEMORY, "out of memory");
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* The fewest letters to add, drop or change. */
static size_t edit_distance(const char *typed, const char *word) {
    size_t length = smaller(strlen(word), LONGEST_WORD);
    size_t row[LONGEST_WORD + 1];
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *typed; typed++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t changed = diagonal + (*typed != word[i - 1]);
            diagonal = row[i];
            row[i] = smaller(changed, smaller(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

void cli_nearest_offer(cli_nearest *nearest, const char *word) {
    size_t distance = edit_distance(nearest->typed, word);
    bool starts_it = *nearest->typed && strncmp(word, nearest->typed, strlen(nearest->typed)) == 0;
    bool is_near = starts_it || distance <= strlen(word) / 2;
    bool wins_tie = starts_it && distance == nearest->distance;
    if (is_near && (!nearest->word || distance < nearest->distance || wins_tie)) {
        nearest->word = word;
        nearest->distance = distance;
    }
}
