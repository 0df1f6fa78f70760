/* What the tiles must be like: connected, watertight, whole in rooms and wide enough. */
#include "inspect/checker.h"
#include "inspect/pieces.h"

bool mg_check_connection(mg_checker *checker) {
    mg_pieces parts;
    if (!mg_pieces_find(&parts, &checker->survey.walkable, MG_BY_SIDES, &checker->scratch))
        return false;
    if (parts.count == 0)
        mg_report_flaw(checker, MG_FLAW_NOTHING_WALKABLE, MG_NO_TILE);
    mg_report_later_pieces(checker, MG_FLAW_CUT_OFF, &parts);
    return true;
}

/* The tiles of a word whose 3 x 3 block is all in the layer. */
static uint64_t tiles_amid(const mg_layer *layer, int32_t word) {
    uint64_t bits = UINT64_MAX;
    for (int32_t at = word - layer->stride; at <= word + layer->stride; at += layer->stride)
        bits &= mg_layer_west(layer, at) & layer->words[at] & mg_layer_east(layer, at);
    return bits;
}

/* The tiles of a word whose 3 x 3 block has any of the layer. */
static uint64_t tiles_touching(const mg_layer *layer, int32_t word) {
    uint64_t bits = 0;
    for (int32_t at = word - layer->stride; at <= word + layer->stride; at += layer->stride)
        bits |= mg_layer_west(layer, at) | layer->words[at] | mg_layer_east(layer, at);
    return bits;
}

/* The tiles of a word with two straight neighbours or more in the layer. */
static uint64_t tiles_with_two_ways(const mg_layer *layer, int32_t word) {
    uint64_t north = layer->words[word - layer->stride];
    uint64_t south = layer->words[word + layer->stride];
    uint64_t west = mg_layer_west(layer, word);
    uint64_t east = mg_layer_east(layer, word);
    return (north & south) | (west & east) | ((north | south) & (west | east));
}

/* The upper tile of each pair that meets only at a corner, unless both are in a shaped room. */
static uint64_t tiles_over_diagonal_gaps(const mg_survey *survey, int32_t word) {
    const mg_layer *walkable = &survey->walkable;
    int32_t below = word + walkable->stride;
    uint64_t to_west = mg_layer_west(walkable, below) & ~mg_layer_west(walkable, word);
    uint64_t to_east = mg_layer_east(walkable, below) & ~mg_layer_east(walkable, word);
    to_west &=
        ~(survey->in_shaped_room.words[word] & mg_layer_west(&survey->in_shaped_room, below));
    to_east &=
        ~(survey->in_shaped_room.words[word] & mg_layer_east(&survey->in_shaped_room, below));
    return walkable->words[word] & ~walkable->words[below] & (to_west | to_east);
}

bool mg_check_neighbours(mg_checker *checker) {
    const mg_survey *survey = &checker->survey;
    for (int32_t word = 0; word < mg_layer_word_count(&survey->walkable); word++) {
        uint64_t walkable = survey->walkable.words[word];
        if (!walkable)
            continue;
        uint64_t leaks = walkable & ~tiles_amid(&survey->built, word);
        uint64_t open = survey->room_floor.words[word] & tiles_touching(&survey->corridor, word);
        uint64_t ends =
            survey->corridor.words[word] & ~tiles_with_two_ways(&survey->walkable, word);
        mg_report_tiles(checker, MG_FLAW_LEAK, word, leaks);
        mg_report_tiles(checker, MG_FLAW_DIAGONAL_GAP, word,
                        tiles_over_diagonal_gaps(survey, word));
        mg_report_tiles(checker, MG_FLAW_FLOOR_AT_CORRIDOR, word, open);
        if (!mg_checks_a_building(checker)) /* whose hallways may end blind */
            mg_report_tiles(checker, MG_FLAW_DEAD_END, word, ends);
    }
    return true;
}

/* Looks along one strip of the ring round a room for floor that touches the room's own. */
static void check_strip_by_room(mg_checker *checker, int32_t room, mg_rect strip) {
    const mg_layer *room_floor = &checker->survey.room_floor;
    if (!mg_layer_has_any(room_floor, strip))
        return;
    mg_rect inside = MG_RECT_OF(&checker->floor->rooms.items[room]);
    for (int32_t y = strip.y; y < strip.y + strip.h; y++) {
        for (int32_t x = strip.x; x < strip.x + strip.w; x++) {
            mg_rect touched = mg_rect_overlap(inside, (mg_rect){x - 1, y - 1, 3, 3});
            if (mg_layer_has(room_floor, x, y) && mg_layer_has_any(room_floor, touched))
                mg_report_flaw(checker, MG_FLAW_FLOOR_AT_FLOOR, (mg_point){x, y}, room);
        }
    }
}

/* But for the water that terrain puts there. */
static bool room_is_floor_throughout(const mg_checker *checker, const migung_room *room) {
    const mg_layer *room_floor = &checker->survey.room_floor;
    if (mg_layer_has_all(room_floor, MG_RECT_OF(room)))
        return true;
    for (int32_t y = room->y; y < room->y + room->h; y++) {
        for (int32_t x = room->x; x < room->x + room->w; x++) {
            bool is_flooded = migung_tile_at(checker->floor, x, y) == MIGUNG_TILE_WATER &&
                              migung_floor_terrain_at(checker->floor, x, y) != 0;
            if (!is_flooded && !mg_layer_has(room_floor, x, y))
                return false;
        }
    }
    return true;
}

bool mg_check_room_floors(mg_checker *checker) {
    const mg_survey *survey = &checker->survey;
    for (int32_t word = 0; word < mg_layer_word_count(&survey->room_floor); word++) {
        uint64_t stray = survey->room_floor.words[word] & ~survey->in_room.words[word];
        if (stray)
            mg_report_tiles(checker, MG_FLAW_STRAY_FLOOR, word, stray);
    }
    for (int32_t i = 0; i < checker->floor->rooms.count; i++) {
        const migung_room *room = &checker->floor->rooms.items[i];
        if (mg_room_must_be_rectangle(room) && !room_is_floor_throughout(checker, room))
            mg_report_flaw(checker, MG_FLAW_ROOM_NOT_FLOOR, MG_TILE_OF(room), i);
        check_strip_by_room(checker, i, (mg_rect){room->x - 1, room->y - 1, room->w + 2, 1});
        check_strip_by_room(checker, i, (mg_rect){room->x - 1, room->y + room->h, room->w + 2, 1});
        check_strip_by_room(checker, i, (mg_rect){room->x - 1, room->y, 1, room->h});
        check_strip_by_room(checker, i, (mg_rect){room->x + room->w, room->y, 1, room->h});
    }
    return true;
}

/* Marks where the top left tile of a square body can be, growing the body a tile at a time. */
static void find_stands_for_body(mg_layer *stands, const mg_layer *walkable, int32_t width) {
    const mg_layer *smaller = walkable;
    for (int32_t side = 2; side <= width; side++) {
        for (int32_t word = 0; word < mg_layer_word_count(stands); word++) {
            int32_t below = word + stands->stride;
            stands->words[word] = smaller->words[word] & mg_layer_east(smaller, word) &
                                  smaller->words[below] & mg_layer_east(smaller, below);
        }
        smaller = stands;
    }
}

/* `streak` counts, for each piece, the rooms from room 0 on that it enters with none left out.
 * False if no piece's streak goes on through this room. */
static bool extend_streaks(const mg_pieces *pieces, int32_t *streak, mg_rect room, int32_t index) {
    bool extended = false;
    for (int32_t y = room.y; y < room.y + room.h; y++) {
        int32_t run = mg_pieces_run_from(pieces, room.x, y);
        int32_t next_row = pieces->first_run_of_row[y + 1];
        for (; run < next_row && pieces->runs[run].x < room.x + room.w; run++) {
            if (streak[pieces->piece_of_run[run]] == index) {
                streak[pieces->piece_of_run[run]]++;
                extended = true;
            }
        }
    }
    return extended;
}

bool mg_check_clearance(mg_checker *checker) {
    const migung_floor *floor = checker->floor;
    int32_t width = checker->settings->corridors_width;
    mg_rect map = {0, 0, floor->width, floor->height};
    bool is_plain = !floor->terrain && !mg_layer_has_any(&checker->survey.in_shaped_room, map);
    if (width == 1 || (!is_plain && !checker->settings->corridors_clearance))
        return true;
    mg_layer stands;
    mg_pieces ranges;
    if (!mg_layer_init(&stands, &checker->scratch, floor->width, floor->height))
        return false;
    find_stands_for_body(&stands, &checker->survey.walkable, width);
    if (!mg_pieces_find(&ranges, &stands, MG_BY_SIDES, &checker->scratch))
        return false;
    int32_t *streak = mg_arena_take_zeroed(&checker->scratch, (size_t)ranges.count, sizeof *streak);
    if (!streak)
        return false;
    for (int32_t i = 0; i < floor->rooms.count; i++) {
        const migung_room *room = &floor->rooms.items[i];
        if (!extend_streaks(&ranges, streak, MG_RECT_OF(room), i)) {
            mg_report_flaw(checker, MG_FLAW_NARROW, MG_TILE_OF(room), width, i);
            break;
        }
    }
    return true;
}
