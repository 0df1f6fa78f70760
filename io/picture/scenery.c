/* Caves lie under masonry, and terrain over the floors of both. A large floor is drawn a window at
 * a time, since cairo's time for one path grows faster than the path does. */
#include "picture/scenery.h"

#include <glib.h>
#include <string.h>

enum {
    OVERLAP = 4, /* the tiles by which the edge of a window's contours stays out of sight */
    WINDOW_STEP = MIO_WINDOW_SIDE - 2 * OVERLAP,
    SAMPLE_SIDE = 3
};

static bool is_on_map(const mio_scenery *scenery, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < scenery->width && y < scenery->height;
}

static size_t index_of(const mio_scenery *scenery, int32_t x, int32_t y) {
    return (size_t)y * (size_t)scenery->width + (size_t)x;
}

const migung_tile_traits *mio_traits_at(const mio_scenery *scenery, int32_t x, int32_t y) {
    return migung_tile_traits_of(is_on_map(scenery, x, y) ? scenery->tiles[index_of(scenery, x, y)]
                                                          : MIGUNG_TILE_ROCK);
}

bool mio_is_natural_at(const mio_scenery *scenery, int32_t x, int32_t y) {
    return !is_on_map(scenery, x, y) || scenery->is_natural[index_of(scenery, x, y)];
}

bool mio_is_earth_at(const mio_scenery *scenery, int32_t x, int32_t y) {
    return mio_is_natural_at(scenery, x, y) && !mio_traits_at(scenery, x, y)->opaque;
}

uint8_t mio_terrain_at(const mio_scenery *scenery, int32_t x, int32_t y) {
    if (!scenery->terrain || !is_on_map(scenery, x, y))
        return 0;
    return scenery->terrain[index_of(scenery, x, y)];
}

static bool is_paved(const mio_scenery *scenery, int32_t x, int32_t y) {
    return x < scenery->window.right && !mio_is_natural_at(scenery, x, y) &&
           !mio_traits_at(scenery, x, y)->opaque;
}

/* Masonry draws a sill where its floor meets earth, which a river must flow over. */
static void trace_sills(const mio_scenery *scenery, int32_t x, int32_t y) {
    const mio_painter *painter = scenery->painter;
    double tile = painter->tile;
    double sill = 2 * mio_tile_share(painter, painter->theme->outline);
    for (int32_t dy = -1; dy <= 1; dy++) {
        for (int32_t dx = -1; dx <= 1; dx++) {
            if (!mio_is_earth_at(scenery, x + dx, y + dy))
                continue;
            cairo_rectangle(painter->cr, x * tile + (dx < 0 ? -sill : dx * tile),
                            y * tile + (dy < 0 ? -sill : dy * tile), dx == 0 ? tile : sill,
                            dy == 0 ? tile : sill);
        }
    }
}

static void draw_covers_on_masonry(const mio_scenery *scenery) {
    cairo_t *cr = scenery->painter->cr;
    double tile = scenery->painter->tile;
    for (int32_t y = scenery->window.top; y < scenery->window.bottom; y++) {
        for (int32_t x = scenery->window.left; x < scenery->window.right; x++) {
            int32_t left = x;
            for (; is_paved(scenery, x, y); x++)
                trace_sills(scenery, x, y);
            if (x > left)
                cairo_rectangle(cr, left * tile, y * tile, (x - left) * tile, tile);
        }
    }
    if (!cairo_has_current_point(cr))
        return;
    cairo_save(cr);
    cairo_clip(cr);
    mio_draw_covers(scenery);
    mio_draw_squares(scenery);
    cairo_restore(cr);
}

static void draw_in_windows(mio_scenery scenery, void (*draw)(const mio_scenery *scenery)) {
    cairo_t *cr = scenery.painter->cr;
    double tile = scenery.painter->tile;
    for (int32_t y = 0; y < scenery.height; y += WINDOW_STEP) {
        for (int32_t x = 0; x < scenery.width; x += WINDOW_STEP) {
            int32_t w = MIN(WINDOW_STEP, scenery.width - x);
            int32_t h = MIN(WINDOW_STEP, scenery.height - y);
            /* The rock round a cave may reach a little past the map. */
            int32_t west = x == 0;
            int32_t north = y == 0;
            int32_t east = x + w == scenery.width;
            int32_t south = y + h == scenery.height;
            scenery.window =
                (mio_window){x - OVERLAP, y - OVERLAP, x + w + OVERLAP, y + h + OVERLAP};
            cairo_save(cr);
            cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
            cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
            cairo_rectangle(cr, (x - west) * tile, (y - north) * tile, (west + w + east) * tile,
                            (north + h + south) * tile);
            cairo_clip(cr);
            draw(&scenery);
            cairo_restore(cr);
        }
    }
}

void mio_draw_scenery(mio_scenery scenery) {
    draw_in_windows(scenery, mio_draw_caves);
    mio_draw_masonry(scenery.painter, scenery.tiles, scenery.is_natural, scenery.width,
                     scenery.height);
    draw_in_windows(scenery, draw_covers_on_masonry);
    draw_in_windows(scenery, mio_draw_bridges);
}

void mio_draw_cover_sample(const mio_painter *painter, mio_cover cover) {
    uint8_t tiles[SAMPLE_SIDE * SAMPLE_SIDE];
    uint8_t terrain[sizeof tiles];
    memset(tiles, MIGUNG_TILE_FLOOR, sizeof tiles);
    memset(terrain, 1, sizeof terrain);
    const mio_cover covers[] = {{0}, cover};
    const int32_t middle = SAMPLE_SIDE / 2;
    mio_scenery scenery = {.painter = painter,
                           .width = SAMPLE_SIDE,
                           .height = SAMPLE_SIDE,
                           .tiles = tiles,
                           .terrain = terrain,
                           .covers = covers,
                           .window = {0, 0, SAMPLE_SIDE, SAMPLE_SIDE},
                           .is_sample = true};
    cairo_save(painter->cr);
    cairo_translate(painter->cr, -middle * painter->tile, -middle * painter->tile);
    mio_draw_covers(&scenery);
    mio_draw_bridges(&scenery);
    cairo_restore(painter->cr);
}
