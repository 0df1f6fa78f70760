/* Completion for zsh. */
#include "describe.h"

#include <string.h>

/* For use between single quotes, in a specification of _arguments. */
static void print_text(const char *text, FILE *stream) {
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", stream);
        else if (strchr("[]:\\", *text))
            fprintf(stream, "\\%c", *text);
        else
            fputc(*text, stream);
    }
}

static void print_action(offer offered, FILE *stream) {
    if (offered == OFFER_FILES) {
        fputs("_files", stream);
    } else if (offered != OFFER_NOTHING) {
        fputs(offered == OFFER_KEYS ? "{compadd -S \"\" --" : "{compadd --", stream);
        offer_print(offered, stream);
        fputc('}', stream);
    }
}

/* The star lets a flag repeat. */
static void print_flag(const cli_command *command, const cli_flag *flag, FILE *stream) {
    const char *joiner = flag->placeholder ? "=" : "";
    if (flag->letter)
        fprintf(stream, " \\\n        '*'{-%c,--%s%s}'[", flag->letter, flag->name, joiner);
    else
        fprintf(stream, " \\\n        '*--%s%s[", flag->name, joiner);
    print_text(flag->help, stream);
    fputc(']', stream);
    if (flag->placeholder) {
        fprintf(stream, ":%s:", flag->placeholder);
        print_action(offer_after(command, flag), stream);
    }
    fputc('\'', stream);
}

static void print_command_case(const cli_command *command, FILE *stream) {
    fprintf(stream, "%s)\n    _arguments -S", command->name);
    if (command->operand)
        fprintf(stream, " '1:%s:_files'", command->operand);
    cli_flag flag;
    for (int i = 0; cli_flag_at(command, i, &flag); i++)
        print_flag(command, &flag, stream);
    fputs("\n    ;;\n", stream);
}

void describe_for_zsh(FILE *stream) {
    fputs("#compdef migung\n# Made from the command's own descriptions.\n"
          "if ((CURRENT == 2)); then\n    local -a choices=(\n",
          stream);
    for (const cli_command *const *command = cli_commands; *command; command++) {
        fprintf(stream, "        '%s:", (*command)->name);
        print_text((*command)->summary, stream);
        fputs("'\n", stream);
    }
    fputs("    )\n    _describe command choices || compadd -- --help --version\n    return\nfi\n\n"
          "shift words\n((CURRENT--))\ncase $words[1] in\n",
          stream);
    for (const cli_command *const *command = cli_commands; *command; command++)
        print_command_case(*command, stream);
    fputs("esac\n", stream);
}
