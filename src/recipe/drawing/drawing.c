#include "recipe/drawing/drawing.h"

#include "base/error.h"

/* ---- Checking ------------------------------------------------------------------------------- */

static migung_status check_walled_in(const mg_sketch *sketch) {
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        char glyph = sketch->glyphs[cell];
        bool is_inside = glyph == MG_GLYPH_WATER || mg_glyph_is_floor(glyph);
        if (!is_inside || !mg_sketch_touches_outside(sketch, cell))
            continue;
        return mg_sketch_refuse(
            sketch, cell,
            mg_sketch_is_outline(sketch, cell)
                ? "the room is open to the outside here; wall it in with #, and use + for a way in"
                : "the room is open to the outside at a corner of this tile; close it with #");
    }
    return MIGUNG_OK;
}

static bool is_walkable_cell(const mg_sketch *sketch, int32_t cell) {
    char glyph = sketch->glyphs[cell];
    return mg_glyph_is_floor(glyph) ||
           (glyph == MG_GLYPH_OPENING && !mg_sketch_is_outline(sketch, cell));
}

static bool is_reached_at_corner(const mg_sketch *sketch, const bool *is_reached, int32_t cell) {
    const bool *above = &is_reached[cell - sketch->stride];
    const bool *below = &is_reached[cell + sketch->stride];
    return above[-1] || above[1] || below[-1] || below[1];
}

static migung_status check_one_piece(const mg_sketch *sketch) {
    int32_t first = 0;
    while (first < sketch->cell_count && !is_walkable_cell(sketch, first))
        first++;
    if (first == sketch->cell_count)
        return mg_sketch_refuse(sketch, sketch->stride + 1,
                                "the room has no floor; draw some with . inside its walls");
    const bool *is_reached = mg_sketch_flood(sketch, first, is_walkable_cell);
    if (!is_reached)
        return mg_fail_no_memory(sketch->error);
    int32_t cut_off = MIGUNG_NONE;
    for (int32_t cell = first; cell < sketch->cell_count; cell++) {
        if (is_reached[cell] || !is_walkable_cell(sketch, cell))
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
    char *text = mg_arena_take(sketch->arena, drawing_text_size(drawing), 1);
    if (!tile || !text)
        return mg_fail_no_memory(sketch->error);
    drawing->cells = tile;
    drawing->text = text;
    for (int32_t y = 1; y <= sketch->h; y++) {
        for (int32_t x = 1; x <= sketch->w; x++) {
            *tile++ = tile_of_sketch_cell(sketch, y * sketch->stride + x);
            *text++ = sketch->glyphs[y * sketch->stride + x];
        }
        *text++ = y < sketch->h ? '\n' : '\0';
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

migung_status mg_drawing_compile(const char *key, mg_span text, mg_arena *arena,
                                 const mg_drawing **drawing, migung_error *error) {
    mg_sketch sketch = {.key = key, .arena = arena, .error = error};
    mg_drawing *result = mg_arena_take_zeroed(arena, 1, sizeof *result);
    migung_status status = result ? mg_sketch_read(&sketch, text) : mg_fail_no_memory(error);
    if (!result || status != MIGUNG_OK)
        return status;
    status = check_walled_in(&sketch);
    if (status == MIGUNG_OK)
        status = mg_find_drawing_sockets(&sketch, result);
    if (status == MIGUNG_OK)
        status = mg_find_drawing_doors(&sketch, result);
    if (status == MIGUNG_OK)
        status = check_one_piece(&sketch);
    if (status == MIGUNG_OK)
        status = check_has_socket(&sketch, result);
    if (status == MIGUNG_OK)
        status = record_drawn_cells(&sketch, result);
    if (status == MIGUNG_OK)
        status = record_drawn_markers(&sketch, result);
    if (status == MIGUNG_OK)
        status = record_drawn_end(&sketch, MG_GLYPH_START,
                                  "this is a second <, but a floor has one start", &result->start);
    if (status == MIGUNG_OK)
        status = record_drawn_end(&sketch, MG_GLYPH_EXIT,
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
    copy.text = mg_pack(packer, copy.text, drawing_text_size(drawing));
    return mg_pack(packer, &copy, sizeof copy);
}

bool mg_drawing_is_free_at(const mg_drawing *drawing, mg_point cell) {
    if (!mg_rect_has((mg_rect){0, 0, drawing->w, drawing->h}, cell))
        return false;
    int32_t stride = drawing->w + 1;
    const char *glyph = &drawing->text[cell.y * stride + cell.x];
    return *glyph == MG_GLYPH_FLOOR && glyph[-1] != MG_GLYPH_OPENING &&
           glyph[1] != MG_GLYPH_OPENING && glyph[-stride] != MG_GLYPH_OPENING &&
           glyph[stride] != MG_GLYPH_OPENING;
}
