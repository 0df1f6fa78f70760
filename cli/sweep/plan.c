#include "sweep/plan.h"

#include <omp.h>
#include <stdlib.h>
#include <string.h>

static migung_status refuse_seeds(const char *text, const char *reason, migung_error *error) {
    cli_fail(error, MIGUNG_BAD_INPUT, "--seeds '%.60s': %s", text, reason);
    return sweep_list_metrics(error);
}

/* Reads A..B, or one seed alone. */
static migung_status read_seeds(const char *text, sweep_plan *plan, migung_error *error) {
    if (!text)
        return cli_fail(error, MIGUNG_BAD_INPUT, "sweep needs a range, such as --seeds 1..1000");
    const char *dots = strstr(text, "..");
    char *first = strndup(text, dots ? (size_t)(dots - text) : strlen(text));
    if (!first)
        return cli_no_memory(error);
    bool readable = migung_seed_parse(first, &plan->first_seed, NULL) == MIGUNG_OK &&
                    migung_seed_parse(dots ? dots + 2 : text, &plan->last_seed, NULL) == MIGUNG_OK;
    free(first);
    if (!readable)
        return refuse_seeds(text,
                            "a range reads like 1..1000, and each end is a whole number from 0 to "
                            "18446744073709551615",
                            error);
    if (plan->first_seed > plan->last_seed)
        return refuse_seeds(text, "the range runs backwards; put the lower seed first", error);
    return MIGUNG_OK;
}

static migung_status read_conditions(const cli_args *args, sweep_plan *plan, migung_error *error) {
    plan->conditions = calloc((size_t)args->given_count, sizeof *plan->conditions);
    if (!plan->conditions)
        return cli_no_memory(error);
    migung_status status = MIGUNG_OK;
    for (int i = 0; i < args->given_count && status == MIGUNG_OK; i++) {
        if (strcmp(args->given[i].name, "where") == 0)
            status = sweep_condition_parse(args->given[i].value,
                                           &plan->conditions[plan->condition_count++], error);
    }
    return status;
}

migung_status sweep_read_count(const cli_args *args, const char *flag, int most, int *number,
                               migung_error *error) {
    const char *text = cli_value(args, flag);
    if (!text)
        return MIGUNG_OK;
    uint64_t value = 0;
    if (migung_seed_parse(text, &value, NULL) != MIGUNG_OK || value < 1 || value > (uint64_t)most)
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "--%s is '%.60s', but must be a whole number from 1 to %d", flag, text,
                        most);
    *number = (int)value;
    return MIGUNG_OK;
}

migung_status sweep_plan_read(const cli_args *args, sweep_plan *plan, migung_error *error) {
    int cores = omp_get_max_threads();
    *plan = (sweep_plan){.threads = cores < SWEEP_MOST_THREADS ? cores : SWEEP_MOST_THREADS};
    migung_status status = read_seeds(cli_value(args, "seeds"), plan, error);
    if (status == MIGUNG_OK)
        status = read_conditions(args, plan, error);
    if (status == MIGUNG_OK)
        status = sweep_read_count(args, "threads", SWEEP_MOST_THREADS, &plan->threads, error);
    if (status == MIGUNG_OK)
        status = cli_recipe_load_valid(args, &plan->source, error);
    return status;
}

void sweep_plan_free(sweep_plan *plan) {
    cli_recipe_free(&plan->source);
    free(plan->conditions);
}

bool sweep_plan_matches(const sweep_plan *plan, const sweep_values *values) {
    for (int i = 0; i < plan->condition_count; i++) {
        if (!sweep_condition_holds(&plan->conditions[i], values))
            return false;
    }
    return true;
}
