/* Placing things in a 3D world. */
#include "support/support.h"

#include <math.h>

static void assert_vector(migung_vector vector, float x, float y, float z) {
    assert_true(vector.x == x && vector.y == y && vector.z == z);
}

static void things_stand_amid_their_tiles(void **state) {
    (void)state;
    migung_mesh *mesh = migung_mesh_new();
    for (int32_t is_left = 0; is_left <= 1; is_left++) {
        migung_mesh_set_flags(mesh, is_left ? MIGUNG_MESH_LEFT_HANDED : 0, NULL);
        float south = is_left ? -1 : 1;
        migung_placement placed;

        migung_room room = {.x = 3, .y = 4, .w = 5, .h = 2, .mirrored = 1, .turns = 3};
        migung_world_room(mesh, 2, &room, &placed);
        assert_vector(placed.position, 11, -7.5F, south * 10);
        assert_vector(placed.scale, -1, 1, 1);
        assert_true(placed.yaw_degrees == south * -270);

        migung_door door = {.x = 3, .y = 4, .w = 1, .h = 3, .facing = MIGUNG_EAST};
        migung_world_door(mesh, 1, &door, &placed);
        assert_vector(placed.position, 7, -3.75F, south * 11);
        assert_vector(placed.scale, 3, 1, 1);
        assert_true(placed.yaw_degrees == south * -90);

        migung_marker marker = {.x = 3, .y = 4, .facing = MIGUNG_NONE};
        migung_world_marker(mesh, 0, &marker, &placed);
        assert_vector(placed.position, 7, 0, south * 9);
        assert_vector(placed.scale, 1, 1, 1);
        assert_true(placed.yaw_degrees == 0);
        marker.facing = MIGUNG_SOUTH;
        migung_world_marker(mesh, 0, &marker, &placed);
        assert_true(placed.yaw_degrees == south * -180);
    }
    migung_mesh_free(mesh);
}

static void the_middle_of_a_tile_is_found_again(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("map.width=60&map.height=40&floors.count=3", 1);
    migung_mesh *mesh = migung_mesh_new();
    uint64_t random = 1;
    for (int32_t trial = 0; trial < 2000; trial++) {
        float tile_length = (float)roll(&random, 1, 9999) / 100;
        float wall_height = (float)roll(&random, 1, 9999) / 100;
        migung_mesh_set_size(mesh, tile_length, wall_height, NULL);
        migung_mesh_set_flags(mesh, (uint32_t)roll(&random, 0, 7), NULL);
        migung_place place = {trial % 3, trial % 60, roll(&random, 0, 39)};
        migung_vector point;
        migung_world_point(mesh, place.floor, (float)place.x + 0.5F, (float)place.y + 0.5F, &point);
        migung_place found;
        assert_true(migung_world_locate(mesh, dungeon, &point, &found));
        assert_memory_equal(&found, &place, sizeof place);
    }
    migung_mesh_free(mesh);
    migung_dungeon_free(dungeon);
}

static void points_at_the_edges_and_beyond(void **state) {
    (void)state;
    const struct {
        migung_vector point;
        int32_t floor;
    } cases[] = {
        {{0, 0, 0}, 0},
        {{119.9F, -0.7F, 79.9F}, 0},
        {{1, -0.75F, 1}, 1},
        {{1, INFINITY, 1}, 0},
        {{1, -1e30F, 1}, 2},
        {{-0.1F, 0, 1}, MIGUNG_NONE},
        {{1, 0, -0.1F}, MIGUNG_NONE},
        {{120, 0, 1}, MIGUNG_NONE},
        {{1, 0, 80}, MIGUNG_NONE},
        {{NAN, 0, 1}, MIGUNG_NONE},
        {{1, NAN, 1}, MIGUNG_NONE},
        {{1, 0, INFINITY}, MIGUNG_NONE},
    };
    migung_dungeon *dungeon = dungeon_of("map.width=60&map.height=40&floors.count=3", 1);
    migung_mesh *mesh = migung_mesh_new();
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        migung_place place = {.floor = MIGUNG_NONE};
        int32_t found = migung_world_locate(mesh, dungeon, &cases[i].point, &place);
        assert_int_equal(found, cases[i].floor != MIGUNG_NONE);
        assert_int_equal(place.floor, cases[i].floor);
    }
    migung_mesh_free(mesh);
    migung_dungeon_free(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(things_stand_amid_their_tiles),
        cmocka_unit_test(the_middle_of_a_tile_is_found_again),
        cmocka_unit_test(points_at_the_edges_and_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
