#include "picture/picture.h"

#include "common/failure.h"
#include "picture/sheet.h"

#include <cairo-svg.h>

typedef struct surface_kind {
    const char *name;
    double max_side;
    double max_area;
    mio_sheet (*plan)(const mio_painter *painter, const mio_request *request);
    cairo_surface_t *(*open)(const mio_sheet *sheet, FILE *stream);
    cairo_status_t (*close)(cairo_surface_t *surface, FILE *stream);
} surface_kind;

cairo_status_t mio_write_bytes(void *stream, const unsigned char *bytes, unsigned int count) {
    return fwrite(bytes, 1, count, stream) == count ? CAIRO_STATUS_SUCCESS
                                                    : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *open_png(const mio_sheet *sheet, FILE *stream) {
    (void)stream;
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)sheet->width, (int)sheet->height);
}

static cairo_status_t close_png(cairo_surface_t *surface, FILE *stream) {
    return cairo_surface_write_to_png_stream(surface, mio_write_bytes, stream);
}

static cairo_surface_t *open_svg(const mio_sheet *sheet, FILE *stream) {
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(mio_write_bytes, stream, sheet->width, sheet->height);
    if (cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS)
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return surface;
}

static cairo_status_t close_svg(cairo_surface_t *surface, FILE *stream) {
    (void)stream;
    cairo_surface_finish(surface);
    return cairo_surface_status(surface);
}

/* The sides are within what cairo can address. A PNG's area takes 512 MiB at most. An SVG's
 * area bounds its memory too, since smaller tiles have less detail. */
static const surface_kind png_kind = {"a PNG", 32767, 1 << 27, mio_plan_sheet, open_png, close_png};
static const surface_kind svg_kind = {"an SVG",       1 << 22,  1 << 30,
                                      mio_plan_sheet, open_svg, close_svg};

migung_status mio_report_cairo(cairo_status_t status, migung_error *error) {
    if (status == CAIRO_STATUS_SUCCESS || status == CAIRO_STATUS_WRITE_ERROR)
        return MIGUNG_OK;
    if (status == CAIRO_STATUS_NO_MEMORY)
        return mio_fail_no_memory(error);
    return mio_fail(error, MIGUNG_IO_FAILED, "cannot draw the picture: %s",
                    cairo_status_to_string(status));
}

static bool fits(const surface_kind *kind, const mio_sheet *sheet) {
    return sheet->width <= kind->max_side && sheet->height <= kind->max_side &&
           sheet->width * sheet->height <= kind->max_area;
}

static migung_status refuse_size(const surface_kind *kind, mio_painter painter,
                                 const mio_request *request, const mio_sheet *sheet,
                                 migung_error *error) {
    int32_t asked = painter.tile;
    while (--painter.tile > 0) {
        mio_sheet smaller = kind->plan(&painter, request);
        if (fits(kind, &smaller))
            break;
    }
    char advice[64] = "write one floor at a time";
    if (painter.tile > 0)
        (void)snprintf(advice, sizeof advice, "a tile-size of %d would fit", painter.tile);
    return mio_fail(error, MIGUNG_BAD_INPUT,
                    "at tile-size %d the picture would be %.0f x %.0f pixels, but %s holds at most "
                    "%.0f a side and %.0f million in all; %s",
                    asked, sheet->width, sheet->height, kind->name, kind->max_side,
                    kind->max_area / 1e6, advice);
}

static migung_status plan_picture(const surface_kind *kind, mio_painter painter,
                                  const mio_request *request, mio_sheet *sheet,
                                  migung_error *error) {
    cairo_surface_t *scratch = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    painter.cr = cairo_create(scratch);
    *sheet = kind->plan(&painter, request);
    migung_status status = mio_report_cairo(cairo_status(painter.cr), error);
    if (status == MIGUNG_OK && !fits(kind, sheet))
        status = refuse_size(kind, painter, request, sheet, error);
    cairo_destroy(painter.cr);
    cairo_surface_destroy(scratch);
    return status;
}

static cairo_status_t draw_on(cairo_surface_t *surface, mio_painter painter,
                              const mio_request *request, const mio_sheet *sheet) {
    painter.cr = cairo_create(surface);
    bool is_drawn = mio_draw_sheet(&painter, request, sheet);
    cairo_status_t status = is_drawn ? cairo_status(painter.cr) : CAIRO_STATUS_NO_MEMORY;
    cairo_destroy(painter.cr);
    return status;
}

static migung_status draw_picture(const surface_kind *kind, mio_painter painter,
                                  const mio_request *request, const mio_sheet *sheet, FILE *stream,
                                  migung_error *error) {
    cairo_surface_t *surface = kind->open(sheet, stream);
    cairo_status_t status = draw_on(surface, painter, request, sheet);
    if (status == CAIRO_STATUS_SUCCESS)
        status = kind->close(surface, stream);
    cairo_surface_destroy(surface);
    return mio_report_cairo(status, error);
}

migung_status mio_ready_painter(const mio_request *request, mio_symbols *symbols, mio_fonts *fonts,
                                mio_painter *painter, migung_error *error) {
    const migung_output *output = request->output;
    bool is_print = output->style == MIO_STYLE_PRINT;
    *fonts = (mio_fonts){0};
    *painter = (mio_painter){NULL, is_print ? &mio_print_theme : &mio_screen_theme, symbols, fonts,
                             output->tile_size};
    migung_status status = mio_symbols_gather(request, symbols, error);
    symbols->letters_locks = is_print;
    if (output->secrets == MIO_NEVER) {
        symbols->hides_secrets = true;
        symbols->has_locks = false;
        symbols->shown_count = 0;
    }
    return status;
}

static migung_status write_picture(const surface_kind *kind, const mio_request *request,
                                   FILE *stream, migung_error *error) {
    mio_symbols symbols;
    mio_fonts fonts;
    mio_painter painter;
    mio_sheet sheet;
    migung_status status = mio_ready_painter(request, &symbols, &fonts, &painter, error);
    if (status == MIGUNG_OK)
        status = plan_picture(kind, painter, request, &sheet, error);
    if (status == MIGUNG_OK)
        status = draw_picture(kind, painter, request, &sheet, stream, error);
    mio_fonts_release(&fonts);
    mio_symbols_release(&symbols);
    return status;
}

migung_status mio_draw_bare_image(const mio_request *request, cairo_surface_t **image,
                                  migung_error *error) {
    surface_kind kind = png_kind;
    kind.plan = mio_plan_bare_sheet;
    mio_symbols symbols;
    mio_fonts fonts;
    mio_painter painter;
    mio_sheet sheet;
    *image = NULL;
    migung_status status = mio_ready_painter(request, &symbols, &fonts, &painter, error);
    if (status == MIGUNG_OK)
        status = plan_picture(&kind, painter, request, &sheet, error);
    if (status == MIGUNG_OK) {
        *image = kind.open(&sheet, NULL);
        status = mio_report_cairo(draw_on(*image, painter, request, &sheet), error);
    }
    mio_fonts_release(&fonts);
    mio_symbols_release(&symbols);
    return status;
}

migung_status mio_write_png(const mio_request *request, FILE *stream, migung_error *error) {
    return write_picture(&png_kind, request, stream, error);
}

migung_status mio_write_svg(const mio_request *request, FILE *stream, migung_error *error) {
    return write_picture(&svg_kind, request, stream, error);
}
