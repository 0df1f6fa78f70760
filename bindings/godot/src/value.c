#include "value.h"

#include <string.h>

gd_name gd_name_new(const char *text) {
    gd_name name;
    gd.string_name_new_with_utf8_chars(&name, text);
    return name;
}

void gd_name_free(gd_name *name) {
    gd.variant_get_ptr_destructor(GD_VARIANT(STRING_NAME))(name);
}

gd_value gd_null(void) {
    return (gd_value){{0}};
}

gd_value gd_copy(const gd_value *value) {
    gd_value copy;
    gd.variant_new_copy(&copy, value);
    return copy;
}

void gd_free(gd_value *value) {
    gd.variant_destroy(value);
    *value = gd_null();
}

gd_value gd_empty(GDExtensionVariantType type) {
    gd_value value = gd_null();
    GDExtensionCallError error = {0};
    gd.variant_construct(type, &value, NULL, 0, &error);
    return value;
}

gd_value gd_wrap(GDExtensionVariantType type, const void *contents) {
    gd_value value;
    gd.get_variant_from_type_constructor(type)(&value, (void *)contents);
    return value;
}

void *gd_contents(const gd_value *value) {
    return gd.variant_get_ptr_internal_getter(gd.variant_get_type(value))((void *)value);
}

gd_value gd_bool(bool value) {
    const GDExtensionBool contents = value;
    return gd_wrap(GD_VARIANT(BOOL), &contents);
}

gd_value gd_int(int64_t value) {
    return gd_wrap(GD_VARIANT(INT), &value);
}

gd_value gd_float(double value) {
    return gd_wrap(GD_VARIANT(FLOAT), &value);
}

gd_value gd_cell(int32_t x, int32_t y) {
    return gd_wrap(GD_VARIANT(VECTOR2I), (const int32_t[]){x, y});
}

gd_value gd_rect(int32_t x, int32_t y, int32_t w, int32_t h) {
    return gd_wrap(GD_VARIANT(RECT2I), (const int32_t[]){x, y, w, h});
}

gd_value gd_text(const char *text) {
    return text ? gd_text_part(text, strlen(text)) : gd_empty(GD_VARIANT(STRING));
}

gd_value gd_text_part(const char *text, size_t length) {
    gd_value value = gd_empty(GD_VARIANT(STRING));
    /* An empty String holds no memory, so another may be made in its place. */
    gd.string_new_with_utf8_chars_and_len2(gd_contents(&value), text, (GDExtensionInt)length);
    return value;
}

gd_value gd_succeeded(migung_status status) {
    return gd_bool(status == MIGUNG_OK);
}

gd_value gd_invoke(const gd_value *value, const char *method, const gd_value *argument) {
    gd_name name = gd_name_new(method);
    const GDExtensionConstVariantPtr arguments[] = {argument};
    gd_value result = gd_null();
    GDExtensionCallError error = {0};
    gd.variant_call((void *)value, &name, arguments, argument != NULL, &result, &error);
    gd_name_free(&name);
    return result;
}

void gd_set(gd_value *container, gd_value key, gd_value value) {
    GDExtensionBool valid = false;
    gd.variant_set(container, &key, &value, &valid);
    gd_free(&key);
    gd_free(&value);
}

void gd_put(gd_value *record, const char *key, gd_value value) {
    gd_set(record, gd_text(key), value);
}

void gd_push(gd_value *list, gd_value value) {
    gd_value result = gd_invoke(list, "push_back", &value);
    gd_free(&result);
    gd_free(&value);
}
