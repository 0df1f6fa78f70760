/* Recipe codes: `key=value&key=value`, with percent-escapes. */
#include "base/error.h"
#include "recipe/keys/named_keys.h"
#include "recipe/keys/options.h"
#include "recipe/recipe.h"

#include <string.h>

/* ---- Writing -------------------------------------------------------------------------------- */

static void append_escaped(mg_text *code, const char *string) {
    static const char hex[] = "0123456789ABCDEF";
    for (const char *at = string; *at; at++) {
        int lower = mg_lower_case(*at);
        uint8_t byte = (uint8_t)*at;
        if ((lower >= 'a' && lower <= 'z') || mg_is_digit(*at) || strchr("-._~,", *at))
            mg_text_put(code, *at);
        else
            mg_text_format(code, "%%%c%c", hex[byte >> 4], hex[byte & 15]);
    }
}

static migung_status append_code_pair(void *context, const char *key, const char *value) {
    mg_text *code = context;
    if (code->length > 0)
        mg_text_put(code, '&');
    append_escaped(code, key);
    mg_text_put(code, '=');
    append_escaped(code, value);
    return MIGUNG_OK;
}

int32_t migung_recipe_code(const migung_recipe *recipe, char *buffer, size_t capacity) {
    mg_text code = mg_text_over(buffer, capacity);
    migung_recipe_visit(recipe, MIGUNG_KEYS_CHANGED, append_code_pair, &code);
    return (int32_t)code.length;
}

/* ---- Reading -------------------------------------------------------------------------------- */

typedef struct code_reader {
    migung_recipe *draft;
    const char *code;
    char *scratch;     /* as long as the code; each pair is decoded to its own place in it */
    const char *place; /* in the code: what a failure would be about */
    mg_span *given;    /* an open hash table of the keys so far, at most half full */
    size_t given_size;
    bool has_preset;
    migung_error *error;
} code_reader;

/* -1 for anything but a hexadecimal digit. */
static int hex_digit_value(char digit) {
    int lower = mg_lower_case(digit);
    if (mg_is_digit(digit))
        return digit - '0';
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

static migung_status decode_escapes(code_reader *reader, mg_span escaped, char *decoded) {
    size_t length = 0;
    for (const char *at = escaped.start; at < escaped.end; at++) {
        if (*at != '%') {
            decoded[length++] = *at;
            continue;
        }
        reader->place = at;
        int high = escaped.end - at > 2 ? hex_digit_value(at[1]) : -1;
        int low = high >= 0 ? hex_digit_value(at[2]) : -1;
        if (low < 0)
            return mg_fail(reader->error, MIGUNG_BAD_INPUT, "",
                           "%% must be followed by two hexadecimal digits; for 50%%, write 0.5");
        if (high == 0 && low == 0)
            return mg_fail(reader->error, MIGUNG_BAD_INPUT, "", "%%00 cannot be part of a recipe");
        decoded[length++] = (char)(high * 16 + low);
        at += 2;
    }
    decoded[length] = '\0';
    reader->place = escaped.start;
    mg_span result = {decoded, decoded + length};
    if (mg_span_is_utf8(result))
        return MIGUNG_OK;
    mg_excerpt shown = mg_excerpt_of(result);
    return mg_fail(reader->error, MIGUNG_BAD_INPUT, "", "\"%s\" is not UTF-8", shown.text);
}

/* The slot that holds the key, or the free one where it belongs. */
static mg_span *slot_of_code_key(const code_reader *reader, mg_span key) {
    uint32_t hash = 0;
    for (const char *at = key.start; at < key.end; at++)
        hash = (hash ^ hash >> 15 ^ (uint8_t)*at) * UINT32_C(0x9E3779B1);
    size_t index = hash % reader->given_size;
    while (reader->given[index].start && mg_span_compare(reader->given[index], key) != 0)
        index = (index + 1) % reader->given_size;
    return &reader->given[index];
}

static migung_status claim_code_key(code_reader *reader, const char *key) {
    mg_span name = mg_span_trimmed(mg_span_of(key));
    mg_named_key named;
    int32_t index = mg_option_find(name);
    if (index == MIGUNG_NONE && mg_named_key_read(name, &named, reader->error) != MIGUNG_OK)
        return MIGUNG_BAD_INPUT;
    const char *known = index == MIGUNG_NONE ? named.text : mg_option_at(index)->about.key;
    mg_span *slot = slot_of_code_key(reader, name);
    if (slot->start)
        return mg_fail(reader->error, MIGUNG_BAD_INPUT, known, "%s is given twice; keep one",
                       known);
    *slot = name;
    return MIGUNG_OK;
}

static migung_status read_code_pair(code_reader *reader, mg_span pair) {
    const char *equals = mg_span_find(pair, '=');
    if (equals == pair.end) {
        mg_excerpt shown = mg_excerpt_of(pair);
        reader->place = pair.start;
        return mg_fail(reader->error, MIGUNG_BAD_INPUT, "",
                       "\"%s\" has no \"=\"; a code reads like map.width=60&rooms.count=8",
                       shown.text);
    }
    char *key = reader->scratch + (pair.start - reader->code);
    char *value = key + (equals + 1 - pair.start);
    migung_status status = decode_escapes(reader, (mg_span){pair.start, equals}, key);
    if (status == MIGUNG_OK)
        status = claim_code_key(reader, key);
    if (status == MIGUNG_OK)
        status = decode_escapes(reader, (mg_span){equals + 1, pair.end}, value);
    if (status == MIGUNG_OK)
        status = migung_recipe_set(reader->draft, key, value, reader->error);
    return status;
}

static bool pair_names_preset(mg_span pair) {
    const char *equals = mg_span_find(pair, '=');
    return equals < pair.end &&
           mg_span_is(mg_span_trimmed((mg_span){pair.start, equals}), "preset");
}

static migung_status read_if_preset(code_reader *reader, mg_span pair) {
    if (!pair_names_preset(pair))
        return MIGUNG_OK;
    reader->place = pair.start;
    if (reader->has_preset)
        return mg_fail(reader->error, MIGUNG_BAD_INPUT, "preset",
                       "preset is given twice; keep one");
    reader->has_preset = true;
    mg_span name = {mg_span_find(pair, '=') + 1, pair.end};
    migung_status status = decode_escapes(reader, name, reader->scratch);
    if (status == MIGUNG_OK)
        status = migung_recipe_use_preset(reader->draft, reader->scratch, reader->error);
    return status;
}

static migung_status read_if_key(code_reader *reader, mg_span pair) {
    return pair_names_preset(pair) ? MIGUNG_OK : read_code_pair(reader, pair);
}

typedef migung_status (*code_pair_reader)(code_reader *reader, mg_span pair);

static migung_status read_each_pair(code_reader *reader, mg_span rest, code_pair_reader read) {
    if (!mg_span_skip(&rest, '?'))
        mg_span_skip(&rest, '#');
    do {
        const char *end = mg_span_find(rest, '&');
        mg_span pair = mg_span_trimmed((mg_span){rest.start, end});
        migung_status status = pair.start < pair.end ? read(reader, pair) : MIGUNG_OK;
        if (status != MIGUNG_OK)
            return status;
        rest.start = end;
    } while (mg_span_skip(&rest, '&'));
    return MIGUNG_OK;
}

static migung_status read_code_pairs(code_reader *reader, mg_span code) {
    migung_status status = read_each_pair(reader, code, read_if_preset);
    return status == MIGUNG_OK ? read_each_pair(reader, code, read_if_key) : status;
}

/* Columns count characters, not bytes. */
static void locate_in_code(migung_error *error, const char *code, const char *place) {
    int32_t column = 1;
    for (const char *at = code; at < place && column < INT32_MAX; at++)
        column += ((uint8_t)*at & 0xC0) != 0x80;
    migung_error cause = *error;
    mg_fail(error, MIGUNG_BAD_INPUT, cause.key, "recipe code, column %d: %s", column,
            cause.message);
    error->line = 1;
    error->column = column;
}

migung_status migung_recipe_set_code(migung_recipe *recipe, const char *code, migung_error *error) {
    if (strncmp(code, "\xEF\xBB\xBF", 3) == 0) /* a byte order mark, from a file */
        code += 3;
    code_reader reader = {.code = code, .place = code, .given_size = 1, .error = error};
    for (const char *at = strchr(code, '='); at; at = strchr(at + 1, '='))
        reader.given_size += 2;
    reader.given = mg_allocate_zeroed(&recipe->allocator, reader.given_size, sizeof *reader.given);
    reader.draft = migung_recipe_copy(recipe);
    reader.scratch = mg_allocate(&recipe->allocator, strlen(code) + 1, 1);
    migung_status status = reader.draft && reader.scratch && reader.given
                               ? read_code_pairs(&reader, mg_span_trimmed(mg_span_of(code)))
                               : mg_fail_no_memory(error);
    if (status == MIGUNG_OK) {
        migung_recipe_swap(recipe, reader.draft);
    } else if (status == MIGUNG_BAD_INPUT && error) {
        locate_in_code(error, code, reader.place);
    }
    mg_release(&recipe->allocator, reader.scratch);
    mg_release(&recipe->allocator, reader.given);
    migung_recipe_free(reader.draft);
    return status;
}
