/* A text map: one floor as migung prints it, rows of '#' and '.', or any characters with a
 * list of those that are open. */
#include "maps/text_shape.h"
#include "request/symbols.h"

#include <glib.h>
#include <string.h>

enum {
    LETTERS_OF_A_WORD = 3,
    MOST_SIGNS = 65536 /* each becomes a marker or a door */
};

static const char known_tiles[] = "a text map has '#', '~' and space for blocked cells, '$' for "
                                  "secret doors, and \". , + = < >\" and letters for "
                                  "open ones, unless --open lists others; " MIO_MAP_KINDS;

static const char flow_advice[] =
    "one-way doors and small keys are not read from text, so give the "
    "dungeon as JSON, or list the open characters with --open";

static bool is_sign_of_flow(char byte) {
    return byte == MIO_LETTER_SMALL_KEY || byte == MIO_LETTER_SMALL_LOCK ||
           strchr(MIO_ONE_WAY_LETTERS, byte);
}

static bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/* 0 for a character that is no tile. */
static uint8_t cell_of(char byte) {
    if (byte == MIO_LETTER_START || byte == MIO_LETTER_EXIT || byte == MIO_LETTER_KEY)
        return (uint8_t)byte;
    if (is_letter(byte) || byte == MIO_LETTER_COVER)
        return MIGUNG_TILE_FLOOR;
    bool is_tile = migung_tile_traits_of((uint8_t)byte)->tile == byte;
    return is_tile || byte == MIO_LETTER_LOCKED || byte == MIO_LETTER_SECRET ? (uint8_t)byte : 0;
}

/* A listed character keeps what it marks, and a blocked one its looks. The sign of a secret door
 * is an exception: listed, it is simply open. */
static uint8_t listed_cell_of(const char *character, const char *open) {
    uint8_t usual = *character == MIO_LETTER_SECRET ? 0 : cell_of(*character);
    bool is_usually_open = migung_tile_is_walkable(mio_tile_under(usual));
    if (g_utf8_strchr(open, -1, g_utf8_get_char(character)))
        return is_usually_open ? usual : MIGUNG_TILE_FLOOR;
    return usual && !is_usually_open ? usual : MIGUNG_TILE_WALL;
}

bool mio_opens_spaces(const mio_map_reading *reading) {
    return reading->open && strchr(reading->open, ' ');
}

mio_span mio_row_of(mio_span line, const mio_map_reading *reading) {
    return mio_opens_spaces(reading) ? line : mio_trim_end(line);
}

size_t mio_count_cells(mio_span row) {
    size_t count = 0;
    for (size_t i = 0; i < row.length; i++)
        count += ((uint8_t)row.at[i] & 0xC0) != 0x80;
    return count;
}

bool mio_is_prose(mio_span row) {
    if (memchr(row.at, MIGUNG_TILE_WALL, row.length))
        return false;
    int letters = 0;
    for (size_t i = 0; i < row.length && letters < LETTERS_OF_A_WORD; i++)
        letters = is_letter(row.at[i]) ? letters + 1 : 0;
    return letters == LETTERS_OF_A_WORD;
}

/* Letters are open cells, so walls that are drawn with one would be walked through. */
static const char *letter_meant_as_wall(mio_span row, const mio_text_shape *shape) {
    if (shape->has_walls || strspn(row.at, "XxWwSEk. ,+=$<>~") < row.length)
        return NULL;
    size_t first = strcspn(row.at, "XxWw\r\n");
    return first < row.length ? row.at + first : NULL;
}

static bool starts_legend(mio_span line) {
    mio_span first = mio_take_word(&line);
    mio_span second = mio_take_word(&line);
    return mio_span_is(second, "start") || (mio_span_is(first, "key") && mio_span_is(second, "at"));
}

static migung_status review_usual_characters(const mio_lines *lines, mio_span row,
                                             const mio_text_shape *shape, migung_error *error) {
    const char *wall = letter_meant_as_wall(row, shape);
    if (wall)
        return mio_refuse_at(lines, wall, error,
                             "'%c' would be an open cell, as every letter is; draw walls with '#', "
                             "or list the open characters, as in --open '.SE'",
                             *wall);
    if (mio_is_prose(row))
        return mio_refuse_at(lines, row.at, error,
                             "this line is words, not tiles; " MIO_MAP_KINDS
                             ". A text map is one floor with no title, as --floor N writes it, and "
                             "its walls are '#' unless --open lists what is open");
    for (size_t i = 0; i < row.length; i++) {
        if (is_sign_of_flow(row.at[i]))
            return mio_refuse_character(lines, row.at + i, flow_advice, error);
        if (!cell_of(row.at[i]))
            return mio_refuse_character(lines, row.at + i, known_tiles, error);
    }
    return MIGUNG_OK;
}

/* Any character will do that takes up one cell. */
static migung_status review_any_characters(const mio_lines *lines, mio_span row,
                                           migung_error *error) {
    const char *end = NULL;
    if (!g_utf8_validate(row.at, (gssize)row.length, &end))
        return mio_refuse_at(lines, end, error, "this is not UTF-8; save the map as UTF-8");
    for (const char *at = row.at; at < end; at++) {
        if (g_ascii_iscntrl(*at))
            return mio_refuse_at(lines, at, error, "%s is no tile; write one character a cell",
                                 *at == '\t' ? "a tab" : "a control character");
    }
    return MIGUNG_OK;
}

static migung_status review_row(const mio_lines *lines, mio_span row, const mio_text_shape *shape,
                                const mio_map_reading *reading, migung_error *error) {
    migung_status status = reading->open ? review_any_characters(lines, row, error)
                                         : review_usual_characters(lines, row, shape, error);
    if (status != MIGUNG_OK)
        return status;
    if (shape->last_line > 0 && lines->number > shape->last_line + 1)
        return mio_refuse_at(lines, row.at, error,
                             "the map goes on after a blank line; remove line %d, or fill it "
                             "with '#'",
                             shape->last_line + 1);
    if (mio_count_cells(row) > MIO_LONGEST_SIDE || lines->number > MIO_LONGEST_SIDE)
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

/* Judges every row. */
static migung_status measure(mio_lines lines, const mio_map_reading *reading, mio_text_shape *shape,
                             migung_error *error) {
    while (mio_next_line(&lines)) {
        mio_span row = mio_row_of(lines.line, reading);
        bool after_gap = shape->last_line > 0 && lines.number > shape->last_line + 1;
        shape->has_legend = after_gap && starts_legend(row);
        if (shape->has_legend)
            break;
        if (lines.line.length > 0)
            shape->last_written_line = lines.number;
        shape->width = larger(shape->width, mio_count_cells(lines.line));
        if (row.length == 0) {
            shape->has_rock |= shape->first_line == 0 && lines.line.length > 0;
            continue;
        }
        migung_status status = review_row(&lines, row, shape, reading, error);
        if (status != MIGUNG_OK)
            return status;
        if (shape->first_line == 0)
            shape->first_line = lines.number;
        shape->last_line = lines.number;
        shape->filled_width = larger(shape->filled_width, mio_count_cells(row));
        shape->has_rock |= !mio_opens_spaces(reading) && memchr(row.at, ' ', row.length);
    }
    if (shape->first_line == 0)
        return mio_refuse_at(&(mio_lines){.name = lines.name}, NULL, error,
                             "there is no map: the file is empty");
    shape->top_line = shape->has_rock ? 1 : shape->first_line;
    return MIGUNG_OK;
}

static bool is_sign(uint8_t cell) {
    return cell != mio_tile_under(cell) || migung_tile_traits_of(cell)->floor_step != 0;
}

/* Returns how many signs the row has. */
static size_t fill_row(mio_span row, const char *open, uint8_t *cells) {
    size_t signs = 0;
    for (const char *at = row.at; at < row.at + row.length; at = g_utf8_next_char(at)) {
        *cells = open ? listed_cell_of(at, open) : cell_of(*at);
        signs += is_sign(*cells++);
    }
    return signs;
}

static migung_status fill_rows(mio_lines lines, const mio_map_reading *reading,
                               const mio_text_shape *shape, mio_map *map, migung_error *error) {
    size_t signs = 0;
    while (mio_next_line(&lines) && lines.number <= shape->last_line) {
        if (lines.number < shape->first_line)
            continue;
        size_t y = (size_t)(lines.number - shape->top_line);
        signs += fill_row(mio_row_of(lines.line, reading), reading->open,
                          map->cells + y * (size_t)map->width);
        if (signs > MOST_SIGNS)
            return mio_refuse_at(&lines, NULL, error,
                                 "a text map may hold at most %d of \"S E k = $ < >\"", MOST_SIGNS);
    }
    return MIGUNG_OK;
}

migung_status mio_read_text_map(mio_lines lines, const mio_map_reading *reading, mio_map *map,
                                migung_error *error) {
    mio_text_shape shape = {.has_walls = strchr(lines.rest.at, MIGUNG_TILE_WALL) != NULL};
    migung_status status = measure(lines, reading, &shape, error);
    if (status != MIGUNG_OK)
        return status;
    int32_t bottom = shape.has_rock ? shape.last_written_line : shape.last_line;
    size_t width = shape.has_rock ? shape.width : shape.filled_width;
    map->width = (int32_t)smaller(width, MIO_LONGEST_SIDE);
    map->height = (int32_t)smaller((size_t)(bottom - shape.top_line) + 1, MIO_LONGEST_SIDE);

    status = mio_map_fill(map, error);
    if (status == MIGUNG_OK)
        status = fill_rows(lines, reading, &shape, map, error);
    if (status == MIGUNG_OK)
        mio_doubt_text_map(lines, &shape, map, reading);
    return status;
}
