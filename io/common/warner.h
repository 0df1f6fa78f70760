/* Counts warnings, and hands each to a caller's visitor. */
#ifndef IO_COMMON_WARNER_H
#define IO_COMMON_WARNER_H

#include "migung.h"

typedef struct mio_warner {
    migung_warning_visitor visitor; /* or NULL */
    void *context;
    int32_t count;
} mio_warner;

/* Takes a warning that mio_fail has worded with MIGUNG_OK. `key` is "" if no setting is at fault.
 */
void mio_warn(mio_warner *warner, const char *key, migung_error *warning);

#endif
