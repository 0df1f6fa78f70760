/* Opening a path that may name a descriptor of this process, such as /dev/stdin. Linux cannot open
 * such a path if a socket is behind it, as when Node.js is the parent, so the descriptor is
 * duplicated instead. */
#ifndef IO_COMMON_DESCRIPTORS_H
#define IO_COMMON_DESCRIPTORS_H

#include "migung.h"

#include <stdio.h>

/* The descriptor that the path names, or -1. */
int mio_descriptor_of(const char *path);

/* Like open, for a file that exists. */
int mio_open_existing(const char *path, int flags);

/* A failure's message starts with the path. */
migung_status mio_open_to_read(const char *path, FILE **stream, migung_error *error);

#endif
