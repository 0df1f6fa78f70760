#include "picture/legend.h"

#include "picture/scenery.h"
#include "request/locks.h"

#include <math.h>

typedef struct legend_flow {
    const mio_painter *painter;
    bool draws; /* or only measures */
    double width;
    double column; /* entries start at multiples of this, and a long one takes several */
    double x, y;
    double right; /* of the longest line */
} legend_flow;

/* A tile, and what is on it. */
typedef struct legend_sample {
    uint8_t tile;
    const migung_door *door;
    const migung_marker *marker;
    const mio_cover *cover;
    mio_lock_look lock;
    uint8_t explored;
    bool has_path;
} legend_sample;

static double chip_side(const mio_painter *painter) {
    return painter->tile + 2 * mio_tile_share(painter, 0.25);
}

static void draw_path_sample(const mio_painter *painter) {
    static const migung_place across[] = {{0, -2, 0}, {0, -1, 0}, {0, 0, 0}, {0, 1, 0}, {0, 2, 0}};
    mio_trail trail = {.places = across, .place_count = sizeof across / sizeof *across};
    mio_draw_path(painter, &trail, 0);
}

static void draw_sample(const mio_painter *painter, legend_sample sample, double x, double y) {
    cairo_t *cr = painter->cr;
    double side = chip_side(painter);
    double border = (side - painter->tile) / 2;
    mio_box chip = {-border, -border, side, side};
    cairo_save(cr);
    cairo_translate(cr, x + border, y + border);
    cairo_rectangle(cr, chip.x, chip.y, chip.w, chip.h);
    cairo_clip(cr);
    mio_fill_box(cr, chip, sample.door ? painter->theme->corridor : painter->theme->room);
    if (sample.tile == MIGUNG_TILE_WATER)
        mio_draw_masonry(painter, &sample.tile, NULL, 1, 1);
    if (sample.cover)
        mio_draw_cover_sample(painter, *sample.cover);
    if (sample.door) {
        mio_fill_box(cr, (mio_box){-border, -border, border, side}, painter->theme->wall);
        mio_fill_box(cr, (mio_box){painter->tile, -border, border, side}, painter->theme->wall);
        mio_draw_door(painter, sample.door, sample.lock);
    }
    if (sample.explored)
        mio_draw_explored(painter, &sample.explored, 1, 1);
    if (sample.has_path)
        draw_path_sample(painter);
    if (sample.marker)
        mio_draw_marker(painter, sample.marker, sample.tile, sample.lock);
    cairo_restore(cr);
}

static void add_entry(legend_flow *flow, legend_sample sample, const char *name) {
    const mio_painter *painter = flow->painter;
    double side = chip_side(painter);
    double gap = mio_tile_share(painter, 0.45);
    double text =
        mio_prepare_label(painter->cr, painter->fonts, name, mio_tile_share(painter, 0.8));
    double width = fmax(side + gap + text, flow->column - gap);
    if (flow->x > 0 && flow->x + width > flow->width) {
        flow->x = 0;
        flow->y += side + gap;
    }
    if (flow->draws) {
        mio_set_color(painter->cr, painter->theme->caption);
        mio_show_label(painter->cr, name, flow->x + side + gap, flow->y + side / 2);
        draw_sample(painter, sample, flow->x, flow->y);
    }
    flow->right = fmax(flow->right, flow->x + width);
    flow->x += ceil((width + gap) / flow->column) * flow->column;
}

static void add_marker(legend_flow *flow, int32_t kind, uint8_t tile, const char *name) {
    migung_marker marker = {.kind = kind};
    add_entry(flow, (legend_sample){.tile = tile, .marker = &marker}, name);
}

static void add_door(legend_flow *flow, migung_door_kind kind, const char *name) {
    migung_door door = {.w = 1, .h = 1, .kind = (int32_t)kind, .facing = MIGUNG_NORTH};
    add_entry(flow, (legend_sample){.tile = MIGUNG_TILE_DOORWAY, .door = &door}, name);
}

static void add_lock_and_key(legend_flow *flow, mio_lock_look lock, const char *door_noun) {
    migung_door door = {.w = 1, .h = 1, .kind = MIGUNG_DOOR_LOCKED, .facing = MIGUNG_NORTH};
    migung_marker key = {.kind = MIGUNG_NAME_KEY};
    add_entry(flow, (legend_sample){.tile = MIGUNG_TILE_DOORWAY, .door = &door, .lock = lock},
              mio_lock_phrase(lock, door_noun).text);
    add_entry(flow, (legend_sample){.tile = MIGUNG_TILE_FLOOR, .marker = &key, .lock = lock},
              mio_lock_phrase(lock, "key").text);
}

static void add_locks(legend_flow *flow, const mio_symbols *symbols) {
    if (symbols->has_numbered_locks)
        add_lock_and_key(flow, mio_first_lock, "locked door");
    if (symbols->has_small_locks)
        add_lock_and_key(flow, mio_small_lock, "lock");
    for (int32_t i = 0; i < symbols->named_lock_count; i++) {
        if (symbols->named_locks[i].is_shown)
            add_lock_and_key(flow, symbols->named_locks[i], "lock");
    }
}

static mio_box flow_legend(const mio_painter *painter, double width, bool draws) {
    const mio_symbols *symbols = painter->symbols;
    legend_flow flow = {
        .painter = painter, .draws = draws, .width = width, .column = mio_tile_share(painter, 8.5)};
    if (symbols->has_ends) {
        add_marker(&flow, MIGUNG_NAME_START, MIGUNG_TILE_FLOOR, "start");
        if (!symbols->hides_exit)
            add_marker(&flow, MIGUNG_NAME_EXIT, MIGUNG_TILE_FLOOR, "exit");
    }
    if (mio_path_name(symbols->trail))
        add_entry(&flow, (legend_sample){.has_path = true}, mio_path_name(symbols->trail));
    if (symbols->trail->explored) {
        add_entry(&flow, (legend_sample){.explored = MIGUNG_EXPLORED_OPEN}, "open cell");
        add_entry(&flow, (legend_sample){.explored = MIGUNG_EXPLORED_CLOSED}, "closed cell");
    }
    if (symbols->has_stairs_up)
        add_marker(&flow, MIGUNG_NAME_START, MIGUNG_TILE_STAIRS_UP, "stairs up");
    if (symbols->has_stairs_down)
        add_marker(&flow, MIGUNG_NAME_EXIT, MIGUNG_TILE_STAIRS_DOWN, "stairs down");
    if (symbols->has_doors) {
        add_door(&flow, MIGUNG_DOOR_SHUT, "door");
        add_door(&flow, MIGUNG_DOOR_ARCH, symbols->is_gallery ? "socket" : "arch");
    }
    if (symbols->has_secret_doors)
        add_door(&flow, MIGUNG_DOOR_SECRET, "secret door");
    if (symbols->one_way_directions)
        add_door(&flow, MIGUNG_DOOR_ONE_WAY, "one-way door");
    if (symbols->has_locks)
        add_locks(&flow, symbols);
    if (symbols->has_water)
        add_entry(&flow, (legend_sample){.tile = MIGUNG_TILE_WATER}, "water or pit");
    for (int32_t kind = 1; kind <= UINT8_MAX; kind++) {
        if (symbols->shows_cover[kind])
            add_entry(&flow, (legend_sample){.cover = &symbols->covers[kind]},
                      mio_label_of_cover(symbols->dungeon, kind).text);
    }
    for (int32_t i = 0; i < symbols->shown_count; i++)
        add_marker(&flow, symbols->shown[i].kind, MIGUNG_TILE_FLOOR, symbols->shown[i].name);
    return (mio_box){0, 0, flow.right, flow.y + chip_side(painter)};
}

mio_box mio_measure_legend(const mio_painter *painter, double width) {
    return flow_legend(painter, width, false);
}

void mio_draw_legend(const mio_painter *painter, double width) {
    flow_legend(painter, width, true);
}
