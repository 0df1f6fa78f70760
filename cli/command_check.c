/* migung check */
#include "cli.h"

enum {
    MOST_FAULTS_LISTED = 50
};

typedef struct fault_list {
    const char *file;
    int count; /* one past MOST_FAULTS_LISTED if there are more */
} fault_list;

static int32_t list_fault(void *context, const migung_fault *fault) {
    fault_list *list = context;
    if (++list->count > MOST_FAULTS_LISTED)
        return 0;
    printf("%s: %s\n", list->file, fault->message);
    return 1;
}

static migung_status run(const cli_args *args, migung_error *error) {
    migung_dungeon *dungeon = NULL;
    migung_status status = cli_read_dungeon(args->operand, &dungeon, error);
    if (status != MIGUNG_OK)
        return status;

    fault_list list = {.file = cli_input_name(args->operand)};
    status = migung_check(dungeon, list_fault, &list, error);
    migung_dungeon_free(dungeon);

    if (status == MIGUNG_OK)
        printf("%s: sound; every guarantee holds\n", list.file);
    if (status != MIGUNG_UNSOUND)
        return status;
    if (list.count > MOST_FAULTS_LISTED)
        return cli_fail(error, status, "%s is unsound: more faults than the %d listed", list.file,
                        MOST_FAULTS_LISTED);
    return cli_fail(error, status, "%s is unsound: %d %s", list.file, list.count,
                    list.count == 1 ? "fault" : "faults");
}

static const cli_example examples[] = {
    {"migung check level.json", "Test a dungeon that someone has edited."},
    {"migung generate --seed 7 --format json | migung check -", "Test one from a pipe."},
    {0},
};

const cli_command cli_check = {
    .name = "check",
    .summary = "Test a saved dungeon against every guarantee.",
    .details = "DUNGEON is a JSON file, or - for standard input. Each fault is listed with its "
               "place, and the exit code is then 1.",
    .operand = "DUNGEON",
    .needs_operand = true,
    .examples = examples,
    .run = run,
};
