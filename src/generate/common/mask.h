/* The map's outline, from map.mask. */
#ifndef MG_GENERATE_COMMON_MASK_H
#define MG_GENERATE_COMMON_MASK_H

#include "recipe/recipe.h"

/* Whether a tile is on the map and inside the outline, so that it may be a wall. */
static inline bool mg_mask_has(const mg_settings *settings, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= settings->map_width || y >= settings->map_height)
        return false;
    return !settings->map_mask ||
           mg_mask_covers(settings->map_mask, settings->map_width, settings->map_height, x, y);
}

/* Whether its eight neighbours are too, so that it may be floor or water. */
static inline bool mg_mask_allows(const mg_settings *settings, int32_t x, int32_t y) {
    if (!settings->map_mask)
        return x > 0 && y > 0 && x < settings->map_width - 1 && y < settings->map_height - 1;
    for (int32_t near = 0; near < 9; near++) {
        if (!mg_mask_has(settings, x + near % 3 - 1, y + near / 3 - 1))
            return false;
    }
    return true;
}

#endif
