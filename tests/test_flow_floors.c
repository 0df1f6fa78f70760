/* Floors that follow a flow. The checker tests that each is its flow; these are the cases that
 * must be met on every seed, and the refusals. */
#include "support/inspect.h"
#include "support/recipes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEEP                                                                                       \
    "flow.keep.map=start ---|1..2| hub ---|2..3| ante ---|lock gold| exit[boss, size=11]\n"        \
    "hub --- shop -.- vault[treasure]\n"                                                           \
    "hub ---|lock| mini[miniboss, key gold] --- treasure --> hub\n"                                \
    "start --- cellar[plain, key]&map.width=90&map.height=60"
#define SHOP "&prefab.shop.role=shop&prefab.shop.map=###+###\n#.....#\n#.....+\n#.....#\n#######"

static const migung_room *room_with_id(const migung_dungeon *dungeon, const char *id) {
    const migung_floor *floor = migung_floor_at(dungeon, migung_floor_count(dungeon) - 1);
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        if (migung_room_at(floor, i)->flow == migung_name_find(dungeon, id))
            return migung_room_at(floor, i);
    }
    fail_msg("no room is %s", id);
    return NULL;
}

static void a_flow_works_with_the_other_keys(void **state) {
    (void)state;
    static const char *const codes[] = {
        KEEP SHOP,
        KEEP SHOP "&edition=2&floors.count=3&rooms.start_edge=west",
        KEEP SHOP "&corridors.width=3&split.min_width=12&split.min_height=12",
        KEEP SHOP "&rooms.margin_x=1&rooms.margin_y=1&split.max_size=24",
        KEEP SHOP "&prefab.shop.at=40,25&spawn.clerk.count=1&spawn.clerk.roles=shop",
    };
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        for (uint64_t seed = 0; seed < 15; seed++) {
            migung_dungeon *dungeon = sound_dungeon_of(codes[i], seed);
            assert_int_equal(room_with_id(dungeon, "shop")->prefab,
                             migung_name_find(dungeon, "shop"));
            assert_true(room_with_id(dungeon, "exit")->w >= 11 &&
                        room_with_id(dungeon, "exit")->h >= 11);
            migung_dungeon_free(dungeon);
        }
    }
}

static void a_flow_that_does_not_fit_names_a_map_that_does(void **state) {
    (void)state;
    static const char flow[] =
        "flow.long.map=start ---|20| hub ---|20| exit\nhub ---|3| a[size=20]";
    migung_error error = refusal_of(flow, 1);
    assert_string_equal(error.key, "flow.long.map");
    assert_contains(error.message, "try a map of ");
    char *rest = strstr(error.message, "try a map of ") + strlen("try a map of ");
    long width = strtol(rest, &rest, 10);
    long height = strtol(rest + strlen(" x "), NULL, 10);
    char code[256];
    snprintf(code, sizeof code, "%s&map.width=%ld&map.height=%ld", flow, width, height);
    for (uint64_t seed = 0; seed < 10; seed++)
        migung_dungeon_free(sound_dungeon_of(code, seed));
}

static void a_prefab_with_too_few_sockets_is_named(void **state) {
    (void)state;
    migung_error error = refusal_of("flow.f.map=start --- shop --- exit\nshop --- back" SHOP, 1);
    assert_string_equal(error.key, "prefab.shop.map");
    assert_contains(error.message, "3 links");
    error = refusal_of("flow.f.map=start --- exit" SHOP "&prefab.shop.min=1", 1);
    assert_string_equal(error.key, "prefab.shop.min");
}

static void flows_come_up_by_their_weights(void **state) {
    (void)state;
    int32_t long_ones = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        migung_dungeon *dungeon = dungeon_of(
            "flow.a.map=start --- exit&flow.b.weight=3&flow.b.map=start ---|12| exit", seed);
        long_ones += migung_room_count(migung_floor_at(dungeon, 0)) > 2;
        migung_dungeon_free(dungeon);
    }
    assert_in_range(long_ones, 270, 330);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flow_works_with_the_other_keys),
        cmocka_unit_test(a_flow_that_does_not_fit_names_a_map_that_does),
        cmocka_unit_test(a_prefab_with_too_few_sockets_is_named),
        cmocka_unit_test(flows_come_up_by_their_weights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
