/* The 3D mesh: what holds for every dungeon, sound or not. */
#include "support/edits.h"
#include "support/ground.h"
#include "support/plan.h"
#include "support/recipes.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* With these, each corner of a face has whole coordinates. */
enum {
    TILE = 1024,
    WALL = 16,
    BASE = -4
};

typedef struct point {
    double x, y, z;
} point;

typedef struct edge {
    point from, to;
} edge;

typedef void (*mesh_check)(const migung_mesh *mesh, const migung_floor *floor, uint32_t flags);

static point point_at(const float *values, uint32_t vertex) {
    const float *at = &values[3 * (size_t)vertex];
    return (point){at[0], at[1], at[2]};
}

static point corner_of(const migung_mesh_part *part, int32_t first_index, int32_t nth) {
    uint32_t vertex = part->indices[first_index + nth % 3];
    assert_in_range(vertex, 0, part->vertex_count - 1);
    return point_at(part->positions, vertex);
}

/* Along the normal by the right-hand rule, and as long as the triangle's area. */
static point area_of(const migung_mesh_part *part, int32_t first_index) {
    point a = corner_of(part, first_index, 0);
    point b = corner_of(part, first_index, 1);
    point c = corner_of(part, first_index, 2);
    point u = {b.x - a.x, b.y - a.y, b.z - a.z};
    point v = {c.x - a.x, c.y - a.y, c.z - a.z};
    return (point){(u.y * v.z - u.z * v.y) / 2, (u.z * v.x - u.x * v.z) / 2,
                   (u.x * v.y - u.y * v.x) / 2};
}

static double dot(point a, point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static migung_mesh *mesh_of(const migung_dungeon *dungeon, int32_t floor, uint32_t flags) {
    migung_mesh *mesh = migung_mesh_new();
    assert_int_equal(migung_mesh_set_size(mesh, TILE, WALL, NULL), MIGUNG_OK);
    assert_int_equal(migung_mesh_set_flags(mesh, flags, NULL), MIGUNG_OK);
    assert_int_equal(migung_mesh_build(mesh, dungeon, floor, NULL), MIGUNG_OK);
    return mesh;
}

static void check_and_free(migung_dungeon *dungeon, mesh_check check) {
    for (int32_t floor = 0; floor < migung_floor_count(dungeon) && floor < 2; floor++) {
        for (uint32_t flags = 0; flags <= MIGUNG_MESH_CEILINGS; flags++) {
            migung_mesh *mesh = mesh_of(dungeon, floor, flags);
            check(mesh, migung_floor_at(dungeon, floor), flags);
            migung_mesh_free(mesh);
        }
    }
    migung_dungeon_free(dungeon);
}

static void check_presets(mesh_check check) {
    const char *codes[] = {"floors.count=2", "preset=temple", "preset=crypt", "preset=mines"};
    for (uint64_t seed = 0; seed < 2 * COUNT_OF(codes); seed++)
        check_and_free(dungeon_of(codes[seed % COUNT_OF(codes)], seed), check);
}

/* Any tile beside any other, and at the map's edge. */
static void check_noise(mesh_check check) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        uint64_t random = seed;
        dungeon_plan plan = sound_plan(1);
        for (int32_t i = 0; i < 400; i++) {
            int32_t x = roll(&random, 0, PLAN_WIDTH - 1);
            int32_t y = roll(&random, 0, PLAN_HEIGHT - 1);
            plan.floors[0].tiles[y][x] = (uint8_t) " #.,+<>~"[roll(&random, 0, 7)];
        }
        check_and_free(dungeon_of_plan(&plan, NULL), check);
    }
}

static int compare_edges(const void *a, const void *b) {
    const point *p = a;
    const point *q = b;
    for (int32_t i = 0; i < 2; i++) {
        double gaps[] = {p[i].x - q[i].x, p[i].y - q[i].y, p[i].z - q[i].z};
        for (int32_t axis = 0; axis < 3; axis++) {
            if (gaps[axis] != 0)
                return gaps[axis] < 0 ? -1 : 1;
        }
    }
    return 0;
}

static bool is_beside(const migung_floor *floor, edge side, uint8_t tile) {
    double x = (side.from.x + side.to.x) / 2 / TILE;
    double y = (side.from.z + side.to.z) / 2 / TILE;
    return migung_tile_at(floor, (int32_t)(x - 0.25), (int32_t)(y - 0.25)) == tile ||
           migung_tile_at(floor, (int32_t)(x + 0.25), (int32_t)(y + 0.25)) == tile;
}

/* The mesh is open at the foot of its outside, and at both ends of a stair well. */
static bool may_be_open(const migung_floor *floor, edge side, uint32_t flags) {
    bool is_at_base = side.from.y == BASE && side.to.y == BASE;
    if (!(flags & MIGUNG_MESH_CEILINGS))
        return is_at_base;
    if (is_at_base)
        return is_beside(floor, side, MIGUNG_TILE_STAIRS_DOWN);
    return side.from.y == WALL && side.to.y == WALL &&
           is_beside(floor, side, MIGUNG_TILE_STAIRS_UP);
}

/* The edges, turned round, are the same edges: so there is no crack and no T-junction. */
static void check_edges_pair_up(const migung_mesh *mesh, const migung_floor *floor,
                                uint32_t flags) {
    size_t capacity = 1;
    for (int32_t i = 0; i < migung_mesh_part_count(mesh); i++)
        capacity += (size_t)migung_mesh_part_at(mesh, i)->index_count;
    edge *forward = malloc(capacity * sizeof *forward);
    edge *backward = malloc(capacity * sizeof *backward);
    size_t count = 0;
    for (int32_t i = 0; i < migung_mesh_part_count(mesh); i++) {
        const migung_mesh_part *part = migung_mesh_part_at(mesh, i);
        for (int32_t k = 0; k < part->index_count; k++) {
            edge side = {corner_of(part, k - k % 3, k), corner_of(part, k - k % 3, k + 1)};
            if (may_be_open(floor, side, flags))
                continue;
            forward[count] = side;
            backward[count++] = (edge){side.to, side.from};
        }
    }
    assert_true(count > capacity / 2);
    qsort(forward, count, sizeof *forward, compare_edges);
    qsort(backward, count, sizeof *backward, compare_edges);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(compare_edges(&forward[i], &backward[i]), 0);
    free(forward);
    free(backward);
}

static void edges_pair_up(void **state) {
    (void)state;
    check_presets(check_edges_pair_up);
    check_noise(check_edges_pair_up);
}

static void check_winding(const migung_mesh *mesh, const migung_floor *floor, uint32_t flags) {
    (void)floor;
    bool is_reversed = !(flags & MIGUNG_MESH_CLOCKWISE) != !(flags & MIGUNG_MESH_LEFT_HANDED);
    for (int32_t i = 0; i < migung_mesh_part_count(mesh); i++) {
        const migung_mesh_part *part = migung_mesh_part_at(mesh, i);
        assert_true(part->index_count > 0);
        for (int32_t k = 0; k < part->index_count; k += 3) {
            point area = area_of(part, k);
            point normal = point_at(part->normals, part->indices[k]);
            assert_true(dot(area, area) > 0);
            double cosine = dot(area, normal) / sqrt(dot(area, area));
            assert_true(fabs(cosine - (is_reversed ? -1 : 1)) < 1e-4);
        }
    }
}

static void triangles_have_area_and_face_their_normals(void **state) {
    (void)state;
    check_presets(check_winding);
    check_noise(check_winding);
    migung_dungeon *dungeon = dungeon_of("floors.count=3", 1);
    for (uint32_t flags = 0; flags < 8; flags++) {
        migung_mesh *mesh = mesh_of(dungeon, 1, flags);
        check_winding(mesh, NULL, flags);
        float z = migung_mesh_part_at(mesh, 0)->positions[2];
        assert_true(flags & MIGUNG_MESH_LEFT_HANDED ? z < 0 : z > 0);
        migung_mesh_free(mesh);
    }
    migung_dungeon_free(dungeon);
}

static int32_t count_tiles(const migung_floor *floor, const char *kinds) {
    const migung_node *map = migung_node_at(floor, 0);
    int32_t count = 0;
    for (int32_t i = 0; i < map->w * map->h; i++)
        count += strchr(kinds, migung_tiles(floor)[i]) != NULL;
    return count;
}

/* A closed mesh with a doubled face would have too much of it. */
static void check_areas_with_walls(const migung_mesh *mesh, const migung_floor *floor,
                                   uint32_t flags, int32_t walls) {
    double tiles[MIGUNG_SURFACE_OUTSIDE + 1] = {0};
    for (int32_t i = 0; i < migung_mesh_part_count(mesh); i++) {
        const migung_mesh_part *part = migung_mesh_part_at(mesh, i);
        for (int32_t k = 0; k < part->index_count; k += 3)
            tiles[part->surface] += area_of(part, k).y / TILE / TILE;
    }
    bool is_roofed = flags & MIGUNG_MESH_CEILINGS;
    assert_true(tiles[MIGUNG_SURFACE_FLOOR] == count_tiles(floor, ".,+<"));
    assert_true(tiles[MIGUNG_SURFACE_WATER] == count_tiles(floor, "~"));
    assert_true(tiles[MIGUNG_SURFACE_WALL_TOP] == (is_roofed ? 0 : walls));
    assert_true(-tiles[MIGUNG_SURFACE_CEILING] == count_tiles(floor, is_roofed ? ".,>~" : ""));
    assert_true(-tiles[MIGUNG_SURFACE_WALL] == count_tiles(floor, is_roofed ? "+" : ""));
}

static void check_areas(const migung_mesh *mesh, const migung_floor *floor, uint32_t flags) {
    check_areas_with_walls(mesh, floor, flags, count_tiles(floor, "#"));
}

static void each_tile_is_covered_once(void **state) {
    (void)state;
    check_presets(check_areas);
    check_noise(check_areas);
}

static void check_owners(const migung_mesh *mesh, const migung_floor *floor, uint32_t flags) {
    (void)flags;
    int32_t rooms_with_floor = 0;
    for (int32_t i = 0; i < migung_mesh_part_count(mesh); i++) {
        const migung_mesh_part *part = migung_mesh_part_at(mesh, i);
        if (part->surface != MIGUNG_SURFACE_FLOOR)
            continue;
        const migung_room *room = migung_room_at(floor, part->room);
        assert_true(!room != !migung_passage_at(floor, part->passage));
        if (room)
            assert_int_equal(part->room, rooms_with_floor++);
        for (int32_t k = 0; k < part->index_count; k += 3) {
            point a = corner_of(part, k, 0);
            point b = corner_of(part, k, 1);
            point c = corner_of(part, k, 2);
            int32_t x = (int32_t)((a.x + b.x + c.x) / 3 / TILE);
            int32_t y = (int32_t)((a.z + b.z + c.z) / 3 / TILE);
            assert_int_equal(migung_tile_at(floor, x, y) == MIGUNG_TILE_CORRIDOR, !room);
            if (room) {
                assert_in_range(x - room->x + 1, 0, room->w + 1);
                assert_in_range(y - room->y + 1, 0, room->h + 1);
            }
        }
    }
    assert_int_equal(rooms_with_floor, migung_room_count(floor));
}

static void parts_belong_to_their_rooms_and_passages(void **state) {
    (void)state;
    check_presets(check_owners);
}

static void check_terrain(const migung_mesh *mesh, const migung_floor *floor, uint32_t flags) {
    check_edges_pair_up(mesh, floor, flags);
    int32_t covered_parts = 0;
    for (int32_t i = 0; i < migung_mesh_part_count(mesh); i++) {
        const migung_mesh_part *part = migung_mesh_part_at(mesh, i);
        const migung_mesh_part *last = migung_mesh_part_at(mesh, i - 1);
        if (last && last->room == part->room && last->passage == part->passage &&
            last->surface == part->surface)
            assert_true(last->terrain < part->terrain);
        covered_parts += part->terrain != 0;
        bool is_ground =
            part->surface == MIGUNG_SURFACE_FLOOR || part->surface == MIGUNG_SURFACE_WATER;
        for (int32_t k = 0; k < part->index_count; k += 3) {
            point a = corner_of(part, k, 0);
            point b = corner_of(part, k, 1);
            point c = corner_of(part, k, 2);
            int32_t x = (int32_t)((a.x + b.x + c.x) / 3 / TILE);
            int32_t y = (int32_t)((a.z + b.z + c.z) / 3 / TILE);
            assert_int_equal(part->terrain, is_ground ? migung_floor_terrain_at(floor, x, y) : 0);
        }
    }
    assert_true(covered_parts > 0);
}

static void each_kind_of_terrain_is_a_part_without_cracks(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++)
        check_and_free(dungeon_of(seed % 2 ? "preset=ruin" : "preset=caverns", seed),
                       check_terrain);
}

static void a_doorless_room_is_twelve_triangles(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("rooms.count=1", 1);
    migung_mesh *mesh = mesh_of(dungeon, 0, MIGUNG_MESH_CEILINGS);
    assert_int_equal(migung_mesh_part_count(mesh), 3);
    assert_int_equal(migung_mesh_part_at(mesh, MIGUNG_SURFACE_FLOOR)->index_count, 6);
    assert_int_equal(migung_mesh_part_at(mesh, MIGUNG_SURFACE_WALL)->index_count, 24);
    assert_int_equal(migung_mesh_part_at(mesh, MIGUNG_SURFACE_CEILING)->index_count, 6);
    assert_null(migung_mesh_part_at(mesh, 3));
    assert_true(migung_mesh_floor_spacing(mesh) == WALL - BASE);
    migung_mesh_free(mesh);
    migung_dungeon_free(dungeon);
}

static uint64_t hash_words(uint64_t hash, const void *words, int32_t count) {
    for (size_t i = 0; i < (size_t)count; i++) {
        uint32_t word = 0;
        memcpy(&word, (const char *)words + i * sizeof word, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x100000001B3);
    }
    return hash;
}

static uint64_t hash_of_mesh(const migung_mesh *mesh) {
    uint64_t hash = 0;
    for (int32_t i = 0; i < migung_mesh_part_count(mesh); i++) {
        const migung_mesh_part *part = migung_mesh_part_at(mesh, i);
        hash = hash_words(hash, part->positions, 3 * part->vertex_count);
        hash = hash_words(hash, part->normals, 3 * part->vertex_count);
        hash = hash_words(hash, part->uvs, 2 * part->vertex_count);
        hash = hash_words(hash, part->indices, part->index_count);
    }
    return hash;
}

/* With lengths that no float holds exactly, so that any other rounding shows. */
static void floats_are_the_same_everywhere(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(2);
    memcpy(&plan.floors[0].tiles[4][4], "<~>", 3);
    migung_dungeon *dungeon = dungeon_of_plan(&plan, NULL);
    migung_mesh *mesh = migung_mesh_new();
    assert_int_equal(migung_mesh_set_size(mesh, 1.524F, 2.7F, NULL), MIGUNG_OK);
    assert_int_equal(migung_mesh_build(mesh, dungeon, 0, NULL), MIGUNG_OK);
    assert_int_equal(hash_of_mesh(mesh), UINT64_C(0xAD6567FD921AB193));
    migung_mesh_free(mesh);
    migung_dungeon_free(dungeon);
}

static bool is_lined_with_wall(const migung_floor *floor, int32_t x, int32_t y) {
    bool touches_open = false;
    for (int32_t near = 0; near < 9; near++)
        touches_open |= !strchr(" #", migung_tile_at(floor, x + near % 3 - 1, y + near / 3 - 1));
    return migung_tile_at(floor, x, y) == '#' ||
           (migung_tile_at(floor, x, y) == ' ' && touches_open);
}

static void check_dug_floor(const migung_mesh *mesh, const migung_floor *floor, uint32_t flags) {
    check_edges_pair_up(mesh, floor, flags);
    check_winding(mesh, floor, flags);
    const migung_node *map = migung_node_at(floor, 0);
    int32_t walls = 0;
    for (int32_t y = -1; y <= map->h; y++) {
        for (int32_t x = -1; x <= map->w; x++)
            walls += is_lined_with_wall(floor, x, y);
    }
    check_areas_with_walls(mesh, floor, flags, walls);
}

static void what_a_game_digs_is_closed_and_walled_in(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 3; seed++) {
        uint64_t random = seed;
        migung_dungeon *dungeon = made_editable(dungeon_to_edit(seed));
        for (int32_t i = 0; i < 100 << (2 * seed); i++)
            edit_at_random(dungeon, &random);
        check_and_free(dungeon, check_dug_floor);
    }
    migung_dungeon *hollow = made_editable(dungeon_of("map.width=12&map.height=12", 1));
    for (int32_t i = 0; i < 12 * 12; i++)
        migung_dungeon_set_tile(hollow, 0, i % 12, i / 12, MIGUNG_TILE_FLOOR, 0, NULL);
    check_and_free(hollow, check_dug_floor);
}

static void an_unedited_copy_has_the_same_mesh(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        migung_dungeon *dungeon = dungeon_to_edit(seed);
        uint32_t flags = seed % 2 ? MIGUNG_MESH_CEILINGS : 0;
        migung_mesh *before = mesh_of(dungeon, 0, flags);
        dungeon = made_editable(dungeon);
        migung_mesh *after = mesh_of(dungeon, 0, flags);
        assert_int_equal(hash_of_mesh(before), hash_of_mesh(after));
        migung_mesh_free(before);
        migung_mesh_free(after);
        migung_dungeon_free(dungeon);
    }
}

static void mistakes_are_refused(void **state) {
    (void)state;
    migung_error error;
    migung_dungeon *dungeon = dungeon_of("", 1);
    migung_mesh *mesh = mesh_of(dungeon, 0, 0);
    assert_int_equal(migung_mesh_set_size(mesh, 0, 3, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "tile length");
    assert_int_equal(migung_mesh_set_size(mesh, 1, NAN, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "wall height");
    assert_int_equal(migung_mesh_set_flags(mesh, 8, NULL), MIGUNG_BAD_INPUT);
    assert_int_equal(migung_mesh_build(mesh, dungeon, 1, NULL), MIGUNG_BAD_INPUT);
    assert_int_equal(migung_mesh_part_count(mesh), 0);
    migung_mesh_free(mesh);
    migung_dungeon_free(dungeon);
}

static void every_allocation_may_fail(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("map.width=40&map.height=30&floors.count=2", 1);
    migung_status status = MIGUNG_NO_MEMORY;
    for (size_t fail_at = 1; status != MIGUNG_OK; fail_at++) {
        memory_tally tally = {.fail_at = fail_at};
        migung_allocator allocator = tallying_allocator(&tally);
        migung_mesh *mesh = migung_mesh_new_with(&allocator);
        if (mesh) {
            status = migung_mesh_build(mesh, dungeon, 1, NULL);
            assert_int_equal(status, tally.allocations < fail_at ? MIGUNG_OK : MIGUNG_NO_MEMORY);
            assert_int_equal(migung_mesh_part_count(mesh) > 0, status == MIGUNG_OK);
        }
        migung_mesh_free(mesh);
        assert_int_equal(tally.live, 0);
    }
    migung_dungeon_free(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_pair_up),
        cmocka_unit_test(triangles_have_area_and_face_their_normals),
        cmocka_unit_test(each_tile_is_covered_once),
        cmocka_unit_test(parts_belong_to_their_rooms_and_passages),
        cmocka_unit_test(each_kind_of_terrain_is_a_part_without_cracks),
        cmocka_unit_test(a_doorless_room_is_twelve_triangles),
        cmocka_unit_test(floats_are_the_same_everywhere),
        cmocka_unit_test(what_a_game_digs_is_closed_and_walled_in),
        cmocka_unit_test(an_unedited_copy_has_the_same_mesh),
        cmocka_unit_test(mistakes_are_refused),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
