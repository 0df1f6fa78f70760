/* migung sweep */
#include "sweep/progress.h"
#include "sweep/sheet.h"
#include "sweep/summary.h"
#include "sweep/table.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

typedef struct sweep_job {
    const cli_args *args;
    sweep_plan plan;
    sweep_sheet sheet;
    sweep_summary summary;
    sweep_progress progress;
    FILE *table;
} sweep_job;

static migung_status take_outcome(sweep_job *job, const sweep_outcome *outcome,
                                  migung_error *error) {
    migung_status status = outcome->status;
    if (status != MIGUNG_OK && status != MIGUNG_NO_FIT && status != MIGUNG_UNSOUND)
        return cli_fail(error, status, "seed %" PRIu64 ": %s", outcome->seed,
                        outcome->error.message);
    bool matched = status == MIGUNG_OK && sweep_plan_matches(&job->plan, &outcome->values);
    sweep_summary_add(&job->summary, outcome, matched);
    if (!matched)
        return MIGUNG_OK;
    sweep_progress_hide(&job->progress); /* the rows may go to the same terminal */
    sweep_table_add(outcome, job->table);
    sweep_sheet_add(&job->sheet, &job->plan, outcome);
    return MIGUNG_OK;
}

static migung_status take_outcomes(void *context, const sweep_outcome *outcomes, int count,
                                   migung_error *error) {
    sweep_job *job = context;
    for (int i = 0; i < count; i++) {
        migung_status status = take_outcome(job, &outcomes[i], error);
        if (status != MIGUNG_OK)
            return status;
    }
    if (fflush(job->table) != 0 || ferror(job->table))
        return cli_fail(error, MIGUNG_IO_FAILED, "cannot write the rows: %s", strerror(errno));
    sweep_progress_show(&job->progress, job->summary.tried, job->summary.matched);
    return MIGUNG_OK;
}

static migung_status write_table(void *context, FILE *table, migung_error *error) {
    sweep_job *job = context;
    job->table = table;
    migung_status status = sweep_table_start(job->args, &job->plan, table, error);
    if (status != MIGUNG_OK)
        return status;
    job->progress = sweep_progress_start(&job->plan);
    status = sweep_run(&job->plan, take_outcomes, job, error);
    sweep_progress_hide(&job->progress);
    return status;
}

static migung_status judge(const sweep_summary *summary, migung_error *error) {
    const sweep_cause *unsound = &summary->unsound;
    if (unsound->count > 0)
        return cli_fail(error, MIGUNG_UNSOUND,
                        "seed %" PRIu64 " is unsound, which is a fault in migung: %s",
                        unsound->seed, unsound->error.message);
    if (summary->made == 0)
        return cli_fail(error, MIGUNG_NO_FIT, "every seed was refused");
    if (summary->matched == 0)
        return cli_fail(error, MIGUNG_NO_FIT, "no seed matched; loosen --where, or try more seeds");
    return MIGUNG_OK;
}

static void tell_how_to_go_on(const sweep_job *job) {
    bool is_redirected = cli_is_standard_stream(cli_value(job->args, "output"));
    fprintf(stderr,
            "migung: interrupted; to go on, use --seeds %" PRIu64 "..%" PRIu64 " --append%s%s\n",
            job->plan.first_seed + job->summary.tried, job->plan.last_seed,
            is_redirected ? ", with >> in place of >" : "",
            job->sheet.path ? ", and another name for --sheet" : "");
}

/* Ending by the signal itself tells a calling shell to stop its own loop too. */
static void end_if_interrupted(const sweep_job *job) {
    int number = sweep_caught_signal();
    if (number == 0)
        return;
    if (job->summary.tried <= job->plan.last_seed - job->plan.first_seed)
        tell_how_to_go_on(job);
    fflush(stdout);
    signal(number, SIG_DFL);
    raise(number);
}

static migung_status sweep(sweep_job *job, migung_error *error) {
    migung_status status = cli_write(job->args, write_table, job, error);
    if (status != MIGUNG_OK)
        return status;
    sweep_summary_print(&job->summary, &job->plan, stderr);
    return judge(&job->summary, error);
}

/* The sheet's file is opened first, so that a bad path shows before the wait and not after it. */
static migung_status sweep_and_draw(void *context, FILE *picture, migung_error *error) {
    sweep_job *job = context;
    migung_status status = sweep(job, error);
    if (status != MIGUNG_OK)
        return status;
    if ((uint64_t)job->sheet.count < job->summary.matched)
        fprintf(stderr, "\nThe sheet shows the first %d; --sheet-count changes that.\n",
                job->sheet.count);
    return sweep_sheet_draw(&job->sheet, &job->plan, picture, error);
}

static migung_status run(const cli_args *args, migung_error *error) {
    sweep_job *job = calloc(1, sizeof *job);
    if (!job)
        return cli_no_memory(error);
    job->args = args;
    migung_status status = sweep_plan_read(args, &job->plan, error);
    if (status == MIGUNG_OK)
        status = sweep_sheet_read(args, &job->plan, &job->sheet, error);
    if (status == MIGUNG_OK) {
        sweep_start_threads(&job->plan);
        sweep_catch_signals();
        status = job->sheet.path ? migung_write_whole(job->sheet.path, sweep_and_draw, job, error)
                                 : sweep(job, error);
    }
    /* Any other failure matters more than the signal. */
    if (status == MIGUNG_OK || status == MIGUNG_NO_FIT)
        end_if_interrupted(job);
    sweep_sheet_free(&job->sheet);
    sweep_plan_free(&job->plan);
    free(job);
    return status;
}

static const cli_flag flags[] = {
    {"seeds", "A..B", "the seeds to try, with both ends", 0},
    {"where", "EXPR", "keep only rows where this holds, such as 'rooms>=12'; repeatable", 0},
    {"threads", "N", "how many to use, which changes no result (default: one a core)", 0},
    {"output", "FILE", "write the rows here, not to standard output", 'o'},
    {"append", NULL, "add to the rows that the output has, as after an interruption", 0},
    {"sheet", "FILE", "also draw the first rows' dungeons in one PNG", 0},
    {"sheet-count", "N", "how many the sheet shows, 1 to 400 (default: 20)", 0},
    {"tile-size", "PIXELS", "a tile's side on the sheet (default: by the map's size)", 0},
    {"floor", "N", "the floor that the sheet shows (default: 1)", 0},
    {"route", NULL, "draw the walk-through on the sheet", 0},
    {0},
};

static const cli_example examples[] = {
    {"migung sweep crypt.yaml --seeds 1..10000 -o crypt.csv", "See what a recipe does."},
    {"migung sweep --seeds 1..10000 --where 'route_length>130' --where 'dead_ends<=1'",
     "Find levels with a long route and few dead ends."},
    {"migung sweep --preset temple --seeds 1..20 --sheet temples.png", "See twenty at once."},
    {0},
};

const cli_command cli_sweep = {
    .name = "sweep",
    .summary = "Measure a recipe over a range of seeds.",
    .details = "Makes and checks each seed's dungeon, and writes its metrics as a row of CSV. A "
               "summary of all of them, and of the refusals, goes to standard error. The exit "
               "code is 1 if there is no row, or if a dungeon is unsound.",
    .operand = "RECIPE",
    .reads_recipe = true,
    .lists_metrics = true,
    .flags = flags,
    .examples = examples,
    .run = run,
};
