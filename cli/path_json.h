#ifndef MIGUNG_CLI_PATH_JSON_H
#define MIGUNG_CLI_PATH_JSON_H

#include "path_job.h"

typedef struct cli_path_answer {
    const cli_path_job *job;
    const migung_route *route;
    migung_place *waypoints; /* NULL unless they are wanted */
    int32_t waypoint_count;
} cli_path_answer;

/* Smooths the traveller's route, floor by floor. Free `waypoints`, even on failure. */
migung_status cli_find_waypoints(cli_path_answer *answer, migung_traveller *traveller,
                                 migung_error *error);

/* For cli_write, with a cli_path_answer as its context. */
migung_status cli_print_path_json(void *context, FILE *stream, migung_error *error);

#endif
