/* Failures that the add-on finds itself, and the last one of each thread. */
#ifndef GD_FAILURE_H
#define GD_FAILURE_H

#include <migung.h>
#include <stdbool.h>

/* Both fill `error`, and return false. */
bool gd_bad_input(migung_error *error, const char *format, ...);
bool gd_no_memory(migung_error *error);

/* Whether `index` is below `count`. If not, the error says so of `what`, such as "floor". */
bool gd_check_index(int32_t index, int32_t count, const char *what, migung_error *error);

/* How this thread's last call ended. Only its status means anything after a success. */
migung_error *gd_last_error(void);

#endif
