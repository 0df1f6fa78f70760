/* Lengths are in points. The map and the legend are drawn with large tiles, and scaled to fit. */
#include "picture/pdf.h"

#include "common/failure.h"
#include "picture/legend.h"
#include "picture/picture.h"
#include "picture/room_key.h"
#include "request/notes.h"

#include <cairo-pdf.h>
#include <glib.h>
#include <inttypes.h>
#include <math.h>

enum {
    DRAWN_TILE = 32,
    MAX_FLOOR_TILES = 2048 * 2048, /* cairo holds a whole page, and this one takes about 250 MiB */
    MAX_SQUARE = 18,               /* a quarter of an inch, as on graph paper */
    GOOD_SQUARE = 14,              /* 5 mm */
    LEGEND_SQUARE = 10,
    SECTION_GAP = 12,
    MAX_LEGEND_HEIGHT = 120 /* a longer one is drawn smaller */
};

static const mio_box papers[] = {
    [MIO_PAPER_A4] = {0, 0, 595.276, 841.89}, [MIO_PAPER_LETTER] = {0, 0, 612, 792}};

static double square_that_fits(const migung_dungeon *dungeon, mio_box room) {
    return fmin(MAX_SQUARE, fmin(room.w / migung_dungeon_width(dungeon),
                                 room.h / migung_dungeon_height(dungeon)));
}

/* Upright leaves more room for the key, so a page is turned only to enlarge small squares. */
static mio_box choose_page(const mio_request *request) {
    mio_box paper = papers[request->output->paper];
    double upright = square_that_fits(request->dungeon, mio_page_body(paper.w, paper.h));
    double turned = square_that_fits(request->dungeon, mio_page_body(paper.h, paper.w));
    return upright < GOOD_SQUARE && turned > upright ? (mio_box){0, 0, paper.h, paper.w} : paper;
}

typedef struct legend_plan {
    double scale;
    double height; /* on the page, with the gap above it; 0 for no legend */
} legend_plan;

static legend_plan plan_legend(const mio_painter *painter, double width) {
    legend_plan plan = {(double)LEGEND_SQUARE / painter->tile, 0};
    for (;;) {
        mio_box size = mio_measure_legend(painter, width / plan.scale);
        plan.height = size.h * plan.scale + SECTION_GAP;
        if (plan.height <= MAX_LEGEND_HEIGHT && size.w <= width / plan.scale)
            return plan;
        plan.scale *= 0.9;
    }
}

static void draw_page_legend(mio_painter painter, legend_plan plan, mio_box body, double top) {
    /* Its names stand on the paper, whatever the style. */
    mio_theme theme = *painter.theme;
    theme.caption = theme.ink;
    painter.theme = &theme;
    cairo_save(painter.cr);
    cairo_translate(painter.cr, body.x, top + SECTION_GAP);
    cairo_scale(painter.cr, plan.scale, plan.scale);
    mio_draw_legend(&painter, body.w / plan.scale);
    cairo_restore(painter.cr);
}

static bool draw_page_map(const mio_painter *painter, const mio_request *request, int32_t index,
                          mio_box place) {
    const migung_dungeon *dungeon = request->dungeon;
    double scale = place.w / migung_dungeon_width(dungeon) / painter->tile;
    mio_fill_box(painter->cr, place, painter->theme->rock);
    cairo_save(painter->cr);
    cairo_translate(painter->cr, place.x, place.y);
    cairo_scale(painter->cr, scale, scale);
    bool ok = mio_draw_floor(painter, dungeon, index);
    /* The players' rooms are numbered afresh, which would be at odds with the game master's key. */
    ok = ok && (request->output->players || mio_draw_room_numbers(painter, dungeon, index));
    cairo_restore(painter->cr);
    return ok;
}

static void name_floor(mio_pages *pages, const migung_dungeon *dungeon, int32_t index) {
    const migung_recipe *recipe = migung_dungeon_recipe(dungeon);
    (void)snprintf(pages->subject, sizeof pages->subject, "Floor %d of %d, %d x %d squares",
                   mio_floor_number(recipe, index),
                   mio_floor_number(recipe, migung_floor_count(dungeon) - 1),
                   migung_dungeon_width(dungeon), migung_dungeon_height(dungeon));
}

/* False without memory. */
static bool draw_floor_pages(const mio_painter *painter, mio_pages *pages,
                             const mio_request *request, int32_t index, legend_plan legend) {
    const migung_dungeon *dungeon = request->dungeon;
    name_floor(pages, dungeon, index);
    mio_begin_page(pages);
    mio_box map = pages->body;
    map.h -= legend.height;
    double square = square_that_fits(dungeon, map);
    map.w = square * migung_dungeon_width(dungeon);
    map.h = square * migung_dungeon_height(dungeon);
    map.x += (pages->body.w - map.w) / 2;
    if (!draw_page_map(painter, request, index, map))
        return false;
    if (legend.height > 0)
        draw_page_legend(*painter, legend, pages->body, map.y + map.h);
    if (painter->symbols->hides_secrets)
        return true;
    mio_begin_columns(pages, map.y + map.h + legend.height + SECTION_GAP);
    return mio_put_room_key(pages, dungeon, index);
}

static cairo_surface_t *open_pdf(FILE *stream, mio_box page, const char *title) {
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(mio_write_bytes, stream, page.w, page.h);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "migung");
    /* With no date, the same dungeon gives the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return surface;
}

/* Players get no seed, with which they could print the whole of it. */
static char *heading_of(const mio_request *request) {
    g_autofree char *title = mio_dungeon_title(request->dungeon);
    const char *name = title ? title : "Dungeon";
    if (request->output->players)
        return g_strdup(name);
    return g_strdup_printf("%s, seed %" PRIu64, name, migung_dungeon_seed(request->dungeon));
}

static migung_status draw_document(mio_painter painter, const mio_request *request, FILE *stream,
                                   migung_error *error) {
    g_autofree char *title = heading_of(request);
    mio_box page = choose_page(request);
    cairo_surface_t *surface = open_pdf(stream, page, title);
    painter.cr = cairo_create(surface);
    mio_pages pages = {.cr = painter.cr,
                       .fonts = painter.fonts,
                       .body = mio_page_body(page.w, page.h),
                       .title = title};
    legend_plan legend = {0};
    if (request->output->legend != MIO_NEVER)
        legend = plan_legend(&painter, pages.body.w);
    bool ok = true;
    for (int32_t i = 0; ok && i < request->floor_count; i++)
        ok = draw_floor_pages(&painter, &pages, request, request->first_floor + i, legend);

    cairo_status_t status = cairo_status(painter.cr);
    cairo_destroy(painter.cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return ok ? mio_report_cairo(status, error) : mio_fail_no_memory(error);
}

migung_status mio_write_pdf(const mio_request *request, FILE *stream, migung_error *error) {
    int32_t width = migung_dungeon_width(request->dungeon);
    int32_t height = migung_dungeon_height(request->dungeon);
    if (width * height > MAX_FLOOR_TILES)
        return mio_fail(
            error, MIGUNG_BAD_INPUT,
            "the map is %d x %d, but a PDF's page holds at most %d tiles, at any tile-size; "
            "make the map smaller, or write a PNG with tile-size 1",
            width, height, MAX_FLOOR_TILES);
    migung_output output = *request->output;
    output.tile_size = DRAWN_TILE;
    if (output.style == MIO_STYLE_AUTO)
        output.style = MIO_STYLE_PRINT;
    mio_request printout = *request;
    printout.output = &output;

    mio_symbols symbols;
    mio_fonts fonts;
    mio_painter painter;
    migung_status status = mio_ready_painter(&printout, &symbols, &fonts, &painter, error);
    symbols.letters_locks = true;
    if (status == MIGUNG_OK)
        status = draw_document(painter, &printout, stream, error);
    mio_fonts_release(&fonts);
    mio_symbols_release(&symbols);
    return status;
}
