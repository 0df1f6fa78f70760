/* The geometry that views and lines share, which is that of Albert Ford's symmetric shadowcasting.
 *
 * What lies round an eye is cut into four quarters, one for each direction. A quarter's rows are
 * numbered by their depth, and a row's columns run from -depth to depth, with rising x or y. A
 * blocked cell stops the rays that cross the middle line of its row within it. */
#ifndef MG_SIGHT_BEAM_H
#define MG_SIGHT_BEAM_H

#include "base/rect.h"
#include "path/grid.h"

/* The ray that is `halves` half columns off the axis at this depth. */
typedef struct mg_ray {
    int32_t halves, depth;
} mg_ray;

/* The rays between two others. It is lit only if `low` is before `high`. */
typedef struct mg_beam {
    mg_ray low, high;
} mg_beam;

static inline mg_beam mg_whole_quarter(void) {
    return (mg_beam){{-2, 1}, {2, 1}};
}

static inline mg_ray mg_ray_through(int32_t depth, int32_t column) {
    return (mg_ray){2 * column, depth};
}

/* The rays that graze a cell on each side. */
static inline mg_beam mg_beam_onto(int32_t depth, int32_t column) {
    return (mg_beam){{2 * column - 1, depth}, {2 * column + 1, depth}};
}

/* A grid's sides keep every product here under 2^29. */
static inline bool mg_ray_is_before(mg_ray a, mg_ray b) {
    return a.halves * b.depth < b.halves * a.depth;
}

/* The column that a ray crosses, or the higher of two that it passes between. The sum is shifted by
 * `depth` columns, so that the division rounds down. */
static inline int32_t mg_column_above(mg_ray ray, int32_t depth) {
    return (depth * (ray.halves + 2 * ray.depth) + ray.depth) / (2 * ray.depth) - depth;
}

/* The same, or the lower of two. */
static inline int32_t mg_column_below(mg_ray ray, int32_t depth) {
    return -mg_column_above((mg_ray){-ray.halves, ray.depth}, depth);
}

static inline migung_cell mg_quarter_cell(migung_cell eye, int32_t direction, int32_t depth,
                                          int32_t column) {
    int32_t ahead = mg_step_sign(direction) * depth;
    if (mg_is_east_or_west(direction))
        return (migung_cell){eye.x + ahead, eye.y + column};
    return (migung_cell){eye.x + column, eye.y + ahead};
}

/* Refuses an eye off the map, or a radius below 0. */
migung_status mg_require_eye(const migung_grid *grid, migung_cell eye, int32_t radius,
                             migung_error *error);

/* A radius that has the same cells of this grid in range, and is neither 0 nor too big to square.
 */
static inline int32_t mg_finite_radius(const migung_grid *grid, int32_t radius) {
    int32_t beyond_all = grid->width + grid->height;
    return radius == 0 ? beyond_all : mg_min(radius, beyond_all);
}

#endif
