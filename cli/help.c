/* Help texts, made from the commands' descriptions. */
#include "cli.h"

#include <string.h>

const char cli_purpose[] = "Turns a recipe and a seed into a dungeon, and finds paths through it.";
const char cli_exit_codes[] = "0 done, 1 a negative answer, 2 bad input or a failed write.";

enum {
    PAGE_WIDTH = 80,
    HELP_COLUMN = 26
};

/* Ends a line that has reached `column` with `text`, wrapped and indented to `indent`. */
static void print_wrapped(FILE *stream, int column, int indent, const char *text) {
    while (*text) {
        int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > PAGE_WIDTH) {
            fputc('\n', stream);
            column = 0;
        }
        int gap = column <= indent ? indent - column : 1;
        fprintf(stream, "%*s%.*s", gap, "", length, text);
        column += gap + length;
        text += length;
        text += strspn(text, " ");
    }
    fputc('\n', stream);
}

/* Prints the second column of a list, on a line of its own if the first was too wide. */
static void print_beside(FILE *stream, int column, const char *help) {
    if (column > HELP_COLUMN - 2) {
        fputc('\n', stream);
        column = 0;
    }
    print_wrapped(stream, column, HELP_COLUMN, help);
}

static void print_usage(const cli_command *command, FILE *stream) {
    fprintf(stream, "Usage: migung %s", command->name);
    if (command->operand)
        fprintf(stream, command->needs_operand ? " %s" : " [%s]", command->operand);
    fprintf(stream, " [FLAG]...\n\n%s\n", command->summary);
    if (command->details) {
        fputc('\n', stream);
        print_wrapped(stream, 0, 0, command->details);
    }
}

static void print_flags(const cli_command *command, FILE *stream) {
    fputs("\nFlags:\n", stream);
    cli_flag flag;
    for (int i = 0; cli_flag_at(command, i, &flag); i++) {
        int column = flag.letter ? fprintf(stream, "  -%c, --%s", flag.letter, flag.name)
                                 : fprintf(stream, "      --%s", flag.name);
        if (flag.placeholder)
            column += fprintf(stream, " %s", flag.placeholder);
        print_beside(stream, column, flag.help);
    }
}

static void print_formats(FILE *stream) {
    fputs("\nFormats:\n", stream);
    for (int32_t i = 0; i < migung_format_count(); i++) {
        const migung_format *format = migung_format_at(i);
        int column = fprintf(stream, "  %-6s %s", format->name, format->extension);
        print_beside(stream, column, format->help);
    }
}

static void print_metrics(FILE *stream) {
    fputs("\nMetrics:\n", stream);
    for (int32_t i = 0; i < migung_metric_count(); i++) {
        const migung_metric *metric = migung_metric_at(i);
        print_beside(stream, fprintf(stream, "  %s", metric->name), metric->help);
    }
}

static void print_example(const cli_example *example, FILE *stream) {
    fprintf(stream, "  %s\n", example->line);
    print_wrapped(stream, 0, 6, example->help);
}

void cli_print_help(const cli_command *command, FILE *stream) {
    print_usage(command, stream);
    print_flags(command, stream);
    if (command->writes_dungeon)
        print_formats(stream);
    if (command->lists_metrics)
        print_metrics(stream);
    fputs("\nExamples:\n", stream);
    for (const cli_example *example = command->examples; example->line; example++)
        print_example(example, stream);
}

void cli_print_overview(FILE *stream) {
    fputs("Usage: migung COMMAND [FLAG]...\n       migung --help | --version\n\n", stream);
    fprintf(stream, "%s\n\nCommands:\n", cli_purpose);
    for (const cli_command *const *command = cli_commands; *command; command++)
        print_wrapped(stream, fprintf(stream, "  %s", (*command)->name), 12, (*command)->summary);

    fputs("\nExamples:\n", stream);
    for (const cli_command *const *command = cli_commands; *command; command++)
        print_example((*command)->examples, stream);

    fputs("\n'migung COMMAND --help' lists a command's flags.\n", stream);
    fprintf(stream, "Exit codes: %s\n", cli_exit_codes);
}
