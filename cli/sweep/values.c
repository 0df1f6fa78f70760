#include "sweep/values.h"

#include <string.h>

sweep_number sweep_spell(int32_t metric, int32_t value) {
    sweep_number number;
    int32_t scale = migung_metric_at(metric)->scale;
    if (scale == 1)
        snprintf(number.text, sizeof number.text, "%d", value);
    else
        snprintf(number.text, sizeof number.text, "%d.%03d", value / scale, value % scale);
    return number;
}

/* Writes the list from `used` on, and returns whether all of it fits. */
static bool write_metrics(migung_error *error, size_t used, bool with_help) {
    for (int32_t i = 0; i < migung_metric_count() && used < sizeof error->message; i++) {
        const migung_metric *metric = migung_metric_at(i);
        used += (size_t)snprintf(error->message + used, sizeof error->message - used,
                                 "%s\n  %-*s%s", i == 0 ? "\nThe metrics are:" : "",
                                 with_help ? 17 : 0, metric->name, with_help ? metric->help : "");
    }
    return used < sizeof error->message;
}

migung_status sweep_list_metrics(migung_error *error) {
    size_t used = strlen(error->message);
    if (!write_metrics(error, used, true))
        write_metrics(error, used, false);
    return MIGUNG_BAD_INPUT;
}
