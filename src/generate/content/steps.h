/* Straight steps over the tiles, from the start. */
#ifndef MG_GENERATE_CONTENT_STEPS_H
#define MG_GENERATE_CONTENT_STEPS_H

#include "generate/content/content.h"

/* By tile, in the arena: the fewest steps to it, if it is walkable. NULL without memory. */
int32_t *mg_steps_from_start(const mg_content *content);

/* Puts on the route each room of a shortest walk to the exit. False without memory. */
bool mg_mark_shortest_route(const mg_content *content);

/* Likewise, from door to door and so far sooner, but only for rectangles and narrow corridors.
 * MIGUNG_NO_FIT, with nothing marked, if it cannot prove its walk the shortest. */
migung_status mg_mark_direct_route(const mg_content *content);

#endif
