/* Values that stand for several numbers. */
#ifndef MG_RECIPE_SETS_H
#define MG_RECIPE_SETS_H

#include "recipe/recipe.h"

/* "3" or "2..5". Both ends are included. */
typedef struct mg_range {
    int32_t least, most;
} mg_range;

/* "2..5", "3..", "1,4..6", "all" or "none", which people count from 1. */
typedef struct mg_floor_set {
    uint32_t bits[MG_MOST_FLOORS / 32];
} mg_floor_set;

/* `floor` is an index, from 0. The set has nothing from MG_MOST_FLOORS on. */
static inline bool mg_floor_set_has(const mg_floor_set *set, int32_t floor) {
    return floor < MG_MOST_FLOORS && (set->bits[floor / 32] >> floor % 32 & 1) != 0;
}

/* How many of the set's floors have an index under `floor`. */
int32_t mg_floor_set_count_below(const mg_floor_set *set, int32_t floor);

#endif
