/* From merged faces to parts. Where one face's corner lies on another's side, that side gets a
 * vertex there too: a T-junction would show as a crack. */
#include "geometry/mesh.h"

#include "base/error.h"
#include "geometry/lining.h"
#include "geometry/zones.h"

typedef struct mesh_builder {
    migung_mesh *mesh;
    const migung_floor *floor;
    mg_faces faces;
    int32_t *order;         /* of the faces, by part and then by terrain */
    uint8_t *corner_levels; /* by corner of a tile: a bit for each level where a face has one */
    mg_vector *rim;         /* room for the points round any face */
} mesh_builder;

typedef struct face_corners {
    mg_corner at[4]; /* anticlockwise, seen from the front */
} face_corners;

static face_corners corners_of_face(const mg_face *face) {
    mg_corner least = face->least;
    mg_corner most = face->most;
    mg_corner one = {most.x, most.y, least.level};
    mg_corner other = {least.x, least.y, most.level};
    if (least.level == most.level) {
        one.x = least.x;
        other.x = most.x;
    }
    if (face->facing == MG_FACING_UP || face->facing == MIGUNG_SOUTH || face->facing == MIGUNG_WEST)
        return (face_corners){{least, one, most, other}};
    return (face_corners){{least, other, most, one}};
}

static mg_vector normal_of_face(const mg_face *face) {
    static const mg_vector normals[] = {
        [MIGUNG_NORTH] = {0, 0, -MG_NORMAL_UNITS}, [MIGUNG_EAST] = {MG_NORMAL_UNITS, 0, 0},
        [MIGUNG_SOUTH] = {0, 0, MG_NORMAL_UNITS},  [MIGUNG_WEST] = {-MG_NORMAL_UNITS, 0, 0},
        [MG_FACING_UP] = {0, MG_NORMAL_UNITS, 0},  [MG_FACING_DOWN] = {0, -MG_NORMAL_UNITS, 0}};
    return normals[face->facing];
}

static bool face_is_flight(const mg_face *face) {
    return face->part % MG_SURFACE_COUNT == MIGUNG_SURFACE_STAIRS;
}

/* Along a side of the map that is this long, with the margins. */
static int32_t corners_along(int32_t tiles) {
    return tiles + 1 + 2 * MG_LINING_MARGIN;
}

static uint8_t *levels_at_corner(const mesh_builder *builder, mg_corner corner) {
    int32_t row = (corner.y + MG_LINING_MARGIN) * corners_along(builder->floor->width);
    return &builder->corner_levels[row + corner.x + MG_LINING_MARGIN];
}

static bool mark_face_corners(mesh_builder *builder) {
    size_t count = (size_t)corners_along(builder->floor->width) *
                   (size_t)corners_along(builder->floor->height);
    builder->corner_levels = mg_allocate_zeroed(&builder->mesh->allocator, count, 1);
    if (!builder->corner_levels)
        return false;
    for (int32_t i = 0; i < builder->faces.count; i++) {
        const mg_face *face = &builder->faces.items[i];
        if (face_is_flight(face))
            continue;
        face_corners corners = corners_of_face(face);
        for (int32_t k = 0; k < 4; k++)
            *levels_at_corner(builder, corners.at[k]) |= (uint8_t)(1 << corners.at[k].level);
    }
    return true;
}

static int32_t terrain_of_face(const mg_face *face) {
    return face->terrain;
}

static int32_t part_of_face(const mg_face *face) {
    return face->part;
}

/* A counting sort, so faces with the same key keep the order that they had. */
static bool order_faces_by(mesh_builder *builder, int32_t (*key)(const mg_face *face),
                           size_t key_count) {
    const migung_allocator *allocator = &builder->mesh->allocator;
    const mg_faces *faces = &builder->faces;
    int32_t *earlier = builder->order;
    int32_t *next = mg_allocate_zeroed(allocator, key_count + 1, sizeof *next);
    builder->order = mg_allocate(allocator, (size_t)faces->count + 1, sizeof *builder->order);
    bool ok = next && builder->order;
    if (ok) {
        for (int32_t i = 0; i < faces->count; i++)
            next[key(&faces->items[i]) + 1]++;
        for (size_t i = 0; i < key_count; i++)
            next[i + 1] += next[i];
        for (int32_t i = 0; i < faces->count; i++) {
            int32_t face = earlier ? earlier[i] : i;
            builder->order[next[key(&faces->items[face])]++] = face;
        }
    }
    mg_release(allocator, earlier);
    mg_release(allocator, next);
    return ok;
}

static bool order_faces_by_part(mesh_builder *builder) {
    if (builder->floor->terrain && !order_faces_by(builder, terrain_of_face, UINT8_MAX + 1))
        return false;
    return order_faces_by(builder, part_of_face,
                          (size_t)mg_zone_count(builder->floor) * MG_SURFACE_COUNT);
}

static int16_t one_nearer(int16_t from, int16_t to) {
    return (int16_t)(from + (to > from) - (to < from));
}

/* Adds the points of a side, but for its last, to the `count` that the rim has. */
static int32_t add_side_to_rim(const mesh_builder *builder, int32_t count, mg_corner at,
                               mg_corner to) {
    while (at.x != to.x || at.y != to.y || at.level != to.level) {
        if ((*levels_at_corner(builder, at) >> at.level) & 1)
            builder->rim[count++] =
                (mg_vector){at.x * MG_TILE_UNITS, mg_level_height(at.level), at.y * MG_TILE_UNITS};
        at = (mg_corner){one_nearer(at.x, to.x), one_nearer(at.y, to.y),
                         one_nearer(at.level, to.level)};
    }
    return count;
}

static bool add_face_to_part(const mesh_builder *builder, const mg_face *face) {
    if (face_is_flight(face))
        return mg_mesh_add_flight(builder->mesh, face);
    face_corners corners = corners_of_face(face);
    int32_t count = 0;
    int32_t opposite = 0;
    for (int32_t side = 0; side < 4; side++) {
        if (side == 2)
            opposite = count;
        count = add_side_to_rim(builder, count, corners.at[side], corners.at[(side + 1) % 4]);
    }
    return mg_mesh_add_polygon(builder->mesh, builder->rim, count, opposite, normal_of_face(face));
}

static bool start_mesh_part(const mesh_builder *builder, const mg_face *first) {
    migung_mesh *mesh = builder->mesh;
    if (!MG_RESERVE(&mesh->allocator, &mesh->parts, 1))
        return false;
    int32_t zone = first->part / MG_SURFACE_COUNT;
    mesh->parts.items[mesh->parts.count++] =
        (migung_mesh_part){.surface = first->part % MG_SURFACE_COUNT,
                           .room = mg_room_of_zone(builder->floor, zone),
                           .passage = mg_passage_of_zone(builder->floor, zone),
                           .terrain = first->terrain};
    return true;
}

static bool add_mesh_parts(mesh_builder *builder) {
    size_t longest_rim = 2 * (size_t)(corners_along(builder->floor->width) +
                                      corners_along(builder->floor->height) + MG_LEVEL_TOP);
    builder->rim = mg_allocate(&builder->mesh->allocator, longest_rim, sizeof *builder->rim);
    if (!builder->rim)
        return false;
    const mg_face *last = NULL;
    for (int32_t i = 0; i < builder->faces.count; i++) {
        const mg_face *face = &builder->faces.items[builder->order[i]];
        bool goes_on = last && face->part == last->part && face->terrain == last->terrain;
        if (!goes_on && !start_mesh_part(builder, face))
            return false;
        last = face;
        if (!add_face_to_part(builder, face))
            return false;
    }
    return true;
}

/* Left until the arrays have stopped moving. */
static void point_parts_at_arrays(migung_mesh *mesh) {
    size_t vertex = 0;
    size_t index = 0;
    for (int32_t i = 0; i < mesh->parts.count; i++) {
        migung_mesh_part *part = &mesh->parts.items[i];
        part->positions = &mesh->positions.items[3 * vertex];
        part->normals = &mesh->normals.items[3 * vertex];
        part->uvs = &mesh->uvs.items[2 * vertex];
        part->indices = &mesh->indices.items[index];
        vertex += (size_t)part->vertex_count;
        index += (size_t)part->index_count;
    }
}

/* Keeps the memory, for the next build. */
static void empty_mesh(migung_mesh *mesh) {
    mesh->parts.count = 0;
    mesh->positions.count = 0;
    mesh->normals.count = 0;
    mesh->uvs.count = 0;
    mesh->indices.count = 0;
}

migung_status migung_mesh_build(migung_mesh *mesh, const migung_dungeon *dungeon, int32_t floor,
                                migung_error *error) {
    empty_mesh(mesh);
    migung_status status = mg_require_floor(dungeon, floor, error);
    if (status != MIGUNG_OK)
        return status;

    mesh_builder builder = {.mesh = mesh, .floor = &dungeon->floors.items[floor]};
    bool has_ceilings = (mesh->flags & MIGUNG_MESH_CEILINGS) != 0;
    bool ok = mg_find_faces(&mesh->allocator, builder.floor, has_ceilings, &builder.faces) &&
              mark_face_corners(&builder) && order_faces_by_part(&builder) &&
              add_mesh_parts(&builder);
    mg_release(&mesh->allocator, builder.faces.items);
    mg_release(&mesh->allocator, builder.order);
    mg_release(&mesh->allocator, builder.corner_levels);
    mg_release(&mesh->allocator, builder.rim);
    if (!ok) {
        empty_mesh(mesh);
        return mg_fail_no_memory(error);
    }
    point_parts_at_arrays(mesh);
    return MIGUNG_OK;
}
