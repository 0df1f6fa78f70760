#include "picture/pages.h"

#include <glib.h>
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
    LEAST_TITLE_SIZE = 9, /* a title that would be smaller takes two lines */
    PHRASE_BYTES = 256    /* the longest name or title, and a few words */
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

/* Returns its width. */
static double show_at_right(const mio_pages *pages, const char *text, double size, double y) {
    double width = mio_prepare_text(pages->cr, pages->fonts, text, size, MIO_REGULAR);
    mio_show_label(pages->cr, text, pages->body.x + pages->body.w - width, y);
    return width;
}

/* The size at which a line of the title fits a width. */
static double title_size(const mio_pages *pages, const char *line, double width, double most) {
    return fmin(most, most * width / mio_prepare_label(pages->cr, pages->fonts, line, most));
}

static void show_title_line(const mio_pages *pages, const char *line, double size, double y) {
    mio_prepare_label(pages->cr, pages->fonts, line, size);
    mio_show_label(pages->cr, line, MARGIN, y);
}

/* The first space in its second half, or else its middle. */
static const char *break_in_title(const char *title) {
    const char *middle = g_utf8_offset_to_pointer(title, g_utf8_strlen(title, -1) / 2);
    const char *space = strchr(middle, ' ');
    return space && space - middle < (middle - title) / 2 ? space : middle;
}

static void show_title(const mio_pages *pages, double width) {
    double size = title_size(pages, pages->title, width, TITLE_SIZE);
    if (size >= LEAST_TITLE_SIZE) {
        show_title_line(pages, pages->title, size, MARGIN + 7);
        return;
    }
    const char *second = break_in_title(pages->title);
    g_autofree char *first = g_strndup(pages->title, (size_t)(second - pages->title));
    second += *second == ' ';
    size = fmin(title_size(pages, first, width, LEAST_TITLE_SIZE),
                title_size(pages, second, width, LEAST_TITLE_SIZE));
    show_title_line(pages, first, size, MARGIN + 1);
    show_title_line(pages, second, size, MARGIN + 12);
}

void mio_begin_page(mio_pages *pages) {
    cairo_t *cr = pages->cr;
    if (pages->count++ > 0)
        cairo_show_page(cr);
    mio_fill_box(cr, (mio_box){MARGIN, MARGIN + 19, pages->body.w, 0.75}, text_color);
    double taken = show_at_right(pages, pages->subject, SUBJECT_SIZE, MARGIN + 9);
    show_title(pages, pages->body.w - taken - GUTTER);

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

/* As much of the start of a line as is sure to fit a phrase, in whole letters. */
static size_t phrase_length(const char *text) {
    size_t length = MIN(strcspn(text, "\n"), PHRASE_BYTES - 1);
    while (((unsigned char)text[length] & 0xC0) == 0x80)
        length--;
    return length;
}

void mio_put_prose(mio_pages *pages, const char *text) {
    while (*text) {
        char line[PHRASE_BYTES];
        size_t length = phrase_length(text);
        (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
        if (text[length] != '\0' && text[length] != '\n')
            length = shorten(line);
        while (length > 0 && prepare_piece(pages, MIO_REGULAR, line) > line_width(pages))
            length = shorten(line);
        mio_put_phrase(pages, MIO_REGULAR, "%s", line);
        mio_end_line(pages);
        text = length > 0 ? text + length : g_utf8_next_char(text);
        text += strspn(text, " \n");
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
