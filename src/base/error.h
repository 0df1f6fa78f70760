/* Filling in a caller's migung_error, which may be NULL. Each call returns the status, so that a
 * failure is one statement: `return mg_fail(error, ...);`. */
#ifndef MG_BASE_ERROR_H
#define MG_BASE_ERROR_H

#include "base/text.h"
#include "migung.h"

/* `key` is the recipe key at fault, or "". */
migung_status mg_fail(migung_error *error, migung_status status, const char *key,
                      const char *format, ...) MG_PRINTF(4, 5);

migung_status mg_fail_no_memory(migung_error *error);

#endif
