#include "recipe/drawing/sketch.h"

#include "base/error.h"

#include <string.h>

/* ---- Refusing ------------------------------------------------------------------------------- */

migung_status mg_fail_in_map(migung_error *error, const char *key, mg_point place,
                             const char *fault) {
    mg_fail(error, MIGUNG_BAD_INPUT, key, "%s, row %d, column %d: %s", key, place.y, place.x,
            fault);
    if (error) {
        error->line = place.y;
        error->column = place.x;
    }
    return MIGUNG_BAD_INPUT;
}

mg_point mg_sketch_place(const mg_sketch *sketch, int32_t cell) {
    mg_point point = mg_sketch_point(sketch, cell);
    return (mg_point){mg_max(sketch->text_column + point.x, 1), sketch->text_rows[point.y]};
}

migung_status mg_sketch_refuse(const mg_sketch *sketch, int32_t cell, const char *fault) {
    return mg_fail_in_map(sketch->error, sketch->key, mg_sketch_place(sketch, cell), fault);
}

static migung_status refuse_glyph(const mg_sketch *sketch, mg_span rest, mg_point place) {
    if (*rest.start == '\t')
        return mg_fail_in_map(sketch->error, sketch->key, place,
                              "a tab has no one width; write spaces or _ for outside");
    mg_span glyph = {rest.start, rest.start + 1};
    while (glyph.end < rest.end && ((uint8_t)*glyph.end & 0xC0) == 0x80)
        glyph.end++;
    mg_excerpt shown = mg_excerpt_of(glyph);
    char fault[320];
    mg_text text = mg_text_over(fault, sizeof fault);
    mg_text_format(&text,
                   "unknown character \"%s\"; draw with # wall, . floor, ~ water, + socket or "
                   "door, < start, > exit, _ or a plain space for outside, and A to Z or a to z "
                   "for markers",
                   shown.text);
    return mg_fail_in_map(sketch->error, sketch->key, place, fault);
}

/* ---- Reading -------------------------------------------------------------------------------- */

mg_span mg_take_map_line(mg_span *rest) {
    mg_span line = {rest->start, rest->start};
    for (; rest->start < rest->end && *rest->start != '\n' && *rest->start != '\r'; rest->start++) {
        if (*rest->start != ' ' && *rest->start != '\t')
            line.end = rest->start + 1;
    }
    mg_span_skip(rest, '\r');
    mg_span_skip(rest, '\n');
    return line;
}

static bool is_drawn_glyph(char glyph) {
    return glyph == MG_GLYPH_WALL || glyph == MG_GLYPH_WATER || glyph == MG_GLYPH_OPENING ||
           (mg_glyph_is_floor(glyph) && glyph != MG_GLYPH_TAKEN);
}

/* Finds what bounds all that is drawn. Its x and y are the text's, from 1, and its height leaves
 * out blank lines. */
static migung_status measure_map(const mg_sketch *sketch, mg_span rest, mg_rect *bounds) {
    int32_t rows = 0;
    for (int32_t row = 1; rest.start < rest.end; row++) {
        mg_span line = mg_take_map_line(&rest);
        rows += rows > 0 && line.start < line.end;
        for (int32_t column = 1; line.start < line.end; line.start++, column++) {
            if (*line.start == ' ' || *line.start == MG_GLYPH_OUTSIDE)
                continue;
            if (!is_drawn_glyph(*line.start))
                return refuse_glyph(sketch, line, (mg_point){column, row});
            if (rows == 0) {
                rows = 1;
                *bounds = (mg_rect){column, row, 1, 1};
            }
            *bounds = mg_rect_union(*bounds, (mg_rect){column, bounds->y, 1, rows});
        }
    }
    return MIGUNG_OK;
}

static void copy_map_rows(mg_sketch *sketch, mg_span rest, mg_rect bounds, int32_t *text_rows) {
    memset(sketch->glyphs, MG_GLYPH_OUTSIDE, (size_t)sketch->cell_count);
    for (int32_t row = 1, y = 0; y < bounds.h; row++) {
        mg_span line = mg_take_map_line(&rest);
        if (row < bounds.y || line.start == line.end)
            continue;
        text_rows[y++] = row;
        int32_t length = mg_min((int32_t)mg_span_length(line) - (bounds.x - 1), bounds.w);
        for (int32_t x = 0; x < length; x++) {
            char glyph = line.start[bounds.x - 1 + x];
            if (glyph != ' ')
                sketch->glyphs[y * sketch->stride + 1 + x] = glyph;
        }
    }
}

static migung_status judge_map_size(const mg_sketch *sketch, mg_rect bounds) {
    if (bounds.w == 0)
        return mg_fail(sketch->error, MIGUNG_BAD_INPUT, sketch->key,
                       "%s is empty; YAML takes an unquoted ##### as a comment, so write `map: |` "
                       "and indent the rows under it",
                       sketch->key);
    if (bounds.w > MG_LONGEST_DRAWING_SIDE || bounds.h > MG_LONGEST_DRAWING_SIDE)
        return mg_fail(sketch->error, MIGUNG_BAD_INPUT, sketch->key,
                       "%s is %d x %d, but a side may be %d at most", sketch->key, bounds.w,
                       bounds.h, MG_LONGEST_DRAWING_SIDE);
    if (bounds.h == 1)
        return mg_fail_in_map(sketch->error, sketch->key, (mg_point){bounds.x, bounds.y},
                              "the map has one row, but a room needs three; give each row a line, "
                              "in YAML under `map: |`, with _ for any spaces before the first");
    return MIGUNG_OK;
}

migung_status mg_sketch_read(mg_sketch *sketch, mg_span text) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t mark_length = sizeof byte_order_mark - 1;
    if (mg_span_length(text) > MG_MOST_MAP_BYTES)
        return mg_fail(sketch->error, MIGUNG_BAD_INPUT, sketch->key,
                       "%s is longer than the limit of %d bytes", sketch->key, MG_MOST_MAP_BYTES);
    if (mg_span_length(text) >= mark_length &&
        memcmp(text.start, byte_order_mark, mark_length) == 0)
        text.start += mark_length;
    mg_rect bounds = {0};
    migung_status status = measure_map(sketch, text, &bounds);
    if (status == MIGUNG_OK)
        status = judge_map_size(sketch, bounds);
    if (status != MIGUNG_OK)
        return status;

    mg_sketch_set_size(sketch, bounds.w, bounds.h);
    sketch->text_column = bounds.x;
    sketch->drawn = sketch->glyphs = mg_arena_take(sketch->arena, (size_t)sketch->cell_count, 1);
    int32_t *text_rows = mg_arena_take(sketch->arena, (size_t)bounds.h, sizeof *text_rows);
    if (!sketch->glyphs || !text_rows)
        return mg_fail_no_memory(sketch->error);
    sketch->text_rows = text_rows;
    copy_map_rows(sketch, text, bounds, text_rows);
    return MIGUNG_OK;
}

const char *mg_sketch_text(const mg_sketch *sketch) {
    char *text = mg_arena_take(sketch->arena, (size_t)sketch->w + 1, (size_t)sketch->h);
    for (int32_t y = 0; text && y < sketch->h; y++) {
        char *row = &text[(ptrdiff_t)y * (sketch->w + 1)];
        memcpy(row, &sketch->glyphs[(y + 1) * sketch->stride + 1], (size_t)sketch->w);
        row[sketch->w] = y + 1 < sketch->h ? '\n' : '\0';
    }
    return text;
}

/* ---- Looking -------------------------------------------------------------------------------- */

bool mg_sketch_touches_outside(const mg_sketch *sketch, int32_t cell) {
    for (int32_t middle = cell - sketch->stride; middle <= cell + sketch->stride;
         middle += sketch->stride) {
        if (memchr(&sketch->glyphs[middle - 1], MG_GLYPH_OUTSIDE, 3))
            return true;
    }
    return false;
}

bool mg_sketch_begin_floods(const mg_sketch *sketch, mg_sketch_floods *floods) {
    size_t count = (size_t)sketch->cell_count;
    floods->is_reached = mg_arena_take_zeroed(sketch->arena, count, sizeof *floods->is_reached);
    floods->queue = mg_arena_take(sketch->arena, count, sizeof *floods->queue);
    return floods->is_reached && floods->queue;
}

int32_t mg_sketch_flood_more(const mg_sketch *sketch, mg_sketch_floods *floods, int32_t first,
                             mg_cell_test passes) {
    int32_t count = 0;
    floods->queue[count++] = first;
    floods->is_reached[first] = true;
    for (int32_t nth = 0; nth < count; nth++) {
        for (int32_t direction = 0; direction < 4; direction++) {
            /* A step off one side lands on the other, which is the same ring of outside. */
            int32_t next = floods->queue[nth] + mg_sketch_step(sketch, direction);
            if (next < 0 || next >= sketch->cell_count || floods->is_reached[next] ||
                !passes(sketch, next))
                continue;
            floods->is_reached[next] = true;
            floods->queue[count++] = next;
        }
    }
    return count;
}

const bool *mg_sketch_flood(const mg_sketch *sketch, int32_t first, mg_cell_test passes) {
    mg_sketch_floods floods;
    if (!mg_sketch_begin_floods(sketch, &floods))
        return NULL;
    mg_sketch_flood_more(sketch, &floods, first, passes);
    return floods.is_reached;
}
