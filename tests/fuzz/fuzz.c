/* Inputs, and what every failure must be like. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

void report_broken(const char *file, int line, const char *property, const char *text) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n%s\n", file, line, property, text);
    abort();
}

char *text_of(const uint8_t *data, size_t size) {
    return g_strndup((const char *)data, strnlen((const char *)data, size));
}

FILE *stream_of(const uint8_t *data, size_t size) {
    FILE *stream = fmemopen((void *)data, size, "rb");
    REQUIRE(stream);
    return stream;
}

void require_ok(migung_status status, const migung_error *error) {
    REQUIRE_OF(status == MIGUNG_OK, error->message);
}

void require_refusal(migung_status status, const migung_error *error) {
    REQUIRE(status != MIGUNG_OK && status != MIGUNG_NO_MEMORY);
    REQUIRE_OF(error->status == (int32_t)status, error->message);
    REQUIRE_OF(error->line >= 0 && error->column >= 0, error->message);
    REQUIRE_OF(g_utf8_validate(error->key, -1, NULL), error->key);
    REQUIRE_OF(g_utf8_validate(error->message, -1, NULL), error->message);
    REQUIRE(*error->message);
    for (const char *at = error->message; *at; at++)
        REQUIRE_OF(!g_ascii_iscntrl(*at), error->message);
}

void require_file_refusal(migung_status status, const migung_error *error, const char *name) {
    require_refusal(status, error);
    REQUIRE_OF(g_str_has_prefix(error->message, name), error->message);
}
