/* The stages of the content step, in order. */
#ifndef MG_GENERATE_CONTENT_STAGES_H
#define MG_GENERATE_CONTENT_STAGES_H

#include "generate/content/content.h"

migung_status mg_fit_out_prefabs(mg_content *content);
migung_status mg_place_ends(mg_content *content);
migung_status mg_give_roles(mg_content *content);
migung_status mg_lock_doors(mg_content *content);
migung_status mg_hide_keys(mg_content *content);
migung_status mg_hide_doors(mg_content *content);
migung_status mg_follow_flow(mg_content *content);
migung_status mg_hang_doors(mg_content *content);
migung_status mg_finish_drawn_choices(mg_content *content);
migung_status mg_spawn_markers(mg_content *content);
migung_status mg_lay_stairs(mg_content *content);

/* Marks a prefab's floor that may lie behind a secret door, until mg_finish_drawn_choices, so that
 * no end and no key is put there. */
void mg_withhold_hidden_floor(mg_content *content, int32_t room);

/* By room: the steps to it since the last room on the route, so 0 on the route itself. The array
 * is in the arena. NULL without memory. */
int32_t *mg_measure_detours(const mg_content *content);

#endif
