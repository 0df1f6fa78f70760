/* Sight between two cells. It follows only the part of a view's beam that falls on the target. That
 * is narrower than a cell, so a wall can trim it but never split it. */
#include "base/error.h"
#include "sight/beam.h"

/* Where a target lies in one quarter round the eye. */
typedef struct aim {
    migung_cell eye;
    int32_t direction, depth, column;
} aim;

static aim aim_by_rows(migung_cell eye, migung_cell target) {
    int32_t direction = target.y < eye.y ? MIGUNG_NORTH : MIGUNG_SOUTH;
    return (aim){eye, direction, mg_abs(target.y - eye.y), target.x - eye.x};
}

static aim aim_by_columns(migung_cell eye, migung_cell target) {
    int32_t direction = target.x < eye.x ? MIGUNG_WEST : MIGUNG_EAST;
    return (aim){eye, direction, mg_abs(target.x - eye.x), target.y - eye.y};
}

/* A diagonal lies in two quarters. Only the cells on it can hide it, so either will do. */
static aim aim_at(migung_cell eye, migung_cell target) {
    aim by_rows = aim_by_rows(eye, target);
    return by_rows.depth >= mg_abs(by_rows.column) ? by_rows : aim_by_columns(eye, target);
}

static bool is_blocked(const migung_grid *grid, const aim *line, int32_t depth, int32_t column) {
    migung_cell cell = mg_quarter_cell(line->eye, line->direction, depth, column);
    return grid->terrain[mg_grid_index(grid, cell)] == 0;
}

static bool is_lit(mg_beam beam) {
    return mg_ray_is_before(beam.low, beam.high);
}

static mg_beam beam_towards(const aim *line) {
    mg_beam beam = mg_beam_onto(line->depth, line->column);
    if (line->column == -line->depth)
        beam.low = mg_whole_quarter().low;
    if (line->column == line->depth)
        beam.high = mg_whole_quarter().high;
    return beam;
}

/* The rays that get as far as the target. */
static mg_beam beam_that_arrives(const migung_grid *grid, const aim *line) {
    mg_beam beam = beam_towards(line);
    for (int32_t depth = 1; depth < line->depth && is_lit(beam); depth++) {
        int32_t first = mg_column_above(beam.low, depth);
        int32_t last = mg_column_below(beam.high, depth);
        if (is_blocked(grid, line, depth, first))
            beam.low = mg_beam_onto(depth, first).high;
        if (is_blocked(grid, line, depth, last))
            beam.high = mg_beam_onto(depth, last).low;
    }
    return beam;
}

static bool shows_target(const migung_grid *grid, const aim *line, mg_beam beam) {
    if (!is_lit(beam))
        return false;
    if (is_blocked(grid, line, line->depth, line->column))
        return true;
    mg_ray centre = mg_ray_through(line->depth, line->column);
    return !mg_ray_is_before(centre, beam.low) && !mg_ray_is_before(beam.high, centre);
}

static migung_status require_ends(const migung_grid *grid, migung_cell eye, migung_cell target,
                                  int32_t radius, migung_error *error) {
    migung_status status = mg_require_eye(grid, eye, radius, error);
    return status == MIGUNG_OK ? mg_grid_require(grid, target, "the target", error) : status;
}

migung_status migung_line_of_sight(const migung_grid *grid, int32_t from_x, int32_t from_y,
                                   int32_t to_x, int32_t to_y, int32_t radius, int32_t *seen,
                                   migung_error *error) {
    *seen = 0;
    migung_cell eye = {from_x, from_y};
    migung_cell target = {to_x, to_y};
    migung_status status = require_ends(grid, eye, target, radius, error);
    if (status != MIGUNG_OK)
        return status;

    aim line = aim_at(eye, target);
    int32_t range = mg_finite_radius(grid, radius);
    if (line.depth * line.depth + line.column * line.column <= range * range)
        *seen = line.depth == 0 || shows_target(grid, &line, beam_that_arrives(grid, &line));
    return MIGUNG_OK;
}

/* A ray, and the side that it takes between two cells. */
typedef struct shot {
    mg_ray ray;
    bool keeps_above;
} shot;

/* Of the rays that show the target, the nearest to its centre. With none, the one to its centre. */
static shot best_shot(const migung_grid *grid, const aim *line) {
    mg_ray centre = mg_ray_through(line->depth, line->column);
    mg_beam beam = beam_that_arrives(grid, line);
    if (!shows_target(grid, line, beam))
        return (shot){centre, false};
    if (!mg_ray_is_before(beam.low, centre))
        return (shot){beam.low, true};
    return (shot){mg_ray_is_before(beam.high, centre) ? beam.high : centre, false};
}

/* Writes the cells after the eye's own, and returns the depth of the last. */
static int32_t fire(const migung_grid *grid, const aim *line, migung_cell *cells) {
    shot best = best_shot(grid, line);
    for (int32_t depth = 1;; depth++) {
        int32_t column =
            best.keeps_above ? mg_column_above(best.ray, depth) : mg_column_below(best.ray, depth);
        cells[depth] = mg_quarter_cell(line->eye, line->direction, depth, column);
        if (depth == line->depth || is_blocked(grid, line, depth, column))
            return depth;
    }
}

migung_status migung_line_of_fire(const migung_grid *grid, int32_t from_x, int32_t from_y,
                                  int32_t to_x, int32_t to_y, migung_cell *cells, int32_t capacity,
                                  int32_t *count, migung_error *error) {
    *count = 0;
    migung_cell eye = {from_x, from_y};
    migung_cell target = {to_x, to_y};
    migung_status status = require_ends(grid, eye, target, 0, error);
    if (status != MIGUNG_OK)
        return status;

    aim line = aim_at(eye, target);
    if (capacity <= line.depth)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the line from %d,%d to %d,%d needs room for %d cells, but has room for %d",
                       from_x, from_y, to_x, to_y, line.depth + 1, capacity);
    cells[0] = eye;
    *count = line.depth == 0 ? 1 : fire(grid, &line, cells) + 1;
    return MIGUNG_OK;
}
