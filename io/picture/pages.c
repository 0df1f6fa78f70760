#include "picture/pages.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

enum {
    MARGIN = 36, /* half an inch, which any printer reaches */
    HEADING_HEIGHT = 30,
    TITLE_SIZE = 15,
    SUBJECT_SIZE = 10,
    TEXT_SIZE = 9,
    LINE_HEIGHT = 12,
    WORD_SPACE = 3,
    ENTRY_GAP = 7,
    MIN_COLUMN_WIDTH = 230,
    MIN_COLUMN_HEIGHT = 72,
    TAG_WIDTH = 24,
    GUTTER = 14,
    PHRASE_BYTES = 256 /* the longest name, and a few words */
};

static const mio_color text_color = 0x000000FF;
static const mio_color quiet_color = 0x666666FF;

mio_box mio_page_body(double width, double height) {
    return (mio_box){MARGIN, MARGIN + HEADING_HEIGHT, width - 2 * MARGIN,
                     height - 2 * MARGIN - HEADING_HEIGHT};
}

static double bottom_of(const mio_pages *pages) {
    return pages->body.y + pages->body.h;
}

static void show_at_right(const mio_pages *pages, const char *text, double size, double y) {
    double width = mio_prepare_text(pages->cr, pages->fonts, text, size, MIO_REGULAR);
    mio_show_label(pages->cr, text, pages->body.x + pages->body.w - width, y);
}

void mio_begin_page(mio_pages *pages) {
    cairo_t *cr = pages->cr;
    if (pages->count++ > 0)
        cairo_show_page(cr);
    mio_fill_box(cr, (mio_box){MARGIN, MARGIN + 19, pages->body.w, 0.75}, text_color);
    mio_prepare_label(cr, pages->fonts, pages->title, TITLE_SIZE);
    mio_show_label(cr, pages->title, MARGIN, MARGIN + 7);
    show_at_right(pages, pages->subject, SUBJECT_SIZE, MARGIN + 9);

    char number[16];
    (void)snprintf(number, sizeof number, "%d", pages->count);
    mio_set_color(cr, quiet_color);
    show_at_right(pages, number, TEXT_SIZE, bottom_of(pages) + 10);
}

void mio_begin_columns(mio_pages *pages, double top) {
    if (top + MIN_COLUMN_HEIGHT > bottom_of(pages)) {
        mio_begin_page(pages);
        top = pages->body.y;
    }
    pages->column = 0;
    pages->top = pages->y = ceil(top);
}

static int32_t column_count(const mio_pages *pages) {
    return (int32_t)(pages->body.w / MIN_COLUMN_WIDTH);
}

static double column_width(const mio_pages *pages) {
    return pages->body.w / column_count(pages);
}

static double column_left(const mio_pages *pages) {
    return pages->body.x + pages->column * column_width(pages);
}

static void make_room(mio_pages *pages, double height) {
    if (pages->measures || pages->y + height <= bottom_of(pages))
        return;
    pages->y = pages->top;
    if (++pages->column == column_count(pages))
        mio_begin_columns(pages, INFINITY);
}

void mio_end_line(mio_pages *pages) {
    if (pages->x > 0)
        pages->y += LINE_HEIGHT;
    pages->x = 0;
}

static double line_width(const mio_pages *pages) {
    return column_width(pages) - TAG_WIDTH - GUTTER;
}

static double prepare_piece(const mio_pages *pages, mio_weight weight, const char *text) {
    return mio_prepare_text(pages->cr, pages->fonts, text, TEXT_SIZE, weight);
}

static void put_piece(mio_pages *pages, mio_weight weight, const char *text, double width) {
    if (pages->x + width > line_width(pages))
        mio_end_line(pages);
    make_room(pages, LINE_HEIGHT);
    if (!pages->measures) {
        prepare_piece(pages, weight, text); /* a new page's heading has changed the font */
        mio_set_color(pages->cr, text_color);
        mio_show_label(pages->cr, text, column_left(pages) + TAG_WIDTH + pages->x,
                       pages->y + LINE_HEIGHT / 2.0);
    }
    pages->x += width + WORD_SPACE;
}

/* Removes the last word, or the last letter of the only one. Returns the new length. */
static size_t shorten(char *text) {
    const char *space = strrchr(text, ' ');
    size_t length = space && space > text ? (size_t)(space - text) : strlen(text) - 1;
    while (((unsigned char)text[length] & 0xC0) == 0x80)
        length--;
    text[length] = '\0';
    return length;
}

void mio_put_phrase(mio_pages *pages, mio_weight weight, const char *format, ...) {
    char phrase[PHRASE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(phrase, sizeof phrase, format, arguments);
    va_end(arguments);
    for (const char *rest = phrase; *rest; rest += strspn(rest, " ")) {
        char piece[PHRASE_BYTES];
        size_t length = (size_t)snprintf(piece, sizeof piece, "%s", rest);
        double width = prepare_piece(pages, weight, piece);
        while (width > line_width(pages)) {
            length = shorten(piece);
            width = prepare_piece(pages, weight, piece);
        }
        if (length == 0) /* one letter is wider than a line */
            return;
        put_piece(pages, weight, piece, width);
        rest += length;
    }
}

static void draw_entry_tag(const mio_pages *pages, const char *tag) {
    double room = TAG_WIDTH - 2 * WORD_SPACE;
    double width = mio_prepare_label(pages->cr, pages->fonts, tag, TEXT_SIZE);
    if (width > room)
        mio_prepare_label(pages->cr, pages->fonts, tag, TEXT_SIZE * room / width);
    mio_set_color(pages->cr, text_color);
    mio_show_label(pages->cr, tag, column_left(pages) + fmax(0, room - width),
                   pages->y + LINE_HEIGHT / 2.0);
}

void mio_put_entry(mio_pages *pages, const char *tag, mio_entry_writer write, const void *context) {
    mio_pages trial = *pages;
    trial.measures = true;
    write(&trial, context);
    mio_end_line(&trial);
    double height = trial.y - pages->y;
    make_room(pages, height <= bottom_of(pages) - pages->top ? height : 2 * LINE_HEIGHT);

    draw_entry_tag(pages, tag);
    write(pages, context);
    mio_end_line(pages);
    pages->y += ENTRY_GAP;
}
