#include "picture/sheet.h"

#include "gallery/gallery.h"
#include "picture/legend.h"

#include <math.h>

enum {
    MIN_LETTERING_TILE = 16, /* captions and the legend stay readable beside tiny tiles */
    MIN_LEGEND_TILES = 20    /* the least width that it wraps at */
};

static mio_painter lettering_painter(const mio_painter *painter) {
    mio_painter lettering = *painter;
    if (lettering.tile < MIN_LETTERING_TILE)
        lettering.tile = MIN_LETTERING_TILE;
    return lettering;
}

static int32_t number_of_floor(const mio_request *request, int32_t index) {
    return mio_floor_number(migung_dungeon_recipe(request->dungeon), index);
}

static double prepare_caption(const mio_painter *lettering, int32_t number, char *text,
                              size_t capacity) {
    (void)snprintf(text, capacity, "Floor %d", number);
    return mio_prepare_label(lettering->cr, lettering->fonts, text, lettering->tile);
}

/* Near to a square, and with rows as even as they can be. */
static int32_t choose_columns(const mio_sheet *sheet, int32_t floors) {
    double columns = ceil(sqrt(floors * sheet->floor_height / sheet->floor_width));
    double rows = ceil(floors / columns);
    return (int32_t)ceil(floors / rows);
}

mio_sheet mio_plan_sheet(const mio_painter *painter, const mio_request *request) {
    mio_painter lettering = lettering_painter(painter);
    mio_sheet sheet = {
        .border = painter->tile,
        .floor_width = (double)migung_dungeon_width(request->dungeon) * painter->tile,
        .floor_height = (double)migung_dungeon_height(request->dungeon) * painter->tile};
    bool captioned = number_of_floor(request, migung_floor_count(request->dungeon) - 1) > 1;
    bool legend = mio_wants_legend(request, painter->symbols);
    if (captioned || legend)
        sheet.border = lettering.tile;
    if (captioned) {
        char text[32];
        int32_t last = number_of_floor(request, request->first_floor + request->floor_count - 1);
        sheet.caption = 2.0 * lettering.tile;
        sheet.floor_width =
            fmax(sheet.floor_width, prepare_caption(&lettering, last, text, sizeof text));
    }
    sheet.columns = choose_columns(&sheet, request->floor_count);
    double rows = ceil((double)request->floor_count / sheet.columns);
    sheet.width = sheet.border + sheet.columns * (sheet.floor_width + sheet.border);
    sheet.height = sheet.border + rows * (sheet.caption + sheet.floor_height + sheet.border);
    if (legend) {
        double room = fmax(sheet.width - 2 * sheet.border, MIN_LEGEND_TILES * lettering.tile);
        sheet.legend = mio_measure_legend(&lettering, room);
        sheet.width = fmax(sheet.width, sheet.legend.w + 2 * sheet.border);
        sheet.legend.x = floor((sheet.width - sheet.legend.w) / 2);
        sheet.legend.y = sheet.height + sheet.border;
        sheet.height = sheet.legend.y + sheet.legend.h + sheet.border;
    }
    return sheet;
}

mio_sheet mio_plan_bare_sheet(const mio_painter *painter, const mio_request *request) {
    double width = (double)migung_dungeon_width(request->dungeon) * painter->tile;
    double height = (double)migung_dungeon_height(request->dungeon) * painter->tile;
    return (mio_sheet){.width = width,
                       .height = height,
                       .floor_width = width,
                       .floor_height = height,
                       .columns = 1};
}

static void draw_caption(const mio_painter *painter, const mio_sheet *sheet, int32_t number) {
    mio_painter lettering = lettering_painter(painter);
    char text[32];
    double width = prepare_caption(&lettering, number, text, sizeof text);
    double middle = -sheet->caption / 2;
    mio_set_color(painter->cr, painter->theme->caption);
    mio_show_label(painter->cr, text, 0, middle);
    double rule = width + lettering.tile;
    if (rule < sheet->floor_width)
        mio_fill_box(
            painter->cr,
            (mio_box){rule, middle, sheet->floor_width - rule, mio_tile_share(&lettering, 0.05)},
            painter->theme->wall);
}

/* Letters one line of an exhibit's label, smaller if it would reach the next exhibit. */
static void draw_label_line(const mio_painter *painter, const mio_exhibit *exhibit,
                            const char *text, double tiles_above, mio_color color) {
    double size = painter->tile * 0.95;
    double room = (double)(exhibit->label_w + 1) * painter->tile;
    double width = mio_prepare_label(painter->cr, painter->fonts, text, size);
    if (width > room)
        mio_prepare_label(painter->cr, painter->fonts, text, size * room / width);
    mio_set_color(painter->cr, color);
    mio_show_label(painter->cr, text, (double)exhibit->x * painter->tile,
                   (exhibit->y - tiles_above) * painter->tile);
}

static void draw_gallery_labels(const mio_painter *painter, const mio_gallery *gallery) {
    mio_color color = painter->theme->caption;
    for (int32_t i = 0; i < gallery->count; i++) {
        const mio_exhibit *exhibit = &gallery->exhibits[i];
        char detail[2 * MIO_NAME_BYTES];
        mio_describe_exhibit(exhibit, detail, sizeof detail);
        draw_label_line(painter, exhibit, exhibit->name, 2.3, color);
        draw_label_line(painter, exhibit, detail, 1.1, mio_faded(color, 0x99));
    }
}

static void draw_legend_panel(const mio_painter *painter, const mio_sheet *sheet) {
    mio_painter lettering = lettering_painter(painter);
    double top = sheet->legend.y - sheet->border;
    mio_fill_box(painter->cr, (mio_box){0, top, sheet->width, sheet->height - top},
                 painter->theme->panel);
    cairo_save(painter->cr);
    cairo_translate(painter->cr, sheet->legend.x, sheet->legend.y);
    mio_draw_legend(&lettering, sheet->legend.w);
    cairo_restore(painter->cr);
}

bool mio_draw_sheet(const mio_painter *painter, const mio_request *request,
                    const mio_sheet *sheet) {
    cairo_t *cr = painter->cr;
    mio_fill_box(cr, (mio_box){0, 0, sheet->width, sheet->height}, painter->theme->rock);
    for (int32_t i = 0; i < request->floor_count; i++) {
        int32_t index = request->first_floor + i;
        int32_t column = i % sheet->columns;
        int32_t row = i / sheet->columns;
        double top = sheet->border + sheet->caption;
        cairo_save(cr);
        cairo_translate(cr, sheet->border + column * (sheet->floor_width + sheet->border),
                        top + row * (top + sheet->floor_height));
        if (sheet->caption > 0)
            draw_caption(painter, sheet, number_of_floor(request, index));
        if (!mio_draw_floor(painter, request->dungeon, index))
            return false;
        if (request->gallery)
            draw_gallery_labels(painter, request->gallery);
        if (request->output->overlay)
            mio_draw_overlay(painter, migung_floor_at(request->dungeon, index));
        cairo_restore(cr);
    }
    if (sheet->legend.h > 0)
        draw_legend_panel(painter, sheet);
    return true;
}
