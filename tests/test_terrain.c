/* Kinds of terrain, where they lie, and what they must leave alone. */
#include "support/inspect.h"

#define LEVEL "edition=2&shapes.cave=1&corridors.loops=0.3&locks.count=2"
#define LAVA "&terrain.lava.cost=0&terrain.lava.place=river&terrain.lava.size=3"
#define LAKE "&terrain.pool.cost=0&terrain.pool.place=lake&terrain.pool.size=300"
#define BRIDGE "&terrain.planks.place=bridge"
#define MUD "&terrain.mud.cost=4&terrain.mud.place=patch&terrain.mud.count=5"

enum {
    WIDTH = 80,
    AREA = WIDTH * 50,
    SEEDS = 15
};

static int32_t count_terrain(const migung_dungeon *dungeon, int32_t floor, const char *name) {
    const uint8_t *terrain = migung_floor_terrain(migung_floor_at(dungeon, floor));
    int32_t kind = migung_terrain_find(dungeon, name);
    int32_t count = 0;
    for (int32_t tile = 0; terrain && tile < AREA; tile++)
        count += terrain[tile] == kind;
    return count;
}

static void water_takes_ground_and_gives_none(void **state) {
    (void)state;
    int32_t bridges = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        migung_dungeon *dry = sound_dungeon_of(LEVEL, seed);
        migung_dungeon *wet = sound_dungeon_of(LEVEL LAVA LAKE BRIDGE, seed);
        const uint8_t *before = migung_tiles(migung_floor_at(dry, 0));
        const uint8_t *after = migung_tiles(migung_floor_at(wet, 0));
        for (int32_t tile = 0; tile < AREA; tile++) {
            if (migung_tile_is_walkable(after[tile]) || before[tile] == MIGUNG_TILE_DOORWAY)
                assert_int_equal(after[tile], before[tile]);
        }
        assert_true(count_terrain(wet, 0, "lava") >= WIDTH);
        assert_in_range(count_terrain(wet, 0, "pool"), 150, 300);
        bridges += count_terrain(wet, 0, "planks");
        migung_dungeon_free(dry);
        migung_dungeon_free(wet);
    }
    assert_true(bridges >= SEEDS);
}

static void a_grid_costs_what_the_terrain_does(void **state) {
    (void)state;
    migung_dungeon *dungeon = sound_dungeon_of(LEVEL LAVA MUD, 1);
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    migung_grid *grid = NULL;
    assert_int_equal(migung_floor_grid(dungeon, 0, MIGUNG_ALL_KEYS, &grid, NULL), MIGUNG_OK);
    assert_true(count_terrain(dungeon, 0, "mud") > 0);
    for (int32_t tile = 0; tile < AREA; tile++) {
        int32_t x = tile % WIDTH, y = tile / WIDTH;
        int32_t cost = migung_terrain_at(dungeon, migung_floor_terrain_at(floor, x, y))->cost;
        assert_int_equal(cost == 0, migung_tiles(floor)[tile] == MIGUNG_TILE_WATER);
        assert_int_equal(migung_grid_at(grid, x, y),
                         migung_tile_is_walkable(migung_tiles(floor)[tile]) ? cost : 0);
    }
    migung_grid_free(grid);
    migung_dungeon_free(dungeon);
}

static void a_kind_keeps_to_its_floors(void **state) {
    (void)state;
    migung_dungeon *dungeon = sound_dungeon_of(LEVEL MUD "&floors.count=2&terrain.mud.floors=2", 1);
    assert_null(migung_floor_terrain(migung_floor_at(dungeon, 0)));
    assert_true(count_terrain(dungeon, 1, "mud") > 0);
    migung_dungeon_free(dungeon);
}

static void spawns_stand_on_their_terrain(void **state) {
    (void)state;
    migung_dungeon *dungeon =
        sound_dungeon_of(LEVEL MUD "&spawn.toad.count=6&spawn.toad.terrain=mud", 2);
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    int32_t in_mud = 0;
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *marker = migung_marker_at(floor, i);
        in_mud += marker->kind == migung_name_find(dungeon, "toad") &&
                  migung_floor_terrain_at(floor, marker->x, marker->y) ==
                      migung_terrain_find(dungeon, "mud");
    }
    assert_int_equal(in_mud, 6);
    migung_dungeon_free(dungeon);
}

static void what_the_map_cannot_hold_is_refused_with_the_numbers(void **state) {
    (void)state;
    migung_error error = refusal_of("terrain.sea.place=lake&terrain.sea.size=5000", 1);
    assert_string_equal(error.key, "terrain.sea.size");
    assert_contains(error.message, "5000 tiles, but a 80 x 50 map has 3744");
    error = refusal_of("terrain.a.place=bridge&terrain.a.cost=0", 1);
    assert_string_equal(error.key, "terrain.a.cost");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_takes_ground_and_gives_none),
        cmocka_unit_test(a_grid_costs_what_the_terrain_does),
        cmocka_unit_test(a_kind_keeps_to_its_floors),
        cmocka_unit_test(spawns_stand_on_their_terrain),
        cmocka_unit_test(what_the_map_cannot_hold_is_refused_with_the_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
