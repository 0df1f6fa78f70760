#include "recipe/shapes.h"

static const struct {
    const char *name;
    int32_t least_side;
} shape_table[MG_SHAPE_COUNT] = {
    [MG_SHAPE_RECTANGLE] = {"rectangle", 1},
    [MG_SHAPE_ROUND] = {"round", 4},
    [MG_SHAPE_CROSS] = {"cross", 5},
    [MG_SHAPE_L] = {"l", 5},
    [MG_SHAPE_T] = {"t", 5},
    [MG_SHAPE_PILLARED] = {"pillared", 7},
    [MG_SHAPE_CAVE] = {"cave", 4},
};

const char *mg_shape_name(int32_t shape) {
    return shape_table[shape].name;
}

int32_t mg_shape_least_side(int32_t shape) {
    return shape_table[shape].least_side;
}
