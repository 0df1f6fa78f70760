/* The mesh's insides, and the one place where whole numbers become floats. */
#ifndef MG_GEOMETRY_MESH_H
#define MG_GEOMETRY_MESH_H

#include "geometry/faces.h"

/* Each is a power of two, so that dividing by it is exact. */
enum {
    MG_TILE_UNITS = 1024, /* along X and Z */
    MG_WALL_UNITS = 16,   /* along Y; a step rises by one */
    MG_NORMAL_UNITS = 65536
};

/* From the ground down to the top of the floor below. */
enum {
    MG_SLAB_UNITS = 4
};

typedef struct mg_vector {
    int32_t x, y, z;
} mg_vector;

/* The arrays hold one part after another. */
struct migung_mesh {
    migung_allocator allocator;
    float tile_length;
    float wall_height;
    uint32_t flags;
    MG_ARRAY(migung_mesh_part) parts;
    MG_ARRAY(float) positions;
    MG_ARRAY(float) normals;
    MG_ARRAY(float) uvs;
    MG_ARRAY(uint32_t) indices;
};

/* The height of an mg_level, in MG_WALL_UNITS. */
int32_t mg_level_height(int32_t level);

/* Adds a flat, convex polygon to the newest part. Its points run anticlockwise seen from the
 * front, and may lie along its sides. The first point and that at `opposite` must be true corners
 * with no side in common, unless it is a triangle and `opposite` is 2. False without memory. */
bool mg_mesh_add_polygon(migung_mesh *mesh, const mg_vector *points, int32_t count,
                         int32_t opposite, mg_vector normal);

/* Adds the steps and the post that a face of stairs stands for. False without memory. */
bool mg_mesh_add_flight(migung_mesh *mesh, const mg_face *flight);

#endif
