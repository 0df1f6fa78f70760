/* A traveller's grid and routes, among props and on tiles that change. */
#include "support/edits.h"
#include "support/ground.h"

#include <stdbool.h>

/* What the test has told the traveller, who keeps to floor 0. */
typedef struct journey {
    migung_dungeon *dungeon;
    migung_traveller *traveller;
    uint64_t keys;
    bool knows_secrets;
    int32_t props[GROUND_MAX_CELLS];
} journey;

static void begin_journey(journey *trip, uint64_t seed) {
    *trip = (journey){.dungeon = made_editable(dungeon_to_edit(seed))};
    trip->traveller = migung_traveller_new(trip->dungeon);
    for (int32_t i = 0; i < GROUND_MAX_CELLS; i++)
        trip->props[i] = MIGUNG_NONE;
}

static void end_journey(journey *trip) {
    migung_traveller_free(trip->traveller);
    migung_dungeon_free(trip->dungeon);
}

static void set_prop(journey *trip, migung_place at, int32_t cost) {
    assert_int_equal(migung_traveller_set_prop(trip->traveller, at.floor, at.x, at.y, cost, NULL),
                     MIGUNG_OK);
    if (at.floor == 0)
        trip->props[at.y * migung_dungeon_width(trip->dungeon) + at.x] = cost;
}

static void change_something(journey *trip, uint64_t *random) {
    switch (roll(random, 0, 3)) {
    case 0:
        trip->keys = (uint64_t)roll(random, 0, 3);
        trip->knows_secrets = roll(random, 0, 1);
        migung_traveller_set_keys(trip->traveller, 0, trip->keys, NULL);
        migung_traveller_set_secrets(trip->traveller, trip->knows_secrets);
        break;
    case 1: /* a few edits, or about as many as a floor remembers */
        for (int32_t left = roll(random, 0, 7) ? 2 : roll(random, 63, 66); left > 0; left--)
            edit_at_random(trip->dungeon, random);
        break;
    default:
        for (int32_t i = 0; i < 8; i++) {
            migung_place at = random_place(trip->dungeon, random);
            set_prop(trip, at, roll(random, MIGUNG_NONE, 2));
        }
    }
}

static void model_cell(const journey *trip, test_ground *ground, int32_t x, int32_t y) {
    const migung_floor *floor = migung_floor_at(trip->dungeon, 0);
    const migung_door *door = migung_door_at(floor, migung_door_on_tile(floor, x, y));
    int32_t kind = door ? door->kind : MIGUNG_DOOR_ARCH;
    bool is_shut = (kind == MIGUNG_DOOR_SECRET && !trip->knows_secrets) ||
                   (kind == MIGUNG_DOOR_LOCKED && !(trip->keys >> door->lock & 1));
    int32_t index = y * ground->width + x;
    int32_t cost = migung_terrain_at(trip->dungeon, migung_floor_terrain_at(floor, x, y))->cost;
    if (trip->props[index] != MIGUNG_NONE)
        cost = trip->props[index];
    if (is_shut || !migung_tile_is_walkable(migung_tile_at(floor, x, y)))
        cost = 0;
    ground->terrain[index] = (uint8_t)cost;
    ground->blocked[index] = (uint8_t)(kind == MIGUNG_DOOR_ONE_WAY ? 1 << door->facing : 0);
}

static void assert_grid_is_the_model(const journey *trip, test_ground *ground) {
    ground->width = migung_dungeon_width(trip->dungeon);
    ground->height = migung_dungeon_height(trip->dungeon);
    const migung_grid *grid = NULL;
    assert_int_equal(migung_traveller_grid(trip->traveller, 0, &grid, NULL), MIGUNG_OK);
    for (int32_t i = 0; i < ground->width * ground->height; i++) {
        int32_t x = i % ground->width;
        int32_t y = i / ground->width;
        model_cell(trip, ground, x, y);
        assert_int_equal(migung_grid_at(grid, x, y), ground->terrain[i]);
        assert_int_equal(migung_grid_blocked_directions(grid, x, y), ground->blocked[i]);
    }
}

/* Returns whether there is a way. */
static bool assert_route_is_cheapest(const journey *trip, const test_ground *ground,
                                     migung_search *search, uint64_t *random) {
    const migung_marker *start = migung_floor_start(migung_floor_at(trip->dungeon, 0));
    migung_place from = random_place(trip->dungeon, random);
    from.floor = 0;
    const migung_route *route = NULL;
    migung_place to = {0, start->x, start->y};
    assert_int_equal(migung_find_route(trip->traveller, search, &from, &to, &route, NULL),
                     MIGUNG_OK);
    int64_t costs[GROUND_MAX_CELLS];
    plain_dijkstra(ground, (movement){8, 10, 14}, &(migung_cell){to.x, to.y}, 1, costs);
    assert_int_equal(route->found ? route->cost : NO_WAY, costs[from.y * ground->width + from.x]);
    return route->found;
}

static void grids_and_routes_follow_props_keys_and_edits(void **state) {
    (void)state;
    migung_search *search = migung_search_new();
    int32_t found = 0;
    for (uint64_t seed = 0; seed < 15; seed++) {
        uint64_t random = seed;
        journey trip;
        begin_journey(&trip, seed);
        for (int32_t turn = 0; turn < 24; turn++) {
            change_something(&trip, &random);
            test_ground ground;
            assert_grid_is_the_model(&trip, &ground);
            if (turn % 3 != 0)
                continue;
            found += assert_route_is_cheapest(&trip, &ground, search, &random);
            /* It swings the doors of the same grid. */
            const migung_route *walk = NULL;
            assert_int_equal(migung_walk_through(trip.traveller, search, &walk, NULL), MIGUNG_OK);
        }
        end_journey(&trip);
    }
    assert_true(found >= 10);
    migung_search_free(search);
}

/* Every door there is at least two tiles wide. */
static void the_walk_through_goes_round_a_prop_in_each_door(void **state) {
    (void)state;
    migung_search *search = migung_search_new();
    for (uint64_t seed = 0; seed < 2; seed++) {
        journey trip;
        begin_journey(&trip, seed);
        const migung_floor *floor = migung_floor_at(trip.dungeon, 0);
        for (int32_t i = 0; i < migung_door_count(floor); i++) {
            const migung_door *door = migung_door_at(floor, i);
            set_prop(&trip, (migung_place){0, door->x + door->w / 2, door->y + door->h / 2}, 0);
        }
        const migung_route *walk = NULL;
        assert_int_equal(migung_walk_through(trip.traveller, search, &walk, NULL), MIGUNG_OK);
        assert_true(walk->found);
        for (int32_t i = 0; i < walk->place_count && walk->places[i].floor == 0; i++) {
            int32_t index =
                walk->places[i].y * migung_dungeon_width(trip.dungeon) + walk->places[i].x;
            assert_int_equal(trip.props[index], MIGUNG_NONE);
        }
        end_journey(&trip);
    }
    migung_search_free(search);
}

static void mistakes_are_refused_and_change_nothing(void **state) {
    (void)state;
    journey trip;
    begin_journey(&trip, 0);
    const migung_marker *start = migung_floor_start(migung_floor_at(trip.dungeon, 0));
    const struct {
        int32_t floor, x, cost;
        const char *cause;
    } mistakes[] = {{2, start->x, 0, "no floor with index 2"},
                    {0, 62, 0, "is off the map"},
                    {0, start->x, 256, "cost is 256"},
                    {0, start->x, -2, "cost is -2"}};
    migung_error error;
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(migung_traveller_set_prop(trip.traveller, mistakes[i].floor, mistakes[i].x,
                                                   start->y, mistakes[i].cost, &error),
                         MIGUNG_BAD_INPUT);
        assert_contains(error.message, mistakes[i].cause);
    }
    const migung_grid *grid = NULL;
    assert_int_equal(migung_traveller_grid(trip.traveller, -1, &grid, NULL), MIGUNG_BAD_INPUT);
    test_ground ground;
    assert_grid_is_the_model(&trip, &ground);
    end_journey(&trip);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_and_routes_follow_props_keys_and_edits),
        cmocka_unit_test(the_walk_through_goes_round_a_prop_in_each_door),
        cmocka_unit_test(mistakes_are_refused_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
