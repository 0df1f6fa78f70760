/* MigungError: a failure or a warning. */
#include "classes.h"

#include <stdlib.h>

gd_value gd_error_value(const migung_error *source, migung_error *error) {
    migung_error *copy = malloc(sizeof *copy);
    if (!copy) {
        gd_no_memory(error);
        return gd_null();
    }
    *copy = *source;
    return gd_object_new(GD_ERROR, copy, error);
}

static const migung_error *held(const gd_call *call) {
    return call->self->handle;
}

static gd_value get_message(const gd_call *call) {
    return gd_text(held(call)->message);
}

static gd_value get_key(const gd_call *call) {
    return gd_text(held(call)->key);
}

static gd_value get_status(const gd_call *call) {
    return gd_int(held(call)->status);
}

static gd_value get_line(const gd_call *call) {
    return gd_int(held(call)->line);
}

static gd_value get_column(const gd_call *call) {
    return gd_int(held(call)->column);
}

static const gd_method methods[] = {
    {"message", get_message, GD_PROPERTY, GD_TEXT, GD_NO_ARGS},
    {"key", get_key, GD_PROPERTY, GD_TEXT, GD_NO_ARGS},
    {"status", get_status, GD_PROPERTY, GD_INT, GD_NO_ARGS},
    {"line", get_line, GD_PROPERTY, GD_INT, GD_NO_ARGS},
    {"column", get_column, GD_PROPERTY, GD_INT, GD_NO_ARGS},
    {0},
};

const gd_class gd_error_class = {.methods = {methods}, .destroy = free};
