/* map.mask: a drawing that is stretched over the map, and gives it an outline. */
#ifndef MG_RECIPE_MASK_H
#define MG_RECIPE_MASK_H

#include "base/arena.h"
#include "recipe/catalog.h"
#include "recipe/values/span.h"

enum {
    MG_MASK_INSIDE = '.',
    MG_MASK_OUTSIDE = '_',
    MG_MASK_LONGEST_SIDE = 256
};

typedef struct mg_mask {
    int32_t columns, rows;
    const char *cells; /* row by row */
    int32_t parts;     /* of what is inside, joined by straight steps */
    int32_t stray;     /* the first cell of the second part, if there is one */
    const char *text;  /* the canonical spelling */
} mg_mask;

/* A text with nothing drawn gives NULL. The mask lies in the arena. */
migung_status mg_mask_compile(const char *key, mg_span text, mg_arena *arena, const mg_mask **mask,
                              migung_error *error);

const mg_mask *mg_pack_mask(mg_packer *packer, const mg_mask *mask);

/* Whether a tile of a map of this size lies under a `.`. The tile must be on the map. */
static inline bool mg_mask_covers(const mg_mask *mask, int32_t width, int32_t height, int32_t x,
                                  int32_t y) {
    int32_t row = y * mask->rows / height;
    return mask->cells[row * mask->columns + x * mask->columns / width] == MG_MASK_INSIDE;
}

#endif
