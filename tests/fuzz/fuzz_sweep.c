/* The expressions of `sweep --where`, and the ranges of `sweep --seeds`. */
#include "fuzz.h"
#include "sweep/plan.h"

#include <string.h>

/* The list of metrics follows the reason, on lines of its own. It is never cut short. */
static void require_refusal_with_metrics(migung_status status, migung_error *error) {
    REQUIRE_OF(g_utf8_validate(error->message, -1, NULL), error->message);
    char *list = g_strrstr(error->message, "\nThe metrics are:");
    REQUIRE_OF(list, error->message);
    const migung_metric *last = migung_metric_at(migung_metric_count() - 1);
    REQUIRE_OF(g_str_has_suffix(list, last->help) || g_str_has_suffix(list, last->name),
               error->message);
    *list = '\0';
    require_refusal(status, error);
}

/* It must judge the values round its number as arithmetic does. */
static void require_meaning(const sweep_condition *condition, const char *text) {
    const migung_metric *metric = migung_metric_at(condition->metric);
    REQUIRE_OF(metric && g_str_has_prefix(text + strspn(text, " \t\r\n"), metric->name), text);
    const char *sign = strpbrk(text, "<>=!");
    double number = g_ascii_strtod(sign + strspn(sign, "<>=!"), NULL);
    int32_t nearest = (int32_t)MIN(number * metric->scale, INT32_MAX - 2);
    for (int32_t value = MAX(nearest - 1, 0); value <= nearest + 1; value++) {
        sweep_values values = {0};
        values.of[condition->metric] = value;
        double spelled = g_ascii_strtod(sweep_spell(condition->metric, value).text, NULL);
        bool holds = *sign == '!' ? spelled != number
                                  : (*sign == '<' && spelled < number) ||
                                        (*sign == '>' && spelled > number) ||
                                        (strchr(sign, '=') && spelled == number);
        REQUIRE_OF(sweep_condition_holds(condition, &values) == holds, text);
    }
}

static void try_condition(const char *text) {
    sweep_condition condition;
    migung_error error;
    migung_status status = sweep_condition_parse(text, &condition, &error);
    if (status == MIGUNG_OK)
        require_meaning(&condition, text);
    else
        require_refusal_with_metrics(status, &error);
}

static void try_range(const char *text) {
    cli_given flag = {"seeds", text};
    cli_args args = {.given = &flag, .given_count = 1};
    sweep_plan plan;
    migung_error error;
    migung_status status = sweep_plan_read(&args, &plan, &error);
    if (status == MIGUNG_OK) {
        const char *dots = strstr(text, "..");
        REQUIRE_OF(plan.first_seed == g_ascii_strtoull(text, NULL, 10), text);
        REQUIRE_OF(plan.last_seed == g_ascii_strtoull(dots ? dots + 2 : text, NULL, 10), text);
        REQUIRE_OF(plan.first_seed <= plan.last_seed, text);
    } else {
        require_refusal_with_metrics(status, &error);
    }
    sweep_plan_free(&plan);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = text_of(data, size);
    try_condition(text);
    try_range(text);
    return 0;
}
