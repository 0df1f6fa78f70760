/* Vertices and triangles. Each float is one product or quotient of exact operands, and there is no
 * sum for a compiler to fuse, so that every platform rounds alike. */
#include "geometry/mesh.h"

#include "base/rect.h"

int32_t mg_level_height(int32_t level) {
    static const int32_t heights[] = {[MG_LEVEL_BASE] = -MG_SLAB_UNITS,
                                      [MG_LEVEL_WATER] = -2,
                                      [MG_LEVEL_GROUND] = 0,
                                      [MG_LEVEL_LINTEL] = 13,
                                      [MG_LEVEL_TOP] = MG_WALL_UNITS};
    return heights[level];
}

static float in_tiles(int32_t units) {
    return (float)units / MG_TILE_UNITS;
}

static float world_height(const migung_mesh *mesh, int32_t units) {
    return (float)units / MG_WALL_UNITS * mesh->wall_height;
}

/* Projects along the axis nearest the normal, so that no texture is mirrored. */
static void add_vertex_uv(migung_mesh *mesh, mg_vector point, mg_vector normal) {
    float *uv = &mesh->uvs.items[mesh->uvs.count];
    mesh->uvs.count += 2;
    if (normal.y != 0) {
        uv[0] = in_tiles(normal.y > 0 ? point.x : -point.x);
        uv[1] = in_tiles(point.z);
        return;
    }
    if (mg_abs(normal.z) >= mg_abs(normal.x))
        uv[0] = in_tiles(normal.z > 0 ? point.x : -point.x);
    else
        uv[0] = in_tiles(normal.x > 0 ? -point.z : point.z);
    /* Volatile, or an x87 build may divide it before it has been rounded to a float. */
    volatile float depth = world_height(mesh, -point.y);
    uv[1] = depth / mesh->tile_length;
}

static void add_mesh_vertex(migung_mesh *mesh, mg_vector point, mg_vector normal) {
    int32_t z_sign = mesh->flags & MIGUNG_MESH_LEFT_HANDED ? -1 : 1;
    float *position = &mesh->positions.items[mesh->positions.count];
    position[0] = in_tiles(point.x) * mesh->tile_length;
    position[1] = world_height(mesh, point.y);
    position[2] = in_tiles(point.z * z_sign) * mesh->tile_length;
    mesh->positions.count += 3;

    float *direction = &mesh->normals.items[mesh->normals.count];
    direction[0] = (float)normal.x / MG_NORMAL_UNITS;
    direction[1] = (float)normal.y / MG_NORMAL_UNITS;
    direction[2] = (float)(normal.z * z_sign) / MG_NORMAL_UNITS;
    mesh->normals.count += 3;

    add_vertex_uv(mesh, point, normal);
}

static void add_mesh_triangle(migung_mesh *mesh, int32_t base, int32_t a, int32_t b, int32_t c) {
    bool is_clockwise = (mesh->flags & MIGUNG_MESH_CLOCKWISE) != 0;
    uint32_t *indices = &mesh->indices.items[mesh->indices.count];
    indices[0] = (uint32_t)(base + a);
    indices[1] = (uint32_t)(base + (is_clockwise ? c : b));
    indices[2] = (uint32_t)(base + (is_clockwise ? b : c));
    mesh->indices.count += 3;
}

/* Laces together the two ways round from the first point to the opposite one. Each triangle has a
 * point on both, so none is flat, as some in a fan would be. */
static void lace_polygon(migung_mesh *mesh, int32_t base, int32_t count, int32_t opposite) {
    int32_t ahead = 1;
    int32_t behind = count - 1;
    add_mesh_triangle(mesh, base, 0, ahead, behind);
    while (behind - ahead > 1) {
        if (opposite - ahead >= behind - opposite) {
            add_mesh_triangle(mesh, base, ahead, ahead + 1, behind);
            ahead++;
        } else {
            add_mesh_triangle(mesh, base, ahead, behind - 1, behind);
            behind--;
        }
    }
}

bool mg_mesh_add_polygon(migung_mesh *mesh, const mg_vector *points, int32_t count,
                         int32_t opposite, mg_vector normal) {
    const migung_allocator *allocator = &mesh->allocator;
    int32_t index_count = 3 * (count - 2);
    if (!MG_RESERVE(allocator, &mesh->positions, 3 * count) ||
        !MG_RESERVE(allocator, &mesh->normals, 3 * count) ||
        !MG_RESERVE(allocator, &mesh->uvs, 2 * count) ||
        !MG_RESERVE(allocator, &mesh->indices, index_count))
        return false;

    migung_mesh_part *part = &mesh->parts.items[mesh->parts.count - 1];
    for (int32_t i = 0; i < count; i++)
        add_mesh_vertex(mesh, points[i], normal);
    lace_polygon(mesh, part->vertex_count, count, opposite);
    part->vertex_count += count;
    part->index_count += index_count;
    return true;
}
