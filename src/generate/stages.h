/* The stages of a floor, in order. Each returns MIGUNG_NO_FIT when this attempt's luck has run
 * out, with a message that would serve if every other attempt ended the same way. */
#ifndef MG_GENERATE_STAGES_H
#define MG_GENERATE_STAGES_H

#include "generate/work.h"

migung_status mg_place_anchors(mg_work *work);
migung_status mg_cut_partition(mg_work *work);
migung_status mg_choose_leaves(mg_work *work);
migung_status mg_choose_prefabs(mg_work *work);
migung_status mg_shape_rooms(mg_work *work);
migung_status mg_find_neighbours(mg_work *work);
migung_status mg_line_up_prefabs(mg_work *work);
migung_status mg_paint_rooms(mg_work *work);
migung_status mg_join_rooms(mg_work *work);
migung_status mg_add_loops(mg_work *work);
migung_status mg_fit_out_prefabs(mg_work *work);
migung_status mg_number_passages(mg_work *work);
migung_status mg_place_start_and_exit(mg_work *work);
migung_status mg_give_roles(mg_work *work);
migung_status mg_lock_doors(mg_work *work);
migung_status mg_hide_keys(mg_work *work);
migung_status mg_hang_doors(mg_work *work);

migung_status mg_spawn_markers(mg_work *work);
migung_status mg_lay_stairs(mg_work *work);

#endif
