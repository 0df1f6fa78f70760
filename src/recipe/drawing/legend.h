/* What a letter of a map stands for, such as "3 floor grass, water lava, floor with chest". */
#ifndef MG_RECIPE_LEGEND_H
#define MG_RECIPE_LEGEND_H

#include "base/arena.h"
#include "recipe/prefab.h"
#include "recipe/values/span.h"

/* Gives a copy of `*legend`, in the arena, with one letter changed. An empty value unsets it. */
migung_status mg_legend_set(const char *key, int32_t letter, mg_span value, mg_arena *arena,
                            const mg_legend **legend, migung_error *error);

/* The word for one mg_fill. */
const char *mg_fill_word(int32_t fill);

/* NULL stays NULL. */
const mg_legend *mg_pack_legend(mg_packer *packer, const mg_legend *legend);

#endif
