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

migung_status sweep_list_metrics(migung_error *error) {
    for (int32_t i = 0; i < migung_metric_count(); i++) {
        const migung_metric *metric = migung_metric_at(i);
        size_t used = strlen(error->message);
        snprintf(error->message + used, sizeof error->message - used, "%s\n  %-16s %s",
                 i == 0 ? "\nThe metrics are:" : "", metric->name, metric->help);
    }
    return MIGUNG_BAD_INPUT;
}
