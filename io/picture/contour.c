/* Walks the sides of the tiles with the set on its right, and lays a quadratic B-spline over their
 * middles. A staircase of tiles so becomes a slope, and a lone tile a round spot. */
#include "picture/contour.h"

enum {
    INSIDE = 1,
    TOP_IS_TRACED = 2,
    FRAMED_SIDE = MIO_WINDOW_SIDE + 2
};

typedef struct tracer {
    const mio_painter *painter;
    mio_window window;
    double roughness;
    uint8_t flags[FRAMED_SIDE][FRAMED_SIDE]; /* the window's tiles, in a frame of empty ones */
} tracer;

/* The side of a tile that is on the left of one who crosses it this way. */
typedef struct side {
    int32_t x, y, heading;
} side;

typedef struct point {
    double x, y;
} point;

static const int32_t step_x[] = {0, 1, 0, -1};
static const int32_t step_y[] = {-1, 0, 1, 0};

double mio_noise(int32_t x, int32_t y, int32_t salt) {
    uint32_t hash = (uint32_t)x * 0x9E3779B1U + (uint32_t)salt * 0x27D4EB2FU;
    hash = (hash ^ (hash >> 15) ^ (uint32_t)y * 0x165667B1U) * 0x85EBCA6BU;
    hash = (hash ^ (hash >> 13)) * 0xC2B2AE35U;
    return (hash >> 16) / 65536.0;
}

static side next_side(const tracer *trace, side at) {
    int32_t left = (at.heading + 3) % 4;
    side ahead = {at.x + step_x[at.heading], at.y + step_y[at.heading], at.heading};
    side round_the_corner = {ahead.x + step_x[left], ahead.y + step_y[left], left};
    if (!trace->flags[ahead.y][ahead.x])
        return (side){at.x, at.y, (at.heading + 1) % 4};
    return trace->flags[round_the_corner.y][round_the_corner.x] ? round_the_corner : ahead;
}

/* It strays more outwards than inwards, since the curve cuts corners. */
static point middle_of_side(const tracer *trace, side at) {
    int32_t x = trace->window.left + at.x - 1;
    int32_t y = trace->window.top + at.y - 1;
    int32_t left = (at.heading + 3) % 4;
    double out = 0.5 + trace->roughness * (1.6 * mio_noise(x, y, left) - 0.6);
    double along = trace->roughness * (mio_noise(x, y, 4 + left) - 0.5);
    double tile = trace->painter->tile;
    return (point){(x + 0.5 + step_x[left] * out + step_x[at.heading] * along) * tile,
                   (y + 0.5 + step_y[left] * out + step_y[at.heading] * along) * tile};
}

static point between(point from, point to, double share) {
    return (point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void curve_past(cairo_t *cr, point before, point at, point after) {
    point first = between(at, before, 1.0 / 6);
    point second = between(at, after, 1.0 / 6);
    point end = between(at, after, 0.5);
    cairo_curve_to(cr, first.x, first.y, second.x, second.y, end.x, end.y);
}

static void trace_loop(tracer *trace, side start) {
    cairo_t *cr = trace->painter->cr;
    side at = start;
    side next = next_side(trace, at);
    point before = middle_of_side(trace, at);
    point middle = middle_of_side(trace, next);
    point first = between(before, middle, 0.5);
    cairo_move_to(cr, first.x, first.y);
    do {
        at = next;
        next = next_side(trace, at);
        if (at.heading == MIGUNG_EAST)
            trace->flags[at.y][at.x] |= TOP_IS_TRACED;
        point after = middle_of_side(trace, next);
        curve_past(cr, before, middle, after);
        before = middle;
        middle = after;
    } while (at.x != start.x || at.y != start.y || at.heading != start.heading);
    cairo_close_path(cr);
}

void mio_trace_contour(const mio_painter *painter, mio_window window, mio_tile_test test,
                       const void *context, double roughness) {
    tracer trace = {.painter = painter, .window = window, .roughness = roughness};
    int32_t width = window.right - window.left;
    int32_t height = window.bottom - window.top;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++)
            trace.flags[y + 1][x + 1] = test(context, window.left + x, window.top + y) ? INSIDE : 0;
    }
    for (int32_t y = 1; y <= height; y++) {
        for (int32_t x = 1; x <= width; x++) {
            if (trace.flags[y][x] == INSIDE && !trace.flags[y - 1][x])
                trace_loop(&trace, (side){x, y, MIGUNG_EAST});
        }
    }
}
