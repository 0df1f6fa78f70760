/* Icons, as paths on a grid of 24 by 24: M x y moves, L x y draws a line, C and three points a
 * curve, Z closes, and O x y r is a circle. More numbers repeat the last letter; after M, as L. */
#include "picture/painter.h"

#include <math.h>
#include <stdlib.h>

enum {
    ICON_GRID = 24,
    ICON_DETAIL_FROM = 9 /* pixels */
};

static const struct {
    const char *body;  /* in the kind's colour, outlined */
    const char *dark;  /* details in ink */
    const char *light; /* highlights, on top */
} icons[MIO_ICON_COUNT] = {
    [MIO_ICON_MOON] = {"M13 3C0 3 0 21 13 21C17 21 20 18 21 15C12 18 8 9 13 3Z", "", ""},
    [MIO_ICON_DIAMOND] = {"M12 2 22 12 12 22 2 12Z", "", "O12 12 2"},
    [MIO_ICON_TRIANGLE] = {"M12 3 22 20 2 20Z", "", "O12 14 2"},
    [MIO_ICON_SQUARE] = {"M5 5 19 5 19 19 5 19Z", "", "O12 12 2"},
    [MIO_ICON_STAR] = {"M12 2 15 9 22 10 17 14 18 21 12 18 6 21 7 14 2 10 9 9Z", "", ""},
    [MIO_ICON_CROSS] = {"M9 3 15 3 15 9 21 9 21 15 15 15 15 21 9 21 9 15 3 15 3 9 9 9Z", "", ""},
    [MIO_ICON_SHIELD] = {"M4 4 20 4 20 11C20 17 15 20 12 22C9 20 4 17 4 11Z", "", "O12 11 2"},
    [MIO_ICON_HOURGLASS] = {"M4 4 20 4 14 12 20 20 4 20 10 12Z", "", ""},
    [MIO_ICON_CHEST] = {"M3 20 3 10C3 6 5 5 8 5L16 5C19 5 21 6 21 10L21 20Z",
                        "M3 11 21 11 21 13 3 13Z M9 9 15 9 15 17 9 17Z",
                        "M11 11 13 11 13 15 11 15Z"},
    [MIO_ICON_TORCH] = {"M13 1C13 5 18 7 18 11C18 17 6 17 6 11C6 9 7 7 8 6L10 8C10 5 11 3 13 1Z",
                        "M7 15 17 15 14 18 13 24 11 24 10 18Z",
                        "M12 8C16 12 14 14 12 14C10 14 9 12 12 8Z"},
    [MIO_ICON_ALTAR] =
        {"M2 11 4 11 4 4 7 4 7 11 17 11 17 4 20 4 20 11 22 11 22 15 20 15 20 21 4 21 4 15 2 15Z",
         "M4 15 20 15 20 16 4 16Z",
         "M9 11 15 11 15 17 12 20 9 17Z M4 4 7 4 7 10 4 10Z M17 4 20 4 20 10 17 10Z"},
    [MIO_ICON_MONSTER] = {"M3 2 9 7 15 7 21 2 21 13C21 24 3 24 3 13Z", "M8 17 16 17 14 19 10 19Z",
                          "M6 10 11 13 7 15Z M18 10 17 15 13 13Z"},
    [MIO_ICON_SKULL] = {"M3 11C3 0 21 0 21 11C21 15 19 16 17 17L17 21 7 21 7 17C5 16 3 15 3 11Z",
                        "O8 11 3 O16 11 3 M10 18 11 18 11 21 10 21Z M13 18 14 18 14 21 13 21Z", ""},
    [MIO_ICON_CROWN] = {"M2 6 8 12 12 3 16 12 22 6 20 20 4 20Z", "M4 16 20 16 20 17 4 17Z",
                        "O12 12 2"},
    [MIO_ICON_TRAP] = {"M2 19 5 7 8 17 12 3 16 17 19 7 22 19Z", "M1 18 23 18 23 22 1 22Z", ""},
    [MIO_ICON_POTION] = {"M10 4 14 4 14 9C22 12 20 22 12 22C4 22 2 12 10 9Z", "M8 1 16 1 16 5 8 5Z",
                         "O10 15 2"},
    [MIO_ICON_GEM] = {"M7 4 17 4 22 10 12 21 2 10Z", "M2 10 22 10 21 11 3 11Z",
                      "M8 5 13 5 9 9 5 9Z"},
    [MIO_ICON_COIN] = {"O12 12 8", "M10 10 14 10 14 14 10 14Z", "M6 12C6 8 8 6 12 6C9 8 8 9 6 12Z"},
    [MIO_ICON_PERSON] = {"M4 21C4 10 20 10 20 21Z O12 7 4", "", "O12 7 3"},
    [MIO_ICON_PILLAR] = {"M5 2 19 2 19 5 16 7 16 17 19 19 19 22 5 22 5 19 8 17 8 7 5 5Z",
                         "M10 7 11 7 11 17 10 17Z M13 7 14 7 14 17 13 17Z", ""},
    [MIO_ICON_BARREL] = {"M7 3 17 3C21 8 21 16 17 21L7 21C3 16 3 8 7 3Z",
                         "M4 7 20 7 20 9 4 9Z M4 15 20 15 20 17 4 17Z", ""},
    [MIO_ICON_DROP] = {"M12 2C14 7 19 10 19 15C19 24 5 24 5 15C5 10 10 7 12 2Z", "", "O10 16 2"},
    [MIO_ICON_BOOK] = {"M5 3 19 3 19 21 5 21Z", "M7 3 8 3 8 21 7 21Z",
                       "M10 7 17 7 17 10 10 10Z M8 18 19 18 19 20 8 20Z"},
    [MIO_ICON_SWORD] = {"M21 3 20 8 11 17 7 13 16 4Z",
                        "M4 10 14 20 12 22 9 18 4 23 1 20 6 15 2 12Z", ""},
    [MIO_ICON_KEY] = {"M10 10 23 10 23 18 20 18 20 14 18 14 18 17 15 17 15 14 10 14Z O6 12 5",
                      "O6 12 2", ""},
    [MIO_ICON_PADLOCK] = {"M4 10 7 10C6 0 18 0 17 10L20 10 20 21 4 21Z",
                          "M10 10C9 4 15 4 14 10Z O12 14 2 M11 15 13 15 13 19 11 19Z", ""},
    [MIO_ICON_START] = {"", "", "M8 5 20 12 8 19Z"},
    [MIO_ICON_EXIT] = {"", "", "M7 4 19 5 16 9 19 13 9 13 9 20 7 20Z"},
    [MIO_ICON_UP] = {"", "", "M5 20 5 16 10 16 10 12 15 12 15 8 20 8 20 20Z M8 3 13 9 3 9Z"},
    [MIO_ICON_DOWN] = {"", "", "M19 20 19 16 14 16 14 12 9 12 9 8 4 8 4 20Z M11 4 21 4 16 10Z"},
    [MIO_ICON_SMALL_KEY] = {"M12 2 17 7 14 10 14 15 18 15 18 18 14 18 14 22 10 22 10 10 7 7Z",
                            "M12 5 14 7 12 9 10 7Z", ""},
    [MIO_ICON_KEYHOLE] = {"O12 12 9", "O12 10 3 M11 11 13 11 15 18 9 18Z", ""},
    [MIO_ICON_ARROW] = {"M12 1 21 12 15 12 15 22 9 22 9 12 3 12Z", "", ""},
};

static void read_numbers(const char **path, double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = (double)strtol(*path, &end, 10);
        *path = end;
    }
}

static void trace_path(cairo_t *cr, const char *path) {
    char command = 'M';
    while (*path) {
        double n[6];
        if (*path == ' ') {
            path++;
            continue;
        }
        if (*path >= 'A')
            command = *path++;
        switch (command) {
        case 'M':
            read_numbers(&path, n, 2);
            cairo_move_to(cr, n[0], n[1]);
            command = 'L';
            break;
        case 'L':
            read_numbers(&path, n, 2);
            cairo_line_to(cr, n[0], n[1]);
            break;
        case 'C':
            read_numbers(&path, n, 6);
            cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
            break;
        case 'O':
            read_numbers(&path, n, 3);
            cairo_new_sub_path(cr);
            cairo_arc(cr, n[0], n[1], n[2], 0, 2 * M_PI);
            break;
        default:
            cairo_close_path(cr);
        }
    }
}

static void fill_path(cairo_t *cr, const char *path, mio_color color) {
    trace_path(cr, path);
    mio_set_color(cr, color);
    cairo_fill(cr);
}

void mio_draw_icon(const mio_painter *painter, mio_icon icon, mio_color color, double x, double y,
                   double size) {
    cairo_t *cr = painter->cr;
    double scale = size / ICON_GRID;
    cairo_save(cr);
    cairo_translate(cr, x - size / 2, y - size / 2);
    cairo_scale(cr, scale, scale);

    /* The fill hides the stroke's inner half, and with it the seams between parts. */
    trace_path(cr, icons[icon].body);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, fmax(2.4, 1.6 / scale));
    mio_set_color(cr, painter->theme->ink);
    cairo_stroke_preserve(cr);
    mio_set_color(cr, color);
    cairo_fill(cr);

    if (size >= ICON_DETAIL_FROM) {
        fill_path(cr, icons[icon].dark, painter->theme->ink);
        fill_path(cr, icons[icon].light, painter->theme->highlight);
    }
    cairo_restore(cr);
}
