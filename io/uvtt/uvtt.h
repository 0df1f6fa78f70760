/* Universal VTT: one floor's picture, sight walls and doors, for a virtual tabletop. */
#ifndef IO_UVTT_UVTT_H
#define IO_UVTT_UVTT_H

#include "request/request.h"

migung_status mio_write_uvtt(const mio_request *request, FILE *stream, migung_error *error);

#endif
