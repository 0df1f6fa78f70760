/* MigungMesh: a floor's triangles, as the arrays that an ArrayMesh takes. */
#include "classes.h"

#include <string.h>

/* Of the engine's Mesh.ArrayType. */
enum {
    ARRAY_VERTEX = 0,
    ARRAY_NORMAL = 1,
    ARRAY_TEX_UV = 4,
    ARRAY_INDEX = 12,
    ARRAY_MAX = 13
};

static const char *const surface_names[] = {
    [MIGUNG_SURFACE_FLOOR] = "floor",     [MIGUNG_SURFACE_WALL] = "wall",
    [MIGUNG_SURFACE_CEILING] = "ceiling", [MIGUNG_SURFACE_WATER] = "water",
    [MIGUNG_SURFACE_STAIRS] = "stairs",   [MIGUNG_SURFACE_WALL_TOP] = "wall_top",
    [MIGUNG_SURFACE_OUTSIDE] = "outside",
};

enum {
    SURFACE_COUNT = sizeof surface_names / sizeof surface_names[0]
};

/* The parts, from `first` to before `end`, that have one surface and one terrain. */
typedef struct batch {
    const migung_mesh *mesh;
    int32_t first, end;
    int32_t surface, terrain;
} batch;

/* Where the next part goes. */
typedef struct cursor {
    migung_vector *positions, *normals;
    gd_vector2 *uvs;
    uint32_t *indices;
    int32_t vertex_count, index_count;
} cursor;

static void append_part(cursor *to, const migung_mesh_part *part) {
    const size_t count = (size_t)part->vertex_count;
    memcpy(to->positions + to->vertex_count, part->positions, count * sizeof *to->positions);
    memcpy(to->normals + to->vertex_count, part->normals, count * sizeof *to->normals);
    memcpy(to->uvs + to->vertex_count, part->uvs, count * sizeof *to->uvs);
    for (int32_t i = 0; i < part->index_count; i++)
        to->indices[to->index_count + i] = part->indices[i] + (uint32_t)to->vertex_count;
}

/* Counts the batch's vertices and indices, and copies them too if the cursor has arrays. */
static cursor walk_batch(const batch *parts, cursor to) {
    for (int32_t i = parts->first; i < parts->end; i++) {
        const migung_mesh_part *part = migung_mesh_part_at(parts->mesh, i);
        if (part->surface != parts->surface || part->terrain != parts->terrain)
            continue;
        if (to.positions && to.normals && to.uvs && to.indices)
            append_part(&to, part);
        to.vertex_count += part->vertex_count;
        to.index_count += part->index_count;
    }
    return to;
}

static void *add_array(gd_value *arrays, int32_t slot, GDExtensionVariantType type, int32_t size,
                       migung_error *error) {
    gd_value array;
    void *elements = gd_packed_new(&array, type, size, error);
    gd_set(arrays, gd_int(slot), array);
    return elements;
}

static gd_value describe_batch(const batch *parts, migung_error *error) {
    const cursor total = walk_batch(parts, (cursor){0});
    const int32_t vertices = total.vertex_count;
    gd_value arrays = gd_empty(GD_VARIANT(ARRAY));
    cursor to = {0};
    if (gd_resize(&arrays, ARRAY_MAX)) {
        to.positions =
            add_array(&arrays, ARRAY_VERTEX, GD_VARIANT(PACKED_VECTOR3_ARRAY), vertices, error);
        to.normals =
            add_array(&arrays, ARRAY_NORMAL, GD_VARIANT(PACKED_VECTOR3_ARRAY), vertices, error);
        to.uvs =
            add_array(&arrays, ARRAY_TEX_UV, GD_VARIANT(PACKED_VECTOR2_ARRAY), vertices, error);
        to.indices = add_array(&arrays, ARRAY_INDEX, GD_VARIANT(PACKED_INT32_ARRAY),
                               total.index_count, error);
    } else {
        gd_no_memory(error);
    }
    walk_batch(parts, to);
    gd_value record = gd_new(GD_RECORD);
    gd_put(&record, "surface", gd_text(surface_names[parts->surface]));
    gd_put(&record, "terrain", gd_int(parts->terrain));
    gd_put(&record, "arrays", arrays);
    return record;
}

/* The count of parts, which is 0 after a failure. */
static int32_t build(const gd_call *call) {
    const gd_object *floor = call->args[0].object;
    migung_mesh_build(call->self->handle, gd_dungeon_of(floor), floor->floor, call->error);
    return migung_mesh_part_count(call->self->handle);
}

static gd_value build_parts(const gd_call *call) {
    const migung_mesh *mesh = call->self->handle;
    const int32_t count = build(call);
    gd_value list = gd_new(GD_RECORDS);
    for (int32_t i = 0; i < count; i++) {
        const migung_mesh_part *part = migung_mesh_part_at(mesh, i);
        const batch alone = {mesh, i, i + 1, part->surface, part->terrain};
        gd_value record = describe_batch(&alone, call->error);
        gd_put(&record, "room", gd_int(part->room));
        gd_put(&record, "passage", gd_int(part->passage));
        gd_push(&list, record);
    }
    return list;
}

static gd_value build_surfaces(const gd_call *call) {
    const migung_mesh *mesh = call->self->handle;
    const int32_t count = build(call);
    bool listed[SURFACE_COUNT][UINT8_MAX + 1] = {{false}};
    gd_value list = gd_new(GD_RECORDS);
    for (int32_t i = 0; i < count; i++) {
        const migung_mesh_part *part = migung_mesh_part_at(mesh, i);
        if (listed[part->surface][part->terrain])
            continue;
        listed[part->surface][part->terrain] = true;
        const batch alike = {mesh, i, count, part->surface, part->terrain};
        gd_push(&list, describe_batch(&alike, call->error));
    }
    return list;
}

static gd_value set_size(const gd_call *call) {
    return gd_succeeded(migung_mesh_set_size(call->self->handle, call->args[0].real,
                                             call->args[1].real, call->error));
}

static gd_value set_ceilings(const gd_call *call) {
    const uint32_t flags = MIGUNG_MESH_CLOCKWISE | (call->args[0].on ? MIGUNG_MESH_CEILINGS : 0);
    migung_mesh_set_flags(call->self->handle, flags, call->error);
    return gd_null();
}

static gd_value get_floor_spacing(const gd_call *call) {
    return gd_float(migung_mesh_floor_spacing(call->self->handle));
}

static void *create(void) {
    migung_mesh *mesh = migung_mesh_new();
    if (mesh)
        migung_mesh_set_flags(mesh, MIGUNG_MESH_CLOCKWISE, NULL);
    return mesh;
}

static void destroy(void *handle) {
    migung_mesh_free(handle);
}

static const gd_method methods[] = {
    {"set_size",
     set_size,
     GD_METHOD,
     GD_BOOL,
     {GD_ARG("tile_length", GD_FLOAT), GD_ARG("wall_height", GD_FLOAT)}},
    {"set_ceilings", set_ceilings, GD_METHOD, GD_VOID, {GD_ARG("on", GD_BOOL)}},
    {"get_floor_spacing", get_floor_spacing, GD_METHOD, GD_FLOAT, GD_NO_ARGS},
    {"build_surfaces", build_surfaces, GD_METHOD, GD_RECORDS, {GD_ARG("floor", GD_FLOOR)}},
    {"build_parts", build_parts, GD_METHOD, GD_RECORDS, {GD_ARG("floor", GD_FLOOR)}},
    {0},
};

const gd_class gd_mesh_class = {
    .methods = {methods, gd_placement_methods},
    .create = create,
    .destroy = destroy,
};
