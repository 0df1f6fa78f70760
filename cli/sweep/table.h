/* The CSV of a sweep. */
#ifndef MIGUNG_CLI_SWEEP_TABLE_H
#define MIGUNG_CLI_SWEEP_TABLE_H

#include "sweep/runner.h"

/* Writes what comes before the new rows: the header, or under --append what the file of -o holds.
 * A stream that is appended to gets nothing. */
migung_status sweep_table_start(const cli_args *args, const sweep_plan *plan, FILE *table,
                                migung_error *error);

void sweep_table_add(const sweep_outcome *outcome, FILE *table);

#endif
