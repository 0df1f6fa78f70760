/* Terrain: a soft patch in each kind's colour, with marks that suit it, and bridges of planks. */
#include "picture/scenery.h"

#include <math.h>

enum {
    PLAIN_WATER = UINT8_MAX + 1, /* the kind of a `~` that has no terrain */
    LONGEST_SPAN = 16            /* how far along a bridge its river is looked for */
};

static const mio_color black = 0x000000FF;
static const mio_color white = 0xFFFFFFFF;
static const mio_color flame = 0xFFE23CFF;

/* One kind in one window. */
typedef struct patch {
    const mio_scenery *scenery;
    int32_t kind;
    mio_texture texture;
    mio_color color;
} patch;

static bool is_bridge(const mio_scenery *scenery, int32_t x, int32_t y) {
    uint8_t kind = mio_terrain_at(scenery, x, y);
    return kind != 0 && scenery->covers[kind].texture == MIO_TEXTURE_PLANKS;
}

static int32_t own_kind_at(const mio_scenery *scenery, int32_t x, int32_t y) {
    uint8_t kind = mio_terrain_at(scenery, x, y);
    bool is_water = mio_traits_at(scenery, x, y)->tile == MIGUNG_TILE_WATER;
    return kind == 0 && is_water ? PLAIN_WATER : kind;
}

/* Moves to the first tile in a direction that is no bridge. */
static migung_cell end_of_bridge(const mio_scenery *scenery, migung_cell at, int32_t dx,
                                 int32_t dy) {
    for (int32_t i = 0; i < LONGEST_SPAN && is_bridge(scenery, at.x, at.y); i++)
        at = (migung_cell){at.x + dx, at.y + dy};
    return at;
}

/* Under a bridge, it is the kind of what flows beside it. */
static int32_t kind_at(const mio_scenery *scenery, int32_t x, int32_t y) {
    static const migung_cell ways[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    if (!is_bridge(scenery, x, y))
        return own_kind_at(scenery, x, y);
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        migung_cell end = end_of_bridge(scenery, (migung_cell){x, y}, ways[i].x, ways[i].y);
        if (mio_traits_at(scenery, end.x, end.y)->tile == MIGUNG_TILE_WATER)
            return own_kind_at(scenery, end.x, end.y);
    }
    return 0;
}

/* A patch goes on under a wall, unless it would come out on the other side. */
static bool is_in_patch(const void *context, int32_t x, int32_t y) {
    const patch *cover = context;
    const mio_scenery *scenery = cover->scenery;
    if (!mio_traits_at(scenery, x, y)->opaque)
        return kind_at(scenery, x, y) == cover->kind;
    bool touches = false;
    for (int32_t dy = -1; dy <= 1; dy++) {
        for (int32_t dx = -1; dx <= 1; dx++) {
            if (mio_traits_at(scenery, x + dx, y + dy)->opaque)
                continue;
            if (kind_at(scenery, x + dx, y + dy) == cover->kind)
                touches = true;
            else if (dx == 0 || dy == 0)
                return false;
        }
    }
    return touches;
}

static bool is_amid_patch(const void *context, int32_t x, int32_t y) {
    const patch *cover = context;
    return kind_at(cover->scenery, x, y) == cover->kind && is_in_patch(cover, x - 1, y) &&
           is_in_patch(cover, x + 1, y) && is_in_patch(cover, x, y - 1) &&
           is_in_patch(cover, x, y + 1);
}

static bool is_deep_in_patch(const void *context, int32_t x, int32_t y) {
    return is_amid_patch(context, x - 1, y) && is_amid_patch(context, x + 1, y) &&
           is_amid_patch(context, x, y - 1) && is_amid_patch(context, x, y + 1);
}

/* ---- Marks, each traced round a point in tiles ---------------------------------------------- */

static void mark_ripple(const patch *cover, double x, double y, double chance) {
    cairo_t *cr = cover->scenery->painter->cr;
    double tile = cover->scenery->painter->tile;
    double half = (0.18 + 0.2 * chance) * tile;
    cairo_move_to(cr, x * tile - half, y * tile);
    cairo_rel_curve_to(cr, 0.7 * half, -0.6 * half, 1.3 * half, 0.6 * half, 2 * half, 0);
}

static void mark_tuft(const patch *cover, double x, double y, double chance) {
    cairo_t *cr = cover->scenery->painter->cr;
    double tile = cover->scenery->painter->tile;
    double height = (0.2 + 0.14 * chance) * tile;
    for (int32_t blade = -1; blade <= 1; blade++) {
        cairo_move_to(cr, (x + blade * 0.07) * tile, y * tile + height / 2);
        cairo_rel_line_to(cr, blade * 0.11 * tile, blade == 0 ? -height : -0.7 * height);
    }
}

static void mark_stone(const patch *cover, double x, double y, double chance) {
    mio_trace_stone(cover->scenery->painter, x, y, 0.1 + 0.14 * chance);
}

/* How each texture is drawn. A tint is from -1 for black to 1 for white. */
static const struct style {
    double shore_width, shore_tint; /* of the band round it */
    double edge_tint, depth_tint;   /* of the line at its edge, and of each step to its middle */
    double mark_tint, marks_per_tile;
    void (*mark)(const patch *cover, double x, double y, double chance);
} styles[MIO_TEXTURE_PLANKS] = {
    [MIO_TEXTURE_WAVES] = {0.6, -0.45, 0.5, -0.13, 0.45, 0.45, mark_ripple},
    [MIO_TEXTURE_GLOW] = {1.3, 0, -0.6, 0.24, 0.9, 0.5, mark_ripple},
    [MIO_TEXTURE_ABYSS] = {0.6, 0.1, 0.25, -0.4, 0, 0, NULL},
    [MIO_TEXTURE_SHALLOWS] = {0.5, 0, 0.25, -0.04, 0.55, 0.35, mark_ripple},
    [MIO_TEXTURE_TUFTS] = {0.5, 0, 0, -0.07, -0.35, 0.9, mark_tuft},
    [MIO_TEXTURE_STONES] = {0.5, 0, 0, -0.04, -0.3, 2, mark_stone},
};

static mio_color tinted(mio_color color, double tint) {
    return mio_mixed(color, tint < 0 ? black : white, fabs(tint));
}

/* What glows grows yellow, rather than pale. */
static mio_color shade_of(const patch *cover, double tint) {
    if (cover->texture == MIO_TEXTURE_GLOW && tint > 0)
        return mio_mixed(cover->color, flame, tint);
    return tinted(cover->color, tint);
}

static void mark_patch(const patch *cover, const struct style *style) {
    const mio_scenery *scenery = cover->scenery;
    cairo_t *cr = scenery->painter->cr;
    double marks = scenery->is_sample ? ceil(style->marks_per_tile) : style->marks_per_tile;
    bool is_on_paper = scenery->painter->theme->wash > 0;
    mio_set_color(cr, shade_of(cover, is_on_paper ? -0.4 : style->mark_tint));
    cairo_set_line_width(cr, scenery->painter->tile * 0.065);
    for (int32_t y = scenery->window.top; y < scenery->window.bottom; y++) {
        for (int32_t x = scenery->window.left; x < scenery->window.right; x++) {
            if (own_kind_at(scenery, x, y) != cover->kind)
                continue;
            for (int32_t i = 0; i + mio_noise(x, y, 30) < marks; i++)
                style->mark(cover, x + 0.25 + 0.5 * mio_noise(x, y, 31 + 3 * i),
                            y + 0.2 + 0.6 * mio_noise(x, y, 32 + 3 * i),
                            mio_noise(x, y, 33 + 3 * i));
        }
    }
    if (style->mark == mark_stone)
        cairo_fill(cr);
    else
        cairo_stroke(cr);
}

static void draw_patch(const patch *cover) {
    const mio_painter *painter = cover->scenery->painter;
    const struct style *style = &styles[cover->texture];
    cairo_t *cr = painter->cr;
    mio_trace_contour(painter, cover->scenery->window, is_in_patch, cover, 0.16);
    mio_set_color(cr, mio_faded(tinted(cover->color, style->shore_tint), 0x50));
    cairo_set_line_width(cr, style->shore_width * painter->tile);
    cairo_stroke_preserve(cr);
    mio_set_color(cr, cover->color);
    cairo_fill_preserve(cr);
    mio_set_color(cr, tinted(cover->color, style->edge_tint));
    cairo_set_line_width(cr, 0.11 * painter->tile);
    cairo_stroke(cr);

    const mio_tile_test depths[] = {is_amid_patch, is_deep_in_patch};
    for (int32_t i = 0; i < 2 && !cover->scenery->is_sample; i++) {
        mio_trace_contour(painter, cover->scenery->window, depths[i], cover, 0.3);
        mio_set_color(cr,
                      shade_of(cover, style->depth_tint * (i + 1) * (1 - painter->theme->wash)));
        cairo_fill(cr);
    }
    if (style->mark && painter->tile >= MIO_DETAIL_FROM)
        mark_patch(cover, style);
}

static patch patch_of(const mio_scenery *scenery, int32_t kind) {
    const mio_theme *theme = scenery->painter->theme;
    if (kind == PLAIN_WATER)
        return (patch){scenery, kind, MIO_TEXTURE_WAVES, theme->water};
    const mio_cover *cover = &scenery->covers[kind];
    return (patch){scenery, kind, cover->texture, tinted(cover->color << 8 | 0xFF, theme->wash)};
}

/* What blocks the way is drawn last, so that its edge is never hidden. */
void mio_draw_covers(const mio_scenery *scenery) {
    bool is_present[PLAIN_WATER + 1] = {0};
    for (int32_t y = scenery->window.top; y < scenery->window.bottom; y++) {
        for (int32_t x = scenery->window.left; x < scenery->window.right; x++)
            is_present[own_kind_at(scenery, x, y)] = true;
    }
    for (int32_t texture = 0; texture < MIO_TEXTURE_PLANKS; texture++) {
        for (int32_t kind = 1; kind <= PLAIN_WATER; kind++) {
            if (!is_present[kind])
                continue;
            patch cover = patch_of(scenery, kind);
            if ((int32_t)cover.texture == texture)
                draw_patch(&cover);
        }
    }
}

/* ---- Bridges -------------------------------------------------------------------------------- */

/* 1 for a bank, and -1 for what flows past. */
static int32_t footing(const mio_scenery *scenery, migung_cell at, int32_t dx, int32_t dy) {
    migung_cell end = end_of_bridge(scenery, at, dx, dy);
    const migung_tile_traits *traits = mio_traits_at(scenery, end.x, end.y);
    return traits->opaque ? 0 : 2 * traits->walkable - 1;
}

static bool runs_south(const mio_scenery *scenery, migung_cell at) {
    return footing(scenery, at, 0, -1) + footing(scenery, at, 0, 1) >
           footing(scenery, at, -1, 0) + footing(scenery, at, 1, 0);
}

/* In a square of side 1 round the origin, for a bridge that runs east. */
static void draw_planks(cairo_t *cr, migung_cell at, mio_color color) {
    const int32_t planks = 3;
    mio_fill_box(cr, (mio_box){-0.5, -0.5, 1, 1}, tinted(color, -0.55));
    for (int32_t i = 0; i < planks; i++)
        mio_fill_box(cr, (mio_box){(i + 0.09) / planks - 0.5, -0.5, 0.82 / planks, 1},
                     tinted(color, 0.2 * mio_noise(at.x, at.y, i) - 0.08));
}

static void draw_bridge_tile(const mio_scenery *scenery, migung_cell at) {
    cairo_t *cr = scenery->painter->cr;
    double tile = scenery->painter->tile;
    mio_color color = patch_of(scenery, mio_terrain_at(scenery, at.x, at.y)).color;
    bool is_turned = runs_south(scenery, at);
    cairo_save(cr);
    cairo_transform(cr,
                    &(cairo_matrix_t){!is_turned * tile, is_turned * tile, is_turned * tile,
                                      !is_turned * tile, (at.x + 0.5) * tile, (at.y + 0.5) * tile});
    draw_planks(cr, at, color);
    for (int32_t way = -1; way <= 1; way += 2) {
        int32_t x = at.x + is_turned * way;
        int32_t y = at.y + !is_turned * way;
        if (!mio_traits_at(scenery, x, y)->walkable)
            mio_fill_box(cr, (mio_box){-0.5, way * 0.47 - 0.07, 1, 0.14}, tinted(color, -0.5));
    }
    cairo_restore(cr);
}

void mio_draw_bridges(const mio_scenery *scenery) {
    for (int32_t y = scenery->window.top; y < scenery->window.bottom; y++) {
        for (int32_t x = scenery->window.left; x < scenery->window.right; x++) {
            if (is_bridge(scenery, x, y))
                draw_bridge_tile(scenery, (migung_cell){x, y});
        }
    }
}
