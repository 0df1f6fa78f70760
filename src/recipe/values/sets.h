/* Values that stand for several numbers. */
#ifndef MG_RECIPE_SETS_H
#define MG_RECIPE_SETS_H

#include "recipe/recipe.h"

/* "3" or "2..5". Both ends are included. */
typedef struct mg_range {
    int32_t least, most;
} mg_range;

enum {
    MG_MOST_FLOOR_RANGES = MG_MOST_FLOORS / 2 /* enough for any choice among one dungeon's floors */
};

/* "2..5", "3..", "1,4..6", "all" or "none", which people count from 1. */
typedef struct mg_floor_set {
    int32_t count;
    const mg_range *ranges; /* of floors' numbers: rising, with a gap between any two */
} mg_floor_set;

/* `floor` is the floor's number less 1. */
static inline bool mg_floor_set_has(const mg_floor_set *set, int32_t floor) {
    for (int32_t i = 0; i < set->count; i++) {
        if (floor < set->ranges[i].most)
            return floor + 1 >= set->ranges[i].least;
    }
    return false;
}

/* How many of the set's floors have an index under `floor`. */
int32_t mg_floor_set_count_below(const mg_floor_set *set, int32_t floor);

#endif
