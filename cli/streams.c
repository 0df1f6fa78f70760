/* Where commands read from and write to. */
#include "cli.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

const cli_flag cli_output_flag = {"output", "FILE", "write to this file, not to standard output",
                                  'o'};

bool cli_is_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

const char *cli_input_name(const char *path) {
    return cli_is_standard_stream(path) ? "standard input" : path;
}

migung_status cli_read_dungeon(const char *path, migung_dungeon **dungeon, migung_error *error) {
    if (cli_is_standard_stream(path))
        return migung_dungeon_read_stream(stdin, cli_input_name(path), dungeon, error);
    return migung_dungeon_read(path, dungeon, error);
}

static migung_status refuse_binary_on_terminal(const cli_args *args, migung_error *error) {
    const char *name = cli_value(args, "format");
    if (!name || !cli_is_standard_stream(cli_value(args, "output")) || !isatty(STDOUT_FILENO))
        return MIGUNG_OK;
    for (int32_t i = 0; i < migung_format_count(); i++) {
        const migung_format *format = migung_format_at(i);
        if (format->binary && strcasecmp(format->name, name) == 0)
            return cli_fail(
                error, MIGUNG_BAD_INPUT,
                "%s would garble the terminal; add -o dungeon%s, or redirect the output",
                format->name, format->extension);
    }
    return MIGUNG_OK;
}

migung_status cli_apply_output_flags(const cli_args *args, migung_output *output,
                                     migung_error *error) {
    for (int32_t i = 0; i < migung_output_setting_count(); i++) {
        const char *key = migung_output_setting_at(i)->key;
        const char *value = cli_value(args, key);
        migung_status status = value ? migung_output_set(output, key, value, error) : MIGUNG_OK;
        if (status != MIGUNG_OK)
            return status;
    }
    return refuse_binary_on_terminal(args, error);
}

migung_status cli_write_output(const cli_args *args, const migung_dungeon *dungeon,
                               const migung_output *output, migung_error *error) {
    const char *path = cli_value(args, "output");
    if (cli_is_standard_stream(path))
        path = NULL;
    cli_warnings warnings = {0};
    migung_output_warnings(dungeon, output, path, cli_warn, &warnings);
    migung_status status = cli_judge_warnings(args, &warnings, error);
    if (status != MIGUNG_OK)
        return status;
    return path ? migung_write(dungeon, output, path, error)
                : migung_write_stream(dungeon, output, stdout, error);
}

migung_status cli_write_dungeon(const cli_args *args, cli_dungeon_source source,
                                migung_error *error) {
    migung_output *output = migung_output_new();
    if (!output)
        return cli_no_memory(error);

    migung_dungeon *dungeon = NULL;
    migung_status status = cli_apply_output_flags(args, output, error);
    if (status == MIGUNG_OK)
        status = source(args, &dungeon, error);
    if (status == MIGUNG_OK)
        status = cli_write_output(args, dungeon, output, error);
    migung_dungeon_free(dungeon);
    migung_output_free(output);
    return status;
}

migung_status cli_write(const cli_args *args, migung_stream_writer writer, void *context,
                        migung_error *error) {
    const char *path = cli_value(args, "output");
    if (cli_is_standard_stream(path))
        return writer(context, stdout, error);
    return migung_write_whole(path, writer, context, error);
}
