/* A path, as a line with arrowheads, and the cells that its search explored. */
#include "picture/painter.h"

#include <math.h>

enum {
    ARROWS_FROM = 8, /* the smallest tile size that has them */
    STEPS_PER_ARROW = 6,
    /* cairo's time for one path grows faster than the path does. */
    BENDS_PER_STROKE = 256
};

/* In tiles. A walk-through often comes back the way that it went, so it keeps to the right. */
static const double lane_offset = 0.2;
static const double bend_reach = 0.4;

typedef struct vector {
    double x, y;
} vector;

/* Places in a row on one floor. */
typedef struct stretch {
    const mio_painter *painter;
    const migung_place *places;
    int32_t steps;
    double lane;
} stretch;

/* Of the step from a place to the next; one unit long. */
static vector heading(const stretch *way, int32_t step) {
    double dx = way->places[step + 1].x - way->places[step].x;
    double dy = way->places[step + 1].y - way->places[step].y;
    double length = fmax(1, hypot(dx, dy));
    return (vector){dx / length, dy / length};
}

/* The point in the lane that is `ahead` tiles past a place's middle, for one who faces `facing`. */
static vector lane_point(const stretch *way, int32_t place, vector facing, double ahead) {
    double x = way->places[place].x + 0.5 + facing.x * ahead - facing.y * way->lane;
    double y = way->places[place].y + 0.5 + facing.y * ahead + facing.x * way->lane;
    return (vector){x * way->painter->tile, y * way->painter->tile};
}

/* Returns false where the path goes straight on. */
static bool trace_bend(const stretch *way, int32_t place) {
    vector in = heading(way, place - 1);
    vector out = heading(way, place);
    if (in.x == out.x && in.y == out.y)
        return false;
    double pull = bend_reach * 0.4;
    vector from = lane_point(way, place, in, -bend_reach);
    vector first = lane_point(way, place, in, -pull);
    vector second = lane_point(way, place, out, pull);
    vector to = lane_point(way, place, out, bend_reach);
    cairo_line_to(way->painter->cr, from.x, from.y);
    cairo_curve_to(way->painter->cr, first.x, first.y, second.x, second.y, to.x, to.y);
    return true;
}

static void stroke_line(const stretch *way, double width, mio_color color) {
    cairo_t *cr = way->painter->cr;
    mio_set_color(cr, color);
    cairo_set_line_width(cr, width);
    vector at = lane_point(way, 0, heading(way, 0), 0);
    cairo_move_to(cr, at.x, at.y);
    int32_t bends = 0;
    for (int32_t i = 1; i < way->steps; i++) {
        if (!trace_bend(way, i) || ++bends % BENDS_PER_STROKE != 0)
            continue;
        cairo_get_current_point(cr, &at.x, &at.y);
        cairo_stroke(cr);
        cairo_move_to(cr, at.x, at.y);
    }
    at = lane_point(way, way->steps, heading(way, way->steps - 1), 0);
    cairo_line_to(cr, at.x, at.y);
    cairo_stroke(cr);
}

static void draw_arrow(const stretch *way, int32_t step) {
    cairo_t *cr = way->painter->cr;
    double size = way->painter->tile * 0.36;
    vector facing = heading(way, step);
    vector at = lane_point(way, step, facing, 0.5);
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, atan2(facing.y, facing.x));
    cairo_move_to(cr, size * 1.2, 0);
    cairo_line_to(cr, -size * 0.8, size);
    cairo_line_to(cr, -size * 0.8, -size);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_stretch(const stretch *way) {
    const mio_painter *painter = way->painter;
    double width = fmax(1.5, painter->tile * (way->lane > 0 ? 0.2 : 0.26));
    cairo_save(painter->cr);
    cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_ROUND);
    stroke_line(way, width * 1.6, painter->theme->highlight);
    stroke_line(way, width, painter->theme->path);
    for (int32_t step = STEPS_PER_ARROW / 2; step < way->steps - 1; step += STEPS_PER_ARROW) {
        if (painter->tile >= ARROWS_FROM)
            draw_arrow(way, step);
    }
    cairo_restore(painter->cr);
}

/* A ring where the path starts, and a dot where it ends. */
static void draw_end(const mio_painter *painter, migung_place place, bool is_start) {
    double x = (place.x + 0.5) * painter->tile;
    double y = (place.y + 0.5) * painter->tile;
    double radius = fmax(3.5, painter->tile * 0.42);
    mio_fill_disc(painter->cr, x, y, radius * 1.25, painter->theme->highlight);
    mio_fill_disc(painter->cr, x, y, radius, painter->theme->path);
    if (is_start)
        mio_fill_disc(painter->cr, x, y, radius * 0.5, painter->theme->highlight);
}

void mio_draw_path(const mio_painter *painter, const mio_trail *trail, int32_t floor) {
    const migung_place *places = trail->places;
    int32_t count = trail->place_count;
    for (int32_t first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && places[last + 1].floor == places[first].floor)
            last++;
        stretch way = {painter, places + first, last - first,
                       trail->is_walk_through ? lane_offset : 0};
        if (places[first].floor == floor && way.steps > 0)
            draw_stretch(&way);
    }
    if (count > 0 && places[0].floor == floor)
        draw_end(painter, places[0], true);
    if (count > 0 && places[count - 1].floor == floor)
        draw_end(painter, places[count - 1], false);
}

static void tint_row(const mio_painter *painter, const uint8_t *row, int32_t width, int32_t y,
                     migung_explored kind) {
    double tile = painter->tile;
    for (int32_t x = 0; x < width; x++) {
        int32_t left = x;
        while (x < width && row[x] == kind)
            x++;
        if (x > left)
            cairo_rectangle(painter->cr, left * tile, y * tile, (x - left) * tile, tile);
    }
    const mio_theme *theme = painter->theme;
    mio_set_color(painter->cr,
                  kind == MIGUNG_EXPLORED_OPEN ? theme->open_cell : theme->closed_cell);
    cairo_fill(painter->cr);
}

void mio_draw_explored(const mio_painter *painter, const uint8_t *explored, int32_t width,
                       int32_t height) {
    for (int32_t y = 0; y < height; y++, explored += width) {
        tint_row(painter, explored, width, y, MIGUNG_EXPLORED_CLOSED);
        tint_row(painter, explored, width, y, MIGUNG_EXPLORED_OPEN);
    }
}
