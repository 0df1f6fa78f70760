/* Ways to present the option table, shared by `options` and `init`. */
#ifndef MIGUNG_CLI_OPTION_TEXT_H
#define MIGUNG_CLI_OPTION_TEXT_H

#include "cli.h"

typedef struct cli_phrase {
    char text[96];
} cli_phrase;

/* The plain options, then the patterns, then NULL. */
const migung_option *cli_option_at(int32_t index);

/* The same for a person: one row, tier.NAME.KEY, stands for all the plain keys in a tier. */
const migung_option *cli_listed_option_at(int32_t index);

/* The part of a key before its first dot, and the part after. Without a dot, each is the whole. */
cli_phrase cli_option_group(const migung_option *option);
const char *cli_option_name(const migung_option *option);

/* True if the listed option at `index` is the first of its group. */
bool cli_option_opens_group(int32_t index);

/* The default, or "(empty)", which nobody will take for a value to type. */
const char *cli_option_default(const migung_option *option);

/* Such as "1 to 8192". */
cli_phrase cli_option_range(const migung_option *option);

/* Wraps `text`, and starts each line with `margin`. */
void cli_print_with_margin(FILE *stream, const char *margin, const char *text);

/* Writes the JSON Schema of recipe files. A migung_stream_writer with no context. */
migung_status cli_write_schema(void *context, FILE *stream, migung_error *error);

#endif
