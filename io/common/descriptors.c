#include "common/descriptors.h"

#include "common/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

int mio_descriptor_of(const char *path) {
    static const char *const standard[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (strcmp(path, standard[descriptor]) == 0)
            return descriptor;
    }
    if (!g_str_has_prefix(path, "/dev/fd/") && !g_str_has_prefix(path, "/proc/self/fd/"))
        return -1;
    guint64 number = 0;
    const char *digits = strstr(path, "/fd/") + strlen("/fd/");
    return g_ascii_string_to_unsigned(digits, 10, 0, G_MAXINT, &number, NULL) ? (int)number : -1;
}

int mio_open_existing(const char *path, int flags) {
    int named = mio_descriptor_of(path);
    if (named >= 0)
        return fcntl(named, F_DUPFD_CLOEXEC, 0);
    return open(path, flags | O_NOCTTY | O_CLOEXEC);
}

migung_status mio_open_to_read(const char *path, FILE **stream, migung_error *error) {
    int descriptor = mio_open_existing(path, O_RDONLY);
    *stream = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    if (*stream)
        return MIGUNG_OK;
    migung_status status =
        mio_fail(error, MIGUNG_IO_FAILED, "%s: cannot read: %s", path, strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    return status;
}
