/* A scenario of the Moving AI benchmarks: a version line, and then one query a line. */
#include "common/failure.h"
#include "maps/maps.h"
#include "migung_io.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_MEBIBYTES = 8
};

static const char first_line_advice[] = "a Moving AI scenario starts with the line \"version 1\"";

struct migung_scenario {
    migung_query *queries;
    int32_t count, capacity;
};

/* The fields that follow the bucket and the map's name. */
enum {
    WIDTH,
    HEIGHT,
    FROM_X,
    FROM_Y,
    TO_X,
    TO_Y,
    LENGTH,
    FIELD_COUNT
};

/* The name may hold spaces, so the fields are counted from the end of the line. */
static migung_status split_fields(const mio_lines *lines, mio_span *bucket,
                                  mio_span fields[FIELD_COUNT], migung_error *error) {
    mio_span rest = lines->line;
    *bucket = mio_take_word(&rest);
    int32_t words = 1;
    for (mio_span word = mio_take_word(&rest); word.length > 0; word = mio_take_word(&rest)) {
        memmove(fields, fields + 1, sizeof *fields * (FIELD_COUNT - 1));
        fields[FIELD_COUNT - 1] = word;
        words++;
    }
    if (words < FIELD_COUNT + 2)
        return mio_refuse_at(lines, rest.at, error,
                             "a query has 9 fields, but this line has %d; they are bucket, map, "
                             "width, height, start x, start y, goal x, goal y and length",
                             words);
    return MIGUNG_OK;
}

static migung_status read_length(const mio_lines *lines, mio_span word, double *length,
                                 migung_error *error) {
    char *rest = NULL;
    *length = g_ascii_strtod(word.at, &rest);
    bool is_number = rest == word.at + word.length && isfinite(*length);
    return is_number ? MIGUNG_OK
                     : mio_refuse_at(lines, word.at, error,
                                     "the length must be a number, such as 7.41421");
}

static migung_status read_query(const mio_lines *lines, const migung_dungeon *map,
                                migung_query *query, migung_error *error) {
    static const char *const meanings[] = {"width",   "height", "start x",
                                           "start y", "goal x", "goal y"};
    mio_span bucket;
    mio_span fields[FIELD_COUNT] = {0};
    int32_t numbers[LENGTH] = {0};
    migung_status status = split_fields(lines, &bucket, fields, error);
    if (status == MIGUNG_OK)
        status = mio_read_number(lines, bucket, "bucket", 0, INT32_MAX, &query->bucket, error);
    for (int i = WIDTH; i <= HEIGHT && status == MIGUNG_OK; i++)
        status =
            mio_read_number(lines, fields[i], meanings[i], 1, MIO_LONGEST_SIDE, &numbers[i], error);
    if (status == MIGUNG_OK && map &&
        (numbers[WIDTH] != migung_dungeon_width(map) ||
         numbers[HEIGHT] != migung_dungeon_height(map)))
        status = mio_refuse_at(lines, fields[WIDTH].at, error,
                               "this query is for a map of %d x %d, but the map is %d x %d",
                               numbers[WIDTH], numbers[HEIGHT], migung_dungeon_width(map),
                               migung_dungeon_height(map));
    for (int i = FROM_X; i <= TO_Y && status == MIGUNG_OK; i++) {
        int32_t side = numbers[i == FROM_X || i == TO_X ? WIDTH : HEIGHT];
        status = mio_read_number(lines, fields[i], meanings[i], 0, side - 1, &numbers[i], error);
    }
    query->from = (migung_cell){numbers[FROM_X], numbers[FROM_Y]};
    query->to = (migung_cell){numbers[TO_X], numbers[TO_Y]};
    return status == MIGUNG_OK ? read_length(lines, fields[LENGTH], &query->length, error) : status;
}

static migung_status read_version(mio_lines *lines, migung_error *error) {
    bool has_line = mio_next_filled_line(lines);
    mio_span rest = lines->line;
    if (has_line && mio_span_is(mio_take_word(&rest), "version")) {
        mio_span number = mio_take_word(&rest);
        if (mio_span_is(number, "1") || mio_span_is(number, "1.0"))
            return MIGUNG_OK;
    }
    return mio_refuse_at(lines, lines->line.at, error, "%s", first_line_advice);
}

/* NULL without memory. */
static migung_query *add_query(migung_scenario *scenario) {
    if (scenario->count == scenario->capacity) {
        int32_t capacity = 2 * scenario->capacity + 1;
        migung_query *queries = realloc(scenario->queries, sizeof *queries * (size_t)capacity);
        if (!queries)
            return NULL;
        scenario->queries = queries;
        scenario->capacity = capacity;
    }
    return &scenario->queries[scenario->count++];
}

static migung_status read_queries(const mio_contents *file, const char *name,
                                  const migung_dungeon *map, migung_scenario *scenario,
                                  migung_error *error) {
    mio_lines lines;
    migung_status status = mio_open_lines(file, name, first_line_advice, &lines, error);
    if (status == MIGUNG_OK)
        status = read_version(&lines, error);
    while (status == MIGUNG_OK && mio_next_filled_line(&lines)) {
        migung_query *query = add_query(scenario);
        status = query ? read_query(&lines, map, query, error) : mio_fail_no_memory(error);
    }
    return status;
}

static migung_status read_source(mio_source source, const migung_dungeon *map,
                                 migung_scenario **scenario, migung_error *error) {
    *scenario = calloc(1, sizeof **scenario);
    if (!*scenario)
        return mio_fail_no_memory(error);
    mio_contents file;
    migung_status status =
        mio_read_contents(source, MOST_MEBIBYTES, "split the scenario", &file, error);
    if (status == MIGUNG_OK)
        status = read_queries(&file, source.name, map, *scenario, error);
    free(file.bytes);
    if (status != MIGUNG_OK) {
        migung_scenario_free(*scenario);
        *scenario = NULL;
    }
    return status;
}

migung_status migung_scenario_read_stream(FILE *stream, const char *name, const migung_dungeon *map,
                                          migung_scenario **scenario, migung_error *error) {
    return read_source((mio_source){name, stream}, map, scenario, error);
}

migung_status migung_scenario_read(const char *path, const migung_dungeon *map,
                                   migung_scenario **scenario, migung_error *error) {
    return read_source((mio_source){path, NULL}, map, scenario, error);
}

void migung_scenario_free(migung_scenario *scenario) {
    if (scenario)
        free(scenario->queries);
    free(scenario);
}

int32_t migung_query_count(const migung_scenario *scenario) {
    return scenario->count;
}

const migung_query *migung_query_at(const migung_scenario *scenario, int32_t index) {
    return index >= 0 && index < scenario->count ? &scenario->queries[index] : NULL;
}
