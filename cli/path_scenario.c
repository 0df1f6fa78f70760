/* migung path --scen: the cost of each query. */
#include "path_flags.h"
#include "path_job.h"

#include <inttypes.h>

typedef struct scenario_run {
    migung_search *search;
    migung_grid *grid;
    migung_scenario *scenario;
} scenario_run;

static migung_status print_costs(void *context, FILE *stream, migung_error *error) {
    const scenario_run *run = context;
    for (int32_t i = 0; i < migung_query_count(run->scenario) && !ferror(stream); i++) {
        const migung_query *query = migung_query_at(run->scenario, i);
        const migung_path *path = NULL;
        migung_status status =
            migung_find_path(run->search, run->grid, query->from.x, query->from.y, query->to.x,
                             query->to.y, &path, error);
        if (status != MIGUNG_OK)
            return status;
        if (path->found)
            fprintf(stream, "%" PRId64 "\n", path->cost);
        else
            fputs("none\n", stream);
    }
    return MIGUNG_OK;
}

migung_status cli_answer_scenario(const cli_path_job *job, migung_error *error) {
    const char *path = cli_value(job->args, "scen");
    scenario_run run = {.search = job->search};
    migung_status status = cli_is_standard_stream(path)
                               ? migung_scenario_read_stream(stdin, cli_input_name(path), job->map,
                                                             &run.scenario, error)
                               : migung_scenario_read(path, job->map, &run.scenario, error);
    int32_t floor = job->floor == MIGUNG_NONE ? 0 : job->floor;
    uint64_t keys = 0;
    if (status == MIGUNG_OK)
        status = cli_read_keys(job, floor, &keys, error);
    if (status == MIGUNG_OK)
        status = cli_judge_warnings(job->args, job->warnings, error);
    if (status == MIGUNG_OK)
        status = cli_value(job->args, "secret-doors")
                     ? migung_floor_grid_with_secrets(job->map, floor, keys, &run.grid, error)
                     : migung_floor_grid(job->map, floor, keys, &run.grid, error);
    if (status == MIGUNG_OK)
        status = cli_write(job->args, print_costs, &run, error);
    migung_grid_free(run.grid);
    migung_scenario_free(run.scenario);
    return status;
}
