/* The walk-through of a flow, against a search of every state that a player can get into. */
#include "support/ground.h"
#include "support/lattice.h"

enum {
    LOCK_SETS = 1 << LATTICE_MOST_LOCKS
};

typedef struct player {
    int32_t room;
    uint32_t taken, opened;
} player;

typedef struct playthroughs {
    const lattice *plan;
    bool knows_secrets;
    bool visited[LATTICE_ROOMS][LOCK_SETS][LOCK_SETS];
    int32_t most_keys; /* that anyone brings to the exit, or MIGUNG_NONE */
} playthroughs;

static bool pass_lock(const lattice *plan, player *who, int32_t lock) {
    if (lock == MIGUNG_NONE)
        return true;
    if ((plan->small_locks >> lock & 1) == 0)
        return who->taken >> lock & 1;
    who->opened |= 1U << lock;
    return bits_in(who->opened) <= bits_in(who->taken & plan->small_locks);
}

/* NOLINTNEXTLINE(misc-no-recursion): the plainest model */
static void play(playthroughs *all, player who) {
    const lattice *plan = all->plan;
    for (int32_t lock = 0; lock < plan->lock_count; lock++)
        who.taken |= (uint32_t)(plan->key_rooms[lock] == who.room) << lock;
    if (all->visited[who.room][who.taken][who.opened])
        return;
    all->visited[who.room][who.taken][who.opened] = true;
    if (who.room == plan->exit_room && bits_in(who.taken) > all->most_keys)
        all->most_keys = bits_in(who.taken);
    for (int32_t i = 0; i < plan->link_count; i++) {
        const lattice_link *link = &plan->links[i];
        bool goes_back = link->to == who.room && link->kind != MIGUNG_DOOR_ONE_WAY;
        player next = {goes_back ? link->from : link->to, who.taken, who.opened};
        if ((goes_back || link->from == who.room) && pass_lock(plan, &next, link->lock) &&
            (link->kind != MIGUNG_DOOR_SECRET || all->knows_secrets))
            play(all, next);
    }
}

static const migung_door *door_under(const migung_floor *floor, migung_place place) {
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        if (place.x >= door->x && place.x < door->x + door->w && place.y >= door->y &&
            place.y < door->y + door->h)
            return door;
    }
    return NULL;
}

static bool stands_on(migung_place place, const migung_marker *marker) {
    return place.x == marker->x && place.y == marker->y;
}

static uint32_t key_under(const migung_floor *floor, migung_place place) {
    for (int32_t i = 0; i < migung_marker_count(floor); i++) {
        const migung_marker *marker = migung_marker_at(floor, i);
        if (marker->lock != MIGUNG_NONE && stands_on(place, marker))
            return 1U << marker->lock;
    }
    return 0;
}

/* Plays the route by the rules, and returns how many keys it trod on. */
static int32_t replay(const playthroughs *all, const migung_floor *floor,
                      const migung_route *route) {
    assert_true(stands_on(route->places[0], migung_floor_start(floor)));
    assert_true(stands_on(route->places[route->place_count - 1], migung_floor_exit(floor)));
    player who = {0};
    for (int32_t i = 1; i < route->place_count; i++) {
        migung_place from = route->places[i - 1];
        migung_place to = route->places[i];
        assert_in_range(to.x - from.x + 1, 0, 2);
        assert_in_range(to.y - from.y + 1, 0, 2);
        assert_true(migung_tile_is_walkable(migung_tile_at(floor, to.x, to.y)));
        who.taken |= key_under(floor, to);
        const migung_door *door = door_under(floor, from);
        if (!door)
            continue;
        assert_true(pass_lock(all->plan, &who, door->lock));
        assert_true(door->kind != MIGUNG_DOOR_SECRET || all->knows_secrets);
        if (door->kind == MIGUNG_DOOR_ONE_WAY)
            assert_int_not_equal(migung_tile_at(floor, to.x, to.y), MIGUNG_TILE_CORRIDOR);
    }
    return bits_in(who.taken);
}

/* Most of these floors can strand a player, which asks more of the walk than a sound one does.
 * The plan is not exhaustive, and falls short on about one such floor in 7,500, but none of these.
 */
static void the_walk_brings_the_most_keys_to_the_exit(void **state) {
    (void)state;
    uint64_t random = 3;
    int32_t with_keys = 0;
    migung_search *search = migung_search_new();
    for (int32_t i = 0; i < 1500; i++) {
        lattice plan = random_lattice(&random);
        playthroughs all = {.plan = &plan, .knows_secrets = i % 3 == 0, .most_keys = MIGUNG_NONE};
        play(&all, (player){0});

        migung_dungeon *dungeon = dungeon_of_lattice(&plan, NULL);
        migung_traveller *traveller = migung_traveller_new(dungeon);
        migung_traveller_set_secrets(traveller, all.knows_secrets);
        migung_traveller_set_small_keys(traveller, 0, 9, NULL); /* which the walk must not use */
        set_movement(search, random_movement(&random));
        const migung_route *route;
        assert_int_equal(migung_walk_through(traveller, search, &route, NULL), MIGUNG_OK);
        int32_t keys =
            route->found ? replay(&all, migung_floor_at(dungeon, 0), route) : MIGUNG_NONE;
        assert_int_equal(keys, all.most_keys);
        with_keys += keys > 1;
        migung_traveller_free(traveller);
        migung_dungeon_free(dungeon);
    }
    assert_in_range(with_keys, 400, 1500);
    migung_search_free(search);
}

/* The key is two rooms from the start, and the way on from it is twice as long as the way back. */
static void the_walk_takes_a_short_cut_rather_than_go_back(void **state) {
    (void)state;
    static const lattice plan = {.links = {{1, 2, MIGUNG_DOOR_SHUT, MIGUNG_NONE},
                                           {2, 3, MIGUNG_DOOR_SHUT, MIGUNG_NONE},
                                           {3, 7, MIGUNG_DOOR_SHUT, MIGUNG_NONE},
                                           {7, 6, MIGUNG_DOOR_SHUT, MIGUNG_NONE},
                                           {6, 5, MIGUNG_DOOR_SHUT, MIGUNG_NONE},
                                           {5, 1, MIGUNG_DOOR_ONE_WAY, MIGUNG_NONE},
                                           {0, 1, MIGUNG_DOOR_SHUT, MIGUNG_NONE},
                                           {0, 4, MIGUNG_DOOR_LOCKED, 0}},
                                 .key_rooms = {3},
                                 .link_count = 8,
                                 .lock_count = 1,
                                 .exit_room = 4,
                                 .corridor_width = 1};
    migung_dungeon *dungeon = dungeon_of_lattice(&plan, NULL);
    migung_traveller *traveller = migung_traveller_new(dungeon);
    migung_search *search = migung_search_new();
    migung_search_set_method(search, MIGUNG_METHOD_JPS, NULL);
    const migung_route *route;
    assert_int_equal(migung_walk_through(traveller, search, &route, NULL), MIGUNG_OK);
    int32_t passes = 0;
    for (int32_t i = 0; i < route->place_count; i++) {
        const migung_door *door = door_under(migung_floor_at(dungeon, 0), route->places[i]);
        passes += door && door->kind == MIGUNG_DOOR_ONE_WAY;
    }
    assert_int_equal(passes, 1);
    migung_search_free(search);
    migung_traveller_free(traveller);
    migung_dungeon_free(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_walk_brings_the_most_keys_to_the_exit),
        cmocka_unit_test(the_walk_takes_a_short_cut_rather_than_go_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
