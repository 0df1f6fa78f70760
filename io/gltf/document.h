/* A glTF document in the making. Items are kept as text, not as a tree, so that it takes about as
 * much memory as the file. After a failure, calls do nothing, and writing reports it. */
#ifndef IO_GLTF_DOCUMENT_H
#define IO_GLTF_DOCUMENT_H

#include "migung_io.h"

#include <jansson.h>
#include <stdbool.h>

typedef enum mio_gltf_list {
    MIO_GLTF_SCENES,
    MIO_GLTF_NODES,
    MIO_GLTF_MESHES,
    MIO_GLTF_MATERIALS,
    MIO_GLTF_TEXTURES,
    MIO_GLTF_IMAGES,
    MIO_GLTF_SAMPLERS,
    MIO_GLTF_ACCESSORS,
    MIO_GLTF_VIEWS,
    MIO_GLTF_BUFFERS,
    MIO_GLTF_LIST_COUNT
} mio_gltf_list;

typedef struct mio_gltf mio_gltf;

/* NULL without memory. */
mio_gltf *mio_gltf_new(void);
void mio_gltf_free(mio_gltf *gltf);

/* Whether there is any use in going on. */
bool mio_gltf_is_sound(const mio_gltf *gltf);

/* Notes that memory has run out, unless `ok`. */
void mio_gltf_require(mio_gltf *gltf, bool ok);

/* Releases the item and returns its index. NULL stands for a lack of memory. */
int32_t mio_gltf_add(mio_gltf *gltf, mio_gltf_list list, json_t *item);

/* Stores bytes, and returns the index of their buffer view. */
int32_t mio_gltf_add_bytes(mio_gltf *gltf, const void *bytes, size_t size);

/* Stores a part's arrays, and returns a primitive for a mesh, or NULL. */
json_t *mio_gltf_primitive(mio_gltf *gltf, const migung_mesh_part *part, int32_t material);

/* Finishes the document and writes it as GLB. The caller reports the stream's own failure. */
migung_status mio_gltf_write(mio_gltf *gltf, FILE *stream, migung_error *error);

#endif
