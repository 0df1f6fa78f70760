/* Picks the command, and turns its status into an exit code. */
#include "cli.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static const cli_command *find_command(const char *name) {
    for (const cli_command *const *command = cli_commands; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    return NULL;
}

static migung_status refuse_command(const char *name, migung_error *error) {
    cli_nearest nearest = {.typed = name};
    for (const cli_command *const *command = cli_commands; *command; command++)
        cli_nearest_offer(&nearest, (*command)->name);
    cli_nearest_offer(&nearest, "--help");
    cli_nearest_offer(&nearest, "--version");
    if (nearest.word)
        return cli_fail(error, MIGUNG_BAD_INPUT, "unknown command '%s'; did you mean '%s'?", name,
                        nearest.word);
    return cli_fail(error, MIGUNG_BAD_INPUT, "unknown command '%s'; 'migung --help' lists them",
                    name);
}

static migung_status run_parsed(const cli_command *command, const cli_args *args,
                                migung_error *error) {
    migung_status status = cli_spare_inputs(command, args, error);
    return status == MIGUNG_OK ? command->run(args, error) : status;
}

static migung_status run_command(int argc, char **argv, migung_error *error) {
    const cli_command *command = find_command(argv[0]);
    if (!command)
        return refuse_command(argv[0], error);

    cli_args args;
    migung_status status = cli_parse(command, argc, argv, &args, error);
    if (status == MIGUNG_OK && cli_value(&args, "help"))
        cli_print_help(command, stdout);
    else if (status == MIGUNG_OK)
        status = run_parsed(command, &args, error);
    cli_args_free(&args);
    return status;
}

/* `topic` is a command's name, or NULL. */
static migung_status show_help(const char *topic, migung_error *error) {
    if (!topic) {
        cli_print_overview(stdout);
        return MIGUNG_OK;
    }
    const cli_command *command = find_command(topic);
    if (!command)
        return refuse_command(topic, error);
    cli_print_help(command, stdout);
    return MIGUNG_OK;
}

static migung_status dispatch(int argc, char **argv, migung_error *error) {
    const char *word = argv[0];
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0)
        return show_help(argv[1], error);
    if (strcmp(word, "--version") == 0) {
        printf("migung %s\n", migung_version());
        return MIGUNG_OK;
    }
    return run_command(argc, argv, error);
}

static int exit_code(migung_status status) {
    if (status == MIGUNG_OK)
        return CLI_CODE_DONE;
    if (status == MIGUNG_NO_FIT || status == MIGUNG_UNSOUND)
        return CLI_CODE_NEGATIVE_ANSWER;
    return CLI_CODE_TROUBLE;
}

/* The handler is reset on entry, so the signal then ends the process as it would have. */
static void end_by_signal(int number) {
    migung_abandon_writes();
    raise(number);
}

static void clean_up_on_signals(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU};
    struct sigaction action = {.sa_handler = end_by_signal, .sa_flags = (int)SA_RESETHAND};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (!cli_is_signal_ignored(numbers[i]))
            sigaction(numbers[i], &action, NULL);
    }
}

int main(int argc, char **argv) {
    /* A closed pipe or a file size limit then fails the write, which cleans up and says why. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    clean_up_on_signals();

    if (argc < 2) {
        cli_print_overview(stderr);
        return CLI_CODE_TROUBLE;
    }

    migung_error error = {0};
    migung_status status = dispatch(argc - 1, argv + 1, &error);

    /* Commands print freely; a failure to do so is caught here, once. */
    if (exit_code(status) != CLI_CODE_TROUBLE && (fflush(stdout) != 0 || ferror(stdout)))
        status = cli_fail(&error, MIGUNG_IO_FAILED, "cannot write to standard output: %s",
                          strerror(errno));

    /* A message that starts with file:line:column stays bare, so that editors can jump to it. */
    if (status != MIGUNG_OK)
        fprintf(stderr, "%s%s\n", error.line > 0 ? "" : "migung: ", error.message);
    return exit_code(status);
}
