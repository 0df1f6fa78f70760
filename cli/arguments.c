/* Reads a command line by the command's description. */
#include "cli.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FLAGS = 64,
    OPERAND = 1,         /* what getopt_long returns for a word that is no flag */
    FIRST_LONG_ID = 256, /* past every letter */
};

/* A command's flags in getopt_long's terms. */
typedef struct getopt_tables {
    struct option options[MAX_FLAGS + 1];
    char letters[sizeof "-:" + 2 * (size_t)MAX_FLAGS];
} getopt_tables;

static void fill_tables(const cli_command *command, getopt_tables *tables) {
    /* '-' keeps the words in order, and ':' leaves the messages to us. */
    *tables = (getopt_tables){.letters = "-:"};
    char *letter = tables->letters + strlen(tables->letters);
    cli_flag flag;
    for (int i = 0; i < MAX_FLAGS && cli_flag_at(command, i, &flag); i++) {
        tables->options[i] = (struct option){
            .name = flag.name,
            .has_arg = flag.placeholder ? required_argument : no_argument,
            .val = flag.letter ? flag.letter : FIRST_LONG_ID + i,
        };
        if (flag.letter)
            *letter++ = flag.letter;
        if (flag.letter && flag.placeholder)
            *letter++ = ':';
    }
}

static const struct option *find_option(const getopt_tables *tables, int id) {
    for (const struct option *option = tables->options; option->name; option++)
        if (option->val == id)
            return option;
    return NULL;
}

/* getopt_long accepts any prefix of a name. We don't, so that a new flag never breaks a script. */
static bool is_abbreviated(const char *word, const struct option *option) {
    return strncmp(word, "--", 2) == 0 && strcspn(word + 2, "=") != strlen(option->name);
}

static migung_status refuse_flag(const cli_command *command, const char *word,
                                 migung_error *error) {
    const char *name = word + strspn(word, "-");
    char typed[64];
    snprintf(typed, sizeof typed, "%.*s", (int)strcspn(name, "="), name);

    cli_nearest nearest = {.typed = typed};
    cli_flag flag;
    for (int i = 0; cli_flag_at(command, i, &flag); i++)
        cli_nearest_offer(&nearest, flag.name);
    if (nearest.word)
        return cli_fail(error, MIGUNG_BAD_INPUT, "%s has no flag '%s'; did you mean '--%s'?",
                        command->name, word, nearest.word);
    return cli_fail(error, MIGUNG_BAD_INPUT, "%s has no flag '%s'; 'migung %s --help' lists them",
                    command->name, word, command->name);
}

static migung_status take_operand(const cli_command *command, const char *word, cli_args *args,
                                  migung_error *error) {
    if (!command->operand)
        return cli_fail(error, MIGUNG_BAD_INPUT, "%s takes only flags, but was given '%s'",
                        command->name, word);
    if (args->operand)
        return cli_fail(error, MIGUNG_BAD_INPUT, "%s takes one %s, but was given '%s' and '%s'",
                        command->name, command->operand, args->operand, word);
    args->operand = word;
    return MIGUNG_OK;
}

/* `id` is what getopt_long made of `word`. */
static migung_status take_flag(const cli_command *command, const getopt_tables *tables, int id,
                               const char *word, cli_args *args, migung_error *error) {
    const struct option *option = find_option(tables, id == '?' || id == ':' ? optopt : id);
    if (!option || is_abbreviated(word, option))
        return refuse_flag(command, word, error);
    if (id == ':')
        return cli_fail(error, MIGUNG_BAD_INPUT, "%s needs a value; see 'migung %s --help'", word,
                        command->name);
    if (id == '?')
        return cli_fail(error, MIGUNG_BAD_INPUT, "--%s takes no value", option->name);

    cli_given *given = realloc(args->given, sizeof *given * ((size_t)args->given_count + 1));
    if (!given)
        return cli_no_memory(error);
    given[args->given_count++] = (cli_given){option->name, option->has_arg ? optarg : "true"};
    args->given = given;
    return MIGUNG_OK;
}

migung_status cli_parse(const cli_command *command, int argc, char **argv, cli_args *args,
                        migung_error *error) {
    *args = (cli_args){0};
    getopt_tables tables;
    fill_tables(command, &tables);

    migung_status status = MIGUNG_OK;
    while (status == MIGUNG_OK) {
        const char *word = argv[optind];
        int id = getopt_long(argc, argv, tables.letters, tables.options, NULL);
        if (id == -1)
            break;
        status = id == OPERAND ? take_operand(command, word, args, error)
                               : take_flag(command, &tables, id, word, args, error);
    }
    for (int i = optind; status == MIGUNG_OK && i < argc; i++) /* the words after "--" */
        status = take_operand(command, argv[i], args, error);

    if (status == MIGUNG_OK && command->needs_operand && !args->operand && !cli_value(args, "help"))
        return cli_fail(error, MIGUNG_BAD_INPUT, "%s needs a %s; see 'migung %s --help'",
                        command->name, command->operand, command->name);
    return status;
}

void cli_args_free(cli_args *args) {
    free(args->given);
}

const char *cli_value(const cli_args *args, const char *name) {
    for (int i = args->given_count - 1; i >= 0; i--)
        if (strcmp(args->given[i].name, name) == 0)
            return args->given[i].value;
    return NULL;
}
