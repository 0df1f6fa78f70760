/* Each scenario runs once for every allocation that it makes, and that one fails. The call must say
 * so, leave its handles as the header promises, and succeed when it is made again. The scenario
 * must then end as it does with plenty of memory, and leak nothing. */
#include "catalog/digests.h"
#include "support/ground.h"
#include "support/random_recipe.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static memory_tally tally;
static migung_allocator allocator;
static migung_error error;
static bool was_reported;
static size_t default_allocations;

/* Made with `allocator`, for the scenarios to read. */
static migung_recipe *subject_recipe;
static migung_dungeon *subject;

/* The core's default allocator calls this in place of malloc; see CMakeLists.txt. */
void *default_malloc(size_t size);
void *default_malloc(size_t size) {
    default_allocations++;
    return malloc(size);
}

static bool has_just_failed(void) {
    assert_int_equal(default_allocations, 0);
    if (was_reported || tally.fail_at == 0 || tally.allocations < tally.fail_at)
        return false;
    was_reported = true;
    return true;
}

/* Judges a call's result, and returns whether it met the failure and must be made again. */
static bool starved(migung_status status) {
    bool failed = has_just_failed();
    assert_int_equal(status, failed ? MIGUNG_NO_MEMORY : MIGUNG_OK);
    if (failed) {
        assert_int_equal(error.status, MIGUNG_NO_MEMORY);
        assert_contains(error.message, "memory");
        error.status = MIGUNG_OK;
    }
    return failed;
}

static bool starved_handle(const void *handle) {
    bool failed = has_just_failed();
    assert_int_equal(handle == NULL, failed);
    return failed;
}

#define MAKE(handle, call)                                                                         \
    do                                                                                             \
        (handle) = (call);                                                                         \
    while (starved_handle(handle))

#define PERSIST(call)                                                                              \
    while (starved(call))                                                                          \
    continue

/* A scenario returns a digest of its results. */
static void fail_each_allocation(uint64_t (*scenario)(void)) {
    size_t live = tally.live;
    tally.allocations = 0;
    uint64_t expected = scenario();
    size_t count = tally.allocations;
    assert_true(count > 0);
    for (size_t nth = 1; nth <= count; nth++) {
        tally.allocations = 0;
        tally.fail_at = nth;
        was_reported = false;
        assert_int_equal(scenario(), expected);
        assert_true(was_reported);
        assert_int_equal(tally.live, live);
    }
    tally.fail_at = 0;
}

static uint64_t digest_of_code(const migung_recipe *recipe) {
    static char code[1 << 16];
    assert_in_range(migung_recipe_code(recipe, code, sizeof code), 0, sizeof code - 1);
    uint64_t digest = 0;
    for (const char *at = code; *at; at++)
        digest = digest * 31 + (uint8_t)*at;
    return digest;
}

static migung_status ignore_key(void *context, const char *key, const char *value) {
    (void)context, (void)key, (void)value;
    return MIGUNG_OK;
}

static uint64_t edit_recipe(void) {
    static const char *const pairs[][2] = {
        {"rooms.count", "8,9"},
        {"prefab.den.markers.A", "altar"},
        {"prefab.den.map", "##+##\n#.A.#\n#####"},
        {"prefab.den.map", "#####\n#.A.#\n##+##\n#...#\n#####"},
        {"prefab.den.role", "shop"},
        {"prefab.den.floors", "1,3.."},
        {"spawn.rat.roles", "shop,boss"},
        {"spawn.rat.count", "1..3"},
    };
    migung_recipe *recipe;
    MAKE(recipe, migung_recipe_new_with(&allocator));
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        uint64_t before = digest_of_code(recipe);
        while (starved(migung_recipe_set(recipe, pairs[i][0], pairs[i][1], &error)))
            assert_int_equal(digest_of_code(recipe), before);
    }
    uint64_t before = digest_of_code(recipe);
    while (starved(migung_recipe_set_code(recipe, "map.width=90&spawn.bat.count=2", &error)))
        assert_int_equal(digest_of_code(recipe), before);
    PERSIST(migung_recipe_validate(recipe, &error));

    migung_status visit = migung_recipe_visit(recipe, MIGUNG_KEYS_ALL, ignore_key, NULL);
    assert_int_equal(visit, has_just_failed() ? MIGUNG_NO_MEMORY : MIGUNG_OK);
    migung_recipe *copy;
    MAKE(copy, migung_recipe_copy(recipe));
    migung_recipe_free(recipe);
    uint64_t digest = digest_of_code(copy);
    migung_recipe_free(copy);
    return digest;
}

static uint64_t use_presets(void) {
    migung_recipe *recipe;
    MAKE(recipe, migung_recipe_new_with(&allocator));
    uint64_t before = digest_of_code(recipe);
    while (starved(migung_recipe_use_preset(recipe, "mines", &error)))
        assert_int_equal(digest_of_code(recipe), before);
    before = digest_of_code(recipe);
    while (starved(migung_recipe_set_code(recipe, "locks.count=1&preset=warren", &error)))
        assert_int_equal(digest_of_code(recipe), before);
    uint64_t digest = digest_of_code(recipe);
    migung_recipe_free(recipe);
    return digest;
}

/* A recipe that does not fit gives 0. A failure must not pass for that, nor start a new attempt. */
static uint64_t generate(void) {
    migung_dungeon *dungeon;
    migung_status status;
    do {
        status = migung_generate(subject_recipe, 1, &dungeon, &error);
        assert_int_equal(dungeon != NULL, status == MIGUNG_OK);
    } while (starved(status == MIGUNG_NO_FIT ? MIGUNG_OK : status));
    uint64_t hash = dungeon ? migung_dungeon_hash(dungeon) : 0;
    migung_dungeon_free(dungeon);
    return hash;
}

static void copy_floor(migung_builder *builder, const migung_floor *floor) {
    size_t length = (size_t)migung_dungeon_width(subject) * (size_t)migung_dungeon_height(subject);
    PERSIST(migung_builder_add_floor(builder, migung_tiles(floor), length, &error));
    if (migung_floor_terrain(floor))
        PERSIST(migung_builder_set_terrain(builder, migung_floor_terrain(floor), length, &error));
    if (migung_floor_flow_text(floor))
        PERSIST(migung_builder_set_flow(builder, migung_floor_flow_name(floor),
                                        migung_floor_flow_text(floor), &error));
    for (int32_t i = 0; i < migung_lock_count(floor); i++)
        PERSIST(migung_builder_add_lock(builder, migung_lock_at(floor, i), sizeof(migung_lock),
                                        &error));
    for (int32_t i = 0; i < migung_node_count(floor); i++)
        PERSIST(migung_builder_add_node(builder, migung_node_at(floor, i), sizeof(migung_node),
                                        &error));
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        migung_room room = *migung_room_at(floor, i);
        room.depth = MIGUNG_NONE;
        PERSIST(migung_builder_add_room(builder, &room, sizeof room, &error));
    }
    for (int32_t i = 0; i < migung_door_count(floor); i++)
        PERSIST(migung_builder_add_door(builder, migung_door_at(floor, i), sizeof(migung_door),
                                        &error));
    for (int32_t i = 0; i < migung_marker_count(floor); i++)
        PERSIST(migung_builder_add_marker(builder, migung_marker_at(floor, i),
                                          sizeof(migung_marker), &error));
}

static uint64_t build(void) {
    migung_builder *builder;
    MAKE(builder, migung_builder_new(subject_recipe, 1));
    for (int32_t i = 0; i < migung_name_count(subject); i++) {
        int32_t name;
        PERSIST(migung_builder_name(builder, migung_name_at(subject, i), &name, &error));
        assert_int_equal(name, i);
    }
    for (int32_t i = 0; i < migung_floor_count(subject); i++)
        copy_floor(builder, migung_floor_at(subject, i));
    migung_dungeon *dungeon = subject;
    while (starved(migung_builder_finish(builder, &dungeon, &error)))
        assert_null(dungeon);
    migung_builder_free(builder);

    uint64_t digest = migung_dungeon_hash(dungeon) + digest_room_graph(dungeon);
    migung_dungeon_free(dungeon);
    return digest;
}

static uint64_t inspect(void) {
    PERSIST(migung_check(subject, NULL, NULL, &error));
    int32_t values[64] = {0};
    assert_in_range(migung_metric_count(), 1, 64);
    while (starved(migung_measure(subject, values, migung_metric_count(), &error)))
        assert_memory_equal(values, (int32_t[64]){0}, sizeof values);
    uint64_t digest = 0;
    for (int32_t i = 0; i < migung_metric_count(); i++)
        digest = digest * 31 + (uint64_t)values[i];
    return digest;
}

static uint64_t cross_grid(migung_search *search, const migung_grid *grid) {
    const migung_marker *from = migung_floor_start(migung_floor_at(subject, 0));
    const migung_marker *to = migung_floor_exit(migung_floor_at(subject, 0));
    const migung_path *path = &(migung_path){0};
    while (starved(migung_find_path(search, grid, from->x, from->y, to->x, to->y, &path, &error)))
        assert_null(path);

    migung_field *field;
    MAKE(field, migung_field_new_with(&allocator));
    migung_cell goal = {to->x, to->y};
    uint64_t digest = (uint64_t)path->cost * 31 + (uint64_t)path->cell_count;
    while (starved(migung_field_fill(field, search, grid, &goal, 1, MIGUNG_UNREACHED, &error)))
        assert_null(migung_field_costs(field));
    digest = digest * 31 + migung_field_at(field, from->x, from->y);
    migung_field_free(field);
    return digest;
}

static uint64_t find_paths(void) {
    migung_search *search;
    MAKE(search, migung_search_new_with(&allocator));
    migung_grid *grid;
    while (starved(migung_floor_grid(subject, 0, MIGUNG_ALL_KEYS, &grid, &error)))
        assert_null(grid);
    uint64_t digest = cross_grid(search, grid);
    migung_grid_free(grid);

    /* A larger grid and dearer steps make the search grow what it already has. */
    while (starved(migung_grid_new(90, 70, NULL, &allocator, &grid, &error)))
        assert_null(grid);
    PERSIST(migung_search_set_method(search, MIGUNG_METHOD_ASTAR, &error));
    digest = digest * 31 + cross_grid(search, grid);
    PERSIST(migung_search_set_costs(search, 70001, 99003, &error));
    PERSIST(migung_grid_set(grid, 0, 0, 255, &error));
    digest = digest * 31 + cross_grid(search, grid);
    migung_grid_free(grid);
    migung_search_free(search);
    return digest;
}

static uint64_t find_routes(void) {
    migung_search *search;
    migung_traveller *traveller;
    MAKE(search, migung_search_new_with(&allocator));
    MAKE(traveller, migung_traveller_new(subject));
    int32_t last = migung_floor_count(subject) - 1;
    for (int32_t floor = 0; floor <= last; floor++)
        PERSIST(migung_traveller_set_keys(traveller, floor, MIGUNG_ALL_KEYS, &error));

    const migung_marker *start = migung_floor_start(migung_floor_at(subject, 0));
    const migung_marker *end = migung_floor_exit(migung_floor_at(subject, last));
    migung_place from = {0, start->x, start->y};
    migung_place to = {last, end->x, end->y};
    const migung_route *route = &(migung_route){0};
    while (starved(migung_find_route(traveller, search, &from, &to, &route, &error)))
        assert_null(route);
    uint64_t digest = (uint64_t)route->cost;
    while (starved(migung_walk_through(traveller, search, &route, &error)))
        assert_null(route);
    digest = digest * 31 + (uint64_t)route->place_count;
    /* The traveller still holds their own keys. */
    PERSIST(migung_find_route(traveller, search, &to, &from, &route, &error));
    assert_true(route->found);
    migung_traveller_free(traveller);
    migung_search_free(search);
    return digest;
}

static uint64_t make_geometry(void) {
    migung_outlines *outlines;
    while (starved(migung_floor_outlines(subject, 0, MIGUNG_BLOCKS_WALKING, &outlines, &error)))
        assert_null(outlines);
    uint64_t digest = (uint64_t)migung_outline_count(outlines);
    migung_outlines_free(outlines);

    migung_dungeon *copy;
    while (starved(migung_players_copy(subject, &copy, &error)))
        assert_null(copy);
    digest = digest * 31 + migung_dungeon_hash(copy);
    migung_dungeon_free(copy);

    migung_recipe *kept;
    MAKE(kept, migung_recipe_copy(migung_dungeon_recipe(subject)));
    PERSIST(migung_recipe_keep_room(kept, subject, 0, 0, &error));
    digest = digest * 31 + (uint64_t)migung_recipe_code(kept, NULL, 0);
    migung_recipe_free(kept);

    migung_mesh *mesh;
    MAKE(mesh, migung_mesh_new_with(&allocator));
    for (int32_t floor = 0; floor < migung_floor_count(subject); floor++) {
        PERSIST(migung_mesh_set_flags(mesh, floor % 2 ? MIGUNG_MESH_CEILINGS : 0, &error));
        while (starved(migung_mesh_build(mesh, subject, floor, &error)))
            assert_int_equal(migung_mesh_part_count(mesh), 0);
        for (int32_t i = 0; i < migung_mesh_part_count(mesh); i++)
            digest = digest * 31 + (uint64_t)migung_mesh_part_at(mesh, i)->index_count;
    }
    migung_mesh_free(mesh);
    return digest;
}

static uint64_t dig_a_copy(void) {
    migung_dungeon *copy;
    while (starved(migung_editable_copy(subject, &copy, &error)))
        assert_null(copy);
    migung_traveller *traveller;
    MAKE(traveller, migung_traveller_new(copy));
    PERSIST(migung_dungeon_set_tile(copy, 0, 0, 0, MIGUNG_TILE_FLOOR, 0, &error));
    PERSIST(migung_traveller_set_prop(traveller, 0, 0, 0, 9, &error));
    const migung_grid *grid;
    while (starved(migung_traveller_grid(traveller, 0, &grid, &error)))
        assert_null(grid);
    assert_int_equal(migung_grid_at(grid, 0, 0), 9);
    migung_traveller_free(traveller);

    migung_boxes *boxes;
    while (starved(migung_floor_boxes(copy, 0, MIGUNG_BLOCKS_WALKING, &boxes, &error)))
        assert_null(boxes);
    uint64_t digest = migung_dungeon_hash(copy) * 31 + (uint64_t)migung_box_count(boxes);
    migung_boxes_free(boxes);
    migung_mesh *mesh;
    MAKE(mesh, migung_mesh_new_with(&allocator));
    PERSIST(migung_mesh_build(mesh, copy, 0, &error));
    digest = digest * 31 + (uint64_t)migung_mesh_part_count(mesh);
    migung_mesh_free(mesh);
    migung_dungeon_free(copy);
    return digest;
}

static void recipes_survive(void **state) {
    (void)state;
    fail_each_allocation(edit_recipe);
    fail_each_allocation(use_presets);
}

static void dungeon_survives(void **state) {
    MAKE(subject_recipe, migung_recipe_new_with(&allocator));
    PERSIST(migung_recipe_set_code(subject_recipe, *state, &error));
    PERSIST(migung_generate(subject_recipe, 1, &subject, &error));
    fail_each_allocation(generate);
    fail_each_allocation(build);
    fail_each_allocation(inspect);
    fail_each_allocation(find_paths);
    fail_each_allocation(find_routes);
    fail_each_allocation(make_geometry);
    fail_each_allocation(dig_a_copy);
    migung_dungeon_free(subject);
    migung_recipe_free(subject_recipe);
    assert_int_equal(tally.live, 0);
}

/* The time grows with the square of the allocations. */
static bool is_quick_to_starve(void) {
    tally.allocations = 0;
    generate();
    return tally.allocations > 0 && tally.allocations <= 150;
}

/* These reach the generator's fallbacks, retries and refusals. */
static void varied_recipes_survive(void **state) {
    (void)state;
    static char code[1 << 16];
    uint64_t random = 1;
    for (int i = 0; i < 60; i++) {
        migung_recipe *varied = varied_recipe(&random);
        migung_recipe_code(varied, code, sizeof code);
        migung_recipe_free(varied);
        default_allocations = 0;

        MAKE(subject_recipe, migung_recipe_new_with(&allocator));
        PERSIST(migung_recipe_set_code(subject_recipe, code, &error));
        if (is_quick_to_starve())
            fail_each_allocation(generate);
        migung_recipe_free(subject_recipe);
    }
}

#define DUNGEON_TEST(code)                                                                         \
    { code, dungeon_survives, NULL, NULL, code }

int main(void) {
    allocator = tallying_allocator(&tally);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recipes_survive),
        cmocka_unit_test(varied_recipes_survive),
        DUNGEON_TEST("split.range=0&corridors.loops=0&map.width=80&map.height=40"),
        DUNGEON_TEST("preset=crypt&floors.count=2&rooms.count=10"),
        DUNGEON_TEST("corridors.width=2&corridors.loops=1&spawn.moss.density=0.1"),
        DUNGEON_TEST("map.width=50&map.height=40&rooms.count=14&locks.count=4"),
        DUNGEON_TEST("map.width=12&map.height=12&floors.count=3"),
        DUNGEON_TEST("locks.count=8&spawn.rat.per_room=1..2"),
        DUNGEON_TEST("map.width=60&map.height=40&floors.count=2&locks.count=2&prefab.den.min=1&"
                     "prefab.den.role=boss&prefab.den.markers.A=ogre&prefab.den.map="
                     "#####%0A#.A~#%0A##+##%0A#...#%0A#####"),
        DUNGEON_TEST("edition=2&map.width=44&map.height=34&flow.f.map=start ---|piece=p| exit&"
                     "piece.p.map=in ---|lock a| out%0Ain --- den[key a] -.- vault"),
        DUNGEON_TEST("edition=2&map.width=40&map.height=30&shapes.cave=2&corridors.winding=1&"
                     "terrain.a.place=river&terrain.a.cost=0&terrain.b.place=bridge&"
                     "terrain.c.place=lake&terrain.d.place=patch&terrain.d.cost=3"),
        DUNGEON_TEST("edition=2&map.width=48&map.height=36&map.layout=building&locks.count=1&"
                     "split.min_width=7&split.min_height=7&map.mask=..._%0A....%0A...."),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
