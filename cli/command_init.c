/* migung init */
#include "option_text.h"

#include <glib.h>
#include <string.h>
#include <sys/stat.h>

/* Commented out, since they need a name. */
static void write_pattern(FILE *stream, int32_t index) {
    const migung_option *option = cli_listed_option_at(index);
    cli_phrase range = cli_option_range(option);
    if (cli_option_opens_group(index))
        fputs("\n# To use these, put a name of your own for each part in capitals.", stream);
    fputc('\n', stream);
    cli_print_with_margin(stream, "# # ", option->help);
    if (option->type == MIGUNG_OPTION_DRAWING)
        fprintf(stream, "# %s: |\n#   ##+##\n#   #...#\n#   +...+\n#   #####\n", option->key);
    else if (strcmp(option->key, "flow.NAME.map") == 0)
        fprintf(stream, "# %s: |\n#   start --- hall ---|lock gold| exit\n#   %s\n", option->key,
                "hall ---|piece=NAME| vault[treasure, key gold]");
    else if (option->type == MIGUNG_OPTION_FLOW)
        fprintf(stream, "# %s: |\n#   in ---|1| out\n#   in ---|1..2| out\n", option->key);
    else if (option->type == MIGUNG_NONE)
        fputs("# tier.NAME.locks.count: 2\n", stream);
    else
        fprintf(stream, "# %s: %s  # %s\n", option->key, option->default_value, range.text);
}

typedef struct starter {
    const char *preset; /* or NULL */
    migung_recipe *recipe;
} starter;

static void write_head(FILE *stream, const char *preset) {
    fprintf(stream,
            "# A migung recipe. Each key but the edition is %s:\n# change it, or delete it.\n"
            "# Try it with: migung generate THIS_FILE --seed 7\n"
            "\n# Start from a built-in recipe, or from other files. This file's own keys win.\n",
            preset ? "as in the preset" : "at its default");
    if (preset)
        fprintf(stream, "preset: %s\n", preset);
    else
        fputs("# preset: NAME\n", stream);
    fputs("# include: [rooms.yaml]\n", stream);
}

static void write_mask(FILE *stream, const migung_recipe *recipe, const migung_option *option) {
    size_t size = (size_t)migung_recipe_get(recipe, option->key, NULL, 0) + 1;
    g_autofree char *rows = g_malloc(size);
    migung_recipe_get(recipe, option->key, rows, size);
    fprintf(stream, "  %s: %s  # %s\n", cli_option_name(option), *rows ? "|" : "\"\"",
            cli_option_range(option).text);
    g_auto(GStrv) lines = g_strsplit(rows, "\n", 0);
    for (char **line = lines; *line; line++)
        fprintf(stream, "    %s\n", *line);
}

static void write_plain_key(FILE *stream, const migung_recipe *recipe, int32_t index) {
    const migung_option *option = migung_option_at(index);
    cli_phrase group = cli_option_group(option);
    cli_phrase range = cli_option_range(option);
    bool is_nested = cli_option_name(option) != option->key;
    if (is_nested && cli_option_opens_group(index))
        fprintf(stream, "\n%s:", group.text);
    fputc('\n', stream);
    cli_print_with_margin(stream, is_nested ? "  # " : "# ", option->help);
    if (option->type == MIGUNG_OPTION_MASK) {
        write_mask(stream, recipe, option);
        return;
    }
    char value[256];
    migung_recipe_get(recipe, option->key, value, sizeof value);
    const char *quote = option->type == MIGUNG_OPTION_TEXT ? "\"" : ""; /* no preset's has one */
    fprintf(stream, "%s%s: %s%s%s  # %s\n", is_nested ? "  " : "", cli_option_name(option), quote,
            value, quote, range.text);
}

static migung_status write_starter(void *context, FILE *stream, migung_error *error) {
    (void)error;
    const starter *start = context;
    write_head(stream, start->preset);
    for (int32_t index = 0; index < migung_option_count(); index++)
        write_plain_key(stream, start->recipe, index);
    for (int32_t index = migung_option_count(); cli_listed_option_at(index); index++)
        write_pattern(stream, index);
    return MIGUNG_OK;
}

static migung_status save_starter(const cli_args *args, starter *start, migung_error *error) {
    const char *path = args->operand;
    if (cli_is_standard_stream(path))
        return write_starter(start, stdout, error);
    struct stat existing;
    if (!cli_value(args, "force") && stat(path, &existing) == 0 && S_ISREG(existing.st_mode))
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "%s already exists; choose another name, or add --force to replace it",
                        path);
    migung_status status = migung_write_whole(path, write_starter, start, error);
    if (status == MIGUNG_OK)
        fprintf(stderr, "Wrote %s. Edit it, and give it to 'migung generate'.\n", path);
    return status;
}

static migung_status run(const cli_args *args, migung_error *error) {
    starter start = {cli_value(args, "preset"), migung_recipe_new()};
    if (!start.recipe)
        return cli_no_memory(error);
    migung_status status =
        start.preset ? migung_recipe_use_preset(start.recipe, start.preset, error) : MIGUNG_OK;
    if (status == MIGUNG_OK)
        status = migung_recipe_set(start.recipe, "edition", "2", error);
    if (status == MIGUNG_OK)
        status = save_starter(args, &start, error);
    migung_recipe_free(start.recipe);
    return status;
}

static const cli_flag flags[] = {
    {"preset", "NAME", "start from a built-in recipe, not from the defaults", 0},
    {"force", NULL, "replace FILE if it exists", 0},
    {0},
};

static const cli_example examples[] = {
    {"migung init my.yaml", "Start a recipe of your own."},
    {"migung init my.yaml --preset crypt", "Start from a preset."},
    {"migung init", "Print it instead."},
    {0},
};

const cli_command cli_init = {
    .name = "init",
    .summary = "Write a commented starter recipe.",
    .details = "The recipe says edition 2, and holds every other key at its default. Without FILE, "
               "it goes to standard "
               "output.",
    .operand = "FILE",
    .flags = flags,
    .examples = examples,
    .run = run,
};
