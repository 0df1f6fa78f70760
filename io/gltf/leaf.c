#include "gltf/leaf.h"

#include <string.h>

enum {
    LEAF_FACES = 2, /* the front and the back come first */
    LEAF_TOP = 4,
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

/* How much of the texture a side shows. */
typedef struct leaf_texture {
    float width; /* the two narrow sides show 1 */
    float top, bottom;
} leaf_texture;

/* Of the sides from `first` up to `end`. */
static json_t *leaf_primitive(mio_gltf *gltf, uint32_t first, uint32_t end, leaf_texture texture,
                              int32_t material) {
    static const uint32_t side_indices[6] = {0, 1, 2, 0, 2, 3};
    float positions[LEAF_SIDES * 4 * 3];
    float normals[LEAF_SIDES * 4 * 3];
    float uvs[LEAF_SIDES * 4 * 2];
    uint32_t indices[LEAF_SIDES * 6];
    migung_mesh_part part = {
        .positions = positions, .normals = normals, .uvs = uvs, .indices = indices};
    for (uint32_t side = first; side < end; side++) {
        float right = side < LEAF_FACES || side == LEAF_TOP ? texture.width : 1;
        const float side_uvs[4][2] = {
            {0, texture.bottom}, {right, texture.bottom}, {right, texture.top}, {0, texture.top}};
        for (size_t corner = 0; corner < 4; corner++) {
            size_t vertex = (size_t)part.vertex_count++;
            memcpy(&positions[3 * vertex], sides[side].corners[corner], 3 * sizeof(float));
            memcpy(&normals[3 * vertex], sides[side].normal, 3 * sizeof(float));
            memcpy(&uvs[2 * vertex], side_uvs[corner], 2 * sizeof(float));
        }
        for (size_t i = 0; i < 6; i++)
            indices[part.index_count++] = 4 * (side - first) + side_indices[i];
    }
    return mio_gltf_primitive(gltf, &part, material);
}

int32_t mio_gltf_add_leaf(mio_gltf *gltf, const char *name, int32_t material) {
    json_t *cube = leaf_primitive(gltf, 0, LEAF_SIDES, (leaf_texture){1, 0, 1}, material);
    return mio_gltf_add(gltf, MIO_GLTF_MESHES,
                        json_pack("{ss s[o]}", "name", name, "primitives", cube));
}

int32_t mio_gltf_add_secret_leaf(mio_gltf *gltf, float width, float height, int32_t wall_material,
                                 int32_t top_material) {
    json_t *walls =
        leaf_primitive(gltf, 0, LEAF_TOP, (leaf_texture){width, -height, 0}, wall_material);
    json_t *top =
        leaf_primitive(gltf, LEAF_TOP, LEAF_SIDES, (leaf_texture){width, 0, 1}, top_material);
    return mio_gltf_add(gltf, MIO_GLTF_MESHES,
                        json_pack("{ss s[oo]}", "name", "secret_leaf", "primitives", walls, top));
}

int32_t mio_gltf_add_arrow(mio_gltf *gltf, int32_t material) {
    static const float positions[] = {0, 0, -0.5F, -0.25F, 0, 0.5F, 0.25F, 0, 0.5F};
    static const float normals[] = {0, 1, 0, 0, 1, 0, 0, 1, 0};
    static const float uvs[] = {0.5F, 0, 0, 1, 1, 1};
    static const uint32_t indices[] = {0, 1, 2};
    migung_mesh_part part = {.positions = positions,
                             .normals = normals,
                             .uvs = uvs,
                             .indices = indices,
                             .vertex_count = 3,
                             .index_count = 3};
    return mio_gltf_add(gltf, MIO_GLTF_MESHES,
                        json_pack("{ss s[o]}", "name", "arrow", "primitives",
                                  mio_gltf_primitive(gltf, &part, material)));
}
