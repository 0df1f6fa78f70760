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

/* Joins a range with those that it meets. There must be space for one more. Returns the count. */
static int32_t merge_floor_range(mg_range *ranges, int32_t count, mg_range added) {
    int32_t first = 0;
    while (first < count && ranges[first].most + 1 < added.least)
        first++;
    int32_t after = first;
    for (; after < count && ranges[after].least <= added.most + 1; after++) {
        added.least = mg_min(added.least, ranges[after].least);
        added.most = mg_max(added.most, ranges[after].most);
    }
    memmove(&ranges[first + 1], &ranges[after], (size_t)(count - after) * sizeof *ranges);
    ranges[first] = added;
    return first + 1 + count - after;
}

migung_status mg_floor_set_read(const migung_option *about, mg_span value, mg_arena *arena,
                                mg_floor_set *set, migung_error *error) {
    static const mg_range every_floor = {1, MG_LAST_FLOOR_NUMBER};
    mg_span rest = mg_span_unbracketed(value);
    bool is_all = mg_span_is_in_any_case(rest, mg_span_of("all"));
    if (is_all || mg_span_is_in_any_case(rest, mg_span_of("none"))) {
        *set = (mg_floor_set){is_all ? 1 : 0, &every_floor};
        return MIGUNG_OK;
    }
    mg_range *ranges = mg_arena_take(arena, MG_MOST_FLOOR_RANGES + 1, sizeof *ranges);
    if (!ranges)
        return mg_fail_no_memory(error);
    int32_t count = 0;
    do {
        mg_range range;
        if (!read_range_text(about, mg_span_take_until(&rest, ','), true, &range))
            return mg_refuse_value(about, mg_span_trimmed(value), "", error);
        count = merge_floor_range(ranges, count, range);
        if (count > MG_MOST_FLOOR_RANGES)
            return mg_fail(error, MIGUNG_BAD_INPUT, about->key,
                           "%s may list %d separate ranges of floors at most", about->key,
                           MG_MOST_FLOOR_RANGES);
    } while (mg_span_skip(&rest, ','));
    *set = (mg_floor_set){count, ranges};
    return MIGUNG_OK;
}

void mg_floor_set_write(mg_text *text, const mg_floor_set *set, int32_t open_end) {
    if (set->count == 0)
        mg_text_append(text, "none");
    for (int32_t i = 0; i < set->count; i++) {
        mg_range range = set->ranges[i];
        bool is_open =
            range.most == MG_LAST_FLOOR_NUMBER || (range.most == open_end && i == set->count - 1);
        if (i > 0)
            mg_text_put(text, ',');
        if (!is_open)
            mg_range_write(text, range);
        else if (range.least > 1)
            mg_text_format(text, "%d..", range.least);
        else
            mg_text_append(text, "all");
    }
}

int32_t mg_floor_set_count_below(const mg_floor_set *set, int32_t floor) {
    int32_t count = 0;
    for (int32_t i = 0; i < set->count && set->ranges[i].least <= floor; i++)
        count += mg_min(set->ranges[i].most, floor) - set->ranges[i].least + 1;
    return count;
}
