/* Standing a drawing so that the stairs from above come down on its plain floor. */
#ifndef MG_GENERATE_FOOTING_H
#define MG_GENERATE_FOOTING_H

#include "generate/stance.h"

typedef struct mg_footing {
    mg_rect room;
    bool is_open; /* the stairs have floor all round them */
} mg_footing;

/* Puts the stairs in the open if it can, and near the middle, with the room inside `space`. False
 * if no free cell can lie under them. */
bool mg_find_footing(const mg_drawing *drawing, mg_stance stance, mg_point stairs, mg_rect space,
                     mg_footing *footing);

#endif
