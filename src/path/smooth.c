/* Smoothing: a path as the few of its cells between which a body can go straight. */
#include "base/error.h"
#include "base/rect.h"
#include "path/grid.h"
#include "path/search.h"

enum {
    TILE = 1000,
    HALF_TILE = TILE / 2
};

typedef struct smoother {
    const migung_grid *grid;
    const migung_cell *cells;
    int32_t last;
    int32_t margin; /* how far the body reaches past the middle of a cell, up to half a tile */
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

/* Whether the body can cross a cell that it touches, and go on into the next that it touches. */
static bool can_cross(const smoother *path, const sweep *line, int32_t x, int32_t y,
                      int32_t dearest) {
    migung_cell cell =
        mg_cell_after(mg_cell_after(line->from, line->move_across, x), line->move_down, y);
    int32_t index = mg_grid_index(path->grid, cell);
    uint32_t moves = path->grid->moves[index];
    if (x + y > 0 && path->grid->terrain[index] > dearest)
        return false;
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
        cheapest = mg_min(cheapest, path->grid->terrain[mg_grid_index(path->grid, path->cells[i])]);
    return cheapest;
}

/* Whether one line may take the place of the steps between two cells of the path. */
static bool can_join(const smoother *path, int32_t from, int32_t to) {
    if (runs_straight(path->cells, from, to))
        return true;
    sweep line = sweep_between(path->cells[from], path->cells[to], path->margin);
    return is_clear(path, &line, cheapest_terrain(path, from, to));
}

/* A cell that can be joined to `from`, and whose next cannot. Strides that double and then halve
 * keep a long line from being tested once for each of its cells. */
static int32_t next_waypoint(const smoother *path, int32_t from) {
    int32_t joined = from + 1;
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

/* Each waypoint is written only once no earlier cell will be read, so both may share an array. */
static int32_t choose_waypoints(const smoother *path, migung_cell *waypoints) {
    int32_t count = 0;
    int32_t kept = 0;
    while (kept < path->last) {
        int32_t candidate = next_waypoint(path, kept);
        while (candidate < path->last) {
            int32_t beyond = next_waypoint(path, candidate);
            if (!can_join(path, kept, beyond))
                break;
            candidate = beyond;
        }
        waypoints[count++] = path->cells[kept];
        kept = candidate;
    }
    waypoints[count++] = path->cells[kept];
    return count;
}

static migung_status check_path(const migung_grid *grid, const migung_cell *cells,
                                int32_t cell_count, migung_error *error) {
    if (cell_count < 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the number of cells is %d, but must be 0 or more", cell_count);
    for (int32_t i = 0; i < cell_count; i++) {
        migung_status status = mg_grid_require(grid, cells[i], "the path's cell", error);
        if (status != MIGUNG_OK)
            return status;
        if (i > 0 &&
            mg_max(mg_abs(cells[i].x - cells[i - 1].x), mg_abs(cells[i].y - cells[i - 1].y)) != 1)
            return mg_fail(error, MIGUNG_BAD_INPUT, "",
                           "the path goes from %d,%d to %d,%d, which is not one step",
                           cells[i - 1].x, cells[i - 1].y, cells[i].x, cells[i].y);
    }
    return MIGUNG_OK;
}

migung_status migung_smooth_path(migung_search *search, const migung_grid *grid,
                                 const migung_cell *cells, int32_t cell_count, int32_t radius,
                                 migung_cell *waypoints, int32_t *waypoint_count,
                                 migung_error *error) {
    (void)search;
    *waypoint_count = 0;
    if (radius < 0 || radius > HALF_TILE)
        return mg_fail(error, MIGUNG_BAD_INPUT, "",
                       "the radius is %d, but must be from 0 to %d thousandths of a tile", radius,
                       HALF_TILE);
    migung_status status = check_path(grid, cells, cell_count, error);
    if (status == MIGUNG_OK && cell_count > 0) {
        smoother path = {grid, cells, cell_count - 1, radius};
        *waypoint_count = choose_waypoints(&path, waypoints);
    }
    return status;
}
