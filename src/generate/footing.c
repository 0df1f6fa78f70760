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
    mg_rect covering = {stairs.x - room.w + 1, stairs.y - room.h + 1, room.w, room.h};
    mg_rect inside = {space.x, space.y, space.w - room.w + 1, space.h - room.h + 1};
    mg_rect corners = mg_rect_overlap(covering, inside);
    int32_t least = INT32_MAX;
    for (room.y = corners.y; room.y < corners.y + corners.h; room.y++) {
        for (room.x = corners.x; room.x < corners.x + corners.w; room.x++) {
            mg_point offset = {stairs.x - room.x, stairs.y - room.y};
            mg_point cell = mg_cell_at_offset(drawing, stance, offset);
            int32_t cost = mg_manhattan(stairs, mg_rect_centre(room));
            if (cost >= least || !mg_drawing_is_free_at(drawing, cell))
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
