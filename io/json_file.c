#include "json_file.h"

#include "contents.h"
#include "dungeon_json.h"
#include "failure.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* jansson spends a hundred bytes and more on a value that takes three in the file, so a limit on
 * bytes alone would either bar large dungeons or let a small file exhaust memory. */
enum {
    MOST_VALUES = 5000000,
    MOST_CONTAINERS = 600000,
    SMALL_FILE_BYTES = 1 << 20
};

static const char size_advice[] = "generate a dungeon of this size again from its recipe and seed";

typedef struct census {
    int32_t values;         /* each follows an opening bracket or a comma */
    int32_t opened, closed; /* objects and lists */
} census;

static migung_status refuse_size(migung_error *error, int limit, const char *unit) {
    return mio_fail(error, MIGUNG_BAD_INPUT, "too large: the limit is %d %s; %s", limit, unit,
                    size_advice);
}

static census take_census(const mio_contents *file) {
    census found = {0};
    bool in_string = false;
    for (size_t i = 0; i < file->length; i++) {
        char byte = file->bytes[i];
        if (byte == '"') {
            in_string = !in_string;
        } else if (in_string) {
            i += byte == '\\';
        } else if (byte == ',') {
            found.values++;
        } else if (byte == '{' || byte == '[') {
            found.values++;
            found.opened++;
        } else if (byte == '}' || byte == ']') {
            found.closed++;
        }
    }
    return found;
}

/* A small file goes straight to jansson, whose messages give the place. A large one is spared
 * seconds of parsing where a glance shows that it is of no use. */
static migung_status review_size(const mio_contents *file, migung_error *error) {
    census found = take_census(file);
    if (found.opened > MOST_CONTAINERS)
        return refuse_size(error, MOST_CONTAINERS, "objects and lists");
    if (found.values > MOST_VALUES)
        return refuse_size(error, MOST_VALUES, "values");
    if (file->length <= SMALL_FILE_BYTES)
        return MIGUNG_OK;
    if (!strstr(file->bytes, "\"" MIO_JSON_FORMAT "\""))
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "this is no dungeon in UTF-8: its format is not \"" MIO_JSON_FORMAT "\"");
    if (found.closed < found.opened)
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "the file is cut short, or lacks a closing bracket or quote");
    return MIGUNG_OK;
}

static migung_status explain(const json_error_t *problem, migung_error *error) {
    switch (json_error_code(problem)) {
    case json_error_out_of_memory:
        return mio_fail_no_memory(error);
    case json_error_premature_end_of_input:
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "the file is cut short, or is not dungeon JSON: %s", problem->text);
    case json_error_invalid_utf8:
        return mio_fail(error, MIGUNG_BAD_INPUT, "not UTF-8: %s; save the file as UTF-8",
                        problem->text);
    case json_error_duplicate_key:
        return mio_fail(error, MIGUNG_BAD_INPUT, "%s; keep one of the two", problem->text);
    default:
        return mio_fail(error, MIGUNG_BAD_INPUT, "not valid JSON: %s", problem->text);
    }
}

/* Numbers are all read as reals, so that 4.0 is 4 and an unknown field may hold any number. */
static json_t *parse(const mio_contents *file, json_error_t *problem) {
    mio_span text = mio_text_of(file);
    return json_loadb(text.at, text.length, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL,
                      problem);
}

migung_status mio_json_load(FILE *stream, const char *name, json_t **root, migung_error *error) {
    *root = NULL;
    mio_contents file;
    json_error_t problem = {0};
    migung_status status = mio_read_contents(stream, size_advice, &file, error);
    if (status == MIGUNG_OK)
        status = review_size(&file, error);
    if (status == MIGUNG_OK)
        *root = parse(&file, &problem);
    free(file.bytes);
    if (*root)
        return MIGUNG_OK;
    /* jansson leaves the text empty where an allocation failed. */
    if (status == MIGUNG_OK)
        status = problem.text[0] ? explain(&problem, error) : mio_fail_no_memory(error);
    bool placed = problem.line > 0;
    mio_locate(error, name, placed ? problem.line : 0, placed ? problem.column : 0);
    return status;
}
