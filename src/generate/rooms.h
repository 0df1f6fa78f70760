#ifndef MG_GENERATE_ROOMS_H
#define MG_GENERATE_ROOMS_H

#include "generate/work.h"

/* Makes a room plain, whatever it was, and gives it a rectangle. */
void mg_shape_plain_room(mg_work *work, int32_t index, mg_random *random);

#endif
