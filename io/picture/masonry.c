/* Built tiles, as a stack of layers. Each layer picks some tiles, merges them into blocks, and
 * fills a shape for each block, which keeps vector files small. The light comes from the
 * north-west. */
#include "picture/painter.h"

#include <math.h>

enum {
    ROCK = 1,
    WALL = 2,
    ROOM = 4,
    CORRIDOR = 8,
    WATER = 16,
    EARTH = 32, /* the floor of a cave, which no layer covers */
    SOLID = ROCK | WALL,
    OPEN = ROOM | CORRIDOR | WATER
};

enum {
    /* The smallest tile sizes at which a detail is more than noise. */
    DEPTH_FROM = 5,
    GRID_FROM = 6,
    TEXTURE_FROM = 10,
    /* cairo's time for one path grows faster than the path does. */
    BLOCKS_PER_PATH = 512
};

typedef struct masonry {
    const mio_painter *painter;
    const uint8_t *tiles;
    const bool *is_natural; /* or NULL */
    int32_t width, height;
    uint8_t classes[UINT8_MAX + 1]; /* by tile, since every layer asks of every tile */
} masonry;

typedef void (*block_tracer)(const mio_painter *painter, mio_box block, double size);

typedef struct layer {
    int32_t from_tile_size;
    mio_color color;
    uint8_t on; /* the classes of tile that it covers */
    block_tracer trace;
    void (*paint)(cairo_t *cr); /* fills, or strokes with lines of `size` */
    double size;                /* for the tracer */
    uint8_t beside; /* unless 0, the classes that the neighbour at (dx, dy) must be among */
    int32_t dx, dy;
} layer;

static uint8_t class_of(const migung_tile_traits *traits) {
    if (traits->opaque)
        return traits->built ? WALL : ROCK;
    if (!traits->walkable)
        return WATER;
    return traits->passage ? CORRIDOR : ROOM;
}

static inline uint8_t class_at(const masonry *map, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= map->width || y >= map->height)
        return ROCK;
    size_t index = (size_t)y * (size_t)map->width + (size_t)x;
    uint8_t built = map->classes[map->tiles[index]];
    if (map->is_natural && map->is_natural[index])
        return built & SOLID ? ROCK : EARTH;
    return built;
}

static inline bool covers(const masonry *map, const layer *coat, int32_t x, int32_t y) {
    return (class_at(map, x, y) & coat->on) &&
           (!coat->beside || (class_at(map, x + coat->dx, y + coat->dy) & coat->beside));
}

/* Whether a row has a run from `left` up to `right`, and no longer. */
static bool has_run(const masonry *map, const layer *coat, int32_t left, int32_t right, int32_t y) {
    for (int32_t x = left; x < right; x++) {
        if (!covers(map, coat, x, y))
            return false;
    }
    return !covers(map, coat, left - 1, y) && !covers(map, coat, right, y);
}

/* A block is a stack of equal runs, and is traced when its top row is met. */
static void draw_layer(const masonry *map, const layer *coat) {
    cairo_t *cr = map->painter->cr;
    double tile = map->painter->tile;
    int32_t blocks = 0;
    mio_set_color(cr, coat->color);
    cairo_set_line_width(cr, coat->size);
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            int32_t left = x;
            while (covers(map, coat, x, y))
                x++;
            if (x == left || has_run(map, coat, left, x, y - 1))
                continue;
            int32_t rows = 1;
            while (has_run(map, coat, left, x, y + rows))
                rows++;
            mio_box block = {left * tile, y * tile, (x - left) * tile, rows * tile};
            coat->trace(map->painter, block, coat->size);
            if (++blocks % BLOCKS_PER_PATH == 0)
                coat->paint(cr);
        }
    }
    coat->paint(cr);
}

/* ---- Shapes for a block --------------------------------------------------------------------- */

static void trace_grown(const mio_painter *painter, mio_box block, double by) {
    mio_box box = mio_grow_box(block, by);
    cairo_rectangle(painter->cr, box.x, box.y, box.w, box.h);
}

static void trace_cast_shadow(const mio_painter *painter, mio_box block, double reach) {
    block.w += reach;
    block.h += reach;
    trace_grown(painter, block, mio_tile_share(painter, 0.07));
}

static void trace_top(const mio_painter *painter, mio_box block, double depth) {
    cairo_rectangle(painter->cr, block.x, block.y, block.w, depth);
}

static void trace_left(const mio_painter *painter, mio_box block, double depth) {
    cairo_rectangle(painter->cr, block.x, block.y, depth, block.h);
}

static void trace_bottom(const mio_painter *painter, mio_box block, double depth) {
    cairo_rectangle(painter->cr, block.x, block.y + block.h - depth, block.w, depth);
}

static void trace_grid(const mio_painter *painter, mio_box block, double line) {
    for (int32_t x = 0; x < block.w; x += painter->tile) {
        cairo_move_to(painter->cr, block.x + x + line / 2, block.y);
        cairo_rel_line_to(painter->cr, 0, block.h);
    }
    for (int32_t y = 0; y < block.h; y += painter->tile) {
        cairo_move_to(painter->cr, block.x, block.y + y + line / 2);
        cairo_rel_line_to(painter->cr, block.w, 0);
    }
}

/* A number that looks random, but depends on the tile's place alone. */
static uint32_t scatter(const mio_painter *painter, double x, double y) {
    uint32_t hash = (uint32_t)(x / painter->tile) * 0x9E3779B1U;
    hash = (hash ^ (hash >> 15) ^ (uint32_t)(y / painter->tile)) * 0x85EBCA6BU;
    return (hash ^ (hash >> 13)) * 0xC2B2AE35U >> 16;
}

static void trace_some_tiles(const mio_painter *painter, mio_box block, double one_in) {
    for (int32_t y = 0; y < block.h; y += painter->tile) {
        for (int32_t x = 0; x < block.w; x += painter->tile) {
            if (scatter(painter, block.x + x, block.y + y) % (uint32_t)one_in == 0)
                cairo_rectangle(painter->cr, block.x + x, block.y + y, painter->tile,
                                painter->tile);
        }
    }
}

/* Three strokes a tile, whose slant alternates like a weave. */
static void trace_hatching(const mio_painter *painter, mio_box block, double line) {
    (void)line;
    double tile = painter->tile;
    for (int32_t y = 0; y < block.h; y += painter->tile) {
        for (int32_t x = 0; x < block.w; x += painter->tile) {
            bool rises = (int32_t)((block.x + x + block.y + y) / tile) % 2 == 0;
            for (int32_t stroke = -1; stroke <= 1; stroke++) {
                double shift = stroke * tile * 0.4;
                double length = tile - fabs(shift);
                double down = fmax(0, -shift);
                cairo_move_to(painter->cr, block.x + x + fmax(0, shift),
                              block.y + y + (rises ? tile - down : down));
                cairo_rel_line_to(painter->cr, length, rises ? -length : length);
            }
        }
    }
}

static void trace_ripples(const mio_painter *painter, mio_box block, double line) {
    double length = mio_tile_share(painter, 0.35);
    for (int32_t y = 0; y < block.h; y += painter->tile) {
        for (int32_t x = 0; x < block.w; x += painter->tile) {
            uint32_t chance = scatter(painter, block.x + x, block.y + y);
            double left = block.x + x + mio_tile_share(painter, 0.15 + 0.1 * (chance % 4));
            double top = block.y + y + mio_tile_share(painter, 0.35 + 0.2 * (chance / 4 % 3));
            cairo_rectangle(painter->cr, left, top, length, line);
        }
    }
}

void mio_draw_masonry(const mio_painter *painter, const uint8_t *tiles, const bool *is_natural,
                      int32_t width, int32_t height) {
    const mio_theme *theme = painter->theme;
    double line = mio_tile_share(painter, 0.04);
    double outline = mio_tile_share(painter, theme->outline);
    double shade = mio_tile_share(painter, 0.25);
    double face = mio_tile_share(painter, 0.42);
    /* Where rock and floor have one colour, only the outline shows the map. */
    int32_t outline_from = theme->rock == theme->room ? 1 : DEPTH_FROM;
    const layer layers[] = {
        {DEPTH_FROM, theme->rock_shade, WALL, trace_cast_shadow, cairo_fill, shade, 0, 0, 0},
        {1, theme->wall, WALL | OPEN, trace_grown, cairo_fill, 0, 0, 0, 0},
        {TEXTURE_FROM, theme->wall_rim, WALL, trace_top, cairo_fill, outline, ROCK | EARTH, 0, -1},
        {TEXTURE_FROM, theme->wall_rim, WALL, trace_left, cairo_fill, outline, ROCK | EARTH, -1, 0},
        {TEXTURE_FROM, theme->wall_rim, OPEN, trace_grown, cairo_fill, 2 * outline, 0, 0, 0},
        {TEXTURE_FROM, theme->wall_rim, WALL, trace_bottom, cairo_fill, face + outline, OPEN, 0, 1},
        {DEPTH_FROM, theme->wall_face, WALL, trace_bottom, cairo_fill, face, OPEN | EARTH, 0, 1},
        {TEXTURE_FROM, theme->wall_joint, WALL, trace_grid, cairo_stroke, line, 0, 0, 0},
        {TEXTURE_FROM, theme->hatching, WALL, trace_hatching, cairo_stroke, line, 0, 0, 0},
        {outline_from, theme->ink, OPEN, trace_grown, cairo_fill, outline, 0, 0, 0},
        {1, theme->corridor, OPEN, trace_grown, cairo_fill, 0, 0, 0, 0},
        {1, theme->room, ROOM, trace_grown, cairo_fill, 0, 0, 0, 0},
        {TEXTURE_FROM, theme->worn_stone, ROOM, trace_some_tiles, cairo_fill, 6, 0, 0, 0},
        {GRID_FROM, theme->grid, ROOM, trace_grid, cairo_stroke, line, 0, 0, 0},
        {GRID_FROM, theme->grid, CORRIDOR, trace_grid, cairo_stroke, line, 0, 0, 0},
        {1, theme->water, WATER, trace_grown, cairo_fill, 0, 0, 0, 0},
        {GRID_FROM, theme->water_grid, WATER, trace_grid, cairo_stroke, line, 0, 0, 0},
        {GRID_FROM, theme->ripple, WATER, trace_ripples, cairo_fill, line, 0, 0, 0},
        {DEPTH_FROM, theme->shadow, WATER, trace_top, cairo_fill, shade, ROOM | CORRIDOR, 0, -1},
        {DEPTH_FROM, theme->shadow, WATER, trace_left, cairo_fill, outline, ROOM | CORRIDOR, -1, 0},
        {DEPTH_FROM, theme->shadow, OPEN, trace_top, cairo_fill, shade, SOLID, 0, -1},
        {DEPTH_FROM, theme->shadow, OPEN, trace_left, cairo_fill, shade, SOLID, -1, 0},
    };
    masonry map = {painter, tiles, is_natural, width, height, {0}};
    for (int32_t tile = 0; tile <= UINT8_MAX; tile++)
        map.classes[tile] = class_of(migung_tile_traits_of((uint8_t)tile));
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        if (painter->tile >= layers[i].from_tile_size && layers[i].color != 0)
            draw_layer(&map, &layers[i]);
    }
}
