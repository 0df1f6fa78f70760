#include "gltf/leaf.h"

#include <string.h>

enum {
    LEAF_SIDES = 5
};

/* Corners run anticlockwise from the bottom left, seen from the front. */
static const struct {
    float normal[3];
    float corners[4][3];
} sides[LEAF_SIDES] = {
    {{0, 0, 1}, {{0, 0, 0.5F}, {1, 0, 0.5F}, {1, 1, 0.5F}, {0, 1, 0.5F}}},
    {{0, 0, -1}, {{1, 0, -0.5F}, {0, 0, -0.5F}, {0, 1, -0.5F}, {1, 1, -0.5F}}},
    {{1, 0, 0}, {{1, 0, 0.5F}, {1, 0, -0.5F}, {1, 1, -0.5F}, {1, 1, 0.5F}}},
    {{-1, 0, 0}, {{0, 0, -0.5F}, {0, 0, 0.5F}, {0, 1, 0.5F}, {0, 1, -0.5F}}},
    {{0, 1, 0}, {{0, 1, 0.5F}, {1, 1, 0.5F}, {1, 1, -0.5F}, {0, 1, -0.5F}}},
};

int32_t mio_gltf_add_leaf(mio_gltf *gltf, const char *name, int32_t material) {
    static const float side_uvs[4][2] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    static const uint32_t side_indices[6] = {0, 1, 2, 0, 2, 3};
    float positions[LEAF_SIDES * 4 * 3];
    float normals[LEAF_SIDES * 4 * 3];
    float uvs[LEAF_SIDES * 4 * 2];
    uint32_t indices[LEAF_SIDES * 6];
    migung_mesh_part part = {
        .positions = positions, .normals = normals, .uvs = uvs, .indices = indices};
    for (uint32_t side = 0; side < LEAF_SIDES; side++) {
        for (size_t corner = 0; corner < 4; corner++) {
            size_t vertex = (size_t)part.vertex_count++;
            memcpy(&positions[3 * vertex], sides[side].corners[corner], 3 * sizeof(float));
            memcpy(&normals[3 * vertex], sides[side].normal, 3 * sizeof(float));
            memcpy(&uvs[2 * vertex], side_uvs[corner], 2 * sizeof(float));
        }
        for (size_t i = 0; i < 6; i++)
            indices[part.index_count++] = 4 * side + side_indices[i];
    }
    return mio_gltf_add(gltf, MIO_GLTF_MESHES,
                        json_pack("{ss s[o]}", "name", name, "primitives",
                                  mio_gltf_primitive(gltf, &part, material)));
}
