#include "digests.h"

#include <string.h>

enum {
    FIRST_RELEASE_METRICS = 8
};

static const uint32_t empty_digest = 2166136261U;

/* FNV-1a, from the lowest byte up, so that the processor's byte order plays no part. */
static void mix(uint32_t *digest, int64_t value) {
    for (int shift = 0; shift < 32; shift += 8)
        *digest = (*digest ^ (uint8_t)((uint64_t)value >> shift)) * 16777619U;
}

static void mix_floats(uint32_t *digest, const float *values, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        mix(digest, bits);
    }
}

/* What the first release lacks is mixed in only where it is used, so that its digests stand. */
static void mix_if_used(uint32_t *digest, int32_t value, int32_t unused) {
    if (value != unused)
        mix(digest, value);
}

static void mix_graph(uint32_t *digest, const migung_floor *floor) {
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        const migung_room *room = migung_room_at(floor, i);
        mix(digest, room->depth);
        mix(digest, room->on_route);
        mix(digest, room->door_count);
        for (int32_t nth = 0; nth < room->door_count; nth++)
            mix(digest, migung_room_door(floor, i, nth));
    }
    for (int32_t i = 0; i < migung_passage_count(floor); i++) {
        int32_t door_count = migung_passage_at(floor, i)->door_count;
        mix(digest, door_count);
        for (int32_t nth = 0; nth < door_count; nth++)
            mix(digest, migung_passage_door(floor, i, nth));
    }
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        mix(digest, migung_door_at(floor, i)->passage);
        mix(digest, migung_door_at(floor, i)->facing);
        mix_if_used(digest, migung_door_at(floor, i)->other_room, MIGUNG_NONE);
    }
    for (int32_t i = 0; i < migung_node_count(floor); i++)
        mix(digest, migung_node_at(floor, i)->first_child);
}

uint32_t digest_room_graph(const migung_dungeon *dungeon) {
    uint32_t digest = empty_digest;
    for (int32_t i = 0; i < migung_floor_count(dungeon); i++)
        mix_graph(&digest, migung_floor_at(dungeon, i));
    return digest;
}

static migung_status mix_walk(uint32_t *digest, const migung_dungeon *dungeon, migung_method method,
                              migung_error *error) {
    migung_traveller *traveller = migung_traveller_new(dungeon);
    migung_search *search = migung_search_new();
    const migung_route *route = NULL;
    migung_status status = MIGUNG_NO_MEMORY;
    if (traveller && search)
        status = migung_search_set_method(search, method, error);
    if (status == MIGUNG_OK)
        status = migung_walk_through(traveller, search, &route, error);
    if (status == MIGUNG_OK) {
        mix(digest, route->cost);
        for (int32_t i = 0; i < route->place_count; i++) {
            mix(digest, route->places[i].floor);
            mix(digest, route->places[i].x);
            mix(digest, route->places[i].y);
        }
    }
    migung_search_free(search);
    migung_traveller_free(traveller);
    return status;
}

static migung_status mix_metrics(uint32_t *digest, const migung_dungeon *dungeon,
                                 migung_error *error) {
    int32_t values[FIRST_RELEASE_METRICS];
    migung_status status = migung_measure(dungeon, values, FIRST_RELEASE_METRICS, error);
    for (int32_t i = 0; status == MIGUNG_OK && i < FIRST_RELEASE_METRICS; i++)
        mix(digest, values[i]);
    return status;
}

static migung_status mix_outlines(uint32_t *digest, const migung_dungeon *dungeon, int32_t floor,
                                  migung_blocks blocks, migung_error *error) {
    migung_outlines *outlines;
    migung_status status = migung_floor_outlines(dungeon, floor, blocks, &outlines, error);
    for (int32_t i = 0; status == MIGUNG_OK && i < migung_outline_count(outlines); i++) {
        const migung_outline *outline = migung_outline_at(outlines, i);
        mix(digest, outline->is_island);
        mix(digest, outline->point_count);
        for (int32_t point = 0; point < outline->point_count; point++) {
            mix(digest, outline->points[point].x);
            mix(digest, outline->points[point].y);
        }
    }
    migung_outlines_free(outlines);
    return status;
}

static void mix_part(uint32_t *digest, const migung_mesh_part *part) {
    mix(digest, part->surface);
    mix(digest, part->room);
    mix(digest, part->passage);
    mix_if_used(digest, part->terrain, 0);
    mix_floats(digest, part->positions, 3 * part->vertex_count);
    mix_floats(digest, part->normals, 3 * part->vertex_count);
    mix_floats(digest, part->uvs, 2 * part->vertex_count);
    for (int32_t i = 0; i < part->index_count; i++)
        mix(digest, part->indices[i]);
}

static migung_status mix_mesh(uint32_t *digest, const migung_dungeon *dungeon, int32_t floor,
                              uint32_t flags, migung_error *error) {
    migung_mesh *mesh = migung_mesh_new();
    if (!mesh)
        return MIGUNG_NO_MEMORY;
    /* No float holds these lengths exactly, so any difference in rounding shows. */
    migung_status status = migung_mesh_set_size(mesh, 1.1F, 2.7F, error);
    if (status == MIGUNG_OK)
        status = migung_mesh_set_flags(mesh, flags, error);
    if (status == MIGUNG_OK)
        status = migung_mesh_build(mesh, dungeon, floor, error);
    for (int32_t i = 0; i < migung_mesh_part_count(mesh); i++)
        mix_part(digest, migung_mesh_part_at(mesh, i));
    float spacing = migung_mesh_floor_spacing(mesh);
    mix_floats(digest, &spacing, 1);
    migung_mesh_free(mesh);
    return status;
}

static migung_status mix_floor(dungeon_digests *digests, const migung_dungeon *dungeon,
                               int32_t floor, migung_error *error) {
    uint32_t all_flags = MIGUNG_MESH_CEILINGS | MIGUNG_MESH_CLOCKWISE | MIGUNG_MESH_LEFT_HANDED;
    migung_status status =
        mix_outlines(&digests->outlines, dungeon, floor, MIGUNG_BLOCKS_SIGHT, error);
    if (status == MIGUNG_OK)
        status = mix_outlines(&digests->outlines, dungeon, floor, MIGUNG_BLOCKS_WALKING, error);
    if (status == MIGUNG_OK)
        status = mix_mesh(&digests->mesh, dungeon, floor, 0, error);
    if (status == MIGUNG_OK)
        status = mix_mesh(&digests->mesh, dungeon, floor, all_flags, error);
    return status;
}

migung_status digest_dungeon(const migung_dungeon *dungeon, dungeon_digests *digests,
                             migung_error *error) {
    digests->graph = digest_room_graph(dungeon);
    digests->astar = digests->jps = digests->metrics = empty_digest;
    digests->outlines = digests->mesh = empty_digest;
    /* Jump point search is refused where terrain has costs, so there the search chooses. */
    migung_method jps = migung_terrain_count(dungeon) > 1 ? MIGUNG_METHOD_AUTO : MIGUNG_METHOD_JPS;
    migung_status status = migung_check(dungeon, NULL, NULL, error);
    if (status == MIGUNG_OK)
        status = mix_walk(&digests->astar, dungeon, MIGUNG_METHOD_ASTAR, error);
    if (status == MIGUNG_OK)
        status = mix_walk(&digests->jps, dungeon, jps, error);
    if (status == MIGUNG_OK)
        status = mix_metrics(&digests->metrics, dungeon, error);
    for (int32_t i = 0; status == MIGUNG_OK && i < migung_floor_count(dungeon); i++)
        status = mix_floor(digests, dungeon, i, error);
    return status;
}
