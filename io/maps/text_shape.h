/* What reading a text map and doubting it share. */
#ifndef IO_MAPS_TEXT_SHAPE_H
#define IO_MAPS_TEXT_SHAPE_H

#include "maps/maps.h"

typedef struct mio_text_shape {
    int32_t first_line, last_line; /* that have tiles */
    int32_t top_line;              /* of row 0 */
    int32_t last_written_line;     /* that is not empty */
    size_t width, filled_width;    /* in cells, with and without what may be padding */
    bool has_walls;                /* anywhere in the file */
    bool has_rock;   /* if so, blank lines and trailing spaces are rock too, and not padding */
    bool has_legend; /* so migung printed it */
} mio_text_shape;

bool mio_opens_spaces(const mio_map_reading *reading);

/* A line without what may be padding. Spaces that are open cells never are. */
mio_span mio_row_of(mio_span line, const mio_map_reading *reading);

/* A cell is one character of UTF-8. */
size_t mio_count_cells(mio_span row);

/* Whether a row looks like a title, which would move every row down. */
bool mio_is_prose(mio_span row);

/* Gives the reading's visitor its warnings about a map that was read from `lines`. */
void mio_doubt_text_map(mio_lines lines, const mio_text_shape *shape, const mio_map *map,
                        const mio_map_reading *reading);

#endif
