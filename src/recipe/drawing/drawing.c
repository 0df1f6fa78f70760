#include "recipe/drawing/drawing.h"

#include "base/error.h"

/* ---- Checking ------------------------------------------------------------------------------- */

static migung_status check_walled_in(const mg_sketch *sketch) {
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        char glyph = sketch->glyphs[cell];
        bool is_inside = mg_glyph_needs_walls(glyph) || glyph == MG_GLYPH_DOOR_CHOICE;
        if (!is_inside || !mg_sketch_touches_outside(sketch, cell))
            continue;
        if (mg_sketch_meaning(sketch, cell))
            return mg_refuse_open_choice(sketch, cell);
        return mg_sketch_refuse(sketch, cell,
                                mg_sketch_is_outline(sketch, cell)
                                    ? "the room is open to the outside here; wall it in with #, "
                                      "and use + for a way in, or set the prefab's walled to true"
                                    : "the room is open to the outside at a corner of this tile; "
                                      "close it with #, or set the prefab's walled to true");
    }
    return MIGUNG_OK;
}

static bool is_reached_at_corner(const mg_sketch *sketch, const bool *is_reached, int32_t cell) {
    const bool *above = &is_reached[cell - sketch->stride];
    const bool *below = &is_reached[cell + sketch->stride];
    return above[-1] || above[1] || below[-1] || below[1];
}

static migung_status check_one_piece(const mg_sketch *sketch) {
    int32_t first = 0;
    while (first < sketch->cell_count && !mg_sketch_is_sure_way(sketch, first))
        first++;
    if (first == sketch->cell_count)
        return mg_sketch_refuse(sketch, sketch->stride + 1,
                                "the room has no floor; draw some with . inside its walls");
    const bool *is_reached = mg_sketch_flood(sketch, first, mg_sketch_is_sure_way);
    if (!is_reached)
        return mg_fail_no_memory(sketch->error);
    migung_status status = sketch->legend ? mg_check_choices_join(sketch, is_reached) : MIGUNG_OK;
    if (status != MIGUNG_OK)
        return status;
    int32_t cut_off = MIGUNG_NONE;
    for (int32_t cell = first; cell < sketch->cell_count; cell++) {
        if (is_reached[cell] || !mg_sketch_is_sure_way(sketch, cell))
            continue;
        if (is_reached_at_corner(sketch, is_reached, cell))
            return mg_sketch_refuse(sketch, cell,
                                    "this floor is joined to the rest only at a corner, which "
                                    "cannot be walked; add floor beside it");
        if (cut_off == MIGUNG_NONE)
            cut_off = cell;
    }
    if (cut_off == MIGUNG_NONE)
        return MIGUNG_OK;
    return mg_sketch_refuse(sketch, cut_off,
                            "the room is split in two, and this floor is cut off from the rest; "
                            "join them with floor or a + door");
}

/* Where any outer wall serves as a socket, those of the hidden floor no longer do. */
static migung_status keep_sockets_from_secrets(mg_sketch *sketch, mg_drawing *drawing) {
    migung_status status = mg_hide_floor_behind_secrets(sketch);
    drawing->socket_count = 0;
    return status == MIGUNG_OK ? mg_find_drawing_sockets(sketch, drawing) : status;
}

static migung_status check_has_socket(const mg_sketch *sketch, const mg_drawing *drawing) {
    if (drawing->socket_count > 0)
        return MIGUNG_OK;
    return mg_sketch_refuse(sketch, sketch->stride + 1,
                            "no corridor can attach, since no outer wall has unmarked floor right "
                            "behind it; draw a + socket with floor behind it");
}

/* ---- Recording ------------------------------------------------------------------------------ */

static size_t drawing_text_size(const mg_drawing *drawing) {
    return (size_t)(drawing->w + 1) * (size_t)drawing->h;
}

static uint8_t tile_of_sketch_cell(const mg_sketch *sketch, int32_t cell) {
    switch (sketch->glyphs[cell]) {
    case MG_GLYPH_OUTSIDE:
        return MIGUNG_TILE_ROCK;
    case MG_GLYPH_WALL:
    case MG_GLYPH_CHOICE:
    case MG_GLYPH_DOOR_CHOICE:
        return MIGUNG_TILE_WALL;
    case MG_GLYPH_WATER:
        return MIGUNG_TILE_WATER;
    case MG_GLYPH_OPENING:
        return mg_sketch_is_outline(sketch, cell) ? MIGUNG_TILE_WALL : MIGUNG_TILE_DOORWAY;
    default:
        return MIGUNG_TILE_FLOOR;
    }
}

static migung_status record_drawn_cells(const mg_sketch *sketch, mg_drawing *drawing) {
    drawing->w = sketch->w;
    drawing->h = sketch->h;
    uint8_t *tile = mg_arena_take(sketch->arena, (size_t)sketch->w, (size_t)sketch->h);
    drawing->glyphs = mg_sketch_text(sketch);
    if (!tile || !drawing->glyphs)
        return mg_fail_no_memory(sketch->error);
    drawing->cells = tile;
    for (int32_t y = 1; y <= sketch->h; y++) {
        for (int32_t x = 1; x <= sketch->w; x++)
            *tile++ = tile_of_sketch_cell(sketch, y * sketch->stride + x);
    }
    return MIGUNG_OK;
}

static migung_status record_drawn_spots(const mg_sketch *sketch, mg_drawing *drawing) {
    size_t count = 0;
    for (int32_t cell = 0; cell < sketch->cell_count; cell++)
        count += mg_sketch_meaning(sketch, cell) != NULL;
    mg_spot *spots = mg_arena_take(sketch->arena, count + 1, sizeof *spots);
    if (!spots)
        return mg_fail_no_memory(sketch->error);
    drawing->spots = spots;
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        /* What is sure to be wall needs no settling, and a corridor may open it. */
        if (!mg_sketch_meaning(sketch, cell) || sketch->glyphs[cell] == MG_GLYPH_WALL)
            continue;
        spots[drawing->spot_count++] =
            (mg_spot){mg_sketch_point(sketch, cell), mg_letter_index(sketch->drawn[cell]),
                      mg_facing_of_door_choice(sketch, cell)};
        drawing->may_have_secrets |= (mg_sketch_fills(sketch, cell) & MG_FILL_SECRET) != 0;
    }
    return MIGUNG_OK;
}

static migung_status record_drawn_markers(const mg_sketch *sketch, mg_drawing *drawing) {
    size_t count = 0;
    for (int32_t cell = 0; cell < sketch->cell_count; cell++)
        count += mg_letter_index(sketch->glyphs[cell]) != MIGUNG_NONE;
    mg_drawn_marker *markers = mg_arena_take(sketch->arena, count + 1, sizeof *markers);
    mg_point *places = mg_arena_take(sketch->arena, count + 1, sizeof *places);
    if (!markers || !places)
        return mg_fail_no_memory(sketch->error);
    drawing->markers = markers;
    drawing->marker_places = places;
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        int32_t letter = mg_letter_index(sketch->glyphs[cell]);
        if (letter == MIGUNG_NONE)
            continue;
        places[drawing->marker_count] = mg_sketch_place(sketch, cell);
        markers[drawing->marker_count++] = (mg_drawn_marker){mg_sketch_point(sketch, cell), letter};
    }
    return MIGUNG_OK;
}

/* `second` is the fault of drawing the glyph twice. */
static migung_status record_drawn_end(const mg_sketch *sketch, char glyph, const char *second,
                                      mg_point *end) {
    *end = (mg_point){MIGUNG_NONE, MIGUNG_NONE};
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (sketch->glyphs[cell] != glyph)
            continue;
        if (end->x != MIGUNG_NONE)
            return mg_sketch_refuse(sketch, cell, second);
        *end = mg_sketch_point(sketch, cell);
    }
    return MIGUNG_OK;
}

static migung_status check_sketch(mg_sketch *sketch, mg_drawing *drawing) {
    migung_status status = check_walled_in(sketch);
    if (status == MIGUNG_OK && sketch->legend)
        status = record_drawn_spots(sketch, drawing);
    if (status == MIGUNG_OK && sketch->legend)
        status = mg_check_choices_at_doors(sketch);
    if (status == MIGUNG_OK)
        status = mg_find_drawing_sockets(sketch, drawing);
    if (status == MIGUNG_OK)
        status = mg_find_drawing_doors(sketch, drawing);
    if (status == MIGUNG_OK)
        status = check_one_piece(sketch);
    if (status == MIGUNG_OK && drawing->may_have_secrets)
        status = keep_sockets_from_secrets(sketch, drawing);
    return status == MIGUNG_OK ? check_has_socket(sketch, drawing) : status;
}

migung_status mg_drawing_compile(mg_sketch *sketch, const mg_drawing **drawing) {
    mg_drawing *result = mg_arena_take_zeroed(sketch->arena, 1, sizeof *result);
    if (!result)
        return mg_fail_no_memory(sketch->error);
    migung_status status = check_sketch(sketch, result);
    if (status == MIGUNG_OK)
        status = record_drawn_cells(sketch, result);
    if (status == MIGUNG_OK)
        status = record_drawn_markers(sketch, result);
    if (status == MIGUNG_OK)
        status = record_drawn_end(sketch, MG_GLYPH_START,
                                  "this is a second <, but a floor has one start", &result->start);
    if (status == MIGUNG_OK)
        status = record_drawn_end(sketch, MG_GLYPH_EXIT,
                                  "this is a second >, but a floor has one exit", &result->exit);
    if (status == MIGUNG_OK)
        *drawing = result;
    return status;
}

/* ---- Using ---------------------------------------------------------------------------------- */

const mg_drawing *mg_pack_drawing(mg_packer *packer, const mg_drawing *drawing) {
    if (!drawing)
        return NULL;
    size_t markers = (size_t)drawing->marker_count;
    mg_drawing copy = *drawing;
    copy.cells = mg_pack(packer, copy.cells, (size_t)copy.w * (size_t)copy.h);
    copy.sockets = mg_pack(packer, copy.sockets, (size_t)copy.socket_count * sizeof(mg_opening));
    copy.doors = mg_pack(packer, copy.doors, (size_t)copy.door_count * sizeof(mg_opening));
    copy.markers = mg_pack(packer, copy.markers, markers * sizeof(mg_drawn_marker));
    copy.marker_places = mg_pack(packer, copy.marker_places, markers * sizeof(mg_point));
    copy.spots = mg_pack(packer, copy.spots, (size_t)copy.spot_count * sizeof(mg_spot));
    copy.glyphs = mg_pack(packer, copy.glyphs, drawing_text_size(drawing));
    return mg_pack(packer, &copy, sizeof copy);
}

bool mg_drawing_is_free_at(const mg_drawing *drawing, mg_point cell) {
    if (!mg_rect_has((mg_rect){0, 0, drawing->w, drawing->h}, cell))
        return false;
    int32_t stride = drawing->w + 1;
    const char *glyph = &drawing->glyphs[cell.y * stride + cell.x];
    return *glyph == MG_GLYPH_FLOOR && !mg_glyph_may_open(glyph[-1]) &&
           !mg_glyph_may_open(glyph[1]) && !mg_glyph_may_open(glyph[-stride]) &&
           !mg_glyph_may_open(glyph[stride]);
}

bool mg_drawing_is_in_plain_sight(const mg_drawing *drawing, mg_point cell) {
    char glyph = drawing->glyphs[cell.y * (drawing->w + 1) + cell.x];
    return glyph == MG_GLYPH_FLOOR || glyph == MG_GLYPH_START || glyph == MG_GLYPH_EXIT;
}
