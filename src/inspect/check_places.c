/* What masks, shapes and shared walls add to the guarantees. */
#include "inspect/checker.h"

#include <string.h>

static bool tile_is_in_outline(const mg_checker *checker, int32_t x, int32_t y) {
    const migung_floor *floor = checker->floor;
    return mg_mask_covers(checker->settings->map_mask, floor->width, floor->height, x, y);
}

bool mg_mask_cuts(const mg_checker *checker, mg_rect rect) {
    for (int32_t y = rect.y; checker->settings->map_mask && y < rect.y + rect.h; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.w; x++) {
            if (!tile_is_in_outline(checker, x, y))
                return true;
        }
    }
    return false;
}

bool mg_check_mask(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    for (int32_t y = 0; checker->settings->map_mask && y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++) {
            if (mg_layer_has(&checker->survey.built, x, y) && !tile_is_in_outline(checker, x, y))
                mg_report_flaw(checker, MG_FLAW_OUTSIDE_MASK, (mg_point){x, y});
        }
    }
    return true;
}

bool mg_room_is_cave(const mg_checker *checker, const migung_room *room) {
    return strcmp(migung_name_at(checker->dungeon, room->shape), mg_shape_name(MG_SHAPE_CAVE)) == 0;
}

static bool shape_is_asked_for(const mg_settings *settings, const char *name) {
    for (int32_t shape = 0; shape < MG_SHAPE_COUNT; shape++) {
        if (strcmp(name, mg_shape_name(shape)) == 0)
            return shape != MG_SHAPE_RECTANGLE && settings->shape_weights[shape] > 0;
    }
    return settings->map_mask && strcmp(name, MG_CLIPPED_SHAPE) == 0;
}

/* False too if it has no floor at all. */
static bool room_is_one_piece(const mg_pieces *floors, mg_rect room) {
    int32_t piece = MIGUNG_NONE;
    for (int32_t y = room.y; y < room.y + room.h; y++) {
        int32_t run = mg_pieces_run_from(floors, room.x, y);
        int32_t next_row = floors->first_run_of_row[y + 1];
        for (; run < next_row && floors->runs[run].x < room.x + room.w; run++) {
            if (piece != MIGUNG_NONE && floors->piece_of_run[run] != piece)
                return false;
            piece = floors->piece_of_run[run];
        }
    }
    return piece != MIGUNG_NONE;
}

bool mg_check_shapes(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    mg_pieces floors = {0};
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        const migung_room *room = &floor->rooms.items[i];
        if (room->shape == MIGUNG_NAME_PLAIN)
            continue;
        const char *name = migung_name_at(checker->dungeon, room->shape);
        if (room->prefab != MIGUNG_NONE || !shape_is_asked_for(checker->settings, name))
            mg_report_flaw(checker, MG_FLAW_SHAPE_UNASKED, MG_TILE_OF(room), i, name);
        if (!floors.runs &&
            !mg_pieces_find(&floors, &checker->survey.room_floor, MG_BY_SIDES, &checker->scratch))
            return false;
        if (!room_is_one_piece(&floors, MG_RECT_OF(room)))
            mg_report_flaw(checker, MG_FLAW_SHAPE_DIVIDED, MG_TILE_OF(room), i);
    }
    return true;
}

static bool door_face_is_in_room(const mg_checker *checker, const migung_door *door, int32_t steps,
                                 const migung_room *room) {
    mg_rect face = mg_rect_moved(MG_RECT_OF(door), door->facing, steps);
    return mg_rect_holds(MG_RECT_OF(room), face) &&
           mg_layer_has_all(&checker->survey.room_floor, face);
}

static void check_shared_door(mg_checker *checker, int32_t index) {
    const migung_door *door = &checker->floor->doors.items[index];
    const migung_room *near = &checker->floor->rooms.items[door->room];
    const migung_room *far = &checker->floor->rooms.items[door->other_room];
    if (!door_face_is_in_room(checker, door, -1, near) ||
        !door_face_is_in_room(checker, door, 1, far))
        mg_report_flaw(checker, MG_FLAW_SHARED_DOOR_ASTRAY, MG_TILE_OF(door), index, door->room,
                       door->other_room);
    bool is_at_cave = mg_room_is_cave(checker, near) || mg_room_is_cave(checker, far);
    if (!is_at_cave && !mg_checks_a_building(checker))
        mg_report_flaw(checker, MG_FLAW_SHARED_DOOR_UNASKED, MG_TILE_OF(door), index);
    if (mg_room_is_cave(checker, near) && mg_room_is_cave(checker, far) &&
        door->kind == MIGUNG_DOOR_SHUT)
        mg_report_flaw(checker, MG_FLAW_SHUT_MOUTH, MG_TILE_OF(door), index);
}

bool mg_check_shared_doors(mg_checker *checker) {
    for (int32_t i = 0; i < checker->floor->doors.count; i++) {
        if (checker->floor->doors.items[i].other_room != MIGUNG_NONE)
            check_shared_door(checker, i);
    }
    return true;
}
