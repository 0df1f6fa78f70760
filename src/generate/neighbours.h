#ifndef MG_GENERATE_NEIGHBOURS_H
#define MG_GENERATE_NEIGHBOURS_H

#include "generate/work.h"

/* A guess, in tiles, at the length and the ugliness of a corridor between two rooms. */
int32_t mg_guess_cost(const mg_work *work, int32_t a, int32_t b);

#endif
