#include "recipe/drawing/mask.h"

#include "base/error.h"
#include "recipe/drawing/sketch.h"

#include <string.h>

typedef struct mask_row {
    mg_span cells;
    mg_point place; /* of its first cell in the text, from 1 */
} mask_row;

/* Moves on to the next line that is not blank. False at the text's end. */
static bool take_mask_row(mg_span *rest, mask_row *row) {
    while (rest->start < rest->end) {
        mg_span line = mg_take_map_line(rest);
        row->cells = line;
        while (mg_span_skip(&row->cells, ' ') || mg_span_skip(&row->cells, '\t'))
            continue;
        row->place = (mg_point){(int32_t)(row->cells.start - line.start) + 1, row->place.y + 1};
        if (row->cells.start < row->cells.end)
            return true;
    }
    return false;
}

/* `mask` has the size of the rows above this one. */
static migung_status review_mask_row(const char *key, const mask_row *row, const mg_mask *mask,
                                     migung_error *error) {
    char fault[160];
    mg_text text = mg_text_over(fault, sizeof fault);
    mg_point place = row->place;
    for (const char *at = row->cells.start; at < row->cells.end; at++, place.x++) {
        if (*at != MG_MASK_INSIDE && *at != MG_MASK_OUTSIDE)
            return mg_fail_in_map(error, key, place,
                                  "unknown character; draw a mask with . for inside and _ for "
                                  "outside, and with no spaces");
    }
    int32_t length = place.x - row->place.x;
    if (length > MG_MASK_LONGEST_SIDE || mask->rows == MG_MASK_LONGEST_SIDE)
        mg_text_format(&text, "a mask has at most %d rows and columns; it is stretched to fit",
                       MG_MASK_LONGEST_SIDE);
    else if (mask->rows > 0 && length != mask->columns)
        mg_text_format(&text, "this row has %d cells, but the first has %d; fill rows up with _",
                       length, mask->columns);
    return text.length > 0 ? mg_fail_in_map(error, key, row->place, fault) : MIGUNG_OK;
}

static size_t mask_text_size(const mg_mask *mask) {
    return (size_t)mask->rows * ((size_t)mask->columns + 1);
}

static void copy_mask_rows(mg_span rest, const mg_mask *mask, char *cells, char *text) {
    size_t columns = (size_t)mask->columns;
    mask_row row = {0};
    for (size_t y = 0; take_mask_row(&rest, &row); y++) {
        memcpy(cells + y * columns, row.cells.start, columns);
        memcpy(text + y * (columns + 1), row.cells.start, columns);
        text[y * (columns + 1) + columns] = '\n';
    }
    text[mask_text_size(mask) - 1] = '\0';
}

/* `stack` has space for every cell. */
static void flood_mask_part(const mg_mask *mask, int32_t first, bool *seen, int32_t *stack) {
    int32_t count = 0;
    stack[count++] = first;
    seen[first] = true;
    while (count > 0) {
        int32_t cell = stack[--count];
        for (int32_t way = MIGUNG_NORTH; way <= MIGUNG_WEST; way++) {
            int32_t x = cell % mask->columns + mg_step_x(way);
            int32_t y = cell / mask->columns + mg_step_y(way);
            int32_t next = y * mask->columns + x;
            if (x < 0 || y < 0 || x >= mask->columns || y >= mask->rows || seen[next] ||
                mask->cells[next] != MG_MASK_INSIDE)
                continue;
            seen[next] = true;
            stack[count++] = next;
        }
    }
}

/* False without memory. */
static bool count_mask_parts(mg_mask *mask, mg_arena *arena) {
    int32_t area = mask->columns * mask->rows;
    bool *seen = mg_arena_take_zeroed(arena, (size_t)area, sizeof *seen);
    int32_t *stack = mg_arena_take(arena, (size_t)area, sizeof *stack);
    if (!seen || !stack)
        return false;
    for (int32_t cell = 0; cell < area; cell++) {
        if (seen[cell] || mask->cells[cell] != MG_MASK_INSIDE)
            continue;
        if (++mask->parts == 2)
            mask->stray = cell;
        flood_mask_part(mask, cell, seen, stack);
    }
    return true;
}

migung_status mg_mask_compile(const char *key, mg_span text, mg_arena *arena, const mg_mask **mask,
                              migung_error *error) {
    mg_mask size = {0};
    mask_row row = {0};
    for (mg_span rest = text; take_mask_row(&rest, &row); size.rows++) {
        migung_status status = review_mask_row(key, &row, &size, error);
        if (status != MIGUNG_OK)
            return status;
        size.columns = (int32_t)mg_span_length(row.cells);
    }
    if (size.rows == 0) {
        *mask = NULL;
        return MIGUNG_OK;
    }
    mg_mask *made = mg_arena_take(arena, 1, sizeof *made);
    char *cells = mg_arena_take(arena, (size_t)size.rows, (size_t)size.columns);
    char *spelling = mg_arena_take(arena, mask_text_size(&size), 1);
    if (!made || !cells || !spelling)
        return mg_fail_no_memory(error);
    copy_mask_rows(text, &size, cells, spelling);
    *made = (mg_mask){.columns = size.columns, .rows = size.rows, .cells = cells, .text = spelling};
    if (!count_mask_parts(made, arena))
        return mg_fail_no_memory(error);
    *mask = made;
    return MIGUNG_OK;
}

const mg_mask *mg_pack_mask(mg_packer *packer, const mg_mask *mask) {
    if (!mask)
        return NULL;
    mg_mask copy = *mask;
    copy.cells = mg_pack(packer, copy.cells, (size_t)copy.columns * (size_t)copy.rows);
    copy.text = mg_pack(packer, copy.text, mask_text_size(mask));
    return mg_pack(packer, &copy, sizeof copy);
}
