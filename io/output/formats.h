/* The table of formats. A new format is a folder with its writer, and a row of formats.c. */
#ifndef IO_OUTPUT_FORMATS_H
#define IO_OUTPUT_FORMATS_H

#include "common/warner.h"
#include "request/request.h"

typedef struct mio_format {
    migung_format about; /* first, so that a pointer to it is a pointer to the entry */
    mio_format_writer write;
    mio_settings reads;
    void (*warn)(mio_warner *warner, const mio_request *request); /* of its own troubles; or NULL */
} mio_format;

/* The format of that name, in either case. */
migung_status mio_find_format(const char *name, const migung_format **format, migung_error *error);

/* Adds the names of the formats that read a setting to a list. */
void mio_list_formats_that_read(int32_t setting, char *list, size_t capacity);

#endif
