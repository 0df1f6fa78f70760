/* A whole picture: floors in a grid with their captions, a border, and the legend below. */
#ifndef IO_PICTURE_SHEET_H
#define IO_PICTURE_SHEET_H

#include "picture/painter.h"

typedef struct mio_sheet {
    double width, height;
    double border;  /* round the picture and between floors */
    double caption; /* the height above each floor; 0 for none */
    double floor_width, floor_height;
    int32_t columns;
    mio_box legend; /* of no height if there is none */
} mio_sheet;

/* Draws nothing: the painter's context only measures text. */
mio_sheet mio_plan_sheet(const mio_painter *painter, const mio_request *request);

/* One floor from edge to edge, with no border, caption or legend. */
mio_sheet mio_plan_bare_sheet(const mio_painter *painter, const mio_request *request);

/* False without memory. */
bool mio_draw_sheet(const mio_painter *painter, const mio_request *request, const mio_sheet *sheet);

#endif
