/* The leaf of a door, and the arrow under a one-way door. */
#ifndef IO_GLTF_LEAF_H
#define IO_GLTF_LEAF_H

#include "gltf/document.h"

/* Adds a cube for a node to scale, and returns its mesh's index. It runs from 0 to 1 along X and Y
 * and from -0.5 to 0.5 along Z, so that the Y axis is its hinge. It has no underside. */
int32_t mio_gltf_add_leaf(mio_gltf *gltf, const char *name, int32_t material);

/* The same cube as a piece of wall, with its textures laid as on the walls beside it. `width` and
 * `height` are those that it will be scaled to, in tiles. */
int32_t mio_gltf_add_secret_leaf(mio_gltf *gltf, float width, float height, int32_t wall_material,
                                 int32_t top_material);

/* A flat triangle round the origin, a unit long, that faces up and points along -Z. */
int32_t mio_gltf_add_arrow(mio_gltf *gltf, int32_t material);

#endif
