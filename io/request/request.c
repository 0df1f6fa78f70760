#include "request/request.h"

const migung_output mio_default_output = {
    .floor = MIGUNG_NONE, .tile_size = 16, .tile_length = 2, .wall_height = 3};
