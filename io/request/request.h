/* What the writer of a format is given. */
#ifndef IO_REQUEST_REQUEST_H
#define IO_REQUEST_REQUEST_H

#include "migung_io.h"

#include <limits.h>
#include <stdbool.h>

typedef enum mio_when {
    MIO_AUTO,
    MIO_ALWAYS,
    MIO_NEVER
} mio_when;

typedef enum mio_style {
    MIO_STYLE_AUTO,
    MIO_STYLE_SCREEN,
    MIO_STYLE_PRINT
} mio_style;

typedef enum mio_paper {
    MIO_PAPER_A4,
    MIO_PAPER_LETTER
} mio_paper;

/* What is drawn over the floors. Its memory is the caller's. */
typedef struct mio_trail {
    const migung_place *places;
    int32_t place_count;
    bool is_walk_through;
    const uint8_t *explored; /* a migung_explored for each tile of one floor; or NULL */
    size_t explored_length;
    int32_t explored_floor;
} mio_trail;

/* The rows of the table of settings. */
enum {
    MIO_SET_FORMAT,
    MIO_SET_FLOOR,
    MIO_SET_TILE_SIZE,
    MIO_SET_TILESET,
    MIO_SET_OVERLAY,
    MIO_SET_ROUTE,
    MIO_SET_LEGEND,
    MIO_SET_COLOR,
    MIO_SET_STYLE,
    MIO_SET_PAPER,
    MIO_SET_SECRETS,
    MIO_SET_TILE_LENGTH,
    MIO_SET_WALL_HEIGHT,
    MIO_SET_CEILINGS,
    MIO_SET_PLAYERS,
    MIO_SET_COUNT
};

/* A bit for each of them. */
typedef uint32_t mio_settings;
#define MIO_SETTING(name) (1U << MIO_SET_##name)

struct migung_output {
    mio_settings given; /* those with a value that asks for something, unlike auto or false */
    const migung_format *format; /* NULL leaves it to the destination */
    int32_t floor;               /* an index, or MIGUNG_NONE for all */
    int32_t tile_size;
    bool overlay;
    bool route;
    bool players;
    float tile_length, wall_height; /* in metres */
    bool ceilings;
    mio_when legend;
    mio_when color;
    mio_when secrets;
    mio_style style;
    mio_paper paper;
    mio_trail trail;
    char tileset[PATH_MAX]; /* the user's own, or "" */
};

/* Those files, in the order that they are written. */
enum {
    MIO_BESIDE_TILESET,
    MIO_BESIDE_TERRAIN,
    MIO_BESIDE_COUNT
};

typedef struct mio_request {
    const migung_dungeon *dungeon;
    const migung_output *output;
    int32_t first_floor; /* the floors to write, which exist */
    int32_t floor_count;
    const char *path; /* where the result will be, for files beside it; NULL for a stream */
    const struct mio_gallery *gallery; /* what the dungeon was made from; NULL for a real one */
    struct mio_undo *undo; /* for the files beside `path`, in case that one then fails */
} mio_request;

/* Its caller flushes the stream, and reports a write that failed. */
typedef migung_status (*mio_format_writer)(const mio_request *request, FILE *stream,
                                           migung_error *error);

extern const migung_output mio_default_output;

/* What a label calls the floor with this index. It counts from floors.first. */
int32_t mio_floor_number(const migung_recipe *recipe, int32_t index);

#endif
