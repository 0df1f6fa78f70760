/* Packed arrays of numbers and vectors, which C reads and writes in place. */
#ifndef GD_PACKED_H
#define GD_PACKED_H

#include "value.h"

typedef struct gd_vector2 {
    float x, y;
} gd_vector2;

int64_t gd_size(const gd_value *array);

/* Gives an array that nothing else holds a new size. False without memory. */
bool gd_resize(gd_value *array, int64_t size);

/* The first element, or NULL if there is none. Write only to an array that nothing else holds. */
void *gd_elements(const gd_value *array);

/* Makes an array, and returns its elements for the caller to fill: NULL if `size` is 0, or without
 * memory, which is then reported in `error`. */
void *gd_packed_new(gd_value *array, GDExtensionVariantType type, int64_t size,
                    migung_error *error);

/* A PackedVector2Array. */
gd_value gd_cells(const migung_cell *cells, int32_t count, migung_error *error);

#endif
