/* How many straight steps each tile is from one, with every door open. */
#ifndef MG_INSPECT_STEPS_H
#define MG_INSPECT_STEPS_H

#include "inspect/layer.h"

/* A tile's index is y * width + x. */
typedef struct mg_steps {
    int32_t *to_tile; /* MIGUNG_NONE where no walk leads */
    int32_t *order;   /* the tiles that are reached, the nearest first */
    int32_t reached;
} mg_steps;

/* `no_entry` is NULL, or four layers: by direction, the tiles that no step that way may enter.
 * `origin` must be on the map. False without memory. */
bool mg_count_steps(mg_steps *steps, const mg_layer *walkable, const mg_layer *no_entry,
                    mg_point origin, mg_arena *arena);

#endif
