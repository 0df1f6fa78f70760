/* The scratch that a shape is drawn on, and the drawing that is made of it. A shape only says which
 * cells are floor: its walls and its sockets are found afterwards. */
#ifndef MG_GENERATE_ROOMS_STENCIL_H
#define MG_GENERATE_ROOMS_STENCIL_H

#include "generate/common/attempt.h"

typedef struct mg_stencil {
    int32_t w, h;   /* of the room */
    uint8_t *cells; /* with a ring of rock all round, as in a drawing */
} mg_stencil;

/* All rock. False without memory. */
bool mg_begin_stencil(mg_attempt *attempt, int32_t w, int32_t h, mg_stencil *stencil);

/* From -1 to the width or the height. */
static inline uint8_t *mg_stencil_cell(const mg_stencil *stencil, int32_t x, int32_t y) {
    return &stencil->cells[(y + 1) * (stencil->w + 2) + x + 1];
}

/* Ignores what lies outside the room. */
void mg_stencil_fill(const mg_stencil *stencil, mg_rect rect, uint8_t tile);

/* Keeps only the largest piece of floor, and walls it in. Returns its tiles, or MIGUNG_NONE without
 * memory. */
int32_t mg_keep_largest_piece(mg_attempt *attempt, const mg_stencil *stencil);

/* Of a stencil that has been walled in. NULL without memory. */
const mg_drawing *mg_drawing_of_stencil(mg_attempt *attempt, const mg_stencil *stencil);

/* Draws on a stencil that is all rock, with sides of mg_shape_least_side or more. */
typedef void (*mg_shape_drawer)(const mg_stencil *stencil, mg_random *random);

mg_shape_drawer mg_drawer_of_shape(int32_t shape);

#endif
