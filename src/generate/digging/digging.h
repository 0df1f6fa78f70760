/* The third step: joins the rooms by corridors and doorways. */
#ifndef MG_GENERATE_DIGGING_DIGGING_H
#define MG_GENERATE_DIGGING_DIGGING_H

#include "generate/digging/graph.h"
#include "generate/rooms/rooms.h"

/* Each doorway is an arch, unless a plan says otherwise. An optional prefab that no corridor can
 * reach becomes a rectangle.
 */
migung_status mg_dig(mg_rooms *rooms, mg_graph *graph);

#endif
