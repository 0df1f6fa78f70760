/* Where a file will not be what its dungeon leads one to expect. */
#ifndef IO_OUTPUT_FORMAT_WARNINGS_H
#define IO_OUTPUT_FORMAT_WARNINGS_H

#include "common/warner.h"
#include "request/request.h"

/* Of the names that no font can draw: in a PNG or an SVG, with its gallery's labels, or in a PDF.
 */
void mio_warn_of_picture_names(mio_warner *warner, const mio_request *request);
void mio_warn_of_pdf_names(mio_warner *warner, const mio_request *request);

/* For a Tiled map. */
void mio_warn_of_hidden_floors(mio_warner *warner, const mio_request *request);

#endif
