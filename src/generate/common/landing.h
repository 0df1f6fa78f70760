/* Placing a drawing so that its start or its exit lies on a given tile. */
#ifndef MG_GENERATE_COMMON_LANDING_H
#define MG_GENERATE_COMMON_LANDING_H

#include "generate/common/orientation.h"

/* A tile where one of the floor's ends must be. */
typedef struct mg_stairs {
    mg_point at;
    bool is_exit;
} mg_stairs;

/* The cell that a drawing has for that end, which may not be set. */
static inline mg_point mg_drawn_end(const mg_drawing *drawing, bool is_exit) {
    return is_exit ? drawing->exit : drawing->start;
}

typedef struct mg_landing {
    mg_rect room;
    bool is_open; /* the stairs have floor all round them */
} mg_landing;

/* Puts the stairs on the drawing's < or >, or else in the open if it can, and near the middle, with
 * the room inside `space`. False if no free cell can lie under them. */
bool mg_find_landing(const mg_drawing *drawing, mg_orientation orientation, mg_stairs stairs,
                     mg_rect space, mg_landing *landing);

#endif
