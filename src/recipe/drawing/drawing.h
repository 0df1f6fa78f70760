/* The compiler of prefab maps. */
#ifndef MG_RECIPE_DRAWING_H
#define MG_RECIPE_DRAWING_H

#include "recipe/drawing/sketch.h"

/* Reads the characters of the map that `key` is given. The result lies in the arena. */
migung_status mg_prefab_map_read(const char *key, mg_span text, mg_arena *arena,
                                 const mg_prefab_map **map, migung_error *error);

/* Makes a prefab's drawing anew, in the arena, after a change to `map`, `legend` or `walled`. A
 * fault that a later key could mend is kept in the prefab, and any other is refused. */
migung_status mg_prefab_redraw(mg_prefab *prefab, const char *map_key, mg_arena *arena,
                               migung_error *error);

/* Checks and measures a sketch. The drawing lies in its arena. */
migung_status mg_drawing_compile(mg_sketch *sketch, const mg_drawing **drawing);

/* Two of its steps, for a sketch whose floor and water are walled in. */
migung_status mg_find_drawing_sockets(const mg_sketch *sketch, mg_drawing *drawing);
migung_status mg_find_drawing_doors(const mg_sketch *sketch, mg_drawing *drawing);

/* Its steps for a legend. Each refusal names the cell and the choice at fault. */
migung_status mg_refuse_open_choice(const mg_sketch *sketch, int32_t cell);
migung_status mg_check_choices_at_doors(const mg_sketch *sketch);

/* `is_reached` is one piece of the sure ways. A split that no choice causes is left to the caller.
 */
migung_status mg_check_choices_join(const mg_sketch *sketch, const bool *is_reached);

/* For a sketch in one piece. Plain floor that may lie only behind a secret door becomes taken. */
migung_status mg_hide_floor_behind_secrets(mg_sketch *sketch);

/* South or east for a cell with wall at both ends and floor on both faces, or else MIGUNG_NONE. */
int32_t mg_facing_of_door_choice(const mg_sketch *sketch, int32_t cell);

/* NULL stays NULL. */
const mg_prefab_map *mg_pack_prefab_map(mg_packer *packer, const mg_prefab_map *map);
const mg_drawing *mg_pack_drawing(mg_packer *packer, const mg_drawing *drawing);

#endif
