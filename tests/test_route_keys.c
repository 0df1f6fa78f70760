/* Routes and floor grids with one-way doors and small keys, against a plain Dijkstra that is run
 * for every way to spend the keys. */
#include "support/ground.h"
#include "support/lattice.h"

typedef struct purse {
    uint64_t keys;
    int32_t small_keys;
    bool knows_secrets;
} purse;

static void lay_ground(test_ground *ground, const migung_floor *floor, uint64_t keys,
                       bool knows_secrets) {
    *ground = (test_ground){.width = LATTICE_WIDTH, .height = LATTICE_HEIGHT};
    for (int32_t i = 0; i < LATTICE_WIDTH * LATTICE_HEIGHT; i++)
        ground->terrain[i] = (uint8_t)migung_tile_is_walkable(migung_tiles(floor)[i]);
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        for (int32_t nth = 0; nth < door->w * door->h; nth++) {
            int32_t cell = (door->y + nth / door->w) * LATTICE_WIDTH + door->x + nth % door->w;
            if (door->kind == MIGUNG_DOOR_LOCKED)
                ground->terrain[cell] = keys >> door->lock & 1;
            if (door->kind == MIGUNG_DOOR_SECRET)
                ground->terrain[cell] = knows_secrets;
            if (door->kind == MIGUNG_DOOR_ONE_WAY)
                ground->blocked[cell] = (uint8_t)(1 << door->facing);
        }
    }
}

static migung_place open_place(const migung_floor *floor, uint64_t *random) {
    migung_place place = {0};
    while (!migung_tile_is_walkable(migung_tile_at(floor, place.x, place.y))) {
        place.x = roll(random, 0, LATTICE_WIDTH - 1);
        place.y = roll(random, 0, LATTICE_HEIGHT - 1);
    }
    return place;
}

static migung_cell cell_of(migung_place place) {
    return (migung_cell){place.x, place.y};
}

/* NO_WAY if it takes a step that the ground forbids. */
static int64_t cost_over(const test_ground *ground, movement rules, const migung_route *route) {
    int64_t cost = 0;
    for (int32_t i = 1; i < route->place_count; i++) {
        int64_t step =
            step_cost(ground, rules, cell_of(route->places[i - 1]), cell_of(route->places[i]));
        if (step == NO_WAY)
            return NO_WAY;
        cost += step;
    }
    return cost;
}

static void judge_route(const lattice *plan, const migung_floor *floor, movement rules, purse held,
                        const migung_place ends[2], const migung_route *route) {
    int64_t least = NO_WAY;
    bool is_paid_for = false;
    for (uint64_t paid = 0; paid <= plan->small_locks; paid++) {
        if ((paid & (held.keys | ~plan->small_locks)) || bits_in(paid) > held.small_keys)
            continue;
        test_ground ground;
        int64_t costs[GROUND_MAX_CELLS];
        migung_cell goal = cell_of(ends[1]);
        lay_ground(&ground, floor, held.keys | paid, held.knows_secrets);
        plain_dijkstra(&ground, rules, &goal, 1, costs);
        int64_t cost = costs[ends[0].y * LATTICE_WIDTH + ends[0].x];
        least = cost < least ? cost : least;
        is_paid_for |= cost_over(&ground, rules, route) == route->cost;
    }
    assert_int_equal(route->found ? route->cost : NO_WAY, least);
    assert_true(is_paid_for);
}

static void a_route_is_the_cheapest_that_the_keys_pay_for(void **state) {
    (void)state;
    uint64_t random = 1;
    int32_t found = 0;
    migung_search *search = migung_search_new();
    for (int32_t i = 0; i < 120; i++) {
        lattice plan = random_lattice(&random);
        migung_dungeon *dungeon = dungeon_of_lattice(&plan, NULL);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        migung_traveller *traveller = migung_traveller_new(dungeon);
        for (int32_t query = 0; query < 6; query++) {
            movement rules = query % 2 ? random_movement(&random) : (movement){8, 10, 14};
            purse held = {.keys = (uint64_t)roll(&random, 0, 31), .knows_secrets = query < 2};
            held.keys &= (uint64_t)roll(&random, 0, 31);
            held.small_keys = roll(&random, 0, 2);
            migung_place ends[2] = {open_place(floor, &random)};
            ends[1] = open_place(floor, &random);

            set_movement(search, rules);
            migung_traveller_set_keys(traveller, 0, held.keys, NULL);
            migung_traveller_set_small_keys(traveller, 0, held.small_keys, NULL);
            migung_traveller_set_secrets(traveller, held.knows_secrets);
            const migung_route *route;
            assert_int_equal(migung_find_route(traveller, search, &ends[0], &ends[1], &route, NULL),
                             MIGUNG_OK);
            judge_route(&plan, floor, rules, held, ends, route);
            found += route->found;
        }
        migung_traveller_free(traveller);
        migung_dungeon_free(dungeon);
    }
    assert_in_range(found, 200, 650);
    migung_search_free(search);
}

static int64_t cost_with_purse(migung_traveller *traveller, migung_search *search, purse held,
                               const migung_place ends[2]) {
    const migung_route *route;
    migung_traveller_set_keys(traveller, 0, held.keys, NULL);
    migung_traveller_set_small_keys(traveller, 0, held.small_keys, NULL);
    assert_int_equal(migung_find_route(traveller, search, &ends[0], &ends[1], &route, NULL),
                     MIGUNG_OK);
    return route->found ? route->cost : NO_WAY;
}

static void any_walker_spends_a_small_key_on_the_best_lock(void **state) {
    (void)state;
    uint64_t random = 3;
    int32_t helped = 0;
    migung_search *search = migung_search_new();
    for (int32_t i = 0; i < 600; i++) {
        lattice plan = random_lattice(&random);
        migung_dungeon *dungeon = dungeon_of_lattice(&plan, NULL);
        migung_traveller *traveller = migung_traveller_new(dungeon);
        migung_place ends[2] = {open_place(migung_floor_at(dungeon, 0), &random)};
        ends[1] = open_place(migung_floor_at(dungeon, 0), &random);
        migung_search_set_size(search, plan.corridor_width, NULL);
        migung_search_set_cut_corners(search, i & 1);
        migung_search_set_blocked_ends(search, i & 2);

        uint64_t named = ~plan.small_locks;
        int64_t keyless = cost_with_purse(traveller, search, (purse){.keys = named}, ends);
        int64_t least = keyless;
        for (int32_t lock = 0; lock < plan.lock_count; lock++) {
            purse held = {.keys = named | UINT64_C(1) << lock};
            int64_t cost = cost_with_purse(traveller, search, held, ends);
            least = cost < least ? cost : least;
        }
        assert_int_equal(
            cost_with_purse(traveller, search, (purse){.keys = named, .small_keys = 1}, ends),
            least);
        helped += least < keyless;
        migung_traveller_free(traveller);
        migung_dungeon_free(dungeon);
    }
    assert_in_range(helped, 20, 600);
    migung_search_free(search);
}

static void the_walk_through_ignores_the_settings_and_leaves_them(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("", 1);
    migung_traveller *traveller = migung_traveller_new(dungeon);
    migung_search *search = migung_search_new();
    const migung_route *route;
    assert_int_equal(migung_walk_through(traveller, search, &route, NULL), MIGUNG_OK);
    int64_t cost = route->cost;
    migung_place ends[2] = {route->places[0], route->places[route->place_count - 1]};

    migung_search_set_size(search, 9, NULL);
    migung_search_set_reach(search, 0, NULL);
    migung_search_set_cut_corners(search, 1);
    assert_int_equal(migung_walk_through(traveller, search, &route, NULL), MIGUNG_OK);
    assert_int_equal(route->cost, cost);
    assert_int_equal(cost_with_purse(traveller, search, (purse){.keys = MIGUNG_ALL_KEYS}, ends),
                     NO_WAY);
    migung_search_free(search);
    migung_traveller_free(traveller);
    migung_dungeon_free(dungeon);
}

static void a_floor_grid_blocks_the_way_out_of_one_way_doors(void **state) {
    (void)state;
    uint64_t random = 2;
    for (int32_t i = 0; i < 20; i++) {
        lattice plan = random_lattice(&random);
        migung_dungeon *dungeon = dungeon_of_lattice(&plan, NULL);
        test_ground ground;
        lay_ground(&ground, migung_floor_at(dungeon, 0), 5, false);
        assert_int_equal(migung_floor_grid(dungeon, 0, 5, &ground.grid, NULL), MIGUNG_OK);
        for (int32_t cell = 0; cell < LATTICE_WIDTH * LATTICE_HEIGHT; cell++) {
            int32_t x = cell % LATTICE_WIDTH;
            int32_t y = cell / LATTICE_WIDTH;
            assert_int_equal(migung_grid_at(ground.grid, x, y), ground.terrain[cell]);
            assert_int_equal(migung_grid_blocked_directions(ground.grid, x, y),
                             ground.blocked[cell]);
        }
        migung_grid_free(ground.grid);
        migung_dungeon_free(dungeon);
    }
}

static void bad_small_keys_are_refused(void **state) {
    (void)state;
    migung_error error;
    migung_dungeon *dungeon = dungeon_of("", 1);
    migung_traveller *traveller = migung_traveller_new(dungeon);
    assert_int_equal(migung_traveller_set_small_keys(traveller, 0, -1, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "small keys is -1");
    assert_int_equal(migung_traveller_set_small_keys(traveller, 1, 1, &error), MIGUNG_BAD_INPUT);
    assert_contains(error.message, "no floor");
    migung_traveller_free(traveller);
    migung_dungeon_free(dungeon);
}

static migung_status travel(migung_traveller *traveller, migung_search *search) {
    const migung_route *route;
    migung_status status = migung_walk_through(traveller, search, &route, NULL);
    if (status != MIGUNG_OK)
        return status;
    assert_true(route->found);
    migung_traveller_set_small_keys(traveller, 0, 1, NULL);
    status = migung_find_route(traveller, search, &route->places[0],
                               &route->places[route->place_count - 1], &route, NULL);
    assert_true(status != MIGUNG_OK || route->found);
    return status;
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    static const lattice plan = {.links = {{0, 1, MIGUNG_DOOR_LOCKED, 0},
                                           {1, 2, MIGUNG_DOOR_ONE_WAY, MIGUNG_NONE},
                                           {2, 3, MIGUNG_DOOR_LOCKED, 1}},
                                 .key_rooms = {0, 1},
                                 .small_locks = 3,
                                 .link_count = 3,
                                 .lock_count = 2,
                                 .exit_room = 2,
                                 .corridor_width = 1};
    migung_status status = MIGUNG_NO_MEMORY;
    for (size_t nth = 1; status != MIGUNG_OK; nth++) {
        memory_tally tally = {0};
        migung_allocator allocator = tallying_allocator(&tally);
        migung_dungeon *dungeon = dungeon_of_lattice(&plan, &allocator);
        migung_traveller *traveller = migung_traveller_new(dungeon);
        migung_search *search = migung_search_new_with(&allocator);
        tally.fail_at = tally.allocations + nth;
        status = travel(traveller, search);
        assert_int_equal(status, tally.allocations < tally.fail_at ? MIGUNG_OK : MIGUNG_NO_MEMORY);
        tally.fail_at = 0;
        assert_int_equal(travel(traveller, search), MIGUNG_OK);
        migung_search_free(search);
        migung_traveller_free(traveller);
        migung_dungeon_free(dungeon);
        assert_int_equal(tally.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_is_the_cheapest_that_the_keys_pay_for),
        cmocka_unit_test(any_walker_spends_a_small_key_on_the_best_lock),
        cmocka_unit_test(the_walk_through_ignores_the_settings_and_leaves_them),
        cmocka_unit_test(a_floor_grid_blocks_the_way_out_of_one_way_doors),
        cmocka_unit_test(bad_small_keys_are_refused),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
