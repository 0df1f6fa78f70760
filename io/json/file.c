#include "json/file.h"

#include "common/c_locale.h"
#include "common/failure.h"
#include "json/limits.h"

#include <errno.h>
#include <string.h>

static migung_status explain(const json_error_t *problem, migung_error *error) {
    switch (json_error_code(problem)) {
    case json_error_premature_end_of_input:
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "the file is cut short, or is not dungeon JSON: %s", problem->text);
    case json_error_invalid_utf8:
        return mio_fail(error, MIGUNG_BAD_INPUT, "not UTF-8: %s; save the file as UTF-8",
                        problem->text);
    case json_error_duplicate_key:
        return mio_fail(error, MIGUNG_BAD_INPUT, "%s; keep one of the two", problem->text);
    case json_error_null_character:
    case json_error_null_byte_in_key:
        return mio_fail(error, MIGUNG_BAD_INPUT, "text cannot hold \\u0000; remove it");
    default:
        return mio_fail(error, MIGUNG_BAD_INPUT, "not valid JSON: %s", problem->text);
    }
}

/* Numbers are all read as reals, so that 4.0 is 4 and an unknown field may hold any number. */
static migung_status parse(mio_span text, json_t **root, json_error_t *problem,
                           migung_error *error) {
    errno = 0;
    *root =
        json_loadb(text.at, text.length, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, problem);
    if (*root)
        return MIGUNG_OK;
    /* Where an allocation fails, jansson gives no text, or blames the token that it was reading. */
    if (errno != ENOMEM && problem->text[0])
        return explain(problem, error);
    problem->line = 0;
    return mio_fail_no_memory(error);
}

migung_status mio_json_parse(const mio_contents *file, const char *name, json_t **root,
                             migung_error *error) {
    *root = NULL;
    mio_lines lines;
    migung_status status = mio_open_lines(file, name, MIO_JSON_EXPECTED, &lines, error);
    if (status != MIGUNG_OK)
        return status;
    mio_span word = mio_first_word(lines);
    if (word.length == 0 || !strchr("{[", *word.at))
        return mio_refuse_at(&(mio_lines){.name = name, .number = 1}, NULL, error,
                             "%s; " MIO_JSON_EXPECTED,
                             word.length == 0 ? "the file is empty" : "this is not JSON");
    json_error_t problem = {0};
    status = mio_review_json_text(lines.rest, error);
    locale_t earlier = mio_enter_c_locale();
    if (status == MIGUNG_OK)
        status = parse(lines.rest, root, &problem, error);
    mio_leave_c_locale(earlier);
    bool is_placed = problem.line > 0;
    if (status != MIGUNG_OK)
        mio_locate(error, name, is_placed ? problem.line : 0, is_placed ? problem.column : 0);
    return status;
}
