/* How prefabs are chosen, turned, placed and joined. */
#include "support/faults.h"
#include "support/inspect.h"
#include "support/likeness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CELL "##+##%0A#...#%0A+...+%0A#...#%0A##+##"
#define CLOSET "#####%0A#...#%0A#...#%0A##+##"
#define HOOK "#####___%0A+...#___%0A#.~.####%0A#...+..+%0A##+#####"
#define GATEHOUSE "##++##%0A#....#%0A+....+%0A+....+%0A#....#%0A##++##"

/* The code of a prefab without sockets, `side` tiles square, walls included, and of more keys. */
static const char *with_square(char code[4096], const char *name, int side, const char *more) {
    int length = snprintf(code, 4096, "prefab.%s.map=", name);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            code[length++] = x % (side - 1) == 0 || y % (side - 1) == 0 ? '#' : '.';
        length += snprintf(code + length, 4, "%%0A");
    }
    snprintf(code + length, (size_t)(4096 - length), "&%s", more);
    return code;
}

static migung_dungeon *faithful_dungeon_of(const char *code, uint64_t seed) {
    migung_dungeon *dungeon = sound_dungeon_of(code, seed);
    migung_error error;
    if (check_likenesses(dungeon, &error) != MIGUNG_OK)
        fail_msg("%s, seed %d: %s", code, (int)seed, error.message);
    return dungeon;
}

static int32_t uses_of(const migung_dungeon *dungeon, int32_t index, const char *name) {
    const migung_floor *floor = migung_floor_at(dungeon, index);
    int32_t uses = 0;
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        const char *prefab = migung_name_at(dungeon, migung_room_at(floor, i)->prefab);
        uses += prefab && strcmp(prefab, name) == 0;
    }
    return uses;
}

static const char *prefab_under(const migung_dungeon *dungeon, const migung_floor *floor,
                                const migung_marker *marker) {
    const char *name = migung_name_at(dungeon, migung_room_at(floor, marker->room)->prefab);
    return name ? name : "";
}

static void a_great_boss_room_stands_among_small_ones_and_far_away(void **state) {
    (void)state;
    char code[4096];
    with_square(code, "lair", 20, "prefab.lair.min=1&prefab.lair.role=boss&floors.count=2");
    for (uint64_t seed = 0; seed < 150; seed++) {
        migung_dungeon *dungeon = faithful_dungeon_of(code, seed);
        for (int32_t index = 0; index < 2; index++) {
            const migung_floor *floor = migung_floor_at(dungeon, index);
            const migung_marker *start = migung_floor_start(floor);
            const migung_marker *exit = migung_floor_exit(floor);
            assert_int_equal(uses_of(dungeon, index, "lair"), 1);
            assert_string_equal(prefab_under(dungeon, floor, exit), "lair");
            assert_true(migung_room_count(floor) >= 13);
            int32_t *steps = steps_from(dungeon, index, start->x, start->y);
            assert_true(steps[exit->y * 80 + exit->x] >= 45);
            free(steps);
        }
        migung_dungeon_free(dungeon);
    }
}

static void min_max_and_floors_are_exact(void **state) {
    (void)state;
    const char *code = "floors.count=3&rooms.prefab_share=1&prefab.a.map=" CELL
                       "&prefab.a.min=2&prefab.a.max=5&prefab.a.floors=2.."
                       "&prefab.b.map=" CLOSET "&prefab.b.min=3&prefab.b.weight=0";
    for (uint64_t seed = 0; seed < 40; seed++) {
        migung_dungeon *dungeon = faithful_dungeon_of(code, seed);
        for (int32_t index = 0; index < 3; index++) {
            assert_int_equal(uses_of(dungeon, index, "a"), index == 0 ? 0 : 5);
            assert_int_equal(uses_of(dungeon, index, "b"), 3);
        }
        migung_dungeon_free(dungeon);
    }
}

static void the_share_is_met_by_weight(void **state) {
    (void)state;
    migung_dungeon *dungeon =
        sound_dungeon_of("map.width=700&map.height=700&rooms.count=2000&rooms.prefab_share=0.5"
                         "&prefab.a.map=" CELL "&prefab.a.weight=3&prefab.b.map=" CELL,
                         1);
    assert_int_equal(uses_of(dungeon, 0, "a") + uses_of(dungeon, 0, "b"), 1000);
    assert_in_range(uses_of(dungeon, 0, "a"), 700, 800);
    migung_dungeon_free(dungeon);
}

/* A bit for each pair of `mirrored` and `turns` that appears. */
static int stances_seen(const char *code) {
    int seen = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        migung_dungeon *dungeon = faithful_dungeon_of(code, seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        for (int32_t i = 0; i < migung_room_count(floor); i++) {
            const migung_room *room = migung_room_at(floor, i);
            seen |= (room->prefab != MIGUNG_NONE) << (4 * room->mirrored + room->turns);
        }
        migung_dungeon_free(dungeon);
    }
    return seen;
}

static void a_prefab_turns_and_flips_only_where_allowed(void **state) {
    (void)state;
    assert_int_equal(stances_seen("prefab.a.map=" HOOK), 0xFF);
    assert_int_equal(stances_seen("prefab.a.map=" HOOK "&prefab.a.mirror=false"), 0x0F);
    assert_int_equal(stances_seen("prefab.a.map=" HOOK "&prefab.a.rotate=false"), 0x11);
}

static void every_corridor_width_meets_every_socket_width(void **state) {
    (void)state;
    for (int width = 1; width <= 4; width++) {
        char code[512];
        snprintf(code, sizeof code,
                 "corridors.width=%d&rooms.prefab_share=0.8&prefab.a.map=%s&prefab.a.min=2"
                 "&prefab.b.map=%s&prefab.b.min=2",
                 width, CELL, GATEHOUSE);
        for (uint64_t seed = 0; seed < 25; seed++)
            migung_dungeon_free(faithful_dungeon_of(code, seed));
    }
}

static void a_floor_of_closets_is_joined_by_junctions(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 30; seed++) {
        migung_dungeon *dungeon =
            faithful_dungeon_of("rooms.count=8&prefab.a.min=8&prefab.a.map=" CLOSET, seed);
        assert_int_equal(migung_passage_count(migung_floor_at(dungeon, 0)), 1);
        migung_dungeon_free(dungeon);
    }
}

static void an_optional_prefab_gives_way_rather_than_cut_rooms_off(void **state) {
    (void)state;
    migung_dungeon *dungeon = faithful_dungeon_of(
        "map.width=150&map.height=150&split.min_width=5&split.min_height=5&rooms.margin_x=1"
        "&rooms.margin_y=1&rooms.prefab_share=0.4&prefab.a.map=" CLOSET,
        1);
    assert_true(uses_of(dungeon, 0, "a") * 4 > migung_room_count(migung_floor_at(dungeon, 0)));
    migung_dungeon_free(dungeon);
}

static void roles_steer_prefabs(void **state) {
    (void)state;
    const char *code =
        "rooms.prefab_share=1&prefab.in.role=start&prefab.in.map=" CELL
        "&prefab.out.role=exit&prefab.out.map=" CELL "&prefab.lair.role=boss&prefab.lair.map=" CELL
        "&prefab.hoard.role=treasure&prefab.hoard.map=" CELL;
    for (uint64_t seed = 0; seed < 40; seed++) {
        migung_dungeon *dungeon = faithful_dungeon_of(code, seed);
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        assert_string_equal(prefab_under(dungeon, floor, migung_floor_start(floor)), "in");
        assert_string_equal(prefab_under(dungeon, floor, migung_floor_exit(floor)), "out");
        assert_int_equal(uses_of(dungeon, 0, "hoard"), migung_room_count(floor) - 3);
        migung_dungeon_free(dungeon);

        dungeon = faithful_dungeon_of(
            "rooms.prefab_share=1&prefab.a.role=treasure&prefab.a.map=" CELL, seed);
        floor = migung_floor_at(dungeon, 0);
        assert_string_equal(prefab_under(dungeon, floor, migung_floor_start(floor)), "");
        assert_string_equal(prefab_under(dungeon, floor, migung_floor_exit(floor)), "");
        migung_dungeon_free(dungeon);
    }
}

static void required_prefabs_that_crowd_each_other_are_named(void **state) {
    (void)state;
    char code[4096];
    migung_dungeon_free(faithful_dungeon_of(with_square(code, "lair", 20, "prefab.lair.min=6"), 1));
    migung_error error = refusal_of(with_square(code, "lair", 20, "prefab.lair.min=7"), 1);
    assert_string_equal(error.key, "prefab.lair.min");
    assert_contains(error.message, "22 x 22");
}

static void the_checker_counts_prefabs(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan.code = "prefab.plain.min=1&prefab.plain.map=" CELL;
    assert_breaks_only(&plan, 10, "prefab.plain.min is 1, but the floor has 0");
    plan.floors[0].rooms[ROOM_C].prefab = MIGUNG_NAME_PLAIN;
    assert_sound(&plan);
    plan.code = "prefab.plain.max=0&prefab.plain.map=" CELL;
    assert_breaks_only(&plan, 10, "prefab.plain.max is 0, but the floor has 1");
    plan.code = "prefab.plain.floors=2&prefab.plain.map=" CELL;
    assert_breaks_only(&plan, 10, "prefab.plain.floors leaves this floor out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_great_boss_room_stands_among_small_ones_and_far_away),
        cmocka_unit_test(min_max_and_floors_are_exact),
        cmocka_unit_test(the_share_is_met_by_weight),
        cmocka_unit_test(a_prefab_turns_and_flips_only_where_allowed),
        cmocka_unit_test(every_corridor_width_meets_every_socket_width),
        cmocka_unit_test(a_floor_of_closets_is_joined_by_junctions),
        cmocka_unit_test(an_optional_prefab_gives_way_rather_than_cut_rooms_off),
        cmocka_unit_test(roles_steer_prefabs),
        cmocka_unit_test(required_prefabs_that_crowd_each_other_are_named),
        cmocka_unit_test(the_checker_counts_prefabs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
