#include "sweep/condition.h"

#include <ctype.h>
#include <string.h>

enum {
    ONE = 1000, /* in thousandths */
    MOST_DIGITS = 12,
    MOST_SHOWN = 60 /* bytes of the user's text in a message */
};

static const struct {
    const char *sign;
    bool if_below, if_equal, if_above;
} comparisons[] = {
    {"<", true, false, false},  {"<=", true, true, false}, {"=", false, true, false},
    {"==", false, true, false}, {"!=", true, false, true}, {">=", false, true, true},
    {">", false, false, true},
};

static const char blanks[] = " \t\r\n";
static const char signs[] = "<>=!";

typedef struct reader {
    const char *text;
    const char *at;
    migung_error *error;
} reader;

typedef struct word {
    char text[MOST_SHOWN + 1];
} word;

/* Moves past `length` bytes and the blanks after them. A word that is too long is cut short,
 * between two letters, and by so little more that what is left can never pass for a valid word. */
static word take(reader *in, size_t length) {
    word taken = {""};
    size_t kept = length < MOST_SHOWN ? length : MOST_SHOWN;
    while (kept > MOST_SHOWN - 3 && kept < length && ((unsigned char)in->at[kept] & 0xC0) == 0x80)
        kept--;
    memcpy(taken.text, in->at, kept);
    in->at += length;
    in->at += strspn(in->at, blanks);
    return taken;
}

/* The reason reads `before`, `part`, `after`. */
static migung_status refuse(const reader *in, const char *before, const char *part,
                            const char *after) {
    reader whole = {.at = in->text};
    word shown = take(&whole, strlen(in->text));
    cli_fail(in->error, MIGUNG_BAD_INPUT, "--where '%s': %s%s%s", shown.text, before, part, after);
    return sweep_list_metrics(in->error);
}

static migung_status read_metric(reader *in, sweep_condition *condition) {
    word name = take(in, strcspn(in->at, " \t\r\n<>=!"));
    condition->metric = migung_metric_find(name.text);
    if (condition->metric != MIGUNG_NONE)
        return MIGUNG_OK;
    if (!*name.text || isdigit((unsigned char)*name.text))
        return refuse(in, "start with a metric, as in 'rooms>=12'", "", "");

    cli_nearest nearest = {.typed = name.text};
    for (int32_t i = 0; i < migung_metric_count(); i++)
        cli_nearest_offer(&nearest, migung_metric_at(i)->name);
    char advice[96] = "'";
    if (nearest.word)
        snprintf(advice, sizeof advice, "'; did you mean '%s'?", nearest.word);
    return refuse(in, "there is no metric '", name.text, advice);
}

static migung_status read_comparison(reader *in, sweep_condition *condition) {
    if (!*in->at)
        return refuse(in, "a comparison and a number must follow, as in 'rooms>=12'; ",
                      "keep the quotes, or the shell takes < and > for files", "");
    word sign = take(in, strspn(in->at, signs));
    for (size_t i = 0; i < sizeof comparisons / sizeof *comparisons; i++) {
        if (strcmp(sign.text, comparisons[i].sign) == 0) {
            condition->if_below = comparisons[i].if_below;
            condition->if_equal = comparisons[i].if_equal;
            condition->if_above = comparisons[i].if_above;
            return MIGUNG_OK;
        }
    }
    return refuse(in, "the comparison must be one of <  <=  ==  !=  >=  >", "", "");
}

static bool parse_thousandths(const char *text, int64_t *thousandths) {
    static const char digits[] = "0123456789";
    size_t whole = strspn(text, digits);
    const char *decimals = text + whole + (text[whole] == '.');
    size_t places = strspn(decimals, digits);
    if (whole + places == 0 || whole > MOST_DIGITS || places > 3 || decimals[places])
        return false;
    *thousandths = 0;
    for (size_t i = 0; i < whole; i++)
        *thousandths = *thousandths * 10 + (text[i] - '0');
    for (size_t i = 0; i < 3; i++)
        *thousandths = *thousandths * 10 + (i < places ? decimals[i] - '0' : 0);
    return true;
}

static migung_status read_number(reader *in, sweep_condition *condition) {
    if (!*in->at)
        return refuse(in, "a number must follow the comparison", "", "");
    word number = take(in, strcspn(in->at, blanks));
    if (!parse_thousandths(number.text, &condition->thousandths))
        return refuse(in, "'", number.text,
                      "' is not a number like 12 or 0.25, with at most three decimals");
    const migung_metric *metric = migung_metric_at(condition->metric);
    if (metric->scale == ONE && condition->thousandths > ONE)
        return refuse(in, "", metric->name, " runs from 0 to 1, so write 25% as 0.25");
    return MIGUNG_OK;
}

migung_status sweep_condition_parse(const char *text, sweep_condition *condition,
                                    migung_error *error) {
    reader in = {text, text + strspn(text, blanks), error};
    migung_status status = read_metric(&in, condition);
    if (status == MIGUNG_OK)
        status = read_comparison(&in, condition);
    if (status == MIGUNG_OK)
        status = read_number(&in, condition);
    if (status == MIGUNG_OK && *in.at)
        return refuse(&in, "nothing may follow the number; give each condition its own --where", "",
                      "");
    return status;
}

bool sweep_condition_holds(const sweep_condition *condition, const sweep_values *values) {
    int64_t value = values->of[condition->metric];
    int64_t thousandths = value * ONE / migung_metric_at(condition->metric)->scale;
    if (thousandths == condition->thousandths)
        return condition->if_equal;
    return thousandths < condition->thousandths ? condition->if_below : condition->if_above;
}
