#include "base/error.h"

/* A text that was cut short may end in part of a UTF-8 sequence, so its last one goes. */
static void drop_cut_character(const mg_text *text) {
    if (text->length < text->capacity)
        return;
    const unsigned char *bytes = (const unsigned char *)text->buffer;
    size_t last = text->capacity - 2;
    while (last > 0 && (bytes[last] & 0xC0) == 0x80)
        last--;
    text->buffer[last] = '\0';
}

migung_status mg_fail(migung_error *error, migung_status status, const char *key,
                      const char *format, ...) {
    if (!error)
        return status;
    error->status = (int32_t)status;
    error->line = 0;
    error->column = 0;

    mg_text key_text = mg_text_over(error->key, sizeof error->key);
    mg_text_append(&key_text, key);
    drop_cut_character(&key_text);

    mg_text message = mg_text_over(error->message, sizeof error->message);
    va_list arguments;
    va_start(arguments, format);
    mg_text_format_list(&message, format, arguments);
    va_end(arguments);
    drop_cut_character(&message);
    return status;
}

migung_status mg_fail_no_memory(migung_error *error) {
    return mg_fail(error, MIGUNG_NO_MEMORY, "", "out of memory");
}
