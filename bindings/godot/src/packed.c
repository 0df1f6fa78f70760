#include "packed.h"

#include "failure.h"

int64_t gd_size(const gd_value *array) {
    const gd_value size = gd_invoke(array, "size", NULL);
    return *(const int64_t *)gd_contents(&size);
}

bool gd_resize(gd_value *array, int64_t size) {
    const gd_value argument = gd_int(size);
    const gd_value error = gd_invoke(array, "resize", &argument);
    return *(const int64_t *)gd_contents(&error) == 0;
}

void *gd_elements(const gd_value *array) {
    if (gd_size(array) == 0)
        return NULL;
    const void *contents = gd_contents(array);
    switch (gd.variant_get_type(array)) {
    case GD_VARIANT(PACKED_BYTE_ARRAY):
        return (void *)gd.packed_byte_array_operator_index_const(contents, 0);
    case GD_VARIANT(PACKED_INT32_ARRAY):
        return (void *)gd.packed_int32_array_operator_index_const(contents, 0);
    case GD_VARIANT(PACKED_INT64_ARRAY):
        return (void *)gd.packed_int64_array_operator_index_const(contents, 0);
    case GD_VARIANT(PACKED_VECTOR2_ARRAY):
        return gd.packed_vector2_array_operator_index_const(contents, 0);
    case GD_VARIANT(PACKED_VECTOR3_ARRAY):
        return gd.packed_vector3_array_operator_index_const(contents, 0);
    default:
        return NULL;
    }
}

void *gd_packed_new(gd_value *array, GDExtensionVariantType type, int64_t size,
                    migung_error *error) {
    *array = gd_empty(type);
    if (!gd_resize(array, size))
        gd_no_memory(error);
    return gd_elements(array);
}

gd_value gd_cells(const migung_cell *cells, int32_t count, migung_error *error) {
    gd_value array;
    gd_vector2 *points = gd_packed_new(&array, GD_VARIANT(PACKED_VECTOR2_ARRAY), count, error);
    for (int32_t i = 0; points && i < count; i++)
        points[i] = (gd_vector2){(float)cells[i].x, (float)cells[i].y};
    return array;
}
