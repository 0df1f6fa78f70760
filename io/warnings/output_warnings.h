/* Where a file will not be what its settings or its names lead one to expect. */
#ifndef IO_WARNINGS_OUTPUT_WARNINGS_H
#define IO_WARNINGS_OUTPUT_WARNINGS_H

#include "output.h"
#include "warnings/warner.h"

/* Of each setting that was given but is not in `read`. `subject` is such as "the format text". */
void mio_warn_of_unread(mio_warner *warner, const migung_output *output, mio_settings read,
                        const char *subject);

/* Of the names that no font can draw: in a PNG or an SVG, with its gallery's labels, or in a PDF.
 */
void mio_warn_of_picture_names(mio_warner *warner, const mio_request *request);
void mio_warn_of_pdf_names(mio_warner *warner, const mio_request *request);

/* For a Tiled map. */
void mio_warn_of_hidden_floors(mio_warner *warner, const mio_request *request);

#endif
