#include "generate/common/landing.h"

enum {
    COST_OF_WALL_BY_STAIRS = 1 << 20
};

static bool cell_is_open(const mg_drawing *drawing, mg_point cell) {
    int32_t floors = 0;
    for (int32_t y = -1; y <= 1; y++) {
        for (int32_t x = -1; x <= 1; x++)
            floors += drawing->cells[(cell.y + y) * drawing->w + cell.x + x] == MIGUNG_TILE_FLOOR;
    }
    return floors == 9;
}

static mg_point cell_under_stairs(const mg_drawing *drawing, mg_orientation orientation,
                                  mg_rect room, mg_point stairs) {
    return mg_cell_at_offset(drawing, orientation,
                             (mg_point){stairs.x - room.x, stairs.y - room.y});
}

static bool find_free_landing(const mg_drawing *drawing, mg_orientation orientation,
                              mg_point stairs, mg_rect space, mg_landing *landing) {
    mg_rect room = mg_room_size(drawing, orientation);
    mg_rect covering = {stairs.x - room.w + 1, stairs.y - room.h + 1, room.w, room.h};
    mg_rect inside = {space.x, space.y, space.w - room.w + 1, space.h - room.h + 1};
    mg_rect corners = mg_rect_overlap(covering, inside);

    /* The most central place often serves, and then no other need be looked at. */
    room.x = mg_clamp(stairs.x - room.w / 2, corners.x, corners.x + corners.w - 1);
    room.y = mg_clamp(stairs.y - room.h / 2, corners.y, corners.y + corners.h - 1);
    mg_point cell = cell_under_stairs(drawing, orientation, room, stairs);
    if (mg_drawing_is_free_at(drawing, cell) && cell_is_open(drawing, cell))
        corners = mg_rect_overlap(corners, (mg_rect){room.x, room.y, 1, 1});

    int32_t least = INT32_MAX;
    for (room.y = corners.y; room.y < corners.y + corners.h; room.y++) {
        for (room.x = corners.x; room.x < corners.x + corners.w; room.x++) {
            int32_t cost = mg_manhattan(stairs, mg_rect_centre(room));
            cell = cell_under_stairs(drawing, orientation, room, stairs);
            if (cost >= least || !mg_drawing_is_free_at(drawing, cell))
                continue;
            bool is_open = cell_is_open(drawing, cell);
            cost += is_open ? 0 : COST_OF_WALL_BY_STAIRS;
            if (cost < least) {
                least = cost;
                *landing = (mg_landing){room, is_open};
            }
        }
    }
    return least < INT32_MAX;
}

bool mg_find_landing(const mg_drawing *drawing, mg_orientation orientation, mg_stairs stairs,
                     mg_rect space, mg_landing *landing) {
    mg_point cell = mg_drawn_end(drawing, stairs.is_exit);
    if (cell.x == MIGUNG_NONE)
        return find_free_landing(drawing, orientation, stairs.at, space, landing);
    mg_rect offset = mg_turned_rect(drawing, orientation, (mg_rect){cell.x, cell.y, 1, 1});
    *landing = (mg_landing){mg_room_size(drawing, orientation), true};
    landing->room.x = stairs.at.x - offset.x;
    landing->room.y = stairs.at.y - offset.y;
    return mg_rect_holds(space, landing->room);
}
