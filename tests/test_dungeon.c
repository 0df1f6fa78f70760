/* A finished dungeon: its getters, its room graph, its hash, and the builder. */
#include "support/recipes.h"
#include "support/sketch.h"

#include <string.h>

enum {
    SIDE = 16
};

static const char *const kinds[] = {"altar", "보물 상자", NULL};

static void getters_give_what_was_built(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(2, kinds);
    assert_int_equal(migung_dungeon_width(dungeon), SKETCH_WIDTH);
    assert_int_equal(migung_dungeon_height(dungeon), SKETCH_HEIGHT);
    assert_int_equal(migung_floor_count(dungeon), 2);
    assert_recipe_value(migung_dungeon_recipe(dungeon), "map.width", "24");

    const migung_floor *floor = migung_floor_at(dungeon, 1);
    assert_int_equal(migung_tile_at(floor, 3, 3), MIGUNG_TILE_STAIRS_UP);
    assert_int_equal(migung_tiles(floor)[6 * SKETCH_WIDTH + 3], MIGUNG_TILE_WATER);
    assert_int_equal(migung_node_at(floor, 0)->first_child, 1);
    assert_int_equal(migung_node_at(floor, 2)->first_child, MIGUNG_NONE);
    assert_int_equal(migung_floor_start(floor)->x, 3);
    assert_int_equal(migung_floor_exit(floor)->x, 19);
    assert_int_equal(migung_passage_count(floor), 1);
    assert_int_equal(migung_door_at(floor, 0)->facing, MIGUNG_EAST);
    assert_int_equal(migung_door_at(floor, 1)->facing, MIGUNG_WEST);

    int32_t kind = migung_marker_at(floor, 4)->kind;
    assert_string_equal(migung_name_at(dungeon, kind), kinds[1]);
    assert_int_equal(migung_name_find(dungeon, kinds[1]), kind);
    assert_int_equal(migung_name_find(dungeon, "key"), MIGUNG_NAME_KEY);
    assert_int_equal(migung_name_find(dungeon, "throne"), MIGUNG_NONE);
    migung_dungeon_free(dungeon);
}

static void an_index_out_of_range_gives_nothing(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(1, NULL);
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    const int32_t indices[] = {INT32_MIN, -1, SKETCH_WIDTH, INT32_MAX};
    for (size_t i = 0; i < COUNT_OF(indices); i++) {
        int32_t index = indices[i];
        assert_null(migung_floor_at(dungeon, index));
        assert_null(migung_name_at(dungeon, index));
        assert_null(migung_node_at(floor, index));
        assert_null(migung_room_at(floor, index));
        assert_null(migung_door_at(floor, index));
        assert_null(migung_passage_at(floor, index));
        assert_null(migung_marker_at(floor, index));
        assert_int_equal(migung_room_door(floor, index, 0), MIGUNG_NONE);
        assert_int_equal(migung_passage_door(floor, 0, index), MIGUNG_NONE);
        assert_int_equal(migung_tile_at(floor, index, 3), MIGUNG_TILE_ROCK);
        assert_int_equal(migung_tile_at(floor, 3, index), MIGUNG_TILE_ROCK);
    }
    assert_null(migung_room_at(floor, migung_room_count(floor)));
    assert_int_equal(migung_room_door(floor, 0, 1), MIGUNG_NONE);
    migung_dungeon_free(dungeon);
}

/* Returns the least depth among the rooms that the passage joins. */
static int32_t review_passage(const migung_floor *floor, int32_t passage) {
    int32_t door_count = migung_passage_at(floor, passage)->door_count;
    assert_true(door_count >= 2);
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < door_count; i++) {
        int32_t index = migung_passage_door(floor, passage, i);
        assert_true(index > migung_passage_door(floor, passage, i - 1));
        const migung_door *door = migung_door_at(floor, index);
        assert_int_equal(door->passage, passage);
        int32_t depth = migung_room_at(floor, door->room)->depth;
        least = depth < least ? depth : least;
    }
    return least;
}

static void review_room(const migung_floor *floor, int32_t index) {
    const migung_room *room = migung_room_at(floor, index);
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < room->door_count; i++) {
        const migung_door *door = migung_door_at(floor, migung_room_door(floor, index, i));
        assert_int_equal(door->room, index);
        int32_t depth = review_passage(floor, door->passage);
        nearest = depth < nearest ? depth : nearest;
    }
    assert_int_equal(room->depth - 1, index == migung_floor_start(floor)->room ? -1 : nearest);
}

static void the_room_graph_agrees_with_itself(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        migung_dungeon *dungeon = dungeon_of("corridors.loops=0.4", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        int32_t doors = 0;
        int32_t on_route = 0;
        for (int32_t i = 0; i < migung_room_count(floor); i++) {
            review_room(floor, i);
            doors += migung_room_at(floor, i)->door_count;
            on_route += migung_room_at(floor, i)->on_route;
        }
        assert_int_equal(doors, migung_door_count(floor));
        /* The shortest walk may lead through more rooms than the fewest. */
        const migung_room *last = migung_room_at(floor, migung_floor_exit(floor)->room);
        assert_true(on_route > last->depth);
        assert_true(last->on_route);
        assert_true(migung_room_at(floor, migung_floor_start(floor)->room)->on_route);
        migung_dungeon_free(dungeon);
    }
}

/* Stored files hold hashes, so this number may never change. */
static void the_hash_is_frozen(void **state) {
    (void)state;
    migung_dungeon *dungeon = sketch_dungeon(2, kinds);
    assert_int_equal(migung_dungeon_hash(dungeon), UINT64_C(0xFCF70CAC62628817));
    migung_dungeon_free(dungeon);
}

static migung_builder *builder_with_a_floor(uint64_t seed) {
    migung_recipe *recipe = recipe_of("map.width=16&map.height=16");
    migung_builder *builder = migung_builder_new(recipe, seed);
    migung_recipe_free(recipe);
    assert_non_null(builder);
    uint8_t tiles[SIDE * SIDE];
    memset(tiles, MIGUNG_TILE_ROCK, sizeof tiles);
    assert_int_equal(migung_builder_add_floor(builder, tiles, sizeof tiles, NULL), MIGUNG_OK);
    const migung_node root = {0, 0, SIDE, SIDE, MIGUNG_NONE, 0};
    assert_int_equal(migung_builder_add_node(builder, &root, sizeof root, NULL), MIGUNG_OK);
    return builder;
}

/* Frees the builder. */
static uint64_t hash_of_built(migung_builder *builder) {
    migung_dungeon *dungeon = NULL;
    assert_int_equal(migung_builder_finish(builder, &dungeon, NULL), MIGUNG_OK);
    uint64_t hash = migung_dungeon_hash(dungeon);
    migung_dungeon_free(dungeon);
    assert_int_equal(migung_builder_finish(builder, &dungeon, NULL), MIGUNG_BAD_INPUT);
    assert_null(dungeon);
    migung_builder_free(builder);
    return hash;
}

static void assert_refusal(migung_status status, const migung_error *error, const char *message) {
    assert_int_equal(status, MIGUNG_BAD_INPUT);
    assert_contains(error->message, message);
}

static void refused_parts_leave_no_trace(void **state) {
    (void)state;
    migung_builder *builder = builder_with_a_floor(1);
    migung_error error;
    const uint8_t tiles[SIDE * SIDE] = {0};
    assert_refusal(migung_builder_add_floor(builder, tiles, 5, &error), &error, "has 5 tiles");
    assert_refusal(migung_builder_add_floor(builder, tiles, sizeof tiles, &error), &error,
                   "floors[1].tiles[0] has byte 0");
    const migung_node node = {0, 0, 4, 4, MIGUNG_NONE, 0};
    assert_refusal(migung_builder_add_node(builder, &node, sizeof node, &error), &error,
                   "partition[1].parent");
    const migung_room room = {.x = 10, .w = 7, .h = 1};
    assert_refusal(migung_builder_add_room(builder, &room, sizeof room, &error), &error,
                   "rooms[0].w is 7, but must be from 1 to 6");
    assert_refusal(migung_builder_add_room(builder, &room, 4, &error), &error, "size is 4");
    const migung_door door = {.w = 1, .h = 1};
    assert_refusal(migung_builder_add_door(builder, &door, sizeof door, &error), &error,
                   "doors[0].room is 0, but there is nothing");
    const migung_marker marker = {.kind = 99};
    assert_refusal(migung_builder_add_marker(builder, &marker, sizeof marker, &error), &error,
                   "markers[0].kind is 99");
    const char *const names[] = {"", "a\tb", "\xC0\xAF", "\xED\xA0\x80", "\xEB\xB3"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int32_t name = 0;
        assert_refusal(migung_builder_name(builder, names[i], &name, &error), &error, "UTF-8");
    }
    uint64_t untouched_with_another_seed = hash_of_built(builder_with_a_floor(2));
    assert_int_equal(hash_of_built(builder), untouched_with_another_seed);
}

static void a_node_needs_both_children(void **state) {
    (void)state;
    migung_builder *builder = builder_with_a_floor(0);
    migung_error error;
    migung_dungeon *dungeon = NULL;
    const migung_node child = {0, 0, SIDE / 2, SIDE, 0, 0};
    assert_int_equal(migung_builder_add_node(builder, &child, sizeof child, NULL), MIGUNG_OK);
    assert_refusal(migung_builder_finish(builder, &dungeon, &error), &error, "has one child");
    assert_int_equal(migung_builder_add_node(builder, &child, sizeof child, NULL), MIGUNG_OK);
    assert_refusal(migung_builder_add_node(builder, &child, sizeof child, &error), &error,
                   "two children at most");
    migung_builder_free(builder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(getters_give_what_was_built),
        cmocka_unit_test(an_index_out_of_range_gives_nothing),
        cmocka_unit_test(the_room_graph_agrees_with_itself),
        cmocka_unit_test(the_hash_is_frozen),
        cmocka_unit_test(refused_parts_leave_no_trace),
        cmocka_unit_test(a_node_needs_both_children),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
