/* Maps that are only tiles. Each becomes a dungeon of one floor, so that it is searched and drawn
 * exactly as generated ones are. */
#ifndef IO_MAPS_MAPS_H
#define IO_MAPS_MAPS_H

#include "common/contents.h"

#define MIO_MAP_KINDS "a map is dungeon JSON, a text map or a Moving AI map"

enum {
    MIO_LONGEST_SIDE = 8192
};

/* Tiles, among which the letters of a start, an exit, a key and a locked or secret door may stand.
 */
typedef struct mio_map {
    uint8_t *cells;
    int32_t width, height;
} mio_map;

/* The arguments of migung_map_read_with. */
typedef struct mio_map_reading {
    const char *open;
    migung_warning_visitor visitor;
    void *context;
} mio_map_reading;

/* The tile of a cell, which may hold a letter. */
uint8_t mio_tile_under(uint8_t cell);

/* Makes the cells of a map whose size is set, as rock. */
migung_status mio_map_fill(mio_map *map, migung_error *error);

/* For a character that a format lacks. `known` lists those that it has. */
migung_status mio_refuse_character(const mio_lines *lines, const char *at, const char *known,
                                   migung_error *error);

/* Each is given lines that stand before the first. Free the cells whatever the result. */
migung_status mio_read_text_map(mio_lines lines, const mio_map_reading *reading, mio_map *map,
                                migung_error *error);
migung_status mio_read_moving_ai_map(mio_lines lines, mio_map *map, migung_error *error);

migung_status mio_map_dungeon(const mio_map *map, migung_dungeon **dungeon, migung_error *error);

#endif
