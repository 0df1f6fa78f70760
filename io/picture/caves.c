/* Natural ground: earth in a rim of boulders. As on masonry, light comes from the north-west. */
#include "picture/scenery.h"

#include <math.h>

enum {
    STONE_CORNERS = 6,
    PATCH_SIDE = 3 /* of the patches of damp earth, in tiles */
};

static const double wall_roughness = 0.26;

void mio_trace_stone(const mio_painter *painter, double x, double y, double radius) {
    int32_t seed_x = (int32_t)(x * 16);
    int32_t seed_y = (int32_t)(y * 16);
    double turn = mio_noise(seed_x, seed_y, STONE_CORNERS);
    cairo_new_sub_path(painter->cr);
    for (int32_t i = 0; i < STONE_CORNERS; i++) {
        double chance = mio_noise(seed_x, seed_y, i);
        double angle = (i + turn + 0.5 * chance) * 2 * M_PI / STONE_CORNERS;
        double reach = radius * (0.75 + 0.4 * mio_noise(seed_y, seed_x, i));
        cairo_line_to(painter->cr, (x + reach * cos(angle)) * painter->tile,
                      (y + reach * sin(angle)) * painter->tile);
    }
    cairo_close_path(painter->cr);
}

/* It goes on under the masonry that it meets, so that no gap shows. */
static bool is_hollow(const void *context, int32_t x, int32_t y) {
    const mio_scenery *scenery = context;
    if (mio_is_natural_at(scenery, x, y))
        return mio_is_earth_at(scenery, x, y);
    return mio_is_earth_at(scenery, x - 1, y) || mio_is_earth_at(scenery, x + 1, y) ||
           mio_is_earth_at(scenery, x, y - 1) || mio_is_earth_at(scenery, x, y + 1);
}

static bool is_damp(const void *context, int32_t x, int32_t y) {
    double broad = mio_noise(x / PATCH_SIDE, (y + x / PATCH_SIDE) / PATCH_SIDE, 20);
    return broad + 0.6 * mio_noise(x, y, 21) > 0.95 && mio_is_earth_at(context, x, y);
}

/* How many tiles away the nearest earth is, up to 3. */
static int32_t depth_in_rock(const mio_scenery *scenery, int32_t x, int32_t y) {
    int32_t depth = 3;
    for (int32_t dy = -2; dy <= 2; dy++) {
        for (int32_t dx = -2; dx <= 2; dx++) {
            int32_t squared = dx * dx + dy * dy;
            int32_t distance = squared <= 2 ? squared > 0 : 2;
            if (squared <= 5 && distance < depth && mio_is_earth_at(scenery, x + dx, y + dy))
                depth = distance;
        }
    }
    return depth;
}

static void draw_boulder(const mio_scenery *scenery, int32_t x, int32_t y, int32_t depth) {
    const mio_painter *painter = scenery->painter;
    const mio_theme *theme = painter->theme;
    if (depth == 2 && mio_noise(x, y, 9) < 0.35)
        return;
    double radius = (depth == 1 ? 0.55 : 0.35) + 0.3 * mio_noise(x, y, 10);
    mio_trace_stone(painter, x + 0.2 + 0.6 * mio_noise(x, y, 11),
                    y + 0.15 + 0.6 * mio_noise(x, y, 12), radius);
    double light = mio_noise(x, y, 13);
    mio_set_color(painter->cr, depth == 1 ? mio_mixed(theme->crag, theme->crag_rim, light)
                                          : mio_mixed(theme->rock, theme->crag, 0.2 + light / 3));
    cairo_fill_preserve(painter->cr);
    mio_set_color(painter->cr, theme->crack);
    cairo_stroke(painter->cr);
}

static void draw_boulders(const mio_scenery *scenery, int32_t depth) {
    cairo_set_line_width(scenery->painter->cr, scenery->painter->tile * 0.06);
    for (int32_t y = scenery->window.top; y < scenery->window.bottom; y++) {
        for (int32_t x = scenery->window.left; x < scenery->window.right; x++) {
            if (mio_is_natural_at(scenery, x, y) && depth_in_rock(scenery, x, y) == depth)
                draw_boulder(scenery, x, y, depth);
        }
    }
}

static void draw_grit(const mio_scenery *scenery) {
    const mio_painter *painter = scenery->painter;
    mio_set_color(painter->cr, painter->theme->grit);
    for (int32_t y = scenery->window.top; y < scenery->window.bottom; y++) {
        for (int32_t x = scenery->window.left; x < scenery->window.right; x++) {
            if (mio_noise(x, y, 14) < 0.3 && mio_is_earth_at(scenery, x, y))
                mio_trace_stone(painter, x + mio_noise(x, y, 15), y + mio_noise(x, y, 16),
                                0.05 + 0.08 * mio_noise(x, y, 17));
        }
    }
    cairo_fill(painter->cr);
}

void mio_draw_squares(const mio_scenery *scenery) {
    const mio_painter *painter = scenery->painter;
    if (painter->tile < MIO_DETAIL_FROM || !painter->theme->earth_grid)
        return;
    mio_window window = scenery->window;
    double tile = painter->tile;
    double line = mio_tile_share(painter, 0.04);
    for (int32_t x = window.left; x < window.right; x++)
        cairo_rectangle(painter->cr, x * tile, window.top * tile, line,
                        (window.bottom - window.top) * tile);
    for (int32_t y = window.top; y < window.bottom; y++)
        cairo_rectangle(painter->cr, window.left * tile, y * tile,
                        (window.right - window.left) * tile, line);
    mio_set_color(painter->cr, painter->theme->earth_grid);
    cairo_fill(painter->cr);
}

/* Makes the rim the path, moved by some tiles. */
static void lay_rim(const mio_painter *painter, const cairo_path_t *rim, double dx, double dy) {
    cairo_save(painter->cr);
    cairo_translate(painter->cr, dx * painter->tile, dy * painter->tile);
    cairo_append_path(painter->cr, rim);
    cairo_restore(painter->cr);
}

static void stroke_path(const mio_painter *painter, double width, mio_color color) {
    mio_set_color(painter->cr, color);
    cairo_set_line_width(painter->cr, width * painter->tile);
    cairo_stroke(painter->cr);
}

static void draw_rock(const mio_scenery *scenery, const cairo_path_t *rim) {
    const mio_painter *painter = scenery->painter;
    const mio_theme *theme = painter->theme;
    bool is_detailed = painter->tile >= MIO_DETAIL_FROM;
    if (is_detailed)
        draw_boulders(scenery, 2);
    lay_rim(painter, rim, 0, 0);
    stroke_path(painter, 1.6, is_detailed ? mio_mixed(theme->rock, theme->crag, 0.6) : theme->crag);
    if (is_detailed)
        draw_boulders(scenery, 1);
    if (theme->crag_face) {
        lay_rim(painter, rim, 0, -0.36);
        mio_set_color(painter->cr, theme->crag_face);
        cairo_fill(painter->cr);
    }
}

static void draw_earth(const mio_scenery *scenery, const cairo_path_t *rim) {
    const mio_painter *painter = scenery->painter;
    const mio_theme *theme = painter->theme;
    cairo_t *cr = painter->cr;
    cairo_save(cr);
    lay_rim(painter, rim, 0, 0);
    mio_set_color(cr, theme->earth);
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    if (theme->worn_stone) {
        mio_trace_contour(painter, scenery->window, is_damp, scenery, 0.4);
        mio_set_color(cr, theme->worn_stone);
        cairo_fill(cr);
    }
    if (painter->tile >= MIO_DETAIL_FROM)
        draw_grit(scenery);
    mio_draw_covers(scenery);
    mio_draw_squares(scenery);
    if (theme->shadow) {
        lay_rim(painter, rim, 0.1, 0.14);
        stroke_path(painter, 0.45, theme->shadow);
    }
    cairo_restore(cr);
}

void mio_draw_caves(const mio_scenery *scenery) {
    const mio_painter *painter = scenery->painter;
    mio_trace_contour(painter, scenery->window, is_hollow, scenery, wall_roughness);
    cairo_path_t *rim = cairo_copy_path(painter->cr);
    cairo_new_path(painter->cr);
    if (rim->status != CAIRO_STATUS_SUCCESS || rim->num_data > 0) {
        draw_rock(scenery, rim);
        draw_earth(scenery, rim);
        lay_rim(painter, rim, 0, 0);
        stroke_path(painter, fmax(0.1, painter->theme->outline), painter->theme->ink);
    }
    cairo_path_destroy(rim);
}

void mio_draw_jambs(const mio_painter *painter, const migung_door *door) {
    const double radius = 0.36;
    bool is_upright = mio_door_is_upright(door);
    for (int32_t end = -1; end <= 1; end += 2) {
        double reach = end * (fmax(door->w, door->h) / 2 + 0.7 * radius);
        mio_trace_stone(painter, door->x + door->w / 2.0 + (is_upright ? 0 : reach),
                        door->y + door->h / 2.0 + (is_upright ? reach : 0), radius);
    }
    mio_set_color(painter->cr, painter->theme->crag_rim);
    cairo_fill_preserve(painter->cr);
    stroke_path(painter, 0.07, painter->theme->ink);
}
