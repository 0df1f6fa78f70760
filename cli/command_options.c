/* migung options */
#include "option_text.h"

#include <string.h>

static migung_status write_table(void *context, FILE *stream, migung_error *error) {
    (void)context;
    (void)error;
    fprintf(stream, "%-27s %-8s %s\n", "KEY", "DEFAULT", "VALUES");
    for (int32_t index = 0; cli_listed_option_at(index); index++) {
        const migung_option *option = cli_listed_option_at(index);
        cli_phrase range = cli_option_range(option);
        if (cli_option_opens_group(index))
            fputc('\n', stream);
        fprintf(stream, "%-27s %-8s %s\n", option->key, cli_option_default(option), range.text);
        cli_print_with_margin(stream, "    ", option->help);
    }
    return MIGUNG_OK;
}

static migung_status write_markdown(void *context, FILE *stream, migung_error *error) {
    (void)context;
    (void)error;
    fputs("<!-- Made by: migung options --format markdown -o docs/recipe-reference.md -->\n"
          "# Recipe reference\n\n"
          "Every key of a recipe. A fraction has up to three decimals. `NAME`, `KIND`, `ID` and "
          "`LETTER` "
          "are yours to choose.\n[Recipes](recipes.md) shows how to set keys.\n",
          stream);
    for (int32_t index = 0; cli_listed_option_at(index); index++) {
        const migung_option *option = cli_listed_option_at(index);
        cli_phrase group = cli_option_group(option);
        cli_phrase range = cli_option_range(option);
        if (cli_option_opens_group(index))
            fprintf(stream,
                    "\n## %s\n\n| key | default | values | meaning |\n| --- | --- | --- | --- |\n",
                    group.text);
        fprintf(stream, "| `%s` | %s | %s | %s |\n", option->key, cli_option_default(option),
                range.text, option->help);
    }
    return MIGUNG_OK;
}

static migung_status run(const cli_args *args, migung_error *error) {
    const char *format = cli_value(args, "format");
    if (!format || strcmp(format, "text") == 0)
        return cli_write(args, write_table, NULL, error);
    if (strcmp(format, "markdown") == 0)
        return cli_write(args, write_markdown, NULL, error);
    if (strcmp(format, "schema") == 0)
        return cli_write(args, cli_write_schema, NULL, error);
    return cli_fail(error, MIGUNG_BAD_INPUT,
                    "--format is '%s', but must be text, markdown or schema", format);
}

static const cli_flag flags[] = {
    {"format", "FORMAT", "text (the default), markdown, or schema: a JSON Schema for editors", 0},
    {"output", "FILE", "write here, not to standard output", 'o'},
    {0},
};

static const cli_example examples[] = {
    {"migung options", "See what a recipe can say."},
    {"migung options --format schema -o migung.schema.json",
     "Let an editor complete and check recipes."},
    {0},
};

const cli_command cli_options = {
    .name = "options",
    .summary = "List every recipe key, with its default and its range.",
    .flags = flags,
    .examples = examples,
    .run = run,
};
