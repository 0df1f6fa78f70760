/* A text map: one floor as migung prints it, or rows of '#' and '.'. */
#include "maps/maps.h"
#include "symbols.h"

#include <string.h>

enum {
    LETTERS_OF_A_WORD = 3,
    MOST_SIGNS = 65536 /* each becomes a marker or a door */
};

static const char known_tiles[] =
    "a text map has '#', '~' and space for blocked cells, and \". , + = < >\" and letters for "
    "open ones";

typedef struct text_shape {
    int32_t first_line, last_line; /* that have tiles */
    size_t width, trimmed_width;
    size_t signs;
    bool has_walls; /* anywhere in the file */
    bool has_rock;  /* if so, blank lines and trailing spaces are rock too, and not padding */
} text_shape;

static bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/* 0 for a character that is no tile. */
static uint8_t cell_of(char byte) {
    if (byte == MIO_LETTER_START || byte == MIO_LETTER_EXIT || byte == MIO_LETTER_KEY)
        return (uint8_t)byte;
    if (is_letter(byte))
        return MIGUNG_TILE_FLOOR;
    return strchr(".# ,+=<>~", byte) ? (uint8_t)byte : 0;
}

/* A title that was taken for a row of markers would move every row down. */
static bool is_prose(mio_span row) {
    if (memchr(row.at, MIGUNG_TILE_WALL, row.length))
        return false;
    int letters = 0;
    for (size_t i = 0; i < row.length && letters < LETTERS_OF_A_WORD; i++)
        letters = is_letter(row.at[i]) ? letters + 1 : 0;
    return letters == LETTERS_OF_A_WORD;
}

/* Letters are open cells, so walls that are drawn with one would be walked through. */
static const char *letter_meant_as_wall(mio_span row, const text_shape *shape) {
    if (shape->has_walls || strspn(row.at, "XxWwSEk. ,+=<>~") < row.length)
        return NULL;
    size_t first = strcspn(row.at, "XxWw\r\n");
    return first < row.length ? row.at + first : NULL;
}

static size_t count_signs(mio_span row) {
    static const char signs[] = {MIO_LETTER_START,
                                 MIO_LETTER_EXIT,
                                 MIO_LETTER_KEY,
                                 MIO_LETTER_LOCKED,
                                 MIGUNG_TILE_STAIRS_UP,
                                 MIGUNG_TILE_STAIRS_DOWN,
                                 '\r',
                                 '\n',
                                 '\0'};
    size_t count = 0;
    for (size_t at = strcspn(row.at, signs); at < row.length;
         at += 1 + strcspn(row.at + at + 1, signs))
        count++;
    return count;
}

static bool starts_legend(mio_span line) {
    mio_span first = mio_take_word(&line);
    mio_span second = mio_take_word(&line);
    return mio_span_is(second, "start") || (mio_span_is(first, "key") && mio_span_is(second, "at"));
}

static migung_status review_row(const mio_lines *lines, mio_span row, const text_shape *shape,
                                migung_error *error) {
    const char *wall = letter_meant_as_wall(row, shape);
    if (wall)
        return mio_refuse_at(lines, wall, error,
                             "'%c' would be an open cell, as every letter is; draw walls with '#'",
                             *wall);
    if (is_prose(row))
        return mio_refuse_at(lines, row.at, error,
                             "this line is words, not tiles; a text map is one floor with no "
                             "title, as --floor N writes it, and its walls are '#'");
    for (size_t i = 0; i < row.length; i++) {
        if (!cell_of(row.at[i]))
            return mio_refuse_character(lines, row.at + i, known_tiles, error);
    }
    if (shape->last_line > 0 && lines->number > shape->last_line + 1)
        return mio_refuse_at(lines, row.at, error,
                             "the map goes on after a blank line; remove line %d, or fill it "
                             "with '#'",
                             shape->last_line + 1);
    if (row.length > MIO_LONGEST_SIDE || lines->number > MIO_LONGEST_SIDE)
        return mio_refuse_at(lines, row.at, error, "too large: a map is at most %d x %d cells",
                             MIO_LONGEST_SIDE, MIO_LONGEST_SIDE);
    return MIGUNG_OK;
}

static size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Judges every row, and returns in `rows` the number of the last line that is not empty. */
static migung_status measure(mio_lines lines, text_shape *shape, int32_t *rows,
                             migung_error *error) {
    while (mio_next_line(&lines)) {
        mio_span row = mio_trim_end(lines.line);
        bool after_gap = shape->last_line > 0 && lines.number > shape->last_line + 1;
        if (after_gap && starts_legend(row))
            break;
        if (lines.line.length > 0)
            *rows = lines.number;
        shape->width = larger(shape->width, lines.line.length);
        if (row.length == 0) {
            shape->has_rock |= shape->first_line == 0 && lines.line.length > 0;
            continue;
        }
        migung_status status = review_row(&lines, row, shape, error);
        if (status != MIGUNG_OK)
            return status;
        shape->signs += count_signs(row);
        if (shape->signs > MOST_SIGNS)
            return mio_refuse_at(&lines, NULL, error,
                                 "a text map may hold at most %d of \"S E k = < >\"", MOST_SIGNS);
        if (shape->first_line == 0)
            shape->first_line = lines.number;
        shape->last_line = lines.number;
        shape->trimmed_width = larger(shape->trimmed_width, row.length);
        shape->has_rock |= memchr(row.at, MIGUNG_TILE_ROCK, row.length) != NULL;
    }
    return MIGUNG_OK;
}

migung_status mio_read_text_map(mio_lines lines, mio_map *map, migung_error *error) {
    text_shape shape = {.has_walls = strchr(lines.rest.at, MIGUNG_TILE_WALL) != NULL};
    int32_t rows = 0;
    migung_status status = measure(lines, &shape, &rows, error);
    if (status != MIGUNG_OK)
        return status;
    int32_t top = shape.has_rock ? 1 : shape.first_line;
    int32_t bottom = shape.has_rock ? rows : shape.last_line;
    size_t width = shape.has_rock ? shape.width : shape.trimmed_width;
    map->width = (int32_t)smaller(width, MIO_LONGEST_SIDE);
    map->height = (int32_t)smaller((size_t)(bottom - top) + 1, MIO_LONGEST_SIDE);

    status = mio_map_fill(map, error);
    while (status == MIGUNG_OK && mio_next_filled_line(&lines) && lines.number <= shape.last_line) {
        mio_span row = mio_trim_end(lines.line);
        uint8_t *cells = map->cells + (size_t)(lines.number - top) * (size_t)map->width;
        for (size_t x = 0; x < row.length; x++)
            cells[x] = cell_of(row.at[x]);
    }
    return status;
}
