/* A room's number goes near its middle, where it hides the least. */
#include "picture/room_key.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* What a number would hide, as the squared distance in tiles that it moves to avoid it. */
enum {
    HIDES_WATER = 1,
    HIDES_WALL = 12,
    HIDES_MARKER = 60,
    CENTRE_FACTOR = 8 /* for the tile beneath it, against the eight that it overlaps */
};

typedef struct clutter {
    uint8_t *costs; /* one a tile */
    int32_t width, height;
} clutter;

static uint8_t *cost_at(const clutter *map, int32_t x, int32_t y) {
    return &map->costs[(size_t)y * (size_t)map->width + (size_t)x];
}

static uint8_t cost_of_tile(uint8_t tile) {
    switch (tile) {
    case MIGUNG_TILE_FLOOR:
        return 0;
    case MIGUNG_TILE_WATER:
        return HIDES_WATER;
    case MIGUNG_TILE_DOORWAY:
        return HIDES_MARKER;
    default:
        return HIDES_WALL;
    }
}

static void note_clutter(const clutter *map, const migung_floor *floor, bool with_markers) {
    const uint8_t *tiles = migung_tiles(floor);
    for (size_t i = 0; i < (size_t)map->width * (size_t)map->height; i++)
        map->costs[i] = cost_of_tile(tiles[i]);
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *marker = migung_marker_at(floor, i);
        if (with_markers || marker->kind == MIGUNG_NAME_START || marker->kind == MIGUNG_NAME_EXIT)
            *cost_at(map, marker->x, marker->y) = HIDES_MARKER;
    }
}

static int32_t cost_around(const clutter *map, int32_t x, int32_t y) {
    int32_t cost = *cost_at(map, x, y) * CENTRE_FACTOR;
    for (int32_t row = y - 1; row <= y + 1; row++) {
        for (int32_t column = x - 1; column <= x + 1; column++) {
            if (row >= 0 && column >= 0 && row < map->height && column < map->width)
                cost += *cost_at(map, column, row);
        }
    }
    return cost;
}

static migung_cell clearest_spot(const clutter *map, const migung_room *room) {
    migung_cell best = {room->x, room->y};
    double least = INFINITY;
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++) {
            double dx = x - room->x - (room->w - 1) / 2.0;
            double dy = y - room->y - (room->h - 1) / 2.0;
            double cost = dx * dx + dy * dy + cost_around(map, x, y);
            if (cost < least) {
                least = cost;
                best = (migung_cell){x, y};
            }
        }
    }
    return best;
}

static void draw_number(const mio_painter *painter, int32_t number, migung_cell spot) {
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%d", number);
    double tile = painter->tile;
    double x = (spot.x + 0.5) * tile;
    double y = (spot.y + 0.5) * tile;
    double radius = tile * 0.85;
    mio_fill_disc(painter->cr, x, y, radius, painter->theme->ink);
    mio_fill_disc(painter->cr, x, y, radius - tile * 0.07, painter->theme->highlight);
    double size = fmin(tile * 1.05, tile * 1.85 / (double)strlen(digits));
    double width = mio_prepare_label(painter->cr, painter->fonts, digits, size);
    mio_set_color(painter->cr, painter->theme->ink);
    mio_show_label(painter->cr, digits, x - width / 2, y);
}

bool mio_draw_room_numbers(const mio_painter *painter, const migung_dungeon *dungeon,
                           int32_t index) {
    const migung_floor *floor = migung_floor_at(dungeon, index);
    clutter map = {NULL, migung_dungeon_width(dungeon), migung_dungeon_height(dungeon)};
    map.costs = calloc((size_t)map.width, (size_t)map.height);
    if (!map.costs)
        return false;
    note_clutter(&map, floor, !painter->symbols->hides_secrets);
    for (int32_t i = 0; i < migung_room_count(floor); i++)
        draw_number(painter, i + 1, clearest_spot(&map, migung_room_at(floor, i)));
    free(map.costs);
    return true;
}
