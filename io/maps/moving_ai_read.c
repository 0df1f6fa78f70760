/* A map of the Moving AI benchmarks: a heading, and then the rows. */
#include "maps/maps.h"

static const uint8_t tiles_by_letter[UINT8_MAX + 1] = {
    ['.'] = MIGUNG_TILE_FLOOR, ['G'] = MIGUNG_TILE_FLOOR, ['S'] = MIGUNG_TILE_FLOOR,
    ['@'] = MIGUNG_TILE_WALL,  ['O'] = MIGUNG_TILE_WALL,  ['T'] = MIGUNG_TILE_WALL,
    ['W'] = MIGUNG_TILE_WATER};

/* Reads a line of the heading, which has `key` and at most one more word. */
static migung_status read_heading_line(mio_lines *lines, const char *key, mio_span *value,
                                       migung_error *error) {
    if (!mio_next_filled_line(lines))
        return mio_refuse_at(lines, NULL, error, "the file is cut short before \"%s\"", key);
    mio_span rest = lines->line;
    mio_span word = mio_take_word(&rest);
    if (!mio_span_is(word, key))
        return mio_refuse_at(lines, word.at, error,
                             "expected \"%s\"; a Moving AI map starts with the lines \"type "
                             "octile\", \"height H\", \"width W\" and \"map\"",
                             key);
    if (value)
        *value = mio_take_word(&rest);
    word = mio_take_word(&rest);
    return word.length > 0 ? mio_refuse_at(lines, word.at, error, "expected the end of the line")
                           : MIGUNG_OK;
}

static migung_status read_side(mio_lines *lines, const char *key, int32_t *side,
                               migung_error *error) {
    mio_span value = {0};
    migung_status status = read_heading_line(lines, key, &value, error);
    return status == MIGUNG_OK
               ? mio_read_number(lines, value, key, 1, MIO_LONGEST_SIDE, side, error)
               : status;
}

/* There is only one type, so some tools leave its line out. */
static migung_status read_type(mio_lines *lines, migung_error *error) {
    if (!mio_span_is(mio_first_word(*lines), "type"))
        return MIGUNG_OK;
    mio_span type = {0};
    migung_status status = read_heading_line(lines, "type", &type, error);
    if (status == MIGUNG_OK && !mio_span_is(type, "octile"))
        return mio_refuse_at(lines, type.at, error, "the type must be \"octile\"");
    return status;
}

static migung_status read_heading(mio_lines *lines, mio_map *map, migung_error *error) {
    migung_status status = read_type(lines, error);
    if (status == MIGUNG_OK)
        status = read_side(lines, "height", &map->height, error);
    if (status == MIGUNG_OK)
        status = read_side(lines, "width", &map->width, error);
    return status == MIGUNG_OK ? read_heading_line(lines, "map", NULL, error) : status;
}

static migung_status read_row(mio_lines *lines, const mio_map *map, int32_t y,
                              migung_error *error) {
    if (!mio_next_filled_line(lines))
        return mio_refuse_at(lines, NULL, error,
                             "the file is cut short: height is %d, but it ends after %d of them",
                             map->height, y);
    mio_span row = mio_trim_end(lines->line);
    size_t width = (size_t)map->width;
    uint8_t *cells = map->cells + (size_t)y * width;
    size_t x = 0;
    for (; x < row.length && x < width; x++) {
        cells[x] = tiles_by_letter[(uint8_t)row.at[x]];
        if (!cells[x])
            return mio_refuse_character(
                lines, row.at + x,
                "a Moving AI map has \". G S\" for open cells, and \"@ O T W\" for blocked ones",
                error);
    }
    if (row.length != width)
        return mio_refuse_at(lines, row.at + x, error, "width is %d, but this row has %zu cells",
                             map->width, row.length);
    return MIGUNG_OK;
}

migung_status mio_read_moving_ai_map(mio_lines lines, mio_map *map, migung_error *error) {
    migung_status status = read_heading(&lines, map, error);
    if (status == MIGUNG_OK)
        status = mio_map_fill(map, error);
    for (int32_t y = 0; y < map->height && status == MIGUNG_OK; y++)
        status = read_row(&lines, map, y, error);
    if (status == MIGUNG_OK && mio_next_filled_line(&lines))
        return mio_refuse_at(&lines, lines.line.at, error, "height is %d, but there are more rows",
                             map->height);
    return status;
}
