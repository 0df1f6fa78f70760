/* The mesh's handle and its settings. */
#include "geometry/mesh.h"

#include "base/error.h"

migung_mesh *migung_mesh_new(void) {
    return migung_mesh_new_with(NULL);
}

migung_mesh *migung_mesh_new_with(const migung_allocator *allocator) {
    migung_allocator chosen = mg_allocator_or_default(allocator);
    migung_mesh *mesh = mg_allocate(&chosen, 1, sizeof *mesh);
    if (mesh)
        *mesh = (migung_mesh){.allocator = chosen, .tile_length = 2, .wall_height = 3};
    return mesh;
}

void migung_mesh_free(migung_mesh *mesh) {
    if (!mesh)
        return;
    migung_allocator allocator = mesh->allocator;
    mg_release(&allocator, mesh->parts.items);
    mg_release(&allocator, mesh->positions.items);
    mg_release(&allocator, mesh->normals.items);
    mg_release(&allocator, mesh->uvs.items);
    mg_release(&allocator, mesh->indices.items);
    mg_release(&allocator, mesh);
}

/* False for NaN too. */
static bool is_mesh_length(float length) {
    const float shortest = 0.001F;
    return length >= shortest && length <= 10000;
}

migung_status migung_mesh_set_size(migung_mesh *mesh, float tile_length, float wall_height,
                                   migung_error *error) {
    if (!is_mesh_length(tile_length) || !is_mesh_length(wall_height))
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "the %s must be from 0.001 to 10000",
                       is_mesh_length(tile_length) ? "wall height" : "tile length");
    mesh->tile_length = tile_length;
    mesh->wall_height = wall_height;
    return MIGUNG_OK;
}

migung_status migung_mesh_set_flags(migung_mesh *mesh, uint32_t flags, migung_error *error) {
    uint32_t known = MIGUNG_MESH_CEILINGS | MIGUNG_MESH_CLOCKWISE | MIGUNG_MESH_LEFT_HANDED;
    if ((flags & ~known) != 0)
        return mg_fail(error, MIGUNG_BAD_INPUT, "", "%lld is not a sum of migung_mesh_flag",
                       (long long)flags);
    mesh->flags = flags;
    return MIGUNG_OK;
}

float migung_mesh_floor_spacing(const migung_mesh *mesh) {
    return (float)(MG_WALL_UNITS + MG_SLAB_UNITS) / MG_WALL_UNITS * mesh->wall_height;
}

int32_t migung_mesh_part_count(const migung_mesh *mesh) {
    return mesh->parts.count;
}

const migung_mesh_part *migung_mesh_part_at(const migung_mesh *mesh, int32_t index) {
    return index >= 0 && index < mesh->parts.count ? &mesh->parts.items[index] : NULL;
}
