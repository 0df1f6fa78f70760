#include "sight/beam.h"

#include "base/error.h"

migung_status mg_require_eye(const migung_grid *grid, migung_cell eye, int32_t radius,
                             migung_error *error) {
    if (radius < 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the radius is %d, but must be 1 or more, or 0 for no limit", radius);
    return mg_grid_require(grid, eye, "the viewer", error);
}
