#include "request/request.h"

#include <stdlib.h>

const migung_output mio_default_output = {
    .floor = MIGUNG_NONE, .tile_size = 16, .tile_length = 2, .wall_height = 3};

int32_t mio_floor_number(const migung_recipe *recipe, int32_t index) {
    char first[16] = "1";
    migung_recipe_get(recipe, "floors.first", first, sizeof first);
    return (int32_t)strtol(first, NULL, 10) + index;
}
