/* Keeps a command from writing over a file that it reads. Files are told apart by device and inode,
 * so that no second name hides one. */
#include "cli.h"

#include <glib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    MOST_OUTPUTS = 3 /* -o, --sheet, and the tileset beside a Tiled map */
};

typedef struct output_file {
    char name[sizeof(((migung_error *)NULL)->message) / 2];
    struct stat identity;
} output_file;

/* Those that exist already, since only they can be lost. */
typedef struct output_list {
    output_file items[MOST_OUTPUTS];
    int count;
} output_list;

bool cli_is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* False for all but plain files: a terminal or a socket may well be both read and written. */
static bool identify(const char *path, int standard, struct stat *identity) {
    int result = cli_is_standard_stream(path) ? fstat(standard, identity) : stat(path, identity);
    return result == 0 && S_ISREG(identity->st_mode);
}

static void add_output(output_list *outputs, const char *path) {
    output_file *file = &outputs->items[outputs->count];
    snprintf(file->name, sizeof file->name, "%s",
             cli_is_standard_stream(path) ? "standard output" : path);
    outputs->count += identify(path, STDOUT_FILENO, &file->identity);
}

bool cli_writes_format(const cli_args *args, const char *name) {
    const char *given = cli_value(args, "format");
    if (given)
        return strcasecmp(given, name) == 0;
    const char *path = cli_value(args, "output");
    const migung_format *format = path ? migung_format_of_path(path) : NULL;
    return format && strcmp(format->name, name) == 0;
}

/* See migung_write for its name. */
static void add_drawn_tileset(output_list *outputs, const cli_args *args) {
    const char *map = cli_value(args, "output");
    const char *own = cli_value(args, "tileset");
    bool is_tiled = cli_writes_format(args, "tmx") || cli_writes_format(args, "tmj");
    if (!is_tiled || cli_is_standard_stream(map) || (own && *own))
        return;
    const char *dot = strrchr(map, '.');
    size_t stem = dot && !strchr(dot, '/') ? (size_t)(dot - map) : strlen(map);
    char *path = g_strdup_printf("%.*s.tiles.png", (int)stem, map);
    add_output(outputs, path);
    g_free(path);
}

static output_list list_outputs(const cli_args *args) {
    output_list outputs = {0};
    add_output(&outputs, cli_value(args, "output"));
    if (cli_value(args, "sheet"))
        add_output(&outputs, cli_value(args, "sheet"));
    add_drawn_tileset(&outputs, args);
    return outputs;
}

/* `path` is NULL for an input that was not given. */
static migung_status spare(const output_list *outputs, const char *path, migung_error *error) {
    struct stat input;
    if (!path || !identify(path, STDIN_FILENO, &input))
        return MIGUNG_OK;
    for (int i = 0; i < outputs->count; i++) {
        if (cli_is_same_file(&outputs->items[i].identity, &input))
            return cli_fail(error, MIGUNG_BAD_INPUT,
                            "%s is also an input (%.100s), which writing would destroy; choose "
                            "another output",
                            outputs->items[i].name, cli_input_name(path));
    }
    return MIGUNG_OK;
}

/* A file that the shell has opened would be added to, and not replaced. */
static bool is_operand_standard_output(const cli_args *args) {
    struct stat operand;
    struct stat output;
    return identify(args->operand, STDIN_FILENO, &operand) &&
           identify("-", STDOUT_FILENO, &output) && cli_is_same_file(&operand, &output);
}

static bool must_spare_operand(const cli_command *command, const cli_args *args) {
    if (command->copies_operand && command->copies_operand(args))
        return is_operand_standard_output(args);
    return command->reads_recipe || command->needs_operand;
}

migung_status cli_spare_inputs(const cli_command *command, const cli_args *args,
                               migung_error *error) {
    output_list outputs = list_outputs(args);
    migung_status status =
        must_spare_operand(command, args) ? spare(&outputs, args->operand, error) : MIGUNG_OK;
    if (status == MIGUNG_OK)
        status = spare(&outputs, cli_value(args, "scen"), error);
    if (status == MIGUNG_OK)
        status = spare(&outputs, cli_value(args, "tileset"), error);
    if (status == MIGUNG_OK && command == &cli_generate) /* elsewhere it names a place */
        status = spare(&outputs, cli_value(args, "from"), error);
    return status;
}

migung_status cli_spare_includes(const cli_args *args, const migung_origins *origins,
                                 migung_error *error) {
    output_list outputs = list_outputs(args);
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; i < migung_origins_include_count(origins) && status == MIGUNG_OK; i++)
        status = spare(&outputs, migung_origins_include_at(origins, i), error);
    return status;
}
