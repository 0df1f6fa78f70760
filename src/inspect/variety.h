/* How varied a dungeon looks: the shapes of its chambers, and its lakes. A chamber is a piece of
 * the tiles that a 2 x 2 body can cover, of 9 tiles or more. */
#ifndef MG_INSPECT_VARIETY_H
#define MG_INSPECT_VARIETY_H

#include "inspect/survey.h"

/* Sums over the floors so far. Set `arena`, which must last as long, and leave the rest zero. */
typedef struct mg_variety {
    mg_arena *arena;
    int32_t chambers;
    int32_t rectangles;
    int32_t other_shapes; /* those that differ only by turning or mirroring count as one */
    int32_t largest_lakes;
    uint64_t *prints; /* an open hash table of those shapes, at most half full; 0 is a free slot */
    size_t slot_count;
} mg_variety;

/* False without memory. */
bool mg_total_variety(mg_variety *variety, const migung_floor *floor, const mg_survey *survey,
                      mg_arena *scratch);

#endif
