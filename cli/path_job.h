/* The two things that the path command does. */
#ifndef MIGUNG_CLI_PATH_JOB_H
#define MIGUNG_CLI_PATH_JOB_H

#include "cli.h"

typedef struct cli_path_job {
    const cli_args *args;
    cli_warnings *warnings;
    migung_dungeon *map;
    migung_search *search;
    int32_t size;       /* of the walker */
    int32_t floor;      /* an index, or MIGUNG_NONE without --floor */
    int32_t small_keys; /* held on every floor, or MIGUNG_NONE without --small-keys */
} cli_path_job;

/* Sets `map` by the operand and --open, and `floor` by --floor. (command_path.c) */
migung_status cli_read_map(cli_path_job *job, migung_error *error);

/* --from and --to (path_query.c) */
migung_status cli_answer_query(const cli_path_job *job, migung_error *error);

/* --scen (path_scenario.c) */
migung_status cli_answer_scenario(const cli_path_job *job, migung_error *error);

#endif
