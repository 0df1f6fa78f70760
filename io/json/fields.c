#include "json/fields.h"

#include "common/failure.h"

#include <stdarg.h>
#include <string.h>

enum {
    PATH_CAPACITY = 384
};

mio_field mio_member(const mio_field *object, const char *key) {
    return (mio_field){json_object_get(object->json, key), object->outcome, object, key, 0};
}

mio_field mio_item(const mio_field *list, size_t index) {
    return (mio_field){json_array_get(list->json, index), list->outcome, list, NULL, index};
}

bool mio_field_ok(const mio_field *field) {
    return field->outcome->status == MIGUNG_OK;
}

bool mio_field_given(mio_field field) {
    return field.json && !json_is_null(field.json);
}

/* Such as floors[0].rooms[3].x, put together from its end. */
static void write_path(const mio_field *field, char path[PATH_CAPACITY]) {
    path[0] = '\0';
    for (; field->parent; field = field->parent) {
        char tail[PATH_CAPACITY];
        memcpy(tail, path, strlen(path) + 1);
        const char *dot = field->parent->parent ? "." : "";
        if (field->key)
            (void)snprintf(path, PATH_CAPACITY, "%s%s", dot, field->key);
        else
            (void)snprintf(path, PATH_CAPACITY, "[%zu]", field->index);
        strncat(path, tail, PATH_CAPACITY - 1 - strlen(path));
    }
    /* A key comes from the file, and a message is one line. */
    for (char *at = path; *at; at++) {
        if ((unsigned char)*at < ' ')
            *at = '?';
    }
}

void mio_field_refuse(const mio_field *field, const char *format, ...) {
    if (!mio_field_ok(field))
        return;
    char path[PATH_CAPACITY];
    write_path(field, path);
    char reason[512];
    va_list list;
    va_start(list, format);
    (void)vsnprintf(reason, sizeof reason, format, list);
    va_end(list);
    field->outcome->status =
        mio_fail(field->outcome->error, MIGUNG_BAD_INPUT, "%s %s", path, reason);
}

void mio_field_adopt(const mio_field *field, migung_status status) {
    if (status == MIGUNG_OK)
        return;
    char path[PATH_CAPACITY];
    write_path(field, path);
    mio_locate(field->outcome->error, path, 0, 0);
    field->outcome->status = status;
}

static bool expect(const mio_field *field, bool met, const char *expectation) {
    if (!met)
        mio_field_refuse(field, "%s be %s", field->json ? "must" : "is missing; it must",
                         expectation);
    return mio_field_ok(field);
}

bool mio_as_object(mio_field field) {
    return expect(&field, json_is_object(field.json), "an object, in { }");
}

size_t mio_as_list(mio_field field) {
    if (!expect(&field, json_is_array(field.json), "a list, in [ ]"))
        return 0;
    return json_array_size(field.json);
}

const char *mio_as_text(mio_field field) {
    if (!expect(&field, json_is_string(field.json), "text, in quotes"))
        return "";
    return json_string_value(field.json);
}

int32_t mio_as_number(mio_field field) {
    double number = json_is_number(field.json) ? json_number_value(field.json) : -1;
    bool whole = number >= 0 && number <= INT32_MAX && number == (int32_t)number;
    return expect(&field, whole, "a whole number from 0 to 2147483647") ? (int32_t)number : 0;
}

bool mio_as_flag(mio_field field) {
    return expect(&field, json_is_boolean(field.json), "true or false") && json_is_true(field.json);
}

int32_t mio_as_word(mio_field field, const char *(*word_of)(int32_t number)) {
    const char *text = mio_as_text(field);
    for (int32_t i = 0; word_of(i); i++) {
        if (strcmp(word_of(i), text) == 0)
            return i;
    }
    char choices[128] = "";
    for (int32_t i = 0; word_of(i); i++)
        mio_list_word(choices, sizeof choices, word_of(i));
    mio_field_refuse(&field, "must be one of %s", choices);
    return 0;
}
