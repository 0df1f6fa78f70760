/* Finishing what was written: a stream, or the files of migung_write_whole. */
#ifndef IO_COMMON_WHOLE_FILE_H
#define IO_COMMON_WHOLE_FILE_H

#include "migung_io.h"

#include <limits.h>
#include <signal.h>
#include <stdbool.h>

/* Whether a path is a pipe, a device or an open stream, which is written in place. */
bool mio_is_stream_path(const char *path);

/* The way back from writing a file that belongs with another. It starts zeroed. */
typedef struct mio_undo {
    char target[PATH_MAX];  /* empty until the new file is whole */
    char earlier[PATH_MAX]; /* where the file that it replaced now lies; empty if there was none */
    bool holds_signals;     /* from then until mio_settle, so that none parts the two files */
    sigset_t mask;          /* the one to go back to */
} mio_undo;

/* Like migung_write_whole. Call mio_settle afterwards. */
migung_status mio_write_undoably(const char *path, migung_stream_writer writer, void *context,
                                 mio_undo *undo, migung_error *error);

/* Keeps the new file, or else puts the earlier one back. */
void mio_settle(const mio_undo *undo, bool keeps_new);

/* Flushes a stream, and reports any write to it that failed. */
migung_status mio_flush(FILE *stream, migung_error *error);

#endif
