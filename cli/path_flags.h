/* The values of the path command's flags. */
#ifndef MIGUNG_CLI_PATH_FLAGS_H
#define MIGUNG_CLI_PATH_FLAGS_H

#include "path_job.h"

/* Applies the flags that are settings of the job's search. */
migung_status cli_apply_search_flags(cli_path_job *job, migung_error *error);

/* The index of the floor that --floor names, or MIGUNG_NONE without that flag. */
migung_status cli_read_floor(const cli_args *args, const migung_dungeon *map, int32_t *floor,
                             migung_error *error);

/* The count that --small-keys gives, or MIGUNG_NONE without that flag. */
migung_status cli_read_small_keys(const cli_args *args, int32_t *count, migung_error *error);

/* The locks of a floor that --keys opens, a bit each. */
migung_status cli_read_keys(const cli_path_job *job, int32_t floor, uint64_t *keys,
                            migung_error *error);

/* Reads "from" or "to", which was given. */
migung_status cli_read_place(const cli_path_job *job, const char *flag, migung_place *place,
                             migung_error *error);

#endif
