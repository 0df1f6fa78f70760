/* Completion for fish. */
#include "describe.h"

static void end_with_description(const char *text, FILE *stream) {
    fputs(" -d '", stream);
    for (; *text; text++) {
        if (*text == '\'' || *text == '\\')
            fputc('\\', stream);
        fputc(*text, stream);
    }
    fputs("'\n", stream);
}

static void begin_rule(const cli_command *command, FILE *stream) {
    fprintf(stream, "complete -c migung -n '__fish_seen_subcommand_from %s'", command->name);
}

static void print_flag(const cli_command *command, const cli_flag *flag, FILE *stream) {
    begin_rule(command, stream);
    fprintf(stream, " -l %s", flag->name);
    if (flag->letter)
        fprintf(stream, " -s %c", flag->letter);

    offer offered = offer_after(command, flag);
    if (offered == OFFER_FILES) {
        fputs(" -r -F", stream);
    } else if (flag->placeholder) {
        fputs(" -x -a '", stream);
        offer_print(offered, stream);
        fputc('\'', stream);
    }
    end_with_description(flag->help, stream);
}

static void print_command(const cli_command *command, FILE *stream) {
    fprintf(stream, "\ncomplete -c migung -n __fish_use_subcommand -f -a %s", command->name);
    end_with_description(command->summary, stream);
    if (!command->operand) {
        begin_rule(command, stream);
        fputs(" -f\n", stream);
    }
    cli_flag flag;
    for (int i = 0; cli_flag_at(command, i, &flag); i++)
        print_flag(command, &flag, stream);
}

void describe_for_fish(FILE *stream) {
    fputs("# Completion for migung, made from the command's own descriptions.\n"
          "complete -c migung -n __fish_use_subcommand -l help -l version\n",
          stream);
    for (const cli_command *const *command = cli_commands; *command; command++)
        print_command(*command, stream);
}
