/* Tells the kinds of map apart, by their first word. */
#include "common/failure.h"
#include "maps/maps.h"
#include "migung_io.h"
#include "json/dungeon_json.h"
#include "json/limits.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_TEXT_MEBIBYTES = 96
};

static bool is_json(const mio_contents *file) {
    const char *text = mio_text_of(file).at;
    return text[strspn(text, " \t\r\n")] == '{';
}

static bool is_moving_ai(mio_span first_word) {
    return mio_span_is(first_word, "type") || mio_span_is(first_word, "height") ||
           mio_span_is(first_word, "width");
}

static migung_status review_open(const char *open, migung_error *error) {
    if (open && (!*open || !g_utf8_validate(open, -1, NULL)))
        return mio_fail(error, MIGUNG_BAD_INPUT,
                        "--open must list the open characters in UTF-8, such as '. '");
    return MIGUNG_OK;
}

static migung_status refuse_open(const char *name, const char *kind, migung_error *error) {
    return mio_fail(error, MIGUNG_BAD_INPUT,
                    "%s: this is %s, whose characters have fixed meanings; drop --open, which is "
                    "for text maps",
                    name, kind);
}

static migung_status read_tiles(mio_lines lines, const mio_map_reading *reading, mio_map *tiles,
                                migung_error *error) {
    mio_span word = mio_first_word(lines);
    if (mio_span_is(word, "version"))
        return mio_refuse_at(
            &lines, NULL, error,
            "this starts like a scenario, which goes after --scen; " MIO_MAP_KINDS);
    if (!is_moving_ai(word))
        return mio_read_text_map(lines, reading, tiles, error);
    return reading->open ? refuse_open(lines.name, "a Moving AI map", error)
                         : mio_read_moving_ai_map(lines, tiles, error);
}

static migung_status read_map(const mio_contents *file, const char *name,
                              const mio_map_reading *reading, migung_dungeon **map,
                              migung_error *error) {
    if (is_json(file))
        return reading->open ? refuse_open(name, "JSON", error)
                             : mio_read_json(file, name, map, error);
    mio_lines lines;
    migung_status status = mio_open_lines(file, name, MIO_MAP_KINDS, &lines, error);
    if (status != MIGUNG_OK)
        return status;
    if (file->length > (size_t)MOST_TEXT_MEBIBYTES << 20)
        return mio_refuse_at(&lines, NULL, error,
                             "too large: the limit is %d MiB; use a smaller map",
                             MOST_TEXT_MEBIBYTES);
    mio_map tiles = {0};
    status = read_tiles(lines, reading, &tiles, error);
    if (status == MIGUNG_OK)
        status = mio_map_dungeon(&tiles, map, error);
    free(tiles.cells);
    return status;
}

static migung_status read_source(mio_source source, const char *open,
                                 migung_warning_visitor visitor, void *context,
                                 migung_dungeon **map, migung_error *error) {
    *map = NULL;
    if (review_open(open, error) != MIGUNG_OK)
        return MIGUNG_BAD_INPUT;
    mio_contents file;
    migung_status status =
        mio_read_contents(source, MIO_JSON_MOST_MEBIBYTES, "use a smaller map", &file, error);
    if (status == MIGUNG_OK)
        status =
            read_map(&file, source.name, &(mio_map_reading){open, visitor, context}, map, error);
    free(file.bytes);
    return status;
}

migung_status migung_map_read_stream_with(FILE *stream, const char *name, const char *open,
                                          migung_warning_visitor visitor, void *context,
                                          migung_dungeon **map, migung_error *error) {
    return read_source((mio_source){name, stream}, open, visitor, context, map, error);
}

migung_status migung_map_read_with(const char *path, const char *open,
                                   migung_warning_visitor visitor, void *context,
                                   migung_dungeon **map, migung_error *error) {
    return read_source((mio_source){path, NULL}, open, visitor, context, map, error);
}

migung_status migung_map_read_stream(FILE *stream, const char *name, migung_dungeon **map,
                                     migung_error *error) {
    return migung_map_read_stream_with(stream, name, NULL, NULL, NULL, map, error);
}

migung_status migung_map_read(const char *path, migung_dungeon **map, migung_error *error) {
    return migung_map_read_with(path, NULL, NULL, NULL, map, error);
}
