/* Carries out what a placed prefab's letters have settled on, beyond its tiles and its markers:
 * secret doors, and terrain. */
#include "generate/common/ground.h"
#include "generate/content/stages.h"

static void hide_drawn_doors(mg_content *content, int32_t room, const mg_drawing *drawing) {
    migung_floor *floor = content->floor;
    mg_door_list doors = mg_doors_in_group(&floor->room_doors, room);
    /* They were listed in the order of their spots, so one pass through the list meets them all. */
    int32_t nth = 0;
    for (int32_t i = 0; i < drawing->spot_count; i++) {
        if (drawing->picks[i].fill != MG_FILL_SECRET)
            continue;
        mg_point at = mg_placed_cell(drawing, &floor->rooms.items[room], drawing->spots[i].at);
        while (!mg_rect_has(MG_RECT_OF(&floor->doors.items[doors.items[nth]]), at))
            nth++;
        floor->doors.items[doors.items[nth]].kind = MIGUNG_DOOR_SECRET;
    }
}

/* Changes the floor that is not in plain sight from one tile to another. */
static void repaint_hidden_floor(mg_content *content, int32_t room, uint8_t from, uint8_t to) {
    const mg_drawing *drawing = mg_drawing_of(content->rooms, room);
    for (mg_point cell = {0, 0}; cell.y < drawing->h; cell.y++) {
        for (cell.x = 0; cell.x < drawing->w; cell.x++) {
            if (drawing->cells[cell.y * drawing->w + cell.x] != MIGUNG_TILE_FLOOR ||
                mg_drawing_is_in_plain_sight(drawing, cell))
                continue;
            mg_point at = mg_placed_cell(drawing, &content->floor->rooms.items[room], cell);
            uint8_t *tile = mg_tile(content->floor, at.x, at.y);
            *tile = *tile == from ? to : *tile;
        }
    }
}

void mg_withhold_hidden_floor(mg_content *content, int32_t room) {
    const mg_drawing *drawing = mg_drawing_of(content->rooms, room);
    if (!drawing->may_have_secrets)
        return;
    repaint_hidden_floor(content, room, MIGUNG_TILE_FLOOR, MG_TILE_MARKED);
    /* Only a flow's route keeps out of secret doors. */
    if (content->rooms->layout->plan)
        hide_drawn_doors(content, room, drawing);
}

static bool lay_drawn_terrain(mg_content *content, int32_t room, const mg_drawing *drawing) {
    for (int32_t i = 0; i < drawing->spot_count; i++) {
        const char *name = drawing->picks[i].terrain;
        mg_point at =
            mg_placed_cell(drawing, &content->floor->rooms.items[room], drawing->spots[i].at);
        bool is_knocked_through = drawing->picks[i].fill == MG_FILL_WATER &&
                                  *mg_tile(content->floor, at.x, at.y) != MIGUNG_TILE_WATER;
        if (name && !is_knocked_through &&
            !mg_set_terrain(content->attempt, at.x, at.y,
                            mg_terrain_find(content->attempt->request->recipe, name)))
            return false;
    }
    return true;
}

migung_status mg_finish_drawn_choices(mg_content *content) {
    migung_floor *floor = content->floor;
    bool has_released = false;
    for (int32_t room = 0; content->rooms->shapes && room < floor->rooms.count; room++) {
        const mg_drawing *drawing = mg_drawing_of(content->rooms, room);
        if (!drawing || !drawing->picks)
            continue;
        if (!lay_drawn_terrain(content, room, drawing))
            return MIGUNG_NO_MEMORY;
        if (!drawing->may_have_secrets)
            continue;
        hide_drawn_doors(content, room, drawing);
        repaint_hidden_floor(content, room, MG_TILE_MARKED, MIGUNG_TILE_FLOOR);
        has_released = true;
    }
    for (int32_t i = 0; has_released && i < floor->markers.count; i++)
        *mg_tile(floor, floor->markers.items[i].x, floor->markers.items[i].y) = MG_TILE_MARKED;
    return MIGUNG_OK;
}
