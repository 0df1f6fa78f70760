/* The first matches of a sweep, for its contact sheet. */
#ifndef MIGUNG_CLI_SWEEP_SHEET_H
#define MIGUNG_CLI_SWEEP_SHEET_H

#include "sweep/runner.h"

enum {
    SWEEP_MOST_ON_SHEET = 400
};

typedef struct sweep_sheet {
    const char *path; /* NULL if no sheet is wanted */
    migung_output *output;
    int wanted;
    int count;
    uint64_t seeds[SWEEP_MOST_ON_SHEET];
    char notes[SWEEP_MOST_ON_SHEET][160];
} sweep_sheet;

/* Judges the flags before any seed is tried. `sheet` starts as all zeros. Call sweep_sheet_free
 * whatever the result. */
migung_status sweep_sheet_read(const cli_args *args, const sweep_plan *plan, sweep_sheet *sheet,
                               migung_error *error);
void sweep_sheet_free(sweep_sheet *sheet);

/* Keeps a match while there is room. */
void sweep_sheet_add(sweep_sheet *sheet, const sweep_plan *plan, const sweep_outcome *outcome);

migung_status sweep_sheet_draw(const sweep_sheet *sheet, const sweep_plan *plan, FILE *stream,
                               migung_error *error);

#endif
