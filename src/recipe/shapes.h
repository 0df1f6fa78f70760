/* The shapes that a plain room can be given. */
#ifndef MG_RECIPE_SHAPES_H
#define MG_RECIPE_SHAPES_H

#include <stdint.h>

enum {
    MG_SHAPE_RECTANGLE,
    MG_SHAPE_ROUND,
    MG_SHAPE_CROSS,
    MG_SHAPE_L,
    MG_SHAPE_T,
    MG_SHAPE_PILLARED,
    MG_SHAPE_CAVE,
    MG_SHAPE_COUNT
};

/* The shape of a building's room that the mask cuts into. No recipe asks for it. */
#define MG_CLIPPED_SHAPE "clipped"

/* As in the key shapes.NAME. */
const char *mg_shape_name(int32_t shape);

/* The shortest side of floor that shows the shape. */
int32_t mg_shape_least_side(int32_t shape);

#endif
