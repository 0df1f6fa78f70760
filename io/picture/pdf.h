/* A game master's printout: a page a floor, and its key. */
#ifndef IO_PICTURE_PDF_H
#define IO_PICTURE_PDF_H

#include "request/request.h"

migung_status mio_write_pdf(const mio_request *request, FILE *stream, migung_error *error);

#endif
