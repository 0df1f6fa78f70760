#ifndef MG_GENERATE_ANCHORS_H
#define MG_GENERATE_ANCHORS_H

#include "generate/work.h"

/* Tries out the next floor's anchors round this floor's exit, whether or not there is a next
 * floor, so that adding one changes nothing here. MIGUNG_NO_FIT if they found no place. */
migung_status mg_try_anchors_below(mg_work *work);

/* The end of a refusal over too few rooms: it names a required prefab that takes the space of
 * many, and is otherwise empty. */
typedef struct mg_crowding {
    char text[2 * MG_KEY_BYTES];
} mg_crowding;

mg_crowding mg_describe_crowding(const mg_work *work);

#endif
