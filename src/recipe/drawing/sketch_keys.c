/* What a prefab's other keys do to its sketch: `legend`, and `walled`. */
#include "base/error.h"
#include "recipe/drawing/sketch.h"

#include <string.h>

static char glyph_of_meaning(const mg_meaning *meaning) {
    switch (meaning->fills) {
    case MG_FILL_WALL:
        return MG_GLYPH_WALL;
    case MG_FILL_WATER:
        return MG_GLYPH_WATER;
    case MG_FILL_FLOOR:
        return meaning->may_mark ? MG_GLYPH_TAKEN : MG_GLYPH_FLOOR;
    default:
        return meaning->fills & MG_FILLS_OF_DOORS ? MG_GLYPH_DOOR_CHOICE : MG_GLYPH_CHOICE;
    }
}

migung_status mg_sketch_apply_legend(mg_sketch *sketch, const mg_legend *legend) {
    sketch->legend = legend;
    sketch->glyphs = mg_arena_take(sketch->arena, (size_t)sketch->cell_count, 1);
    if (!sketch->glyphs)
        return mg_fail_no_memory(sketch->error);
    memcpy(sketch->glyphs, sketch->drawn, (size_t)sketch->cell_count);
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        const mg_meaning *meaning = mg_sketch_meaning(sketch, cell);
        if (meaning)
            sketch->glyphs[cell] = glyph_of_meaning(meaning);
    }
    return MIGUNG_OK;
}

int32_t mg_sketch_fills(const mg_sketch *sketch, int32_t cell) {
    switch (sketch->glyphs[cell]) {
    case MG_GLYPH_OUTSIDE:
    case MG_GLYPH_WALL:
        return MG_FILL_WALL;
    case MG_GLYPH_WATER:
        return MG_FILL_WATER;
    case MG_GLYPH_OPENING:
        return mg_sketch_is_outline(sketch, cell) ? MG_FILL_WALL : MG_FILL_DOOR;
    case MG_GLYPH_CHOICE:
    case MG_GLYPH_DOOR_CHOICE:
        return mg_sketch_meaning(sketch, cell)->fills;
    default:
        return MG_FILL_FLOOR;
    }
}

/* ---- Walling in ----------------------------------------------------------------------------- */

/* With its walls, counted from the corner of what was drawn. */
static mg_rect walled_bounds(const mg_sketch *sketch) {
    mg_rect bounds = {0, 0, sketch->w, sketch->h};
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        mg_point at = mg_sketch_point(sketch, cell);
        if (mg_glyph_needs_walls(sketch->glyphs[cell]))
            bounds = mg_rect_union(bounds, (mg_rect){at.x - 1, at.y - 1, 3, 3});
    }
    return bounds;
}

/* NULL without memory. */
static char *moved_glyphs(const mg_sketch *from, const char *glyphs, const mg_sketch *to,
                          mg_rect bounds) {
    char *moved = mg_arena_take(to->arena, (size_t)to->cell_count, 1);
    if (!moved)
        return NULL;
    memset(moved, MG_GLYPH_OUTSIDE, (size_t)to->cell_count);
    for (int32_t y = 1; y <= from->h; y++)
        memcpy(&moved[(y - bounds.y) * to->stride + 1 - bounds.x], &glyphs[y * from->stride + 1],
               (size_t)from->w);
    return moved;
}

static void wall_round_cell(mg_sketch *sketch, int32_t cell) {
    for (int32_t y = -1; y <= 1; y++) {
        for (int32_t x = -1; x <= 1; x++) {
            char *glyph = &sketch->glyphs[cell + y * sketch->stride + x];
            if (*glyph == MG_GLYPH_OUTSIDE)
                *glyph = MG_GLYPH_WALL;
        }
    }
}

migung_status mg_sketch_wall_in(mg_sketch *sketch) {
    const mg_sketch open = *sketch;
    mg_rect bounds = walled_bounds(&open);
    if (mg_max(bounds.w, bounds.h) > MG_LONGEST_DRAWING_SIDE)
        return mg_fail(sketch->error, MIGUNG_BAD_INPUT, sketch->key,
                       "%s is %d x %d once walled in, but a side may be %d at most", sketch->key,
                       bounds.w, bounds.h, MG_LONGEST_DRAWING_SIDE);
    mg_sketch_set_size(sketch, bounds.w, bounds.h);
    sketch->text_column += bounds.x;
    sketch->glyphs = moved_glyphs(&open, open.glyphs, sketch, bounds);
    sketch->drawn = moved_glyphs(&open, open.drawn, sketch, bounds);
    int32_t *rows = mg_arena_take(sketch->arena, (size_t)bounds.h, sizeof *rows);
    if (!sketch->glyphs || !sketch->drawn || !rows)
        return mg_fail_no_memory(sketch->error);
    for (int32_t y = 0; y < bounds.h; y++)
        rows[y] = open.text_rows[mg_clamp(y + bounds.y, 0, open.h - 1)];
    sketch->text_rows = rows;
    for (int32_t cell = 0; cell < sketch->cell_count; cell++) {
        if (mg_glyph_needs_walls(sketch->glyphs[cell]))
            wall_round_cell(sketch, cell);
    }
    return MIGUNG_OK;
}
