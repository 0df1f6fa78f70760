/* Most tiles are cut from the middle of a small scene that the pictures' painter draws, so a map
 * looks the same in Tiled as in a PNG. */
#include "tiled/tileset.h"

#include "common/failure.h"
#include "picture/scenery.h"
#include "request/locks.h"

#include <string.h>

enum {
    SCENE_SIDE = 3,
    SCENE_MIDDLE = 4,
    STAIR_STEPS = 4
};

/* In the order of the layout. */
static const struct {
    mio_icon icon;
    mio_hue hue;
} tile_icons[MIO_TILESET_COUNT - MIO_TILE_FIRST_ICON] = {
    {MIO_ICON_CHEST, MIO_GOLD},    {MIO_ICON_TORCH, MIO_ORANGE},  {MIO_ICON_ALTAR, MIO_VIOLET},
    {MIO_ICON_MONSTER, MIO_RED},   {MIO_ICON_SKULL, MIO_SILVER},  {MIO_ICON_CROWN, MIO_RED},
    {MIO_ICON_TRAP, MIO_SILVER},   {MIO_ICON_POTION, MIO_PINK},   {MIO_ICON_GEM, MIO_TEAL},
    {MIO_ICON_COIN, MIO_GOLD},     {MIO_ICON_PERSON, MIO_BLUE},   {MIO_ICON_PILLAR, MIO_SILVER},
    {MIO_ICON_BARREL, MIO_BROWN},  {MIO_ICON_DROP, MIO_BLUE},     {MIO_ICON_BOOK, MIO_TEAL},
    {MIO_ICON_SWORD, MIO_SILVER},  {MIO_ICON_MOON, MIO_VIOLET},   {MIO_ICON_DIAMOND, MIO_BLUE},
    {MIO_ICON_TRIANGLE, MIO_LIME}, {MIO_ICON_SQUARE, MIO_TEAL},   {MIO_ICON_STAR, MIO_GOLD},
    {MIO_ICON_CROSS, MIO_RED},     {MIO_ICON_SHIELD, MIO_ORANGE}, {MIO_ICON_HOURGLASS, MIO_PINK},
};

int32_t mio_tile_of_icon(mio_icon icon) {
    int32_t id = MIO_TILE_FIRST_ICON;
    while (id < MIO_TILESET_COUNT - 1 && tile_icons[id - MIO_TILE_FIRST_ICON].icon != icon)
        id++;
    return id;
}

/* ---- One tile, at the origin ---------------------------------------------------------------- */

static mio_box whole_tile(const mio_painter *painter) {
    return (mio_box){0, 0, painter->tile, painter->tile};
}

static void draw_scene(const mio_painter *painter, const uint8_t *scene) {
    cairo_save(painter->cr);
    cairo_translate(painter->cr, -painter->tile, -painter->tile);
    mio_draw_masonry(painter, scene, NULL, SCENE_SIDE, SCENE_SIDE);
    cairo_restore(painter->cr);
}

static void draw_wall(const mio_painter *painter, int32_t mask) {
    static const int32_t bits[SCENE_SIDE * SCENE_SIDE] = {
        MIGUNG_NEIGHBOUR_NW, MIGUNG_NEIGHBOUR_N,  MIGUNG_NEIGHBOUR_NE, MIGUNG_NEIGHBOUR_W, 0,
        MIGUNG_NEIGHBOUR_E,  MIGUNG_NEIGHBOUR_SW, MIGUNG_NEIGHBOUR_S,  MIGUNG_NEIGHBOUR_SE};
    uint8_t scene[SCENE_SIDE * SCENE_SIDE];
    for (size_t i = 0; i < sizeof scene; i++)
        scene[i] = i == SCENE_MIDDLE || (mask & bits[i]) ? MIGUNG_TILE_WALL : MIGUNG_TILE_FLOOR;
    draw_scene(painter, scene);
}

/* `wear` is the only wear that it shows: the painter's own depends on a tile's place. */
static void draw_ground(const mio_painter *painter, migung_tile tile, mio_color wear) {
    mio_theme unworn = *painter->theme;
    unworn.worn_stone = 0;
    mio_painter plain = *painter;
    plain.theme = &unworn;
    uint8_t scene[SCENE_SIDE * SCENE_SIDE];
    memset(scene, (int)tile, sizeof scene);
    draw_scene(&plain, scene);
    mio_fill_box(painter->cr, whole_tile(painter), wear);
}

/* Steps that grow towards the light, or shrink into the dark. */
static void draw_stairs(const mio_painter *painter, bool up) {
    const mio_theme *theme = painter->theme;
    mio_fill_box(painter->cr, whole_tile(painter), up ? theme->wall : theme->ink);
    int32_t depth = painter->tile / STAIR_STEPS;
    for (int32_t step = 0; step < STAIR_STEPS; step++) {
        int32_t inset = (step + 1) * painter->tile / 16;
        mio_box tread = {inset, step * depth + 1, painter->tile - 2 * inset, depth * 0.75};
        mio_fill_box(
            painter->cr, tread,
            mio_faded(up ? theme->highlight : theme->corridor, (uint8_t)(255 - 48 * step)));
    }
}

/* Unlike a picture's, it keeps within its tile. */
static void draw_badge(const mio_painter *painter, mio_icon icon, mio_color color) {
    double middle = painter->tile / 2.0;
    mio_fill_disc(painter->cr, middle, middle, middle * 0.94, painter->theme->highlight);
    mio_fill_disc(painter->cr, middle, middle, middle * 0.82, color);
    mio_draw_icon(painter, icon, color, middle, middle, middle * 1.35);
}

static void draw_door(const mio_painter *painter, migung_door_kind kind, migung_direction facing) {
    const migung_door door = {.w = 1, .h = 1, .kind = (int32_t)kind, .facing = (int32_t)facing};
    mio_draw_door(painter, &door, mio_first_lock);
}

static void draw_shadow(const mio_painter *painter, bool north, bool west) {
    double depth = mio_tile_share(painter, 0.25);
    if (north)
        mio_fill_box(painter->cr, (mio_box){0, 0, painter->tile, depth}, painter->theme->shadow);
    if (west)
        mio_fill_box(painter->cr, (mio_box){0, 0, depth, painter->tile}, painter->theme->shadow);
}

static void draw_icon(const mio_painter *painter, mio_icon icon, mio_hue hue) {
    double middle = painter->tile / 2.0;
    mio_draw_icon(painter, icon, painter->theme->hues[hue], middle, middle, painter->tile * 0.94);
}

static void draw_tile(const mio_painter *painter, int32_t id) {
    const mio_theme *theme = painter->theme;
    switch (id) {
    case MIO_TILE_ROCK:
        mio_fill_box(painter->cr, whole_tile(painter), theme->rock);
        break;
    case MIO_TILE_FLOOR:
    case MIO_TILE_WORN_FLOOR:
        draw_ground(painter, MIGUNG_TILE_FLOOR, id == MIO_TILE_FLOOR ? 0 : theme->worn_stone);
        break;
    case MIO_TILE_CORRIDOR:
        draw_ground(painter, MIGUNG_TILE_CORRIDOR, 0);
        break;
    case MIO_TILE_WATER:
        draw_ground(painter, MIGUNG_TILE_WATER, 0);
        break;
    case MIO_TILE_STAIRS_UP:
    case MIO_TILE_STAIRS_DOWN:
        draw_stairs(painter, id == MIO_TILE_STAIRS_UP);
        break;
    case MIO_TILE_START:
        draw_badge(painter, MIO_ICON_START, theme->start);
        break;
    case MIO_TILE_EXIT:
        draw_badge(painter, MIO_ICON_EXIT, theme->exit);
        break;
    case MIO_TILE_DOOR:
    case MIO_TILE_SIDE_DOOR:
        draw_door(painter, MIGUNG_DOOR_SHUT, id == MIO_TILE_DOOR ? MIGUNG_SOUTH : MIGUNG_EAST);
        break;
    case MIO_TILE_LOCKED_DOOR:
    case MIO_TILE_LOCKED_SIDE_DOOR:
        draw_door(painter, MIGUNG_DOOR_LOCKED,
                  id == MIO_TILE_LOCKED_DOOR ? MIGUNG_SOUTH : MIGUNG_EAST);
        break;
    case MIO_TILE_KEY:
        draw_icon(painter, MIO_ICON_KEY, mio_first_lock.hue);
        break;
    case MIO_TILE_SHADOW_NORTH:
    case MIO_TILE_SHADOW_WEST:
    case MIO_TILE_SHADOW_BOTH:
        draw_shadow(painter, id != MIO_TILE_SHADOW_WEST, id != MIO_TILE_SHADOW_NORTH);
        break;
    default:
        if (id < MIO_TILE_ROCK)
            draw_wall(painter, migung_blob_mask(id - MIO_TILE_FIRST_WALL));
        else
            draw_icon(painter, tile_icons[id - MIO_TILE_FIRST_ICON].icon,
                      tile_icons[id - MIO_TILE_FIRST_ICON].hue);
    }
}

static void draw_terrain_tile(const mio_painter *painter, int32_t id) {
    mio_draw_cover_sample(painter, mio_cover_of(painter->symbols->dungeon, id + 1));
}

/* ---- The file ------------------------------------------------------------------------------- */

typedef struct tile_sheet {
    const mio_request *request;
    int32_t columns, rows;
    void (*draw)(const mio_painter *painter, int32_t id);
} tile_sheet;

static void draw_tileset(const mio_painter *painter, const tile_sheet *sheet) {
    for (int32_t id = 0; id < sheet->columns * sheet->rows; id++) {
        int32_t left = id % sheet->columns * painter->tile;
        int32_t top = id / sheet->columns * painter->tile;
        cairo_save(painter->cr);
        cairo_translate(painter->cr, left, top);
        cairo_rectangle(painter->cr, 0, 0, painter->tile, painter->tile);
        cairo_clip(painter->cr);
        sheet->draw(painter, id);
        cairo_restore(painter->cr);
    }
}

/* The stream remembers a failed write, and migung_write_whole reports its cause. */
static cairo_status_t put_bytes(void *stream, const unsigned char *bytes, unsigned int count) {
    (void)fwrite(bytes, 1, count, stream);
    return CAIRO_STATUS_SUCCESS;
}

static migung_status write_tile_sheet(const tile_sheet *sheet, FILE *stream, migung_error *error) {
    int32_t tile = sheet->request->output->tile_size;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, sheet->columns * tile, sheet->rows * tile);
    const mio_symbols no_symbols = {
        .dungeon = sheet->request->dungeon}; /* no tile has a user's marker or a label */
    mio_painter painter = {.cr = cairo_create(surface),
                           .theme = &mio_screen_theme,
                           .symbols = &no_symbols,
                           .tile = tile};
    draw_tileset(&painter, sheet);
    cairo_status_t status = cairo_status(painter.cr);
    cairo_destroy(painter.cr);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_write_to_png_stream(surface, put_bytes, stream);
    cairo_surface_destroy(surface);
    return status == CAIRO_STATUS_SUCCESS ? MIGUNG_OK : mio_fail_no_memory(error);
}

migung_status mio_write_tileset(void *request, FILE *stream, migung_error *error) {
    tile_sheet sheet = {request, MIO_TILESET_COLUMNS, MIO_TILESET_ROWS, draw_tile};
    return write_tile_sheet(&sheet, stream, error);
}

migung_status mio_write_terrain_tileset(void *request, FILE *stream, migung_error *error) {
    tile_sheet sheet = {request, 0, 1, draw_terrain_tile};
    sheet.columns = mio_terrain_tile_count(sheet.request->dungeon);
    return write_tile_sheet(&sheet, stream, error);
}
