#include "sweep/table.h"

#include <errno.h>
#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum {
    LINE_CAPACITY = 2048
};

typedef struct table_line {
    char text[LINE_CAPACITY];
} table_line;

static table_line header(void) {
    table_line line = {"seed"};
    for (int32_t i = 0; i < migung_metric_count(); i++) {
        g_strlcat(line.text, ",", sizeof line.text);
        g_strlcat(line.text, migung_metric_at(i)->name, sizeof line.text);
    }
    return line;
}

void sweep_table_add(const sweep_outcome *outcome, FILE *table) {
    fprintf(table, "%" PRIu64, outcome->seed);
    for (int32_t i = 0; i < migung_metric_count(); i++)
        fprintf(table, ",%s", sweep_spell(i, outcome->values.of[i]).text);
    fputc('\n', table);
}

/* Passes over blank lines, and drops what a spreadsheet adds: a byte order mark, and CR. */
static bool read_line(FILE *stream, table_line *line) {
    static const char mark[] = "\xEF\xBB\xBF";
    while (fgets(line->text, sizeof line->text, stream)) {
        if (g_str_has_prefix(line->text, mark))
            memset(line->text, ' ', strlen(mark));
        if (*g_strstrip(line->text))
            return true;
    }
    return false;
}

static migung_status review_row(const char *path, const char *row, const sweep_plan *plan,
                                migung_error *error) {
    char text[32];
    snprintf(text, sizeof text, "%.*s", (int)strcspn(row, ","), row);
    uint64_t seed = 0;
    if (migung_seed_parse(text, &seed, NULL) != MIGUNG_OK)
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "%s has a row that starts with '%s', not a seed; choose another file", path,
                        text);
    if (seed >= plan->first_seed)
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "%s already has seed %" PRIu64 "; --append needs seeds after its last row",
                        path, seed);
    return MIGUNG_OK;
}

static migung_status copy_rows(const char *path, FILE *earlier, const sweep_plan *plan, FILE *table,
                               migung_error *error) {
    table_line wanted = header();
    table_line line;
    if (read_line(earlier, &line) && strcmp(line.text, wanted.text) != 0)
        return cli_fail(error, MIGUNG_BAD_INPUT,
                        "%s does not start with this sweep's columns; choose another file", path);
    while (read_line(earlier, &line)) {
        migung_status status = review_row(path, line.text, plan, error);
        if (status != MIGUNG_OK)
            return status;
        fprintf(table, "%s\n", line.text);
    }
    if (ferror(earlier))
        return cli_fail(error, MIGUNG_IO_FAILED, "%s: cannot read: %s", path, strerror(errno));
    return MIGUNG_OK;
}

static bool is_written_in_place(const char *path, FILE *table) {
    struct stat named;
    struct stat opened;
    return cli_is_standard_stream(path) ||
           (stat(path, &named) == 0 && fstat(fileno(table), &opened) == 0 &&
            cli_is_same_file(&named, &opened));
}

migung_status sweep_table_start(const cli_args *args, const sweep_plan *plan, FILE *table,
                                migung_error *error) {
    const char *path = cli_value(args, "output");
    bool appends = cli_value(args, "append");
    if (appends && is_written_in_place(path, table))
        return MIGUNG_OK;
    fprintf(table, "%s\n", header().text);
    if (!appends)
        return MIGUNG_OK;

    FILE *earlier = fopen(path, "rb");
    if (!earlier && errno == ENOENT)
        return MIGUNG_OK;
    if (!earlier)
        return cli_fail(error, MIGUNG_IO_FAILED, "%s: cannot read: %s", path, strerror(errno));
    migung_status status = copy_rows(path, earlier, plan, table, error);
    (void)fclose(earlier);
    return status;
}
