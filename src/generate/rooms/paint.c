/* Puts the rooms and their walls on the map. */
#include "generate/common/canvas.h"
#include "generate/rooms/rooms.h"

static void paint_plain_room(migung_floor *floor, const migung_room *room) {
    size_t width = (size_t)room->w;
    memset(mg_tile(floor, room->x - 1, room->y - 1), MIGUNG_TILE_WALL, width + 2);
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        uint8_t *row = mg_tile(floor, room->x - 1, y);
        row[0] = MIGUNG_TILE_WALL;
        memset(row + 1, MIGUNG_TILE_FLOOR, width);
        row[width + 1] = MIGUNG_TILE_WALL;
    }
    memset(mg_tile(floor, room->x - 1, room->y + room->h), MIGUNG_TILE_WALL, width + 2);
}

static uint8_t *tile_of_cell(migung_floor *floor, const migung_room *room,
                             const mg_drawing *drawing, int32_t x, int32_t y) {
    mg_point at = mg_placed_cell(drawing, room, (mg_point){x, y});
    return mg_tile(floor, at.x, at.y);
}

static void paint_drawn_room(migung_floor *floor, const migung_room *room,
                             const mg_drawing *drawing) {
    uint8_t *origin = tile_of_cell(floor, room, drawing, 0, 0);
    ptrdiff_t across = tile_of_cell(floor, room, drawing, 1, 0) - origin;
    ptrdiff_t down = tile_of_cell(floor, room, drawing, 0, 1) - origin;
    const uint8_t *cell = drawing->cells;
    int32_t width = drawing->w;
    int32_t height = drawing->h;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++, cell++) {
            if (*cell != MIGUNG_TILE_ROCK) /* or it might rub out a wall that it shares */
                origin[y * down + x * across] = *cell;
        }
    }
}

/* These come first, so that every wall on the map is one of theirs. */
static void paint_drawn_rooms(migung_floor *floor, const mg_shape *shapes) {
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        if (shapes[i].drawing)
            paint_drawn_room(floor, &floor->rooms.items[i], shapes[i].drawing);
    }
    mg_replace_tiles(floor, MIGUNG_TILE_WALL, MG_TILE_DRAWN_WALL);
}

void mg_paint_rooms(const mg_rooms *rooms) {
    migung_floor *floor = rooms->attempt->floor;
    memset(floor->tiles, MIGUNG_TILE_ROCK, (size_t)floor->width * (size_t)floor->height);
    if (rooms->shapes)
        paint_drawn_rooms(floor, rooms->shapes);
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        if (!mg_drawing_of(rooms, i))
            paint_plain_room(floor, &floor->rooms.items[i]);
    }
    const uint8_t *is_inside = rooms->layout->is_inside;
    for (int32_t tile = 0; is_inside && tile < floor->width * floor->height; tile++) {
        if (!is_inside[tile] && floor->tiles[tile] == MIGUNG_TILE_ROCK)
            floor->tiles[tile] = MG_TILE_MASKED;
    }
}
