/* Shapes, caves, tunnels, buildings and outlines. The checker tests their soundness; these are
 * their looks, as far as numbers tell, and the cases that must be met on every seed. */
#include "support/inspect.h"
#include "support/recipes.h"

#include <stdio.h>

#define CAVES "edition=2&shapes.rectangle=0&shapes.cave=1"
#define HOUSE "edition=2&map.layout=building&split.min_width=7&split.min_height=7"
#define RING "&map.mask=.......\n.......\n..___..\n.......\n......."
#define HUT "&prefab.hut.min=2&prefab.hut.map=##+##\n#...#\n+...+\n#...#\n##+##"
#define FLOW "&flow.f.map=start ---|1| hub ---|lock a| exit\nhub ---|1| b[key a] --> hub\nhub -.- c"

static int32_t count_tiles(const migung_dungeon *dungeon, uint8_t kind) {
    const uint8_t *tiles = migung_tiles(migung_floor_at(dungeon, 0));
    int32_t count = 0;
    for (int32_t i = 0; i < migung_dungeon_width(dungeon) * migung_dungeon_height(dungeon); i++)
        count += tiles[i] == kind;
    return count;
}

static int32_t count_shared_doors(const migung_floor *floor, int32_t least_width) {
    int32_t count = 0;
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        count += door->other_room != MIGUNG_NONE && door->w * door->h >= least_width;
    }
    return count;
}

static void each_layout_works_with_the_other_keys(void **state) {
    (void)state;
    static const char *const layouts[] = {CAVES, HOUSE, "edition=2&shapes.round=1&shapes.t=1"};
    static const char *const others[] = {
        RING,
        HUT,
        FLOW,
        (RING HUT),
        "&locks.count=2&floors.count=3",
        "&corridors.width=2&corridors.winding=1&doors.secret_share=0.2"};
    for (size_t i = 0; i < COUNT_OF(layouts) * COUNT_OF(others); i++) {
        char code[512];
        snprintf(code, sizeof code, "%s%s", layouts[i / COUNT_OF(others)],
                 others[i % COUNT_OF(others)]);
        for (uint64_t seed = 0; seed < 5; seed++)
            migung_dungeon_free(sound_dungeon_of(code, seed));
    }
}

static void a_tunnel_leaves_no_dead_end_at_the_corner_of_a_door(void **state) {
    (void)state;
    migung_dungeon_free(sound_dungeon_of(
        "map.width=97&map.height=25&split.min_width=5&split.min_height=14&split.balanced=false&"
        "split.tall_ratio=1.932&rooms.margin_x=1&rooms.start_weight=0.759&rooms.min_size=2&"
        "rooms.count=7&corridors.loops=0.587&corridors.winding=1",
        1623680452));
}

static void each_shape_is_named_and_is_no_rectangle(void **state) {
    (void)state;
    static const char *const shapes[] = {"round", "cross", "l", "t", "pillared", "cave"};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        char code[128];
        snprintf(
            code, sizeof code,
            "split.min_width=14&split.min_height=14&rooms.count=1&shapes.rectangle=0&shapes.%s=1",
            shapes[i]);
        migung_dungeon *dungeon = sound_dungeon_of(code, i);
        const migung_room *room = migung_room_at(migung_floor_at(dungeon, 0), 0);
        assert_string_equal(migung_name_at(dungeon, room->shape), shapes[i]);
        assert_in_range(count_tiles(dungeon, MIGUNG_TILE_FLOOR), room->w * room->h / 3,
                        room->w * room->h - 4);
        migung_dungeon_free(dungeon);
    }
}

static void a_cave_fills_a_large_plot_and_meets_its_neighbours(void **state) {
    (void)state;
    migung_dungeon *one = sound_dungeon_of(
        CAVES "&map.width=200&map.height=200&split.min_width=150&split.min_height=150", 1);
    assert_true(count_tiles(one, MIGUNG_TILE_FLOOR) > 200 * 200 * 2 / 3);
    migung_dungeon_free(one);
    migung_dungeon *many = sound_dungeon_of(CAVES, 1);
    const migung_floor *floor = migung_floor_at(many, 0);
    assert_true(count_shared_doors(floor, 3) >= migung_room_count(floor) * 3 / 4);
    migung_dungeon_free(many);
}

static void tunnels_join_the_same_rooms_with_more_tiles(void **state) {
    (void)state;
    migung_dungeon *tidy = sound_dungeon_of("rooms.count=8", 3);
    migung_dungeon *wound = sound_dungeon_of("rooms.count=8&corridors.winding=1", 3);
    const migung_floor *floor = migung_floor_at(tidy, 0);
    for (int32_t i = 0; i < migung_door_count(floor); i++)
        assert_memory_equal(migung_door_at(floor, i), migung_door_at(migung_floor_at(wound, 0), i),
                            sizeof(migung_door));
    assert_true(count_tiles(wound, MIGUNG_TILE_CORRIDOR) >
                count_tiles(tidy, MIGUNG_TILE_CORRIDOR) * 3 / 2);
    migung_dungeon_free(tidy);
    migung_dungeon_free(wound);
}

static void the_manor_is_mostly_rooms_wall_to_wall(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        migung_dungeon *dungeon = dungeon_of("preset=manor", seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        assert_true(3 * count_tiles(dungeon, MIGUNG_TILE_CORRIDOR) <=
                    count_tiles(dungeon, MIGUNG_TILE_FLOOR));
        assert_true(2 * count_shared_doors(floor, 1) >= migung_room_count(floor));
        migung_dungeon_free(dungeon);
    }
}

static void a_building_with_a_flow_has_no_corridor(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        migung_dungeon *dungeon = dungeon_of(HOUSE FLOW, seed);
        assert_int_equal(count_tiles(dungeon, MIGUNG_TILE_CORRIDOR), 0);
        migung_dungeon_free(dungeon);
    }
}

static void stairs_lead_into_the_outline_of_the_floor_below(void **state) {
    (void)state;
    const char *code = "edition=2&floors.count=2&tier.isle.floors=2"
                       "&tier.isle.map.mask=_____\n_..._\n_..._\n_____";
    for (uint64_t seed = 0; seed < 10; seed++)
        migung_dungeon_free(sound_dungeon_of(code, seed));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layout_works_with_the_other_keys),
        cmocka_unit_test(a_tunnel_leaves_no_dead_end_at_the_corner_of_a_door),
        cmocka_unit_test(each_shape_is_named_and_is_no_rectangle),
        cmocka_unit_test(a_cave_fills_a_large_plot_and_meets_its_neighbours),
        cmocka_unit_test(tunnels_join_the_same_rooms_with_more_tiles),
        cmocka_unit_test(the_manor_is_mostly_rooms_wall_to_wall),
        cmocka_unit_test(a_building_with_a_flow_has_no_corridor),
        cmocka_unit_test(stairs_lead_into_the_outline_of_the_floor_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
