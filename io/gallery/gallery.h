/* A recipe's prefabs, laid out side by side. For pictures they become the one floor of a dungeon,
 * so that they are drawn exactly as maps are. */
#ifndef IO_GALLERY_GALLERY_H
#define IO_GALLERY_GALLERY_H

#include "request/request.h"

enum {
    MIO_LABEL_TILES = 3, /* the height of an exhibit's label, which stands above its map */
    MIO_NAME_BYTES = 256
};

typedef struct mio_exhibit {
    char *name;
    char *map;       /* canonical: rows parted by line feeds */
    char *role;      /* "" for none */
    int32_t w, h;    /* of the map */
    int32_t x, y;    /* the map's corner on the floor */
    int32_t label_w; /* the tiles that the label may take */
} mio_exhibit;

typedef struct mio_gallery {
    const migung_recipe *recipe;
    mio_exhibit *exhibits; /* from the shortest map to the tallest, and then by name */
    int32_t count;
    int32_t width, height; /* of the floor */
} mio_gallery;

/* Refuses a recipe with no prefabs. Release the result even after a failure. */
migung_status mio_gallery_gather(const migung_recipe *recipe, mio_gallery *gallery,
                                 migung_error *error);
void mio_gallery_release(mio_gallery *gallery);

/* Such as "9 x 7, treasure". */
void mio_describe_exhibit(const mio_exhibit *exhibit, char *text, size_t capacity);

/* The kind that a character of the map stands for; false if it is no marker. */
bool mio_exhibit_marker(const mio_gallery *gallery, const mio_exhibit *exhibit, char letter,
                        char kind[MIO_NAME_BYTES]);

/* A letter's choices, for the caller to free with g_free; NULL if the legend lacks it. */
char *mio_exhibit_legend(const mio_gallery *gallery, const mio_exhibit *exhibit, char letter);

/* What a character of the map is shown as. A letter of the legend is its first choice. */
typedef struct mio_exhibit_cell {
    char drawn; /* a character of a map without a legend; . for floor */
    bool is_secret;
    char terrain[MIO_NAME_BYTES], marker[MIO_NAME_BYTES]; /* "" for none */
} mio_exhibit_cell;

mio_exhibit_cell mio_exhibit_cell_of(const mio_gallery *gallery, const mio_exhibit *exhibit,
                                     char drawn);

/* Adds the walls that `walled` asks for to a measured exhibit's map. False without memory. */
bool mio_wall_in_exhibit(const mio_gallery *gallery, mio_exhibit *exhibit);

/* Sockets are arches in it, and inner doors are doors. */
migung_status mio_gallery_dungeon(const mio_gallery *gallery, migung_dungeon **dungeon,
                                  migung_error *error);

#endif
