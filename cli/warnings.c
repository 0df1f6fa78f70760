/* What is legal but surely not meant: printed to standard error, and refused under --strict. */
#include "cli.h"

#include <string.h>

const cli_flag cli_strict_flag = {"strict", NULL, "treat warnings as errors, and write nothing", 0};

/* The length of the "file:line:column: " that starts the message, or 0. */
static int place_length(const migung_error *warning) {
    char end[32];
    int length = snprintf(end, sizeof end, ":%d:%d: ", warning->line, warning->column);
    const char *found = warning->line > 0 ? strstr(warning->message, end) : NULL;
    return found ? (int)(found - warning->message) + length : 0;
}

void cli_warn(void *warnings, const migung_error *warning) {
    cli_warnings *all = warnings;
    all->count++;
    migung_error located = *warning;
    if (all->origins)
        migung_origins_locate(all->origins, &located);

    /* The place comes first, so that editors can jump to it. */
    int place = place_length(&located);
    if (place > 0)
        fprintf(stderr, "%.*swarning: %s\n", place, located.message, located.message + place);
    else
        fprintf(stderr, "migung: warning: %s\n", located.message);
}

migung_status cli_judge_warnings(const cli_args *args, const cli_warnings *warnings,
                                 migung_error *error) {
    if (warnings->count == 0 || !cli_value(args, cli_strict_flag.name))
        return MIGUNG_OK;
    return cli_fail(error, MIGUNG_BAD_INPUT, "%d %s, which --strict does not allow",
                    warnings->count, warnings->count == 1 ? "warning" : "warnings");
}
