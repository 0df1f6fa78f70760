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
    MG_GLYPH_EXIT = '>',
    /* These cannot be drawn. They stand in for what a legend says. */
    MG_GLYPH_TAKEN = ',',      /* floor that may have a marker, or lie behind a secret door */
    MG_GLYPH_CHOICE = '?',     /* more than one of floor, wall and water */
    MG_GLYPH_DOOR_CHOICE = '!' /* may be a door, or a secret one */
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
    const char *drawn;        /* the glyphs before any legend was applied */
    const mg_legend *legend;  /* or NULL */
    const int32_t *text_rows; /* for each row, its row in the text, from 1 */
    int32_t text_column;      /* of the first column, likewise */
} mg_sketch;

/* Takes a line off the front, and gives it without its trailing white space. */
mg_span mg_take_map_line(mg_span *rest);

/* Fills in all that follows `error`. */
migung_status mg_sketch_read(mg_sketch *sketch, mg_span text);

static inline void mg_sketch_set_size(mg_sketch *sketch, int32_t w, int32_t h) {
    sketch->w = w;
    sketch->h = h;
    sketch->stride = w + 2;
    sketch->cell_count = sketch->stride * (h + 2);
}

migung_status mg_sketch_apply_legend(mg_sketch *sketch, const mg_legend *legend);

/* Makes wall of all the outside that the room's inside touches, growing the sketch as needed. */
migung_status mg_sketch_wall_in(mg_sketch *sketch);

/* The glyphs as full rows with line breaks between, in the arena. NULL without memory. */
const char *mg_sketch_text(const mg_sketch *sketch);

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
           glyph == MG_GLYPH_TAKEN || mg_letter_index(glyph) != MIGUNG_NONE;
}

static inline bool mg_glyph_needs_walls(char glyph) {
    return glyph == MG_GLYPH_WATER || glyph == MG_GLYPH_CHOICE || mg_glyph_is_floor(glyph);
}

static inline bool mg_glyph_may_open(char glyph) {
    return glyph == MG_GLYPH_OPENING || glyph == MG_GLYPH_DOOR_CHOICE;
}

/* NULL unless a letter of the legend was drawn on the cell. */
static inline const mg_meaning *mg_sketch_meaning(const mg_sketch *sketch, int32_t cell) {
    int32_t letter = sketch->legend ? mg_letter_index(sketch->drawn[cell]) : MIGUNG_NONE;
    return letter == MIGUNG_NONE ? NULL : sketch->legend->letters[letter];
}

/* Each mg_fill that a cell may have. The outside and sockets count as wall. */
int32_t mg_sketch_fills(const mg_sketch *sketch, int32_t cell);

/* Whether a cell can be walked, whatever is chosen. */
static inline bool mg_sketch_is_sure_way(const mg_sketch *sketch, int32_t cell) {
    return !(mg_sketch_fills(sketch, cell) & ~MG_FILLS_TO_WALK);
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

typedef bool (*mg_cell_test)(const mg_sketch *sketch, int32_t cell);

/* A flag for each cell: whether straight steps over cells that pass lead to it from `first`. NULL
 * without memory. */
const bool *mg_sketch_flood(const mg_sketch *sketch, int32_t first, mg_cell_test passes);

/* Several floods that share their flags. */
typedef struct mg_sketch_floods {
    bool *is_reached;
    int32_t *queue;
} mg_sketch_floods;

/* False without memory. */
bool mg_sketch_begin_floods(const mg_sketch *sketch, mg_sketch_floods *floods);

/* Returns how many more cells it reached. */
int32_t mg_sketch_flood_more(const mg_sketch *sketch, mg_sketch_floods *floods, int32_t first,
                             mg_cell_test passes);

#endif
