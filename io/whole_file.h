/* What writers may need to know of migung_write_whole. */
#ifndef IO_WHOLE_FILE_H
#define IO_WHOLE_FILE_H

#include <stdbool.h>

/* Whether a path is a pipe, a device or an open stream, which is written in place. */
bool mio_is_stream_path(const char *path);

#endif
