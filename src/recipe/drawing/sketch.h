/* A prefab's map as rows of characters, on its way from text to a mg_drawing. */
#ifndef MG_RECIPE_SKETCH_H
#define MG_RECIPE_SKETCH_H

#include "base/arena.h"
#include "recipe/prefab.h"
#include "recipe/values/span.h"

enum {
    MG_GLYPH_OUTSIDE = '_',
    MG_GLYPH_WALL = '#',
    MG_GLYPH_FLOOR = '.',
    MG_GLYPH_WATER = '~',
    MG_GLYPH_OPENING = '+',
    MG_GLYPH_START = '<',
    MG_GLYPH_EXIT = '>'
};

/* A cell is an index into an array that has a ring of outside all round the trimmed map, so that
 * every drawn cell has eight neighbours. */
typedef struct mg_sketch {
    const char *key; /* for messages */
    mg_arena *arena;
    migung_error *error;
    int32_t w, h; /* without the ring */
    int32_t stride, cell_count;
    char *glyphs;
    int32_t *text_rows;  /* for each row, its row in the text, from 1 */
    int32_t text_column; /* of the first column, likewise */
} mg_sketch;

/* Fills in all that follows `error`. */
migung_status mg_sketch_read(mg_sketch *sketch, mg_span text);

/* The column and the row of a cell in the text that was read, from 1. */
mg_point mg_sketch_place(const mg_sketch *sketch, int32_t cell);

/* `fault` continues "prefab.shrine.map, row 2, column 5: ". */
migung_status mg_fail_in_map(migung_error *error, const char *key, mg_point place,
                             const char *fault);
migung_status mg_sketch_refuse(const mg_sketch *sketch, int32_t cell, const char *fault);

/* The letter's index under MG_LETTER_COUNT, or MIGUNG_NONE. */
static inline int32_t mg_letter_index(char glyph) {
    if (glyph >= 'A' && glyph <= 'Z')
        return glyph - 'A';
    return glyph >= 'a' && glyph <= 'z' ? glyph - 'a' + MG_LETTER_COUNT / 2 : MIGUNG_NONE;
}

static inline char mg_letter_at(int32_t index) {
    return (char)(index < MG_LETTER_COUNT / 2 ? 'A' + index : 'a' + index - MG_LETTER_COUNT / 2);
}

static inline bool mg_glyph_is_floor(char glyph) {
    return glyph == MG_GLYPH_FLOOR || glyph == MG_GLYPH_START || glyph == MG_GLYPH_EXIT ||
           mg_letter_index(glyph) != MIGUNG_NONE;
}

/* What a step in a migung_direction adds to a cell. */
static inline int32_t mg_sketch_step(const mg_sketch *sketch, int32_t direction) {
    return mg_step_y(direction) * sketch->stride + mg_step_x(direction);
}

static inline mg_point mg_sketch_point(const mg_sketch *sketch, int32_t cell) {
    return (mg_point){cell % sketch->stride - 1, cell / sketch->stride - 1};
}

/* Whether any of a drawn cell's four sides is outside. */
static inline bool mg_sketch_is_outline(const mg_sketch *sketch, int32_t cell) {
    const char *glyph = &sketch->glyphs[cell];
    return glyph[-1] == MG_GLYPH_OUTSIDE || glyph[1] == MG_GLYPH_OUTSIDE ||
           glyph[-sketch->stride] == MG_GLYPH_OUTSIDE || glyph[sketch->stride] == MG_GLYPH_OUTSIDE;
}

/* Whether any of a drawn cell's eight neighbours is outside. */
bool mg_sketch_touches_outside(const mg_sketch *sketch, int32_t cell);

/* A flag for each cell: whether straight steps over cells that pass lead to it from `first`. NULL
 * without memory. */
const bool *mg_sketch_flood(const mg_sketch *sketch, int32_t first,
                            bool (*passes)(const mg_sketch *sketch, int32_t cell));

/* Takes a line off the front, and gives it without its trailing white space. */
mg_span mg_take_map_line(mg_span *rest);

#endif
