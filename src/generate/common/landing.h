/* Placing a drawing so that the stairs from above come down on its plain floor. */
#ifndef MG_GENERATE_COMMON_LANDING_H
#define MG_GENERATE_COMMON_LANDING_H

#include "generate/common/orientation.h"

typedef struct mg_landing {
    mg_rect room;
    bool is_open; /* the stairs have floor all round them */
} mg_landing;

/* Puts the stairs in the open if it can, and near the middle, with the room inside `space`. False
 * if no free cell can lie under them. */
bool mg_find_landing(const mg_drawing *drawing, mg_orientation orientation, mg_point stairs,
                     mg_rect space, mg_landing *landing);

#endif
