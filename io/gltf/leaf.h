/* The leaf of a door. */
#ifndef IO_GLTF_LEAF_H
#define IO_GLTF_LEAF_H

#include "gltf/document.h"

/* Adds a cube for a node to scale, and returns its mesh's index. It runs from 0 to 1 along X and Y
 * and from -0.5 to 0.5 along Z, so that the Y axis is its hinge. It has no underside. */
int32_t mio_gltf_add_leaf(mio_gltf *gltf, const char *name, int32_t material);

#endif
