#include "argument.h"

#include <stdlib.h>

/* Up to here, a float holds every whole number. */
#define EXACT_LIMIT 16777216.0f

bool gd_convert(const gd_value *given, gd_type type, gd_value *converted) {
    const GDExtensionVariantType from = gd.variant_get_type(given);
    const GDExtensionVariantType to = gd_type_info_of(type)->variant;
    if (to != GD_VARIANT(NIL) && !gd.variant_can_convert_strict(from, to))
        return false;
    if (to == from || to == GD_VARIANT(NIL) || to == GD_VARIANT(OBJECT)) {
        *converted = gd_copy(given);
        return true;
    }
    const GDExtensionConstVariantPtr arguments[] = {given};
    GDExtensionCallError error = {0};
    gd.variant_construct(to, converted, arguments, 1, &error);
    return error.error == GDEXTENSION_CALL_OK;
}

gd_value gd_fallback(const gd_parameter *parameter) {
    const gd_value number = gd_int(parameter->fallback);
    gd_value value = gd_null();
    return gd_convert(&number, parameter->type, &value) ? value : gd_new(parameter->type);
}

static bool check_range(int64_t number, int32_t min, int32_t max, const char *name,
                        migung_error *error) {
    if (number >= min && number <= max)
        return true;
    return gd_bad_input(error, "%s is %lld, but must be from %d to %d", name, (long long)number,
                        min, max);
}

static bool read_text(gd_argument *argument, migung_error *error) {
    const void *string = gd_contents(&argument->value);
    const GDExtensionInt length = gd.string_to_utf8_chars(string, NULL, 0);
    argument->text = argument->memory = calloc((size_t)length + 1, 1);
    if (!argument->memory)
        return gd_no_memory(error);
    gd.string_to_utf8_chars(string, argument->memory, length);
    return true;
}

static bool read_seed(gd_argument *argument, migung_error *error) {
    const GDExtensionVariantType type = gd.variant_get_type(&argument->value);
    if (type == GD_VARIANT(INT)) {
        argument->seed = *(const uint64_t *)gd_contents(&argument->value);
        return true;
    }
    if (type != GD_VARIANT(STRING))
        return gd_bad_input(error, "a seed must be an int or a String; convert it with int()");
    if (!read_text(argument, error))
        return false;
    argument->seed = migung_seed_from_text(argument->memory);
    return true;
}

/* Written so that a NaN fails. */
static bool is_coordinate(float value) {
    return value >= 0 && value <= EXACT_LIMIT;
}

static bool read_cells(gd_argument *argument, const char *name, migung_error *error) {
    const gd_vector2 *points = gd_elements(&argument->value);
    argument->count = gd_size(&argument->value);
    if (!check_range(argument->count, 0, INT32_MAX, "the count of cells", error))
        return false;
    argument->cells = argument->memory = calloc((size_t)argument->count + 1, sizeof(migung_cell));
    if (!argument->memory)
        return gd_no_memory(error);
    for (int32_t i = 0; i < argument->count; i++) {
        if (!is_coordinate(points[i].x) || !is_coordinate(points[i].y))
            return gd_bad_input(error, "%s[%d] is off the map", name, i);
        argument->cells[i] = (migung_cell){(int32_t)points[i].x, (int32_t)points[i].y};
    }
    return true;
}

static bool read_object(gd_argument *argument, const gd_parameter *parameter, migung_error *error) {
    argument->object = gd_object_of(&argument->value, parameter->type);
    if (argument->object)
        return true;
    return gd_bad_input(error, "%s must be a %s, but is null, freed or of another class",
                        parameter->name, gd_type_info_of(parameter->type)->name);
}

static bool read_plain(gd_argument *argument, const gd_parameter *parameter, migung_error *error) {
    const void *contents = gd_contents(&argument->value);
    const int64_t *wide = contents;
    const int32_t *parts = contents;
    switch (parameter->type) {
    case GD_BOOL:
        argument->on = *(const GDExtensionBool *)contents;
        return true;
    case GD_BYTE:
        argument->byte = (uint8_t)*wide;
        return check_range(*wide, 0, UINT8_MAX, parameter->name, error);
    case GD_INT:
        argument->number = (int32_t)*wide;
        return check_range(*wide, INT32_MIN, INT32_MAX, parameter->name, error);
    case GD_FLOAT:
        argument->real = (float)*(const double *)contents;
        return true;
    case GD_CELL:
        argument->cell = (migung_cell){parts[0], parts[1]};
        return true;
    case GD_PLACE:
        argument->place = (migung_place){.x = parts[0], .y = parts[1], .floor = parts[2]};
        return true;
    case GD_VECTOR2:
        argument->vector2 = *(const gd_vector2 *)contents;
        return true;
    case GD_VECTOR3:
        argument->vector3 = *(const migung_vector *)contents;
        return true;
    default:
        argument->wide = *wide;
        return true;
    }
}

bool gd_argument_read(gd_argument *argument, const gd_parameter *parameter, migung_error *error) {
    if (parameter->type >= GD_FIRST_CLASS)
        return read_object(argument, parameter, error);
    switch (parameter->type) {
    case GD_SEED:
        return read_seed(argument, error);
    case GD_TEXT:
        return read_text(argument, error);
    case GD_CELLS:
        return read_cells(argument, parameter->name, error);
    case GD_BYTES:
        argument->count = gd_size(&argument->value);
        argument->bytes = gd_elements(&argument->value);
        return true;
    case GD_INT64S:
        argument->count = gd_size(&argument->value);
        argument->wides = gd_elements(&argument->value);
        return true;
    default:
        return read_plain(argument, parameter, error);
    }
}

void gd_argument_free(gd_argument *argument) {
    gd_free(&argument->value);
    free(argument->memory);
}
