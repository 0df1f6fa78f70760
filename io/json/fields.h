/* Typed fields of a JSON object. The first failure is kept, and names the field by its path. Later
 * calls then return a harmless value, so a reader tests the status once for many fields. */
#ifndef IO_JSON_FIELDS_H
#define IO_JSON_FIELDS_H

#include "migung.h"

#include <jansson.h>
#include <stdbool.h>

typedef struct mio_outcome {
    migung_status status;
    migung_error *error;
} mio_outcome;

/* A value and the way to it. It lasts as long as its parent. */
typedef struct mio_field {
    json_t *json; /* NULL if it is missing */
    mio_outcome *outcome;
    const struct mio_field *parent; /* NULL for the root */
    const char *key;                /* NULL for an item of a list */
    size_t index;
} mio_field;

mio_field mio_member(const mio_field *object, const char *key);
mio_field mio_item(const mio_field *list, size_t index);

bool mio_field_ok(const mio_field *field);

/* False if it is missing or null. */
bool mio_field_given(mio_field field);

/* Fails with MIGUNG_BAD_INPUT. The message is the field's path, a space and the rest. */
void mio_field_refuse(const mio_field *field, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Takes on the result of a call that was given the outcome's error, and adds the field's path. */
void mio_field_adopt(const mio_field *field, migung_status status);

/* Each of these refuses a field that is missing or of another type. */
bool mio_as_object(mio_field field);
size_t mio_as_list(mio_field field); /* its length */
const char *mio_as_text(mio_field field);
int32_t mio_as_number(mio_field field); /* whole, and not negative */
bool mio_as_flag(mio_field field);

/* The number, from 0, for which `word_of` gives the text. That gives NULL past its last. */
int32_t mio_as_word(mio_field field, const char *(*word_of)(int32_t number));

#endif
