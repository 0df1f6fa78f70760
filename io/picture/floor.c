/* One floor: its ground, then the doors and markers on it, and the overlay. */
#include "picture/painter.h"

#include "picture/scenery.h"
#include "request/locks.h"
#include "request/nature.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* The smallest tile sizes at which a detail is more than noise. */
    FRAMES_FROM = 6,
    NUMBERS_FROM = 10
};

static double middle_of(const mio_painter *painter, int32_t start, int32_t length) {
    return (start + length / 2.0) * painter->tile;
}

static mio_tag number_tag(int32_t number) {
    mio_tag tag;
    (void)snprintf(tag.text, sizeof tag.text, "%d", number);
    return tag;
}

mio_tag mio_lock_letters(int32_t lock) {
    const int32_t letters = 26;
    char last = (char)('A' + lock % letters);
    if (lock < letters)
        return (mio_tag){{last}};
    return (mio_tag){{(char)('A' + lock / letters - 1), last}};
}

/* A tag on a coloured plate, centred on a point. */
static void draw_tag(const mio_painter *painter, const char *text, double x, double y, double size,
                     mio_color color) {
    double width = mio_prepare_label(painter->cr, painter->fonts, text, size);
    mio_box plate = {round(x - width / 2), round(y - size / 2), width, size};
    mio_fill_box(painter->cr, mio_grow_box(plate, round(size / 6)), color);
    mio_set_color(painter->cr, painter->theme->ink);
    mio_show_label(painter->cr, text, plate.x, plate.y + size / 2);
}

/* A key or a padlock. Once the colours start to repeat, the lock's number tells them apart. */
static void draw_lock_icon(const mio_painter *painter, mio_icon icon, mio_lock_look lock, double x,
                           double y, double size) {
    mio_color color = painter->theme->hues[lock.hue];
    mio_draw_icon(painter, icon, color, x, y, size);
    if (lock.number >= MIO_HUE_COUNT && painter->tile >= NUMBERS_FROM &&
        !painter->symbols->letters_locks)
        draw_tag(painter, number_tag(lock.number).text, x, y - painter->tile * 0.8,
                 mio_tile_share(painter, 0.55), color);
}

bool mio_door_is_upright(const migung_door *door) {
    bool faces_sideways = door->facing == MIGUNG_EAST || door->facing == MIGUNG_WEST;
    return door->h == door->w ? faces_sideways : door->h > door->w;
}

/* A box in a doorway: `length` along the wall from `start`, and centred in the wall's depth. */
static mio_box box_in_doorway(const mio_painter *painter, const migung_door *door, double start,
                              double length, double depth) {
    double x = (double)door->x * painter->tile;
    double y = (double)door->y * painter->tile;
    double inset = floor((painter->tile - depth) / 2);
    depth = painter->tile - 2 * inset;
    if (mio_door_is_upright(door))
        return (mio_box){x + inset, y + start, depth, length};
    return (mio_box){x + start, y + inset, length, depth};
}

static void draw_outlined(const mio_painter *painter, mio_box box, mio_color color) {
    mio_fill_box(painter->cr, mio_grow_box(box, mio_tile_share(painter, 0.05)),
                 painter->theme->ink);
    mio_fill_box(painter->cr, box, color);
}

/* Two arcs, so that it needs no font. */
static void draw_letter_s(const mio_painter *painter, double x, double y, mio_color color) {
    cairo_t *cr = painter->cr;
    double radius = painter->tile * 0.165;
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_arc_negative(cr, x, y - radius, radius, -M_PI / 6, M_PI / 2);
    cairo_arc(cr, x, y + radius, radius, -M_PI / 2, M_PI * 5 / 6);
    cairo_set_line_width(cr, painter->tile * 0.13);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    mio_set_color(cr, color);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* As on a game master's map: the wall goes on, with an S in it. */
static void draw_secret_door(const mio_painter *painter, const migung_door *door, double span) {
    const mio_theme *theme = painter->theme;
    mio_box doorway = box_in_doorway(painter, door, 0, span, painter->tile);
    if (painter->tile < FRAMES_FROM) {
        mio_fill_box(painter->cr, doorway, theme->hues[MIO_VIOLET]);
        return;
    }
    mio_fill_box(painter->cr, mio_grow_box(doorway, mio_tile_share(painter, theme->outline)),
                 theme->ink);
    mio_fill_box(painter->cr, doorway, theme->hues[MIO_VIOLET]);
    draw_letter_s(painter, middle_of(painter, door->x, door->w),
                  middle_of(painter, door->y, door->h), theme->ink);
}

/* It reaches past the doorway, to be seen even where tiles are small. */
static void draw_arrow(const mio_painter *painter, const migung_door *door) {
    int32_t leads = mio_door_leads(door);
    if (leads == MIGUNG_NONE)
        return;
    cairo_save(painter->cr);
    cairo_translate(painter->cr, middle_of(painter, door->x, door->w),
                    middle_of(painter, door->y, door->h));
    cairo_rotate(painter->cr, leads * M_PI / 2);
    mio_draw_icon(painter, MIO_ICON_ARROW, painter->theme->hues[MIO_LIME], 0, 0,
                  fmax(painter->tile * 1.4, 8));
    cairo_restore(painter->cr);
}

void mio_draw_door(const mio_painter *painter, const migung_door *door, mio_lock_look lock) {
    const mio_theme *theme = painter->theme;
    const migung_door_traits *traits = migung_door_traits_of(door->kind);
    double span = fmax(door->w, door->h) * painter->tile;
    if (traits->hidden) {
        draw_secret_door(painter, door, span);
        return;
    }
    bool locked = traits->locked && !painter->symbols->hides_secrets;
    mio_color color = locked ? theme->hues[lock.hue] : theme->door;
    if (painter->tile < FRAMES_FROM) {
        if (traits->has_leaf)
            mio_fill_box(painter->cr, box_in_doorway(painter, door, 0, span, painter->tile), color);
        draw_arrow(painter, door);
        return;
    }
    if (!traits->has_leaf) {
        double post = mio_tile_share(painter, 0.12);
        double depth = mio_tile_share(painter, 0.3);
        draw_outlined(painter, box_in_doorway(painter, door, 0, post, depth), theme->wall_rim);
        draw_outlined(painter, box_in_doorway(painter, door, span - post, post, depth),
                      theme->wall_rim);
        return;
    }
    double depth = mio_tile_share(painter, 0.36);
    draw_outlined(painter, box_in_doorway(painter, door, 0, span, depth), color);
    if (span > painter->tile) {
        double gap = mio_tile_share(painter, 0.05);
        mio_fill_box(painter->cr, box_in_doorway(painter, door, floor(span / 2), gap, depth),
                     theme->ink);
    }
    if (locked && painter->tile >= NUMBERS_FROM)
        draw_lock_icon(painter, lock.is_small ? MIO_ICON_KEYHOLE : MIO_ICON_PADLOCK, lock,
                       middle_of(painter, door->x, door->w), middle_of(painter, door->y, door->h),
                       painter->tile * 0.9);
    draw_arrow(painter, door);
}

/* The start and the exit are larger than a tile, to be the first things that the eye finds. */
static void draw_badge(const mio_painter *painter, mio_icon icon, mio_color color, double x,
                       double y) {
    double radius = fmax(3, painter->tile * 0.62);
    double ring = fmax(1, painter->tile * 0.09);
    mio_fill_disc(painter->cr, x, y, radius * 1.9, mio_faded(color, 0x38));
    mio_fill_disc(painter->cr, x, y, radius + ring, painter->theme->highlight);
    mio_fill_disc(painter->cr, x, y, radius, color);
    mio_draw_icon(painter, icon, color, x, y, radius * 1.65);
}

static bool is_stairs(uint8_t tile) {
    return migung_tile_traits_of(tile)->floor_step != 0;
}

static mio_icon stairs_icon(uint8_t tile) {
    return migung_tile_traits_of(tile)->floor_step < 0 ? MIO_ICON_UP : MIO_ICON_DOWN;
}

static bool is_badge(const migung_marker *marker) {
    return marker->kind == MIGUNG_NAME_START || marker->kind == MIGUNG_NAME_EXIT;
}

void mio_draw_marker(const mio_painter *painter, const migung_marker *marker, uint8_t tile,
                     mio_lock_look lock) {
    const mio_theme *theme = painter->theme;
    double x = middle_of(painter, marker->x, 1);
    double y = middle_of(painter, marker->y, 1);
    double size = fmax(painter->tile, 4);
    if (is_badge(marker)) {
        bool start = marker->kind == MIGUNG_NAME_START;
        mio_icon icon = start ? MIO_ICON_START : MIO_ICON_EXIT;
        draw_badge(painter, is_stairs(tile) ? stairs_icon(tile) : icon,
                   start ? theme->start : theme->exit, x, y);
    } else if (marker->kind == MIGUNG_NAME_KEY) {
        draw_lock_icon(painter, lock.is_small ? MIO_ICON_SMALL_KEY : MIO_ICON_KEY, lock, x, y,
                       size * 1.15);
    } else {
        const mio_symbol *symbol = &painter->symbols->by_kind[marker->kind];
        mio_draw_icon(painter, symbol->icon, theme->hues[symbol->hue], x, y, size);
    }
}

/* In a sound dungeon, the badge of a start or an exit covers each of these. */
static void draw_stairs(const mio_painter *painter, const uint8_t *tiles, int32_t width,
                        int32_t height) {
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            uint8_t tile = *tiles++;
            if (!is_stairs(tile))
                continue;
            double middle_x = middle_of(painter, x, 1);
            double middle_y = middle_of(painter, y, 1);
            mio_fill_disc(painter->cr, middle_x, middle_y, painter->tile / 2.0,
                          painter->theme->wall);
            mio_draw_icon(painter, stairs_icon(tile), 0, middle_x, middle_y, painter->tile * 0.85);
        }
    }
}

static void draw_markers(const mio_painter *painter, const migung_floor *floor, bool badges) {
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *marker = migung_marker_at(floor, i);
        if (is_badge(marker) == badges)
            mio_draw_marker(painter, marker, migung_tile_at(floor, marker->x, marker->y),
                            mio_look_of_lock(painter->symbols, floor, marker->lock));
    }
}

static void draw_lock_letters(const mio_painter *painter, const migung_floor *floor, int32_t number,
                              double x, double y) {
    mio_lock_look lock = mio_look_of_lock(painter->symbols, floor, number);
    if (number != MIGUNG_NONE)
        draw_tag(painter, mio_lock_letters(lock.number).text, x * painter->tile, y * painter->tile,
                 mio_tile_share(painter, 0.75), painter->theme->hues[lock.hue]);
}

/* A door's letters stand on the wall beside it, and a key's at its corner. */
static void letter_locks(const mio_painter *painter, const migung_floor *floor) {
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        if (mio_door_is_upright(door))
            draw_lock_letters(painter, floor, door->lock, door->x + 0.5, door->y - 0.65);
        else
            draw_lock_letters(painter, floor, door->lock, door->x + door->w + 0.65, door->y + 0.5);
    }
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *key = migung_marker_at(floor, i);
        draw_lock_letters(painter, floor, key->lock, key->x + 1.2, key->y - 0.25);
    }
}

static double label_width(const mio_painter *painter, const char *text, double size) {
    return mio_prepare_label(painter->cr, painter->fonts, text, size);
}

/* A name stands above its key or door, or to the right of a door in a wall from east to west. */
static void name_lock(const mio_painter *painter, mio_lock_look lock, mio_box tiles, bool beside) {
    if (!lock.name)
        return;
    double size = mio_tile_share(painter, 0.7);
    double x = (tiles.x + tiles.w / 2) * painter->tile;
    double y = (tiles.y - 0.55) * painter->tile;
    if (beside) {
        x = (tiles.x + tiles.w + 0.25) * painter->tile + label_width(painter, lock.name, size) / 2;
        y = (tiles.y + 0.5) * painter->tile;
    }
    draw_tag(painter, lock.name, x, y, size, painter->theme->hues[lock.hue]);
}

static void name_locks(const mio_painter *painter, const migung_floor *floor) {
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        name_lock(painter, mio_look_of_lock(painter->symbols, floor, door->lock),
                  (mio_box){door->x, door->y, door->w, door->h}, !mio_door_is_upright(door));
    }
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *key = migung_marker_at(floor, i);
        name_lock(painter, mio_look_of_lock(painter->symbols, floor, key->lock),
                  (mio_box){key->x, key->y, 1, 1}, false);
    }
}

/* An arch in rock has no frame, so that caves run together. A leaf there hangs between stones. */
static void draw_doors(const mio_scenery *scenery, const migung_floor *floor) {
    const mio_painter *painter = scenery->painter;
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        bool is_in_rock = scenery->is_natural && mio_is_natural_at(scenery, door->x, door->y);
        if (is_in_rock && !migung_door_traits_of(door->kind)->has_leaf)
            continue;
        if (is_in_rock)
            mio_draw_jambs(painter, door);
        mio_draw_door(painter, door, mio_look_of_lock(painter->symbols, floor, door->lock));
    }
}

static void draw_contents(const mio_scenery *scenery, const migung_floor *floor, int32_t index) {
    const mio_painter *painter = scenery->painter;
    int32_t width = scenery->width;
    int32_t height = scenery->height;
    const mio_trail *trail = painter->symbols->trail;
    if (trail->explored && trail->explored_floor == index)
        mio_draw_explored(painter, trail->explored, width, height);
    mio_draw_path(painter, trail, index);
    draw_stairs(painter, migung_tiles(floor), width, height);
    draw_doors(scenery, floor);
    draw_markers(painter, floor, true);
    if (painter->symbols->hides_secrets)
        return;
    draw_markers(painter, floor, false);
    if (painter->tile < NUMBERS_FROM)
        return;
    if (migung_lock_count(floor) > 0)
        name_locks(painter, floor);
    else if (painter->symbols->letters_locks)
        letter_locks(painter, floor);
}

bool mio_draw_floor(const mio_painter *painter, const migung_dungeon *dungeon, int32_t index) {
    const migung_floor *floor = migung_floor_at(dungeon, index);
    bool *is_natural = NULL;
    if (!mio_find_nature(dungeon, index, &is_natural))
        return false;
    mio_scenery scenery = {.painter = painter,
                           .width = migung_dungeon_width(dungeon),
                           .height = migung_dungeon_height(dungeon),
                           .tiles = migung_tiles(floor),
                           .is_natural = is_natural,
                           .terrain = migung_floor_terrain(floor),
                           .covers = painter->symbols->covers};
    if (is_natural)
        mio_draw_scenery(scenery);
    else
        mio_draw_masonry(painter, scenery.tiles, NULL, scenery.width, scenery.height);
    draw_contents(&scenery, floor, index);
    free(is_natural);
    return true;
}

/* Draws the side that a node does not share with its parent, or the whole of the first node. */
static void draw_cut(const mio_painter *painter, const migung_node *node,
                     const migung_node *parent) {
    cairo_t *cr = painter->cr;
    double tile = painter->tile;
    double line = mio_tile_share(painter, 0.1);
    mio_box box = {node->x * tile, node->y * tile, node->w * tile, node->h * tile};
    mio_color color = mio_faded(painter->theme->overlay, 0xB0);
    if (!parent) {
        mio_set_color(cr, color);
        cairo_set_line_width(cr, line);
        cairo_rectangle(cr, box.x + line / 2, box.y + line / 2, box.w - line, box.h - line);
        cairo_stroke(cr);
    } else if (node->x > parent->x) {
        mio_fill_box(cr, (mio_box){box.x - floor(line / 2), box.y, line, box.h}, color);
    } else if (node->y > parent->y) {
        mio_fill_box(cr, (mio_box){box.x, box.y - floor(line / 2), box.w, line}, color);
    }
}

void mio_draw_overlay(const mio_painter *painter, const migung_floor *floor) {
    for (int32_t i = 0; i < migung_node_count(floor); i++) {
        const migung_node *node = migung_node_at(floor, i);
        draw_cut(painter, node, migung_node_at(floor, node->parent));
    }
    /* On the wall's corner, a number hides no door and no marker. */
    double size = fmax(8, mio_tile_share(painter, 0.8));
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        const migung_room *room = migung_room_at(floor, i);
        const char *id = migung_name_at(painter->symbols->dungeon, room->flow);
        double x = middle_of(painter, room->x - 1, 1);
        double y = middle_of(painter, room->y - 1, 1);
        mio_tag number = number_tag(i);
        draw_tag(painter, number.text, x, y, size, painter->theme->overlay);
        /* Inside the room, where the doors of its north wall stay in sight. */
        if (id && !painter->symbols->hides_secrets)
            draw_tag(painter, id,
                     room->x * painter->tile + (label_width(painter, id, size) + size / 2) / 2,
                     middle_of(painter, room->y, 1), size,
                     mio_faded(painter->theme->overlay, 0xC8));
    }
}
