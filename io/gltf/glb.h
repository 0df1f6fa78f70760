/* Binary glTF, as docs/gltf.md describes it. */
#ifndef IO_GLTF_GLB_H
#define IO_GLTF_GLB_H

#include "request/request.h"

migung_status mio_write_glb(const mio_request *request, FILE *stream, migung_error *error);

#endif
