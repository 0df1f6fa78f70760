/* The man page, in roff. */
#include "describe.h"

/* Keeps roff from reading `text` as a request, or from turning its dashes and quotes into
 * typographic ones that a shell would not take. */
static void print_text(const char *text, FILE *stream) {
    fputs("\\&", stream);
    for (; *text; text++) {
        if (*text == '-')
            fputs("\\-", stream);
        else if (*text == '\'')
            fputs("\\(aq", stream);
        else if (*text == '\\')
            fputs("\\e", stream);
        else
            fputc(*text, stream);
    }
}

static void print_line(const char *text, FILE *stream) {
    print_text(text, stream);
    fputc('\n', stream);
}

static void print_entry(const char *term, const char *meaning, FILE *stream) {
    fputs(".TP\n.B ", stream);
    print_line(term, stream);
    print_line(meaning, stream);
}

static void print_flag(const cli_flag *flag, FILE *stream) {
    fputs(".TP\n", stream);
    if (flag->letter)
        fprintf(stream, "\\fB\\-%c\\fR, ", flag->letter);
    fputs("\\fB\\-\\-", stream);
    print_text(flag->name, stream);
    if (flag->placeholder)
        fprintf(stream, " \\fI%s", flag->placeholder);
    fputs("\\fR\n", stream);
    print_line(flag->help, stream);
}

static void print_command(const cli_command *command, FILE *stream) {
    fprintf(stream, ".SS migung %s", command->name);
    if (command->operand)
        fprintf(stream, command->needs_operand ? " %s" : " [%s]", command->operand);
    fputc('\n', stream);
    print_line(command->summary, stream);
    if (command->details)
        print_line(command->details, stream);

    cli_flag flag;
    for (int i = 0; cli_flag_at(command, i, &flag); i++)
        print_flag(&flag, stream);

    fputs(".PP\nExamples:\n", stream);
    for (const cli_example *example = command->examples; example->line; example++)
        print_entry(example->line, example->help, stream);
}

static void print_tables(FILE *stream) {
    fputs(".SH PRESETS\n", stream);
    for (int32_t i = 0; i < migung_preset_count(); i++)
        print_entry(migung_preset_at(i)->name, migung_preset_at(i)->help, stream);
    fputs(".SH FORMATS\n", stream);
    for (int32_t i = 0; i < migung_format_count(); i++)
        print_entry(migung_format_at(i)->name, migung_format_at(i)->help, stream);
    fputs(".SH METRICS\n", stream);
    for (int32_t i = 0; i < migung_metric_count(); i++)
        print_entry(migung_metric_at(i)->name, migung_metric_at(i)->help, stream);
}

void describe_for_man(FILE *stream) {
    fprintf(stream, ".TH MIGUNG 1 \"\" \"migung %s\" \"User Commands\"\n", migung_version());
    fputs(".nh\n.ad l\n.SH NAME\nmigung \\- dungeon generator and pathfinder\n"
          ".SH SYNOPSIS\n\\fBmigung\\fR \\fICOMMAND\\fR [\\fIFLAG\\fR]...\n.br\n"
          "\\fBmigung \\-\\-help\\fR | \\fB\\-\\-version\\fR\n.SH DESCRIPTION\n",
          stream);
    print_line(cli_purpose, stream);

    fputs(".SH COMMANDS\n", stream);
    for (const cli_command *const *command = cli_commands; *command; command++)
        print_command(*command, stream);
    print_tables(stream);

    fputs(".SH EXIT STATUS\n", stream);
    print_line(cli_exit_codes, stream);
    fputs(".SH FILES\nUnder the prefix that migung is installed in:\n", stream);
    print_entry("share/migung/recipes/", "The presets as files, and rooms to include.", stream);
    print_entry("share/migung/migung.schema.json", "The JSON Schema of a recipe.", stream);
}
