/* The types of arguments and results. */
#ifndef GD_TYPES_H
#define GD_TYPES_H

#include "value.h"

typedef enum gd_type {
    GD_VOID,
    GD_BOOL,
    GD_BYTE,  /* an int from 0 to 255 */
    GD_INT,   /* an int of 32 bits */
    GD_INT64, /* any int */
    GD_SEED,  /* an int or a String */
    GD_FLOAT,
    GD_TEXT,
    GD_CELL,
    GD_PLACE, /* x, y and the floor */
    GD_VECTOR2,
    GD_VECTOR3,
    GD_TRANSFORM,
    GD_RECT,
    GD_RECORD,
    GD_RECORDS,
    GD_RECTS,
    GD_ERRORS,
    GD_BYTES,
    GD_INT64S,
    GD_CELLS,
    GD_PLACES,
    /* The classes. */
    GD_ERROR,
    GD_DUNGEON,
    GD_FLOOR,
    GD_MESH,
    GD_GRID,
    GD_TRAVELLER,
    GD_SEARCH,
    GD_FIELD,
    GD_VIEW,
    GD_MIGUNG,
    GD_TYPE_COUNT,
    GD_FIRST_CLASS = GD_ERROR
} gd_type;

typedef struct gd_type_info {
    GDExtensionVariantType variant;
    gd_type element;                   /* of an Array */
    const char *name;                  /* of a class, or of what an Array may hold */
    const struct gd_class *definition; /* of a class */
} gd_type_info;

const gd_type_info *gd_type_info_of(gd_type type);

/* The empty value of a type. An Array is typed, and an object is null. */
gd_value gd_new(gd_type type);

#endif
