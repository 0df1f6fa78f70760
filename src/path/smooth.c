/* Smoothing: a path as the few of its cells between which a body can go straight. */
#include "base/error.h"
#include "path/walker.h"

enum {
    TILE = 1000,
    HALF_TILE = TILE / 2
};

typedef struct smoother {
    mg_walker walker;
    const migung_cell *cells;
    int32_t last;
    int32_t margin; /* how far the body reaches past the middles of its cells, up to half a tile */
} smoother;

/* A line between the middles of two cells, mirrored so that it runs right and down from 0,0. */
typedef struct sweep {
    migung_cell from;
    int32_t across, down;
    int32_t move_across, move_down;
    int64_t breadth; /* the body touches a cell whose cross product with the line is no more */
} sweep;

static sweep sweep_between(migung_cell from, migung_cell to, int32_t margin) {
    sweep line = {.from = from,
                  .across = mg_abs(to.x - from.x),
                  .down = mg_abs(to.y - from.y),
                  .move_across = to.x < from.x ? MG_MOVE_WEST : MG_MOVE_EAST,
                  .move_down = to.y < from.y ? MG_MOVE_NORTH : MG_MOVE_SOUTH};
    /* A body may slide along a wall, but a bare line may not slip between two corners. */
    int64_t grazing = (int64_t)(HALF_TILE + margin) * (line.across + line.down);
    line.breadth = (margin > 0 ? grazing - 1 : grazing) / TILE;
    return line;
}

static bool touches(const sweep *line, int32_t x, int32_t y) {
    return x <= line->across && y <= line->down &&
           mg_abs(x * line->down - y * line->across) <= line->breadth;
}

/* Whether the body can cross a cell that it touches, and go on into the next that it touches. The
 * walker fits here, since the same was asked of the cell before. */
static bool can_cross(const smoother *path, const sweep *line, int32_t x, int32_t y,
                      int32_t dearest) {
    migung_cell cell =
        mg_cell_after(mg_cell_after(line->from, line->move_across, x), line->move_down, y);
    if (x + y > 0 && mg_walker_terrain(&path->walker, cell) > dearest)
        return false;
    uint32_t moves = mg_walker_moves(&path->walker, cell);
    return (!touches(line, x + 1, y) || mg_has_move(moves, line->move_across)) &&
           (!touches(line, x, y + 1) || mg_has_move(moves, line->move_down));
}

static bool is_clear(const smoother *path, const sweep *line, int32_t dearest) {
    int32_t first = 0; /* each row's run of touched cells starts no sooner than the last one's */
    for (int32_t y = 0; y <= line->down; y++) {
        while (!touches(line, first, y))
            first++;
        for (int32_t x = first; touches(line, x, y); x++) {
            if (!can_cross(path, line, x, y, dearest))
                return false;
        }
    }
    return true;
}

static bool runs_straight(const migung_cell *cells, int32_t from, int32_t to) {
    for (int32_t i = from + 1; i < to; i++) {
        if (cells[i + 1].x - cells[i].x != cells[i].x - cells[i - 1].x ||
            cells[i + 1].y - cells[i].y != cells[i].y - cells[i - 1].y)
            return false;
    }
    return true;
}

static int32_t cheapest_terrain(const smoother *path, int32_t from, int32_t to) {
    int32_t cheapest = UINT8_MAX;
    for (int32_t i = from + 1; i <= to; i++)
        cheapest = mg_min(cheapest, mg_walker_terrain(&path->walker, path->cells[i]));
    return cheapest;
}

/* Whether one line may take the place of the steps between two cells of the path. */
static bool can_join(const smoother *path, int32_t from, int32_t to) {
    if (runs_straight(path->cells, from, to))
        return true;
    sweep line = sweep_between(path->cells[from], path->cells[to], path->margin);
    return is_clear(path, &line, cheapest_terrain(path, from, to));
}

/* From one cell that can be joined to `from`, goes on to one whose next cannot. Strides that double
 * and halve keep a long line from being tested once for each of its cells. */
static int32_t stretch(const smoother *path, int32_t from, int32_t joined) {
    int32_t stride = 1;
    while (stride > 0 && joined < path->last) {
        int32_t tried = joined + mg_min(stride, path->last - joined);
        if (can_join(path, from, tried)) {
            joined = tried;
            stride = joined - from;
        } else {
            stride = (tried - joined) / 2;
        }
    }
    return joined;
}

/* Where a line ends, a later stretch of the path may come back into view. */
static int32_t next_waypoint(const smoother *path, int32_t from) {
    int32_t waypoint = stretch(path, from, from + 1);
    while (waypoint < path->last) {
        int32_t beyond = stretch(path, waypoint, waypoint + 1);
        if (!can_join(path, from, beyond))
            break;
        waypoint = stretch(path, from, beyond);
    }
    return waypoint;
}

/* No waypoint is written over a cell that is still to be read, so both may share an array. */
static int32_t choose_waypoints(const smoother *path, migung_cell *waypoints) {
    bool is_direct = can_join(path, 0, path->last);
    int32_t count = 0;
    for (int32_t at = 0; at < path->last; at = is_direct ? path->last : next_waypoint(path, at))
        waypoints[count++] = path->cells[at];
    waypoints[count++] = path->cells[path->last];
    return count;
}

static bool can_step(const mg_walker *walker, migung_cell from, migung_cell to) {
    for (int32_t move = 0; move < MG_MOVE_COUNT; move++) {
        if (mg_same_cell(mg_cell_after(from, move, 1), to))
            return mg_walker_fits(walker, from) && mg_has_move(mg_walker_moves(walker, from), move);
    }
    return false;
}

static migung_status check_steps(const smoother *path, migung_error *error) {
    for (const migung_cell *at = path->cells; at < path->cells + path->last; at++) {
        if (!can_step(&path->walker, at[0], at[1]))
            return mg_fail(error, MIGUNG_BAD_INPUT, "",
                           "the path goes from %d,%d to %d,%d, which is not a step that the walker "
                           "can take; find it again, with this search and this grid",
                           at[0].x, at[0].y, at[1].x, at[1].y);
    }
    return MIGUNG_OK;
}

static migung_status check_cells(const migung_grid *grid, const migung_cell *cells,
                                 int32_t cell_count, migung_error *error) {
    if (cell_count < 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the number of cells is %d, but must be 0 or more", cell_count);
    migung_status status = MIGUNG_OK;
    for (int32_t i = 0; i < cell_count && status == MIGUNG_OK; i++)
        status = mg_grid_require(grid, cells[i], "the path's cell", error);
    return status;
}

migung_status migung_smooth_path(migung_search *search, const migung_grid *grid,
                                 const migung_cell *cells, int32_t cell_count, int32_t radius,
                                 migung_cell *waypoints, int32_t *waypoint_count,
                                 migung_error *error) {
    *waypoint_count = 0;
    int32_t size = search->settings.size;
    if (radius < 0 || radius > size * HALF_TILE)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the radius is %d, but must be from 0 to %d thousandths of a tile for a "
                       "walker of size %d; a wider body needs a larger size",
                       radius, size * HALF_TILE, size);
    migung_status status = check_cells(grid, cells, cell_count, error);
    if (status != MIGUNG_OK || cell_count == 0)
        return status;

    smoother path = {.walker = mg_walker_between(search, grid, cells[0], cells[cell_count - 1]),
                     .cells = cells,
                     .last = cell_count - 1,
                     .margin = mg_max(radius - (size - 1) * HALF_TILE, 0)};
    status = check_steps(&path, error);
    if (status == MIGUNG_OK)
        *waypoint_count = choose_waypoints(&path, waypoints);
    return status;
}
