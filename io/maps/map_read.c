/* Tells the kinds of map apart, by their first word. */
#include "failure.h"
#include "maps/maps.h"
#include "migung_io.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static migung_status read_json(const mio_contents *file, const char *name, migung_dungeon **map,
                               migung_error *error) {
    FILE *stream = fmemopen(file->bytes, file->length, "r");
    if (!stream)
        return mio_fail_no_memory(error);
    migung_status status = migung_dungeon_read_stream(stream, name, map, error);
    (void)fclose(stream);
    return status;
}

static migung_status read_map(const mio_contents *file, const char *name, migung_dungeon **map,
                              migung_error *error) {
    mio_lines lines;
    migung_status status = mio_open_lines(file, name, &lines, error);
    if (status != MIGUNG_OK)
        return status;
    mio_lines first = lines;
    if (!mio_next_filled_line(&first))
        return mio_refuse_at(&lines, NULL, error, "there is no map: the file is empty");
    mio_span word = mio_take_word(&first.line);
    if (*word.at == '{')
        return read_json(file, name, map, error);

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
    migung_status status = mio_read_contents(stream, "use a smaller map", &file, error);
    if (status == MIGUNG_OK)
        status = read_map(&file, name, map, error);
    else
        mio_locate(error, name, 0, 0);
    free(file.bytes);
    return status;
}

migung_status migung_map_read(const char *path, migung_dungeon **map, migung_error *error) {
    *map = NULL;
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return mio_fail(error, MIGUNG_IO_FAILED, "%s: cannot read: %s", path, strerror(errno));
    migung_status status = migung_map_read_stream(stream, path, map, error);
    (void)fclose(stream);
    return status;
}
