#include "failure.h"

#include <stdarg.h>
#include <stdio.h>

bool gd_bad_input(migung_error *error, const char *format, ...) {
    *error = (migung_error){.status = MIGUNG_BAD_INPUT};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool gd_no_memory(migung_error *error) {
    *error = (migung_error){.status = MIGUNG_NO_MEMORY, .message = "out of memory"};
    return false;
}

bool gd_check_index(int32_t index, int32_t count, const char *what, migung_error *error) {
    if (index >= 0 && index < count)
        return true;
    return gd_bad_input(error, "there is no %s %d; the count is %d, and the first is 0", what,
                        index, count);
}

migung_error *gd_last_error(void) {
    static _Thread_local migung_error error;
    return &error;
}
