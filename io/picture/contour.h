/* Free-hand outlines round sets of tiles. */
#ifndef IO_PICTURE_CONTOUR_H
#define IO_PICTURE_CONTOUR_H

#include "picture/painter.h"

enum {
    MIO_WINDOW_SIDE = 136 /* the most tiles across that one contour covers */
};

/* The tiles from (left, top) up to (right, bottom). It may reach off the map. */
typedef struct mio_window {
    int32_t left, top, right, bottom;
} mio_window;

typedef bool (*mio_tile_test)(const void *context, int32_t x, int32_t y);

/* Adds closed curves round a window's tiles that pass the test to the path. They stray from the
 * tiles' sides by up to `roughness` tiles, by the place alone, so that two windows agree. */
void mio_trace_contour(const mio_painter *painter, mio_window window, mio_tile_test test,
                       const void *context, double roughness);

/* From 0 up to 1. It looks random, but depends on its arguments alone. */
double mio_noise(int32_t x, int32_t y, int32_t salt);

#endif
