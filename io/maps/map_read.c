/* Tells the kinds of map apart, by their first word. */
#include "descriptors.h"
#include "dungeon_json.h"
#include "failure.h"
#include "json_limits.h"
#include "maps/maps.h"
#include "migung_io.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TEXT_MEBIBYTES = 96
};

static bool is_json(const mio_contents *file) {
    const char *text = mio_text_of(file).at;
    return text[strspn(text, " \t\r\n")] == '{';
}

static migung_status read_map(const mio_contents *file, const char *name, migung_dungeon **map,
                              migung_error *error) {
    if (is_json(file))
        return mio_read_json(file, name, map, error);
    mio_lines lines;
    migung_status status = mio_open_lines(file, name, &lines, error);
    if (status != MIGUNG_OK)
        return status;
    if (file->length > (size_t)MOST_TEXT_MEBIBYTES << 20)
        return mio_refuse_at(&lines, NULL, error,
                             "too large: the limit is %d MiB; use a smaller map",
                             MOST_TEXT_MEBIBYTES);
    mio_lines first = lines;
    if (!mio_next_filled_line(&first))
        return mio_refuse_at(&lines, NULL, error, "there is no map: the file is empty");
    mio_span word = mio_take_word(&first.line);
    mio_map tiles = {0};
    status = mio_span_is(word, "type") ? mio_read_moving_ai_map(lines, &tiles, error)
                                       : mio_read_text_map(lines, &tiles, error);
    if (status == MIGUNG_OK)
        status = mio_map_dungeon(&tiles, map, error);
    free(tiles.cells);
    return status;
}

migung_status migung_map_read_stream(FILE *stream, const char *name, migung_dungeon **map,
                                     migung_error *error) {
    *map = NULL;
    mio_contents file;
    migung_status status =
        mio_read_contents(stream, MIO_JSON_MOST_MEBIBYTES, "use a smaller map", &file, error);
    if (status == MIGUNG_OK)
        status = read_map(&file, name, map, error);
    else
        mio_locate(error, name, 0, 0);
    free(file.bytes);
    return status;
}

migung_status migung_map_read(const char *path, migung_dungeon **map, migung_error *error) {
    *map = NULL;
    FILE *stream = NULL;
    if (mio_open_to_read(path, &stream, error) != MIGUNG_OK)
        return MIGUNG_IO_FAILED;
    migung_status status = migung_map_read_stream(stream, path, map, error);
    (void)fclose(stream);
    return status;
}
