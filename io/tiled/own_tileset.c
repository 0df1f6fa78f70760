/* An image's size alone does not tell its tiles': 144 x 198 is tiles of 18, or of 16 extruded by a
 * pixel. So the pixels between the tiles must bear a reading out. */
#include "tiled/own_tileset.h"

#include "common/failure.h"

#include <cairo.h>
#include <errno.h>
#include <glib.h>
#include <string.h>

enum {
    MAX_PITCH = 320,      /* from one tile to the next, which bounds what is decoded */
    MAX_ADVISED_GAP = 16, /* the widest spacing that is looked for, to advise a tile size */
    LEAST_ADVISED_TILE = 2
};

typedef struct own_image {
    const char *path;
    int32_t width, height;
    int32_t pitch;           /* 0 if the size fits no grid of the layout */
    cairo_surface_t *pixels; /* in ARGB32; NULL without a pitch */
} own_image;

/* ---- Finding the grid ----------------------------------------------------------------------- */

/* With like margins at the sides and the top, the extra height is that of the extra rows. */
static int32_t pitch_of(int32_t width, int32_t height) {
    const int32_t extra_rows = MIO_TILESET_ROWS - MIO_TILESET_COLUMNS;
    int32_t pitch = (height - width) / extra_rows;
    if (pitch < 1 || pitch > MAX_PITCH || (height - width) % extra_rows != 0)
        return 0;
    bool has_its_columns =
        width > (MIO_TILESET_COLUMNS - 1) * pitch && width < (MIO_TILESET_COLUMNS + 1) * pitch;
    return has_its_columns ? pitch : 0;
}

static uint32_t pixel_at(const own_image *image, int32_t x, int32_t y) {
    const unsigned char *row = cairo_image_surface_get_data(image->pixels) +
                               (size_t)y * (size_t)cairo_image_surface_get_stride(image->pixels);
    uint32_t pixel = 0;
    memcpy(&pixel, row + (size_t)x * sizeof pixel, sizeof pixel);
    return pixel;
}

/* The nearest place that is in a tile, along a line of `count` tiles. */
static int32_t nearest_in_tile(const mio_tile_grid *grid, int32_t at, int32_t count) {
    int32_t pitch = grid->tile + grid->spacing;
    int32_t index = CLAMP((at - grid->margin + grid->spacing / 2) / pitch, 0, count - 1);
    int32_t first = grid->margin + index * pitch;
    return CLAMP(at, first, first + grid->tile - 1);
}

/* Whether each pixel outside the tiles repeats a tile's edge, or is the one background colour. */
static bool gaps_hold_no_art(const own_image *image, const mio_tile_grid *grid) {
    bool has_background = false;
    uint32_t background = 0;
    for (int32_t y = 0; y < image->height; y++) {
        int32_t tile_y = nearest_in_tile(grid, y, MIO_TILESET_ROWS);
        for (int32_t x = 0; x < image->width; x++) {
            uint32_t pixel = pixel_at(image, x, y);
            if (pixel == pixel_at(image, nearest_in_tile(grid, x, MIO_TILESET_COLUMNS), tile_y))
                continue;
            if (has_background && pixel != background)
                return false;
            has_background = true;
            background = pixel;
        }
    }
    return true;
}

/* `margins` is the width that the two margins share. */
static bool fits_margins(const own_image *image, int32_t margins, mio_tile_grid *grid) {
    grid->margin = margins / 2;
    return margins >= 0 && margins % 2 == 0 && gaps_hold_no_art(image, grid);
}

static bool find_grid(const own_image *image, int32_t tile, mio_tile_grid *grid) {
    if (tile > image->pitch)
        return false;
    int32_t spacing = image->pitch - tile;
    *grid = (mio_tile_grid){
        .width = image->width, .height = image->height, .tile = tile, .spacing = spacing};
    int32_t spare = image->width - (MIO_TILESET_COLUMNS * image->pitch - spacing);
    /* Some packers leave a spacing after the last tile too. */
    return fits_margins(image, spare, grid) || fits_margins(image, spare - spacing, grid);
}

/* The tile size that the image seems to have, or 0. Tiles extruded by two pixels also pass for
 * larger ones extruded by one, so it is the least that fits. Tiles of one flat colour fit at any
 * size. */
static int32_t likely_tile_size(const own_image *image) {
    int32_t least = 0;
    int32_t greatest = 0;
    int32_t last_tried = MAX(image->pitch - MAX_ADVISED_GAP - 2, 1);
    for (int32_t tile = image->pitch; tile >= last_tried; tile--) {
        mio_tile_grid grid;
        if (find_grid(image, tile, &grid)) {
            least = tile;
            greatest = MAX(greatest, tile);
        }
    }
    bool is_flat = least < MAX(image->pitch - MAX_ADVISED_GAP, LEAST_ADVISED_TILE + 1);
    return is_flat ? greatest : least;
}

static migung_status refuse_size(const own_image *image, int32_t tile, migung_error *error) {
    char advice[160] = "paint over the tileset that is written beside a map";
    int32_t likely = likely_tile_size(image);
    if (likely > 0)
        (void)snprintf(advice, sizeof advice, "set tile-size to %d", likely);
    bool could_be_gaps = image->pitch >= tile;
    return mio_fail(error, MIGUNG_BAD_INPUT,
                    "%s: the tileset is %d x %d pixels, but %d x %d tiles at tile-size %d take "
                    "%d x %d%s; %s",
                    image->path, image->width, image->height, MIO_TILESET_COLUMNS, MIO_TILESET_ROWS,
                    tile, MIO_TILESET_COLUMNS * tile, MIO_TILESET_ROWS * tile,
                    could_be_gaps ? ", and the rest is neither their extruded edges nor one colour"
                                  : "",
                    advice);
}

/* ---- Reading the file ----------------------------------------------------------------------- */

static cairo_status_t get_bytes(void *stream, unsigned char *bytes, unsigned int count) {
    return fread(bytes, 1, count, stream) == count ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_READ_ERROR;
}

/* cairo would decode the whole image before it told its size, and a small file can hold a vast one.
 * Returns false unless the stream starts as a PNG does. */
static bool read_png_size(FILE *stream, own_image *image) {
    static const char start[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    struct {
        char start[sizeof start - 1];
        gint32 width, height;
    } head;
    if (fread(&head, sizeof head, 1, stream) != 1 ||
        memcmp(head.start, start, sizeof head.start) != 0)
        return false;
    image->width = GINT32_FROM_BE(head.width);
    image->height = GINT32_FROM_BE(head.height);
    return image->width > 0 && image->height > 0;
}

/* Painting gives a PNG of any depth the one format. */
static bool read_pixels(FILE *stream, own_image *image) {
    cairo_surface_t *png = cairo_image_surface_create_from_png_stream(get_bytes, stream);
    if (cairo_surface_status(png) != CAIRO_STATUS_SUCCESS) {
        cairo_surface_destroy(png);
        return false;
    }
    image->pixels = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, image->width, image->height);
    cairo_t *cr = cairo_create(image->pixels);
    cairo_set_source_surface(cr, png, 0, 0);
    cairo_paint(cr);
    bool ok = cairo_status(cr) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cr);
    cairo_surface_destroy(png);
    cairo_surface_flush(image->pixels);
    return ok;
}

static bool read_image(FILE *stream, own_image *image) {
    if (!read_png_size(stream, image) || fseek(stream, 0, SEEK_SET) != 0)
        return false;
    image->pitch = pitch_of(image->width, image->height);
    return image->pitch == 0 || read_pixels(stream, image);
}

migung_status mio_read_own_tileset(const char *path, int32_t tile_size, mio_tile_grid *grid,
                                   migung_error *error) {
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return mio_fail(error, MIGUNG_IO_FAILED, "%s: cannot read the tileset: %s", path,
                        strerror(errno));
    own_image image = {.path = path};
    migung_status status = MIGUNG_OK;
    if (!read_image(stream, &image))
        status = mio_fail(error, MIGUNG_BAD_INPUT,
                          "%s: the tileset cannot be read as a PNG; save it as one", path);
    else if (!find_grid(&image, tile_size, grid))
        status = refuse_size(&image, tile_size, error);
    cairo_surface_destroy(image.pixels);
    (void)fclose(stream);
    return status;
}
