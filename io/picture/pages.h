/* Pages with a heading, and text that flows through their columns. Lengths are in points. */
#ifndef IO_PICTURE_PAGES_H
#define IO_PICTURE_PAGES_H

#include "picture/painter.h"

typedef struct mio_pages {
    cairo_t *cr;
    mio_fonts *fonts;
    mio_box body;      /* what the margins and the heading leave of a page */
    const char *title; /* at the top left of each page */
    char subject[64];  /* at the top right */
    int32_t count;     /* of the pages begun */
    int32_t column;
    double top;    /* of this page's columns */
    double x, y;   /* the pen: from the start of the column's text, and from the top of the page */
    bool measures; /* so nothing is drawn, and the column has no end */
} mio_pages;

mio_box mio_page_body(double width, double height);

/* Ends any page before it. */
void mio_begin_page(mio_pages *pages);

/* Has text start at that height on this page, or on the next if too little is left. */
void mio_begin_columns(mio_pages *pages, double top);

/* Writes the phrases and lines of one entry. */
typedef void (*mio_entry_writer)(mio_pages *pages, const void *context);

/* Adds an entry with a tag in its margin, and keeps it in one column if it fits one. */
void mio_put_entry(mio_pages *pages, const char *tag, mio_entry_writer write, const void *context);

/* Adds a phrase after a space. It is split only if it is longer than a line. */
void mio_put_phrase(mio_pages *pages, mio_weight weight, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Adds text of any length on lines of its own, wrapped, and with its own line breaks. */
void mio_put_prose(mio_pages *pages, const char *text);

/* Does nothing at the start of a line. */
void mio_end_line(mio_pages *pages);

#endif
