#include "json_file.h"

#include "dungeon_json.h"
#include "failure.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* jansson spends a hundred bytes and more on a value that takes three in the file, so a limit on
 * bytes alone would either bar large dungeons or let a small file exhaust memory. */
enum {
    MOST_MEBIBYTES = 96,
    MOST_VALUES = 5000000,
    MOST_CONTAINERS = 600000,
    SMALL_FILE_BYTES = 1 << 20,
    FIRST_CAPACITY = 1 << 16
};

static const char byte_order_mark[] = "\xEF\xBB\xBF";

typedef struct contents {
    char *bytes; /* followed by a zero byte */
    size_t length;
} contents;

typedef struct census {
    int32_t values;         /* each follows an opening bracket or a comma */
    int32_t opened, closed; /* objects and lists */
} census;

static migung_status refuse_size(migung_error *error, int limit, const char *unit) {
    return mio_fail(error, MIGUNG_BAD_INPUT,
                    "too large: the limit is %d %s; generate a dungeon of this size again from its "
                    "recipe and seed",
                    limit, unit);
}

static migung_status read_contents(FILE *stream, contents *file, migung_error *error) {
    const size_t most = (size_t)MOST_MEBIBYTES << 20;
    size_t capacity = 0;
    do {
        if (capacity > most)
            return refuse_size(error, MOST_MEBIBYTES, "MiB");
        capacity = capacity == 0 ? FIRST_CAPACITY : 2 * capacity;
        if (capacity > most)
            capacity = most + 1;
        char *bytes = realloc(file->bytes, capacity);
        if (!bytes)
            return mio_fail_no_memory(error);
        file->bytes = bytes;
        file->length += fread(bytes + file->length, 1, capacity - file->length, stream);
        if (ferror(stream))
            return mio_fail(error, MIGUNG_IO_FAILED, "cannot read: %s", strerror(errno));
    } while (file->length == capacity);
    file->bytes[file->length] = '\0';
    return MIGUNG_OK;
}

static census take_census(const contents *file) {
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
static migung_status review_size(const contents *file, migung_error *error) {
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
static json_t *parse(const contents *file, json_error_t *problem) {
    size_t start = sizeof byte_order_mark - 1;
    if (file->length < start || memcmp(file->bytes, byte_order_mark, start) != 0)
        start = 0;
    return json_loadb(file->bytes + start, file->length - start,
                      JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, problem);
}

migung_status mio_json_load(FILE *stream, const char *name, json_t **root, migung_error *error) {
    *root = NULL;
    contents file = {0};
    json_error_t problem = {0};
    migung_status status = read_contents(stream, &file, error);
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
