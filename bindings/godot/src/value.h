/* Godot's values, made from C's. Whoever is returned a gd_value owns it, and a function that takes
 * one by value takes it over. */
#ifndef GD_VALUE_H
#define GD_VALUE_H

#include "engine.h"

#include <migung.h>

#define GD_VARIANT(name) GDEXTENSION_VARIANT_TYPE_##name

/* A Variant of an engine with single precision. Its bytes may be moved, and all zeros is null. */
typedef struct gd_value {
    uint64_t opaque[3];
} gd_value;

/* A StringName. */
typedef struct gd_name {
    void *opaque;
} gd_name;

gd_name gd_name_new(const char *text);
void gd_name_free(gd_name *name);

gd_value gd_null(void);
gd_value gd_copy(const gd_value *value);
void gd_free(gd_value *value);

/* The empty value of a type, or a value from the engine's own layout of that type. */
gd_value gd_empty(GDExtensionVariantType type);
gd_value gd_wrap(GDExtensionVariantType type, const void *contents);

/* What a value holds, in the engine's layout, for as long as the value stays where it is. */
void *gd_contents(const gd_value *value);

gd_value gd_bool(bool value);
gd_value gd_int(int64_t value);
gd_value gd_float(double value);
gd_value gd_cell(int32_t x, int32_t y);
gd_value gd_rect(int32_t x, int32_t y, int32_t w, int32_t h);

/* NULL is "". */
gd_value gd_text(const char *text);
gd_value gd_text_part(const char *text, size_t length);

/* True for MIGUNG_OK. */
gd_value gd_succeeded(migung_status status);

/* Calls a method of a value, with one argument or with NULL for none. */
gd_value gd_invoke(const gd_value *value, const char *method, const gd_value *argument);

/* Sets an entry of a Dictionary, or an element of an Array. */
void gd_set(gd_value *container, gd_value key, gd_value value);
void gd_put(gd_value *record, const char *key, gd_value value);
void gd_push(gd_value *list, gd_value value);

#endif
