#include "generate/footing.h"

enum {
    COST_OF_WALL_BY_STAIRS = 1 << 20
};

static bool cell_is_open(const mg_drawing *drawing, mg_point cell) {
    for (int32_t y = cell.y - 1; y <= cell.y + 1; y++) {
        for (int32_t x = cell.x - 1; x <= cell.x + 1; x++) {
            if (drawing->cells[y * drawing->w + x] != MIGUNG_TILE_FLOOR)
                return false;
        }
    }
    return true;
}

bool mg_find_footing(const mg_drawing *drawing, mg_stance stance, mg_point stairs, mg_rect space,
                     mg_footing *footing) {
    mg_rect room = mg_room_size(drawing, stance);
    int32_t least = INT32_MAX;
    for (int32_t y = 1; y < drawing->h - 1; y++) {
        for (int32_t x = 1; x < drawing->w - 1; x++) {
            mg_point cell = {x, y};
            mg_rect offset = mg_turned_rect(drawing, stance, (mg_rect){x, y, 1, 1});
            room.x = stairs.x - offset.x;
            room.y = stairs.y - offset.y;
            int32_t cost = mg_manhattan(stairs, mg_rect_centre(room));
            if (cost >= least || !mg_rect_holds(space, room) ||
                !mg_drawing_is_free_at(drawing, cell))
                continue;
            bool is_open = cell_is_open(drawing, cell);
            cost += is_open ? 0 : COST_OF_WALL_BY_STAIRS;
            if (cost < least) {
                least = cost;
                *footing = (mg_footing){room, is_open};
            }
        }
    }
    return least < INT32_MAX;
}
