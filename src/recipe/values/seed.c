#include "base/error.h"
#include "base/random.h"
#include "recipe/values/span.h"

static bool read_seed_digits(mg_span digits, uint64_t *seed) {
    uint64_t number = 0;
    if (digits.start == digits.end)
        return false;
    for (const char *at = digits.start; at < digits.end; at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (!mg_is_digit(*at) || number > (UINT64_MAX - digit) / 10)
            return false;
        number = number * 10 + digit;
    }
    *seed = number;
    return true;
}

migung_status migung_seed_parse(const char *text, uint64_t *seed, migung_error *error) {
    mg_span digits = mg_span_trimmed(mg_span_of(text));
    mg_span_skip(&digits, '+');
    if (read_seed_digits(digits, seed))
        return MIGUNG_OK;
    mg_excerpt shown = mg_excerpt_of(mg_span_of(text));
    return mg_fail(error, MIGUNG_BAD_INPUT, "",
                   "the seed is \"%s\", but must be a whole number from 0 to 18446744073709551615",
                   shown.text);
}

/* Games store and share what these two give, so neither may ever change. docs/changing.md defines
 * them for other programs. */

uint64_t migung_seed_from_text(const char *text) {
    uint64_t seed = 0;
    if (migung_seed_parse(text, &seed, NULL) == MIGUNG_OK)
        return seed;
    mg_span words = mg_span_trimmed(mg_span_of(text));
    uint64_t hash = UINT64_C(0xCBF29CE484222325); /* FNV-1a */
    for (const char *at = words.start; at < words.end; at++)
        hash = (hash ^ (uint8_t)mg_lower_case(*at)) * UINT64_C(0x100000001B3);
    return mg_random_bits(&(mg_random){hash});
}

uint64_t migung_seed_derive(uint64_t seed, uint64_t number) {
    uint64_t mixed = mg_random_bits(&(mg_random){seed});
    return mg_random_bits(&(mg_random){mixed ^ number});
}
