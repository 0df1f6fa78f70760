/* The expression of a --where flag: a metric, a comparison and a number. */
#ifndef MIGUNG_CLI_SWEEP_CONDITION_H
#define MIGUNG_CLI_SWEEP_CONDITION_H

#include "sweep/values.h"

typedef struct sweep_condition {
    int32_t metric;
    bool if_below, if_equal, if_above; /* when it holds */
    int64_t thousandths;               /* the number */
} sweep_condition;

migung_status sweep_condition_parse(const char *text, sweep_condition *condition,
                                    migung_error *error);

bool sweep_condition_holds(const sweep_condition *condition, const sweep_values *values);

#endif
