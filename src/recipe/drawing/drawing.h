/* The compiler of prefab maps. */
#ifndef MG_RECIPE_DRAWING_H
#define MG_RECIPE_DRAWING_H

#include "recipe/drawing/sketch.h"

/* Reads, checks and measures the map that `key` is given. The drawing lies in the arena. */
migung_status mg_drawing_compile(const char *key, mg_span text, mg_arena *arena,
                                 const mg_drawing **drawing, migung_error *error);

/* Two of its steps, for a sketch whose floor and water are walled in. */
migung_status mg_find_drawing_sockets(const mg_sketch *sketch, mg_drawing *drawing);
migung_status mg_find_drawing_doors(const mg_sketch *sketch, mg_drawing *drawing);

/* NULL stays NULL. */
const mg_drawing *mg_pack_drawing(mg_packer *packer, const mg_drawing *drawing);

#endif
