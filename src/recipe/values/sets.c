/* Ranges and sets of floors, from text and back. */
#include "base/error.h"
#include "recipe/values/value.h"

#include <string.h>

static bool read_range_end(const migung_option *about, mg_span value, int32_t *number) {
    /* "1...3" must not pass for 1 to 0.3, nor "1..3." for anything. */
    return mg_span_find(value, '.') == value.end &&
           mg_value_read(about, value, number, NULL) == MIGUNG_OK;
}

/* Reads "3" or "2..5", and "3.." as well if it `may_be_open`. */
static bool read_range_text(const migung_option *about, mg_span rest, bool may_be_open,
                            mg_range *range) {
    if (!read_range_end(about, mg_span_take_until(&rest, '.'), &range->least))
        return false;
    range->most = range->least;
    if (!mg_span_skip(&rest, '.'))
        return true;
    if (!mg_span_skip(&rest, '.'))
        return false;
    range->most = about->max;
    if (may_be_open && rest.start == rest.end)
        return true;
    return read_range_end(about, rest, &range->most) && range->least <= range->most;
}

migung_status mg_range_read(const migung_option *about, mg_span value, mg_range *range,
                            migung_error *error) {
    mg_range result;
    value = mg_span_trimmed(value);
    if (mg_value_read(about, value, &result.least, NULL) == MIGUNG_OK) /* 2.0 as well as 2 */
        result.most = result.least;
    else if (!read_range_text(about, value, false, &result))
        return mg_refuse_value(about, value, "", error);
    *range = result;
    return MIGUNG_OK;
}

void mg_range_write(mg_text *text, mg_range range) {
    mg_text_format(text, "%d", range.least);
    if (range.most > range.least)
        mg_text_format(text, "..%d", range.most);
}

migung_status mg_floor_set_read(const migung_option *about, mg_span value, mg_floor_set *set,
                                migung_error *error) {
    mg_span rest = mg_span_unbracketed(value);
    if (mg_span_is_in_any_case(rest, mg_span_of("all"))) {
        memset(set, 0xFF, sizeof *set);
        return MIGUNG_OK;
    }
    mg_floor_set result = {0};
    if (mg_span_is_in_any_case(rest, mg_span_of("none"))) {
        *set = result;
        return MIGUNG_OK;
    }
    do {
        mg_range range;
        if (!read_range_text(about, mg_span_take_until(&rest, ','), true, &range))
            return mg_refuse_value(about, mg_span_trimmed(value), "", error);
        for (int32_t floor = range.least - 1; floor < range.most; floor++)
            result.bits[floor / 32] |= UINT32_C(1) << floor % 32;
    } while (mg_span_skip(&rest, ','));
    *set = result;
    return MIGUNG_OK;
}

void mg_floor_set_write(mg_text *text, const mg_floor_set *set) {
    const char *separator = "";
    for (int32_t floor = 0; floor < MG_MOST_FLOORS; floor++) {
        if (!mg_floor_set_has(set, floor))
            continue;
        int32_t first = floor;
        while (mg_floor_set_has(set, floor + 1))
            floor++;
        mg_text_append(text, separator);
        separator = ",";
        if (floor < MG_MOST_FLOORS - 1)
            mg_range_write(text, (mg_range){first + 1, floor + 1});
        else if (first > 0)
            mg_text_format(text, "%d..", first + 1);
        else
            mg_text_append(text, "all");
    }
    if (!*separator)
        mg_text_append(text, "none");
}

int32_t mg_floor_set_count_below(const mg_floor_set *set, int32_t floor) {
    int32_t count = 0;
    for (int32_t above = 0; above < floor; above++)
        count += mg_floor_set_has(set, above);
    return count;
}
