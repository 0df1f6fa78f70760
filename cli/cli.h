/* What the commands share. A command is one file that defines a cli_command, declared here and
 * listed in commands.c. Parsing and help are made from that description. */
#ifndef MIGUNG_CLI_H
#define MIGUNG_CLI_H

#include "migung.h"
#include "migung_io.h"

#include <stdbool.h>
#include <sys/stat.h>

/* ---- Describing a command (commands.c) ------------------------------------------------------ */

typedef struct cli_flag {
    const char *name;        /* without its dashes */
    const char *placeholder; /* for its value; NULL for a switch */
    const char *help;        /* a phrase in lower case */
    char letter;             /* its short form, or 0 */
} cli_flag;

typedef struct cli_example {
    const char *line;
    const char *help;
} cli_example;

/* The command line, as read for one command. */
typedef struct cli_args cli_args;

typedef struct cli_command {
    const char *name;
    const char *summary; /* one short line */
    const char *details; /* a paragraph, or NULL */
    const char *operand; /* such as "RECIPE"; NULL if it takes none */
    bool needs_operand;
    bool reads_recipe;           /* adds cli_recipe_flags */
    bool writes_dungeon;         /* adds cli_output_flag and a flag for each output setting */
    bool warns;                  /* adds cli_strict_flag, as each of those two does */
    bool lists_metrics;          /* in its help */
    const cli_flag *flags;       /* its own, up to one with no name; or NULL */
    const cli_example *examples; /* up to one with no line */

    /* Whether the output holds all that the operand does, and so may replace it. May be NULL. */
    bool (*copies_operand)(const cli_args *args);

    /* Its status decides the exit code. On failure, main prints the error's message. */
    migung_status (*run)(const cli_args *args, migung_error *error);
} cli_command;

extern const cli_command cli_generate;
extern const cli_command cli_export;
extern const cli_command cli_check;
extern const cli_command cli_path;
extern const cli_command cli_sight;
extern const cli_command cli_sweep;
extern const cli_command cli_options;
extern const cli_command cli_presets;
extern const cli_command cli_prefabs;
extern const cli_command cli_code;
extern const cli_command cli_init;

/* Every command, up to a NULL. */
extern const cli_command *const cli_commands[];

/* Gives each flag of a command in turn, shared ones and --help included; false after the last. */
bool cli_flag_at(const cli_command *command, int index, cli_flag *flag);

/* ---- Reading the command line (arguments.c) ------------------------------------------------- */

typedef struct cli_given {
    const char *name;
    const char *value; /* "true" for a switch */
} cli_given;

struct cli_args {
    const char *operand; /* or NULL */
    cli_given *given;    /* the flags, in the order typed */
    int given_count;
};

/* argv[0] is the command's name. Call cli_args_free whatever the result. */
migung_status cli_parse(const cli_command *command, int argc, char **argv, cli_args *args,
                        migung_error *error);
void cli_args_free(cli_args *args);

/* The last value given to a flag, or NULL if it was not given. */
const char *cli_value(const cli_args *args, const char *name);

/* ---- Help (help.c) -------------------------------------------------------------------------- */

/* Sentences that the man page shares. */
extern const char cli_purpose[];
extern const char cli_exit_codes[];

void cli_print_overview(FILE *stream);
void cli_print_help(const cli_command *command, FILE *stream);

/* ---- Errors (errors.c) ---------------------------------------------------------------------- */

/* Exit codes. */
enum {
    CLI_CODE_DONE = 0,
    CLI_CODE_NEGATIVE_ANSWER = 1,
    CLI_CODE_TROUBLE = 2
};

/* Such a signal is to stay ignored, as nohup expects. */
bool cli_is_signal_ignored(int number);

/* Fills `error` and returns `status`. */
__attribute__((format(printf, 3, 4))) migung_status
cli_fail(migung_error *error, migung_status status, const char *format, ...);
migung_status cli_no_memory(migung_error *error);

/* Finds what a typo meant. Set `typed`, offer each real word, and read `word`. */
typedef struct cli_nearest {
    const char *typed;
    const char *word; /* NULL while nothing is near */
    size_t distance;
} cli_nearest;

void cli_nearest_offer(cli_nearest *nearest, const char *word);

/* ---- Warnings (warnings.c) ------------------------------------------------------------------ */

/* --strict */
extern const cli_flag cli_strict_flag;

/* A tally. All zero is empty. */
typedef struct cli_warnings {
    const migung_origins *origins; /* to locate keys by; or NULL */
    int count;
} cli_warnings;

/* A migung_warning_visitor whose context is a cli_warnings. Prints the warning, and counts it. */
void cli_warn(void *warnings, const migung_error *warning);

/* Refuses under --strict if there was a warning. Call it before anything is written. */
migung_status cli_judge_warnings(const cli_args *args, const cli_warnings *warnings,
                                 migung_error *error);

/* ---- Recipes (recipe_source.c) -------------------------------------------------------------- */

extern const cli_flag cli_recipe_flags[];

typedef struct cli_recipe {
    migung_recipe *recipe;
    migung_origins *origins; /* for migung_origins_locate */
} cli_recipe;

/* Applies --preset, then the file that the operand names, then each --code, then each --set, and
 * prints the recipe's warnings. Call cli_recipe_free whatever the result. */
migung_status cli_recipe_load(const cli_args *args, cli_recipe *source, migung_error *error);

/* Likewise, over a copy of `base` in place of the defaults, unless that is NULL. */
migung_status cli_recipe_load_over(const cli_args *args, const migung_recipe *base,
                                   cli_recipe *source, migung_error *error);

/* As cli_recipe_load, and refuses keys that clash. */
migung_status cli_recipe_load_valid(const cli_args *args, cli_recipe *source, migung_error *error);
void cli_recipe_free(cli_recipe *source);

/* ---- Keeping rooms (kept_rooms.c) ----------------------------------------------------------- */

/* Adds to the recipe the dungeon's rooms that each --keep lists. */
migung_status cli_keep_rooms(const cli_args *args, const migung_dungeon *dungeon,
                             migung_recipe *recipe, migung_error *error);

/* ---- Sparing inputs (inputs.c) -------------------------------------------------------------- */

bool cli_is_same_file(const struct stat *a, const struct stat *b);

/* Whether --format, or else the extension of -o, asks for the format of that name. */
bool cli_writes_format(const cli_args *args, const char *name);

/* Refuses an output that is a file which the command line gives to be read. */
migung_status cli_spare_inputs(const cli_command *command, const cli_args *args,
                               migung_error *error);

/* Likewise for the files that a recipe has included. */
migung_status cli_spare_includes(const cli_args *args, const migung_origins *origins,
                                 migung_error *error);

/* ---- Input and output (streams.c) ----------------------------------------------------------- */

/* -o FILE */
extern const cli_flag cli_output_flag;

/* True for "-", and for no path at all. */
bool cli_is_standard_stream(const char *path);

/* What messages call the input at `path`. */
const char *cli_input_name(const char *path);

/* Reads dungeon JSON from a file or standard input. */
migung_status cli_read_dungeon(const char *path, migung_dungeon **dungeon, migung_error *error);

/* Sets each output setting that has a flag on the command line. */
migung_status cli_apply_output_flags(const cli_args *args, migung_output *output,
                                     migung_error *error);

/* Prints the output's warnings, and writes to the file that -o names or to standard output. */
migung_status cli_write_output(const cli_args *args, const migung_dungeon *dungeon,
                               const migung_output *output, migung_error *error);

typedef migung_status (*cli_dungeon_source)(const cli_args *args, migung_dungeon **dungeon,
                                            migung_error *error);

/* Judges the output flags, and only then asks `source` for a dungeon and writes it as they say. */
migung_status cli_write_dungeon(const cli_args *args, cli_dungeon_source source,
                                migung_error *error);

/* Writes to the file that -o names, whole or not at all, or else to standard output. */
migung_status cli_write(const cli_args *args, migung_stream_writer writer, void *context,
                        migung_error *error);

#endif
