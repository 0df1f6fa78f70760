/* Completion for bash. It needs nothing from the bash-completion package. */
#include "describe.h"

/* Bash splits --flag=value into three words. */
static const char opening[] =
    "# Completion for migung, made from the command's own descriptions.\n"
    "_migung() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words=\n"
    "    if [[ $word == = ]]; then\n"
    "        word=\n"
    "    elif [[ $before == = ]]; then\n"
    "        before=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    fi\n"
    "    COMPREPLY=()\n"
    "    case ${COMP_WORDS[1]}:$before:$word in\n";

static const char closing[] = "    esac\n"
                              "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
                              "    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace\n"
                              "}\n"
                              "complete -F _migung migung\n";

static void print_value_case(const cli_command *command, const cli_flag *flag, FILE *stream) {
    fprintf(stream, "    %s:--%s:*", command->name, flag->name);
    if (flag->letter)
        fprintf(stream, " | %s:-%c:*", command->name, flag->letter);

    offer offered = offer_after(command, flag);
    if (offered == OFFER_FILES) {
        fputs(") compopt -o default ;;\n", stream);
        return;
    }
    fputs(") words='", stream);
    offer_print(offered, stream);
    fputs("' ;;\n", stream);
}

static void print_command_cases(const cli_command *command, FILE *stream) {
    cli_flag flag;
    for (int i = 0; cli_flag_at(command, i, &flag); i++)
        if (flag.placeholder)
            print_value_case(command, &flag, stream);

    fprintf(stream, "    %s:*:%s) words='", command->name, command->operand ? "-*" : "*");
    for (int i = 0; cli_flag_at(command, i, &flag); i++)
        fprintf(stream, " --%s", flag.name);
    fputs("' ;;\n", stream);
    if (command->operand)
        fprintf(stream, "    %s:*) compopt -o default ;;\n", command->name);
}

void describe_for_bash(FILE *stream) {
    fputs(opening, stream);
    fputs("    *:\"${COMP_WORDS[0]}\":* | help:help:*) words='--help --version", stream);
    for (const cli_command *const *command = cli_commands; *command; command++)
        fprintf(stream, " %s", (*command)->name);
    fputs("' ;;\n", stream);

    for (const cli_command *const *command = cli_commands; *command; command++)
        print_command_cases(*command, stream);
    fputs(closing, stream);
}
