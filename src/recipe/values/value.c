#include "recipe/values/value.h"

#include "base/error.h"

#include <string.h>

enum {
    COLOR_DIGITS = 6
};

static const char color_digits[] = "0123456789abcdef";

/* ---- Writing -------------------------------------------------------------------------------- */

static void write_thousandths(mg_text *text, int32_t number) {
    if (number < 0) {
        mg_text_put(text, '-');
        number = -number;
    }
    mg_text_format(text, "%d", number / MG_ONE);
    if (number % MG_ONE != 0)
        mg_text_put(text, '.');
    for (int32_t rest = number % MG_ONE; rest != 0; rest = rest * 10 % MG_ONE)
        mg_text_format(text, "%d", rest * 10 / MG_ONE);
}

static mg_span take_choice(mg_span *choices) {
    mg_span choice = mg_span_take_until(choices, ',');
    mg_span_skip(choices, ',');
    return choice;
}

static void write_choice(mg_text *text, const migung_option *about, int32_t index) {
    mg_span choices = mg_span_of(about->choices);
    mg_span choice = take_choice(&choices);
    while (index-- > 0)
        choice = take_choice(&choices);
    mg_text_format(text, "%.*s", (int)mg_span_length(choice), choice.start);
}

static void write_color(mg_text *text, int32_t color) {
    mg_text_put(text, '#');
    for (int32_t digit = COLOR_DIGITS - 1; digit >= 0; digit--)
        mg_text_put(text, color_digits[color >> 4 * digit & 15]);
}

void mg_value_write(mg_text *text, const migung_option *about, int32_t number) {
    if (about->type == MIGUNG_OPTION_BOOLEAN)
        mg_text_append(text, number ? "true" : "false");
    else if (about->type == MIGUNG_OPTION_FRACTION)
        write_thousandths(text, number);
    else if (about->type == MIGUNG_OPTION_CHOICE)
        write_choice(text, about, number);
    else if (about->type == MIGUNG_OPTION_COLOR)
        write_color(text, number);
    else
        mg_text_format(text, "%d", number);
}

void mg_list_write(mg_text *text, const mg_count_list *list) {
    for (int32_t i = 0; i < list->length; i++)
        mg_text_format(text, "%s%d", i > 0 ? "," : "", list->entries[i]);
}

void mg_point_write(mg_text *text, mg_point point) {
    if (point.x == MIGUNG_NONE)
        mg_text_append(text, "none");
    else
        mg_text_format(text, "%d,%d", point.x, point.y);
}

/* ---- Refusing ------------------------------------------------------------------------------- */

static void describe_allowed(mg_text *text, const migung_option *about) {
    if (about->type == MIGUNG_OPTION_BOOLEAN) {
        mg_text_append(text, "true or false");
        return;
    }
    if (about->type == MIGUNG_OPTION_COLOR) {
        mg_text_append(text, "six hex digits such as \"#e8590c\" (in YAML, # needs the quotes)");
        return;
    }
    if (about->type == MIGUNG_OPTION_CHOICE) {
        mg_text_append(text, "one of ");
        for (const char *at = about->choices; *at; at++)
            mg_text_format(text, *at == ',' ? "%c " : "%c", *at);
        return;
    }
    if (about->type == MIGUNG_OPTION_POINT)
        mg_text_append(text, "none, or X,Y such as 3,4, each ");
    mg_text_append(text, about->type == MIGUNG_OPTION_FRACTION ? "a number" : "a whole number");
    mg_text_append(text, " from ");
    mg_value_write(text, about, about->min);
    mg_text_append(text, " to ");
    mg_value_write(text, about, about->max);
    if (about->type == MIGUNG_OPTION_INTEGER_LIST)
        mg_text_format(text, ", or up to %d of them with commas between", MG_MOST_FLOORS);
    if (about->type == MIGUNG_OPTION_RANGE)
        mg_text_append(text, ", or a rising range such as 2..5");
    if (about->type == MIGUNG_OPTION_FLOORS)
        mg_text_append(text,
                       ", a rising range such as 2..5 or 3.., a list such as 1,4..6, all or none");
}

migung_status mg_refuse_value(const migung_option *about, mg_span value, const char *cause,
                              migung_error *error) {
    char allowed[256];
    mg_text text = mg_text_over(allowed, sizeof allowed);
    describe_allowed(&text, about);
    if (value.start == value.end)
        return mg_fail(error, MIGUNG_BAD_INPUT, about->key, "%s has no value; it must be %s",
                       about->key, allowed);
    mg_excerpt shown = mg_excerpt_of(value);
    return mg_fail(error, MIGUNG_BAD_INPUT, about->key, "%s is \"%s\", but must be %s%s%s",
                   about->key, shown.text, allowed, *cause ? "; " : "", cause);
}

/* ---- Reading -------------------------------------------------------------------------------- */

/* Each read_* returns NULL, or the cause for mg_refuse_value. */

typedef struct scanned_decimal {
    int64_t thousandths; /* stops growing once it is beyond every range */
    bool has_digits;
    size_t decimals;
    bool is_too_fine; /* a decimal past the third is not 0 */
} scanned_decimal;

/* Takes a sign, digits, a point and more digits, each optional, off the front of `rest`. */
static scanned_decimal scan_decimal(mg_span *rest) {
    scanned_decimal scanned = {0};
    bool is_negative = mg_span_skip(rest, '-');
    if (!is_negative)
        mg_span_skip(rest, '+');
    for (; rest->start < rest->end && mg_is_digit(*rest->start); rest->start++) {
        int64_t digit = *rest->start - '0';
        scanned.has_digits = true;
        if (scanned.thousandths / MG_ONE <= INT32_MAX)
            scanned.thousandths = scanned.thousandths * 10 + digit * MG_ONE;
    }
    if (mg_span_skip(rest, '.')) {
        int64_t place = MG_ONE;
        for (; rest->start < rest->end && mg_is_digit(*rest->start); rest->start++) {
            int64_t digit = *rest->start - '0';
            place /= 10;
            scanned.has_digits = true;
            scanned.decimals++;
            scanned.thousandths += digit * place;
            scanned.is_too_fine |= place == 0 && digit != 0;
        }
    }
    if (is_negative)
        scanned.thousandths = -scanned.thousandths;
    return scanned;
}

static const char *cause_of_leftover(char first, bool is_fraction) {
    if (first == ',' && is_fraction)
        return "write a decimal point, not a comma, as in 0.5";
    if (first == ',')
        return "write one number, without commas";
    if (first == '%' && is_fraction)
        return "write a fraction, not a percentage, as in 0.5 for 50%";
    if (first == '/' && is_fraction)
        return "write it with decimals, as in 0.5 for 1/2";
    if (first == 'e' || first == 'E')
        return "write it without an exponent";
    return "something follows the number";
}

static const char *read_number(const migung_option *about, mg_span value, int32_t *number) {
    bool is_fraction = about->type == MIGUNG_OPTION_FRACTION;
    scanned_decimal scanned = scan_decimal(&value);
    if (!scanned.has_digits)
        return "";
    if (value.start < value.end)
        return cause_of_leftover(*mg_span_trimmed(value).start, is_fraction);
    if (is_fraction && scanned.is_too_fine)
        return "round it to three decimals";
    /* 80.0 is 80, but 1.000 may be one or a thousand. */
    if (!is_fraction && (scanned.thousandths % MG_ONE != 0 || scanned.decimals > 2))
        return "write it without a point";
    int64_t result = is_fraction ? scanned.thousandths : scanned.thousandths / MG_ONE;
    if (result < about->min || result > about->max)
        return "";
    *number = (int32_t)result;
    return NULL;
}

static const char *read_choice(const migung_option *about, mg_span value, int32_t *number) {
    mg_span choices = mg_span_of(about->choices);
    for (int32_t index = 0; choices.start < choices.end; index++) {
        if (mg_span_is_in_any_case(value, take_choice(&choices))) {
            *number = index;
            return NULL;
        }
    }
    return "";
}

static const char *read_boolean(mg_span value, int32_t *number) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (mg_span_is_in_any_case(value, mg_span_of(words[i]))) {
            *number = (int32_t)(i % 2);
            return NULL;
        }
    }
    return "";
}

static const char *read_color(mg_span value, int32_t *number) {
    mg_span_skip(&value, '#');
    if (mg_span_length(value) != COLOR_DIGITS)
        return "";
    int32_t color = 0;
    for (; value.start < value.end; value.start++) {
        const char *digit = strchr(color_digits, mg_lower_case(*value.start));
        if (!digit || !*digit)
            return "";
        color = color * 16 + (int32_t)(digit - color_digits);
    }
    *number = color;
    return NULL;
}

static const char *read_list(const migung_option *about, mg_span rest, int32_t *entries,
                             int32_t *length) {
    rest = mg_span_unbracketed(rest);
    do {
        mg_span entry = mg_span_take_until(&rest, ',');
        if (*length == MG_MOST_FLOORS)
            return "the list is too long";
        if (entry.start == entry.end)
            return "an entry is empty";
        if (*length > 0 && mg_span_length(entry) == 3 && entry.start[0] == '0')
            return "a comma starts the next entry, so write thousands without one";
        const char *cause = read_number(about, entry, &entries[(*length)++]);
        if (cause)
            return cause;
    } while (mg_span_skip(&rest, ','));
    return NULL;
}

static const char *read_point(const migung_option *about, mg_span rest, mg_point *point) {
    rest = mg_span_unbracketed(rest);
    if (mg_span_is_in_any_case(rest, mg_span_of("none")))
        return NULL;
    const char *cause = read_number(about, mg_span_take_until(&rest, ','), &point->x);
    if (cause)
        return cause;
    if (!mg_span_skip(&rest, ','))
        return "Y is missing";
    if (mg_span_find(rest, ',') < rest.end)
        return "write two numbers, and no more";
    return read_number(about, mg_span_trimmed(rest), &point->y);
}

migung_status mg_value_read(const migung_option *about, mg_span value, int32_t *number,
                            migung_error *error) {
    value = mg_span_trimmed(value);
    const char *cause = NULL;
    if (about->type == MIGUNG_OPTION_BOOLEAN)
        cause = read_boolean(value, number);
    else if (about->type == MIGUNG_OPTION_CHOICE)
        cause = read_choice(about, value, number);
    else if (about->type == MIGUNG_OPTION_COLOR)
        cause = read_color(value, number);
    else
        cause = read_number(about, value, number);
    return cause ? mg_refuse_value(about, value, cause, error) : MIGUNG_OK;
}

migung_status mg_list_read(const migung_option *about, mg_span value, mg_arena *arena,
                           mg_count_list *list, migung_error *error) {
    int32_t *entries = mg_arena_take(arena, MG_MOST_FLOORS, sizeof *entries);
    if (!entries)
        return mg_fail_no_memory(error);
    int32_t length = 0;
    value = mg_span_trimmed(value);
    const char *cause = read_list(about, value, entries, &length);
    if (cause)
        return mg_refuse_value(about, value, cause, error);
    *list = (mg_count_list){length, entries};
    return MIGUNG_OK;
}

migung_status mg_point_read(const migung_option *about, mg_span value, mg_point *point,
                            migung_error *error) {
    mg_point result = {MIGUNG_NONE, MIGUNG_NONE};
    value = mg_span_trimmed(value);
    const char *cause = read_point(about, value, &result);
    if (cause)
        return mg_refuse_value(about, value, cause, error);
    *point = result;
    return MIGUNG_OK;
}
