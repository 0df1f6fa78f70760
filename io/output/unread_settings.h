/* Settings that were given in vain. */
#ifndef IO_OUTPUT_UNREAD_SETTINGS_H
#define IO_OUTPUT_UNREAD_SETTINGS_H

#include "common/warner.h"
#include "request/request.h"

/* Of each setting that was given but is not in `read`. `subject` is such as "the format text". */
void mio_warn_of_unread(mio_warner *warner, const migung_output *output, mio_settings read,
                        const char *subject);

#endif
