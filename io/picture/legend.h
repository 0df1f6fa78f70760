/* The legend: a sample of each symbol with its name, in lines that wrap. */
#ifndef IO_PICTURE_LEGEND_H
#define IO_PICTURE_LEGEND_H

#include "picture/painter.h"

/* The room that it takes from the origin: wider than `width` only if one entry is. The painter's
 * tile size is that of the samples. */
mio_box mio_measure_legend(const mio_painter *painter, double width);

void mio_draw_legend(const mio_painter *painter, double width);

#endif
