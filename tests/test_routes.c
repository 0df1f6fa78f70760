/* Routes across floors and through locks, and the walk-through. */
#include "support/plan.h"

#include <stdbool.h>
#include <stdlib.h>

#define LOCKED_FLOORS                                                                              \
    "map.width=90&map.height=60&rooms.count=12&floors.count=3&locks.count=3&corridors.loops=0.2"

typedef struct journey {
    migung_dungeon *dungeon;
    migung_traveller *traveller;
    migung_search *search;
} journey;

static journey journey_in(migung_dungeon *dungeon) {
    journey trip = {dungeon, migung_traveller_new(dungeon), migung_search_new()};
    assert_non_null(trip.traveller);
    assert_non_null(trip.search);
    return trip;
}

static void journey_free(journey *trip) {
    migung_search_free(trip->search);
    migung_traveller_free(trip->traveller);
    migung_dungeon_free(trip->dungeon);
}

static migung_place place_of(int32_t floor, const migung_marker *marker) {
    return (migung_place){floor, marker->x, marker->y};
}

static migung_place first_start(const journey *trip) {
    return place_of(0, migung_floor_start(migung_floor_at(trip->dungeon, 0)));
}

static migung_place last_exit(const journey *trip) {
    int32_t last = migung_floor_count(trip->dungeon) - 1;
    return place_of(last, migung_floor_exit(migung_floor_at(trip->dungeon, last)));
}

static const migung_route *route_between(const journey *trip, migung_place from, migung_place to) {
    const migung_route *route = NULL;
    assert_int_equal(migung_find_route(trip->traveller, trip->search, &from, &to, &route, NULL),
                     MIGUNG_OK);
    return route;
}

static const migung_route *walk_through(const journey *trip) {
    const migung_route *route = NULL;
    assert_int_equal(migung_walk_through(trip->traveller, trip->search, &route, NULL), MIGUNG_OK);
    return route;
}

static void hold_keys(const journey *trip, uint64_t keys) {
    for (int32_t i = 0; i < migung_floor_count(trip->dungeon); i++)
        assert_int_equal(migung_traveller_set_keys(trip->traveller, i, keys, NULL), MIGUNG_OK);
}

static int32_t lock_at(const migung_floor *floor, migung_place place) {
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        if (place.x >= door->x && place.x < door->x + door->w && place.y >= door->y &&
            place.y < door->y + door->h)
            return door->lock;
    }
    return MIGUNG_NONE;
}

static uint64_t keys_at(const migung_floor *floor, migung_place place) {
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *marker = migung_marker_at(floor, i);
        if (marker->kind == MIGUNG_NAME_KEY && marker->x == place.x && marker->y == place.y)
            return UINT64_C(1) << marker->lock;
    }
    return 0;
}

static int64_t cost_of_step(const migung_dungeon *dungeon, migung_place from, migung_place to) {
    const migung_floor *floor = migung_floor_at(dungeon, from.floor);
    int32_t across = abs(to.x - from.x);
    int32_t down = abs(to.y - from.y);
    if (to.floor != from.floor) {
        assert_int_equal(abs(to.floor - from.floor), 1);
        assert_int_equal(across + down, 0);
        assert_int_equal(migung_tile_at(floor, from.x, from.y), to.floor > from.floor ? '>' : '<');
        return 0;
    }
    assert_true(across <= 1 && down <= 1 && across + down > 0);
    assert_true(migung_tile_is_walkable(migung_tile_at(floor, to.x, to.y)));
    assert_true(migung_tile_is_walkable(migung_tile_at(floor, from.x, to.y)));
    assert_true(migung_tile_is_walkable(migung_tile_at(floor, to.x, from.y)));
    return across + down == 2 ? 14 : 10;
}

static void assert_walkable(const journey *trip, const migung_route *route, migung_place from,
                            migung_place to) {
    assert_true(route->found);
    assert_memory_equal(&route->places[0], &from, sizeof from);
    assert_memory_equal(&route->places[route->place_count - 1], &to, sizeof to);
    int64_t cost = 0;
    for (int32_t i = 1; i < route->place_count; i++)
        cost += cost_of_step(trip->dungeon, route->places[i - 1], route->places[i]);
    assert_int_equal(route->cost, cost);
}

static void assert_not_found(const migung_route *route) {
    assert_false(route->found);
    assert_int_equal(route->cost, 0);
    assert_int_equal(route->place_count, 0);
}

static void the_walk_through_takes_each_key_before_its_door(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        journey trip = journey_in(dungeon_of(LOCKED_FLOORS, seed));
        const migung_route *route = walk_through(&trip);
        assert_walkable(&trip, route, first_start(&trip), last_exit(&trip));
        uint64_t held[3] = {0};
        for (int32_t i = 0; i < route->place_count; i++) {
            migung_place place = route->places[i];
            const migung_floor *floor = migung_floor_at(trip.dungeon, place.floor);
            held[place.floor] |= keys_at(floor, place);
            int32_t lock = lock_at(floor, place);
            assert_true(lock == MIGUNG_NONE || (held[place.floor] >> lock & 1));
        }
        for (int32_t i = 0; i < 3; i++)
            assert_int_equal(held[i], 7);
        journey_free(&trip);
    }
}

static void a_route_needs_the_keys_and_costs_the_same_both_ways(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        journey trip = journey_in(dungeon_of(LOCKED_FLOORS, seed));
        migung_place top = first_start(&trip);
        migung_place bottom = last_exit(&trip);
        int64_t with_detours = walk_through(&trip)->cost;
        assert_not_found(route_between(&trip, top, bottom));

        hold_keys(&trip, MIGUNG_ALL_KEYS);
        assert_int_equal(walk_through(&trip)->cost, with_detours);
        const migung_route *route = route_between(&trip, top, bottom);
        assert_walkable(&trip, route, top, bottom);
        int64_t direct = route->cost;
        assert_true(direct <= with_detours);
        route = route_between(&trip, bottom, top);
        assert_walkable(&trip, route, bottom, top);
        assert_int_equal(route->cost, direct);

        assert_int_equal(migung_traveller_set_keys(trip.traveller, 1, 0, NULL), MIGUNG_OK);
        assert_not_found(route_between(&trip, top, bottom));
        journey_free(&trip);
    }
}

static void a_floor_grid_shuts_only_the_locks_without_a_key(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("preset=crypt&corridors.width=2&locks.count=2", 3);
    const migung_floor *floor = migung_floor_at(dungeon, 1);
    for (uint64_t keys = 0; keys < 4; keys++) {
        migung_grid *grid = NULL;
        assert_int_equal(migung_floor_grid(dungeon, 1, keys, &grid, NULL), MIGUNG_OK);
        for (int32_t y = 0; y < migung_dungeon_height(dungeon); y++) {
            for (int32_t x = 0; x < migung_dungeon_width(dungeon); x++) {
                int32_t lock = lock_at(floor, (migung_place){1, x, y});
                bool is_shut = lock != MIGUNG_NONE && !(keys >> lock & 1);
                bool is_open = !is_shut && migung_tile_is_walkable(migung_tile_at(floor, x, y));
                assert_int_equal(migung_grid_at(grid, x, y), is_open);
            }
        }
        migung_grid_free(grid);
    }
    migung_dungeon_free(dungeon);
}

static void the_nearest_key_comes_first(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_lock(&plan.floors[0], DOOR_B_TO_D, 0);
    plan_lock(&plan.floors[0], DOOR_D_TO_B, 1);
    plan_add_key(&plan.floors[0], 0, 4, 15);
    plan_add_key(&plan.floors[0], 1, 4, 3);
    journey trip = journey_in(dungeon_of_plan(&plan, NULL));
    const migung_route *route = walk_through(&trip);
    assert_true(route->found);
    assert_memory_equal(&route->places[1], (&(migung_place){0, 4, 3}), sizeof(migung_place));
    assert_memory_equal(&route->places[13], (&(migung_place){0, 4, 15}), sizeof(migung_place));
    journey_free(&trip);
}

static void a_key_behind_its_own_door_leaves_no_walk_through(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_lock(&plan.floors[0], DOOR_B_TO_D, 0);
    plan_add_key(&plan.floors[0], 0, 16, 15);
    journey trip = journey_in(dungeon_of_plan(&plan, NULL));
    assert_not_found(walk_through(&trip));
    journey_free(&trip);
}

static void a_floor_without_its_markers_leaves_no_walk_through(void **state) {
    (void)state;
    for (int32_t markers = 0; markers < 2; markers++) {
        dungeon_plan plan = sound_plan(1);
        plan.floors[0].marker_count = markers;
        journey trip = journey_in(dungeon_of_plan(&plan, NULL));
        assert_not_found(walk_through(&trip));
        journey_free(&trip);
    }
}

static void a_route_may_start_from_a_place_of_the_last_one(void **state) {
    (void)state;
    journey trip = journey_in(dungeon_of("floors.count=4", 5));
    migung_place top = first_start(&trip);
    const migung_route *route = route_between(&trip, top, top);
    assert_int_equal(route->place_count, 1);
    migung_place bottom = last_exit(&trip);
    assert_int_equal(
        migung_find_route(trip.traveller, trip.search, &route->places[0], &bottom, &route, NULL),
        MIGUNG_OK);
    assert_walkable(&trip, route, top, bottom);
    journey_free(&trip);
}

static void a_place_outside_the_dungeon_is_an_error(void **state) {
    (void)state;
    journey trip = journey_in(dungeon_of("floors.count=2", 1));
    migung_place start = first_start(&trip);
    const migung_route *route = NULL;
    migung_error error;
    assert_int_equal(migung_find_route(trip.traveller, trip.search, &start,
                                       &(migung_place){1, 80, 3}, &route, &error),
                     MIGUNG_BAD_INPUT);
    assert_contains(error.message, "the goal (80, 3) is off the map");
    assert_null(route);
    assert_int_equal(migung_find_route(trip.traveller, trip.search, &(migung_place){2, 3, 3},
                                       &start, &route, &error),
                     MIGUNG_BAD_INPUT);
    assert_contains(error.message, "no floor with index 2");
    assert_int_equal(migung_traveller_set_keys(trip.traveller, -1, 0, NULL), MIGUNG_BAD_INPUT);
    assert_not_found(route_between(&trip, start, (migung_place){1, 0, 0}));
    journey_free(&trip);
}

static void the_walk_through_takes_costs_beyond_32_bits(void **state) {
    (void)state;
    journey trip =
        journey_in(dungeon_of("map.width=1500&map.height=1500&locks.count=1&corridors.loops=0", 1));
    assert_int_equal(migung_search_set_costs(trip.search, 1, 1, NULL), MIGUNG_OK);
    int64_t steps = walk_through(&trip)->cost;
    assert_int_equal(migung_search_set_costs(trip.search, 1000000, 1000000, NULL), MIGUNG_OK);
    const migung_route *route = walk_through(&trip);
    assert_true(route->found);
    assert_true(route->cost > UINT32_MAX);
    assert_int_equal(route->cost, steps * 1000000);
    journey_free(&trip);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_walk_through_takes_each_key_before_its_door),
        cmocka_unit_test(a_route_needs_the_keys_and_costs_the_same_both_ways),
        cmocka_unit_test(a_floor_grid_shuts_only_the_locks_without_a_key),
        cmocka_unit_test(the_nearest_key_comes_first),
        cmocka_unit_test(the_walk_through_takes_costs_beyond_32_bits),
        cmocka_unit_test(a_key_behind_its_own_door_leaves_no_walk_through),
        cmocka_unit_test(a_floor_without_its_markers_leaves_no_walk_through),
        cmocka_unit_test(a_route_may_start_from_a_place_of_the_last_one),
        cmocka_unit_test(a_place_outside_the_dungeon_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
