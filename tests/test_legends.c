/* A prefab's legend, and `walled`. */
#include "migung_io.h"
#include "support/faults.h"
#include "support/inspect.h"
#include "support/keys.h"
#include "support/likeness.h"
#include "support/random_drawing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAP "prefab.a.map="
#define LEGEND "&prefab.a.legend."
#define TERRAIN "&terrain.moss.cost=2&terrain.lava.cost=0"
#define ONCE "&prefab.a.min=1&prefab.a.max=1&prefab.a.role=shop"

static const char letter_key[] = "prefab.a.legend.x";

static void choices_have_one_spelling(void **state) {
    (void)state;
    assert_key_reads_back(letter_key, "[ 1 Floor,3  floor 이끼  WITH old chest ,\r\nwater lava ]",
                          "floor, 3 floor 이끼 with old chest, water lava");
    assert_key_reads_back("prefab.a.walled", "True", "true");
    assert_key_refused(letter_key, "moss", "names no tile");
    assert_key_refused(letter_key, "floor,", "names no tile");
    assert_key_refused(letter_key, "0 floor", "1000000");
    assert_key_refused(letter_key, "floor with", "needs a kind of marker");
    assert_key_refused(letter_key, "floor with key", "key");
    assert_key_refused(letter_key, "wall with torch", "only on floor");
    assert_key_refused(letter_key, "wall floor", "put commas");
    assert_key_refused(letter_key, "floor mo\035ss", letter_key);
}

static void a_letter_has_32_choices_at_most(void **state) {
    (void)state;
#define EIGHT "wall, wall, wall, wall, wall, wall, wall, wall"
#define MOST EIGHT ", " EIGHT ", " EIGHT ", " EIGHT
    assert_key_reads_back(letter_key, MOST, MOST);
    assert_key_refused(letter_key, MOST ", wall", "32 choices at most");
}

static void a_refusal_names_the_choice_and_its_place(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {MAP "#####%0A#.x.#%0A#####" LEGEND "x=floor,water",
         "row 2, column 3: if this x is water, the floor at row 2, column 4 can be cut off"},
        {MAP "#####%0A#.xx#%0A#####" LEGEND "x=wall,floor",
         "row 2, column 4: if this x is floor, it can be cut off"},
        {MAP "#x#%0A#.#%0A###" LEGEND "x=wall,floor",
         "row 1, column 2: if this x is floor, the room is open"},
        {MAP "#x#%0A#.#%0A###" LEGEND "x=secret",
         "if this x is secret, it is a door to the outside"},
        {MAP "#####%0A#...#%0A#.x.#%0A#...#%0A#####" LEGEND "x=floor,door",
         "row 3, column 3: if this x is door, it needs wall at both ends"},
        {MAP "####%0A+x.#%0A#..#%0A####" LEGEND "x=floor,wall",
         "row 2, column 2: if this x is wall, the door or socket beside it has no floor"},
        {MAP "#####%0A+.x.+%0A#####" LEGEND "x=door,secret",
         "row 2, column 3: if this x is secret, the floor at row 2, column 4 can lie only behind"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_code_clashes(cases[i][0], MIGUNG_BAD_INPUT, "prefab.a.map", cases[i][1]);
}

static void a_letter_must_suit_the_other_keys(void **state) {
    (void)state;
#define NOOK MAP "####%0A#.x#%0A####" TERRAIN LEGEND
    assert_code_clashes(NOOK "x=floor ice", MIGUNG_BAD_INPUT, letter_key, "the recipe lacks");
    assert_code_clashes(NOOK "x=floor lava", MIGUNG_BAD_INPUT, letter_key, "cannot be walked");
    assert_code_clashes(NOOK "x=water moss", MIGUNG_BAD_INPUT, letter_key, "can be walked");
    assert_code_clashes(NOOK "x=wall&prefab.a.markers.x=rat", MIGUNG_BAD_INPUT, letter_key,
                        "two meanings");
}

static uint64_t hash_of(const char *code) {
    migung_dungeon *dungeon = sound_dungeon_of(code, 5);
    uint64_t hash = migung_dungeon_hash(dungeon);
    migung_dungeon_free(dungeon);
    return hash;
}

static void a_walled_map_is_the_map_with_its_walls_drawn(void **state) {
    (void)state;
    uint64_t drawn = hash_of(MAP "_####%0A##..#%0A+...#%0A#####" ONCE);
    assert_int_equal(hash_of(MAP "__..%0A+..." ONCE "&prefab.a.walled=true"), drawn);
    assert_int_equal(hash_of("prefab.a.walled=true&" MAP "__..%0A+..." ONCE), drawn);
    assert_int_equal(hash_of(MAP "_xxxx%0Axx..x%0A+...x%0Axxxxx" ONCE LEGEND "x=wall"), drawn);
    assert_code_clashes(MAP "__..%0A+...", MIGUNG_BAD_INPUT, "prefab.a.map", "walled");
}

static int32_t count_terrain(const migung_dungeon *dungeon, const char *name) {
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    int32_t count = 0;
    for (int32_t y = 0; y < migung_dungeon_height(dungeon); y++) {
        for (int32_t x = 0; x < migung_dungeon_width(dungeon); x++) {
            int32_t kind = migung_floor_terrain_at(floor, x, y);
            count += kind > 0 && strcmp(migung_terrain_at(dungeon, kind)->name, name) == 0;
        }
    }
    return count;
}

static int32_t count_markers(const migung_dungeon *dungeon, const char *kind) {
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    int32_t count = 0;
    for (int32_t i = 0; i < migung_marker_count(floor); i++)
        count += migung_marker_at(floor, i)->kind == migung_name_find(dungeon, kind);
    return count;
}

static void each_tile_picks_by_weight(void **state) {
    (void)state;
    int32_t moss = 0;
    int32_t rats = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        migung_dungeon *dungeon =
            sound_dungeon_of(MAP ".....%0Axxxxx%0Axxxxx&prefab.a.walled=true" ONCE TERRAIN LEGEND
                                 "x=6 floor moss, 3 floor, floor with rat",
                             seed);
        moss += count_terrain(dungeon, "moss");
        rats += count_markers(dungeon, "rat");
        migung_dungeon_free(dungeon);
    }
    assert_in_range(moss, 550, 650);
    assert_in_range(rats, 70, 130);
}

static void players_see_nothing_behind_a_drawn_secret(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        migung_dungeon *dungeon = sound_dungeon_of(
            MAP "#####%0A#Lmc#%0A##S##%0A+...+%0A##+##" LEGEND "S=secret" LEGEND
                "m=floor moss" LEGEND "L=water lava" LEGEND "c=floor with chest" TERRAIN ONCE,
            seed);
        migung_dungeon *seen = NULL;
        assert_int_equal(count_markers(dungeon, "chest"), 1);
        assert_int_equal(count_terrain(dungeon, "lava"), 1);
        assert_int_equal(count_terrain(dungeon, "moss"), 1);
        assert_int_equal(migung_players_copy(dungeon, &seen, NULL), MIGUNG_OK);
        assert_int_equal(count_terrain(seen, "lava") + count_terrain(seen, "moss"), 0);
        migung_dungeon_free(seen);
        migung_dungeon_free(dungeon);
    }
}

/* Room C of the sound plan, with a closet at 2,13 behind a door at 3,13. */
#define PLANNED                                                                                    \
    MAP "#########%0A#.S.....#%0A###.....#%0A#.......#%0A#.......#%0A#......x#%0A########"         \
        "#" TERRAIN

static void the_checker_holds_each_letter_to_its_choices(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan_floor *floor = plan.floors;
    plan.names[0] = "a";
    floor->rooms[ROOM_C].prefab = PLAN_FIRST_NAME;
    floor->tiles[14][2] = floor->tiles[14][3] = MIGUNG_TILE_WALL;
    plan_add_door(floor, 3, 13, 1, 1, ROOM_C);
    plan.code = PLANNED LEGEND "S=secret" LEGEND "x=floor,water";
    assert_breaks_only(&plan, 12,
                       "at 3,13: the tile is door, which is no choice of prefab.a.legend.S");
    floor->doors[floor->door_count - 1].kind = MIGUNG_DOOR_SECRET;
    assert_sound(&plan);
    floor->tiles[17][8] = MIGUNG_TILE_WATER;
    assert_sound(&plan);
    floor->tiles[17][8] = MIGUNG_TILE_WALL;
    assert_breaks_only(&plan, 12, "at 8,17: the tile is wall");
    floor->tiles[17][8] = MIGUNG_TILE_FLOOR;
    plan.code = PLANNED LEGEND "S=secret" LEGEND "x=floor moss";
    assert_breaks_only(&plan, 12, "at 8,17: the tile is floor");
    plan.code = PLANNED LEGEND "S=door" LEGEND "x=floor";
    assert_breaks_only(&plan, 12, "the tile is secret");
    plan.code = PLANNED LEGEND "S=secret" LEGEND "x=floor";
    floor->doors[DOOR_C_TO_A].kind = MIGUNG_DOOR_SECRET;
    assert_breaks(&plan, 11, "doors.secret_share is 0");
    floor->doors[DOOR_C_TO_A].kind = MIGUNG_DOOR_ARCH;
    floor->markers[MARKER_EXIT] = plan_marker(floor, MIGUNG_NAME_EXIT, 2, 13);
    assert_breaks(&plan, 11, "the exit cannot be reached without a secret door");
}

static void assert_reads_back(const migung_dungeon *dungeon) {
    FILE *file = tmpfile();
    migung_output *output = migung_output_new();
    migung_dungeon *read = NULL;
    assert_int_equal(migung_output_set(output, "format", "json", NULL), MIGUNG_OK);
    assert_int_equal(migung_write_stream(dungeon, output, file, NULL), MIGUNG_OK);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    assert_int_equal(migung_dungeon_read_stream(file, "a.json", &read, NULL), MIGUNG_OK);
    assert_int_equal(migung_check(read, NULL, NULL, NULL), MIGUNG_OK);
    char *code = code_of_recipe(migung_dungeon_recipe(dungeon));
    assert_recipe_is(migung_dungeon_recipe(read), code);
    free(code);
    migung_dungeon_free(read);
    migung_output_free(output);
    fclose(file);
}

static int32_t count_inner_secrets(const migung_floor *floor) {
    int32_t count = 0;
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        count += door->kind == MIGUNG_DOOR_SECRET && door->passage == MIGUNG_NONE;
    }
    return count;
}

static void whatever_is_accepted_is_sound_however_it_falls(void **state) {
    (void)state;
    static const char *const settings[] = {
        "locks.count=2&floors.count=2",
        "edition=2&corridors.loops=0.5&doors.secret_share=0.3&locks.count=1",
        "edition=2&map.layout=building&locks.count=1",
        "edition=2&flow.f.map=start --- b[key] ---|lock| exit%0Astart -.- c --- b",
        "spawn.altar.solid=true&spawn.altar.density=0.3&spawn.torch.min_distance=20",
    };
    uint64_t random = 1;
    int32_t made = 0;
    int32_t secrets = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        migung_recipe *recipe = recipe_of(settings[seed % COUNT_OF(settings)]);
        set_key(recipe, "rooms.prefab_share", "0.8");
        set_random_legend_room(recipe, "a", roll(&random, 6, 10), &random);
        migung_dungeon *dungeon = NULL;
        migung_error error;
        migung_status status = migung_generate(recipe, seed, &dungeon, &error);
        migung_recipe_free(recipe);
        if (status == MIGUNG_NO_FIT)
            continue;
        if (status != MIGUNG_OK || migung_check(dungeon, NULL, NULL, &error) != MIGUNG_OK ||
            check_likenesses(dungeon, &error) != MIGUNG_OK)
            fail_msg("seed %d: %s", (int)seed, error.message);
        if (made++ % 16 == 0)
            assert_reads_back(dungeon);
        secrets += count_inner_secrets(migung_floor_at(dungeon, 0)) > 0;
        migung_dungeon_free(dungeon);
    }
    assert_in_range(made, 270, 300);
    assert_in_range(secrets, 30, 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choices_have_one_spelling),
        cmocka_unit_test(a_letter_has_32_choices_at_most),
        cmocka_unit_test(a_refusal_names_the_choice_and_its_place),
        cmocka_unit_test(a_letter_must_suit_the_other_keys),
        cmocka_unit_test(a_walled_map_is_the_map_with_its_walls_drawn),
        cmocka_unit_test(each_tile_picks_by_weight),
        cmocka_unit_test(players_see_nothing_behind_a_drawn_secret),
        cmocka_unit_test(the_checker_holds_each_letter_to_its_choices),
        cmocka_unit_test(whatever_is_accepted_is_sound_however_it_falls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
