/* Warnings of what a text map may mean otherwise than it was read. */
#include "maps/text_shape.h"
#include "request/symbols.h"

#include <glib.h>
#include <string.h>

/* The first place where something was seen. `at` is NULL until then. */
typedef struct sighting {
    mio_lines lines;
    const char *at;
} sighting;

typedef struct text_survey {
    bool is_used[UINT8_MAX + 1];
    sighting letter, space, space_by_open_cell;
} text_survey;

static void note(sighting *first, const mio_lines *lines, const char *at) {
    if (!first->at)
        *first = (sighting){*lines, at};
}

static void warn(const mio_map_reading *reading, const sighting *place, const char *text) {
    migung_error warning;
    mio_refuse_at(&place->lines, place->at, &warning, "%s", text);
    warning.status = MIGUNG_OK;
    reading->visitor(reading->context, &warning);
}

static bool is_plain_letter(char byte) {
    return g_ascii_isalpha(byte) && byte != MIO_LETTER_START && byte != MIO_LETTER_EXIT &&
           byte != MIO_LETTER_KEY;
}

static bool is_open_at(const mio_map *map, int32_t x, int32_t y) {
    if (x < 0 || x >= map->width || y < 0 || y >= map->height)
        return false;
    uint8_t cell = map->cells[(size_t)y * (size_t)map->width + (size_t)x];
    return migung_tile_is_walkable(mio_tile_under(cell));
}

/* In a floor that migung prints, a wall always stands between rock and an open cell. */
static bool touches_open_cell(const mio_map *map, int32_t x, int32_t y) {
    return is_open_at(map, x - 1, y) || is_open_at(map, x + 1, y) || is_open_at(map, x, y - 1) ||
           is_open_at(map, x, y + 1);
}

static void survey_row(const mio_lines *lines, const mio_map *map, int32_t y, text_survey *survey) {
    mio_span row = mio_trim_end(lines->line);
    for (size_t x = 0; x < row.length; x++) {
        const char *at = row.at + x;
        survey->is_used[(uint8_t)*at] = true;
        if (is_plain_letter(*at))
            note(&survey->letter, lines, at);
        if (*at != ' ')
            continue;
        note(&survey->space, lines, at);
        if (touches_open_cell(map, (int32_t)x, y))
            note(&survey->space_by_open_cell, lines, at);
    }
}

/* Lists those of `wanted` that the map has. `list` is as large as `wanted`. */
static const char *list_used(const text_survey *survey, const char *wanted, char *list) {
    size_t count = 0;
    for (; *wanted; wanted++) {
        if (survey->is_used[(uint8_t)*wanted])
            list[count++] = *wanted;
    }
    list[count] = '\0';
    return list;
}

static void doubt_characters(mio_lines lines, const mio_text_shape *shape, const mio_map *map,
                             const mio_map_reading *reading) {
    static const char letters[] = "abcdefghijlmnopqrstuvwxyzABCDFGHIJKLMNOPQRTUVWXYZ";
    static const char open_signs[] = ".,+=<>SEk";
    text_survey survey = {0};
    while (mio_next_filled_line(&lines) && lines.number <= shape->last_line)
        survey_row(&lines, map, lines.number - shape->top_line, &survey);

    char used_letters[sizeof letters];
    char used_signs[sizeof open_signs];
    char text[sizeof((migung_error *)NULL)->message];
    list_used(&survey, letters, used_letters);
    list_used(&survey, open_signs, used_signs);
    const sighting *space =
        survey.is_used[MIGUNG_TILE_FLOOR] ? &survey.space_by_open_cell : &survey.space;
    if (space->at) {
        (void)snprintf(text, sizeof text,
                       "spaces were read as solid rock; if they are floor, add --open ' %s%s'",
                       used_signs, used_letters);
        warn(reading, space, text);
    }
    if (survey.letter.at) {
        (void)snprintf(text, sizeof text,
                       "the letters \"%s\" were read as open cells; if any is a wall, list the "
                       "open characters, as in --open '%s'",
                       used_letters, *used_signs ? used_signs : ".");
        warn(reading, &survey.letter, text);
    }
}

/* A row of rock that migung prints is as long as any other. */
static void doubt_top(mio_lines lines, const mio_text_shape *shape,
                      const mio_map_reading *reading) {
    if (shape->top_line < shape->first_line && mio_next_line(&lines) &&
        lines.line.length < shape->width)
        warn(reading, &(sighting){lines, lines.line.at},
             "blank lines above the map were read as rows of rock, so y counts from here; remove "
             "them, or fill them with '#'");
}

/* With a list of open characters, any line is a row, so only its length can give a stray away. */
static void doubt_uneven_rows(mio_lines lines, const mio_text_shape *shape,
                              const mio_map_reading *reading) {
    sighting words = {0};
    sighting short_row = {0};
    while (mio_next_line(&lines) && lines.number <= shape->last_line) {
        if (lines.number < shape->first_line)
            continue;
        mio_span row = mio_row_of(lines.line, reading);
        if (mio_is_prose(row))
            note(&words, &lines, row.at);
        if (mio_count_cells(row) < shape->filled_width)
            note(&short_row, &lines, row.at + row.length);
    }
    if (short_row.at && words.at)
        warn(reading, &words, "this line was read as a row of cells; if it is a title, remove it");
    else if (short_row.at && mio_opens_spaces(reading))
        warn(reading, &short_row,
             "this row is shorter than the longest, and the cells that it lacks were read as "
             "blocked; spaces count even at the end of a line, so make the rows equally long");
}

void mio_doubt_text_map(mio_lines lines, const mio_text_shape *shape, const mio_map *map,
                        const mio_map_reading *reading) {
    if (!reading->visitor || shape->has_legend)
        return;
    doubt_top(lines, shape, reading);
    if (reading->open)
        doubt_uneven_rows(lines, shape, reading);
    else
        doubt_characters(lines, shape, map, reading);
}
