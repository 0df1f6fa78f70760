/* Keeping rooms of a dungeon, and rolling the rest. */
#include "support/inspect.h"
#include "support/recipes.h"

#include <stdbool.h>
#include <stdio.h>

#define ONE_CELL                                                                                   \
    "prefab.cell.map=%23%23%2B%23%23%0A%23.A.%23%0A%23...%2B%0A%23%23%23%23%23&prefab.cell."       \
    "markers.A=bed"

static void keep(migung_recipe *recipe, const migung_dungeon *dungeon, int32_t floor,
                 int32_t room) {
    migung_error error;
    if (migung_recipe_keep_room(recipe, dungeon, floor, room, &error) != MIGUNG_OK)
        fail_msg("%s", error.message);
}

static migung_dungeon *sound_dungeon_from(const migung_recipe *recipe, uint64_t seed) {
    static char code[1 << 16];
    assert_true(migung_recipe_code(recipe, code, sizeof code) < (int32_t)sizeof code);
    return sound_dungeon_of(code, seed);
}

/* "" for none, and for what a seed may move: a key, and a guard too near the start. */
static const char *kept_marker_at(const migung_dungeon *dungeon, const migung_floor *floor,
                                  int32_t x, int32_t y) {
    const migung_marker *marker = migung_marker_at(floor, migung_marker_on_tile(floor, x, y));
    if (!marker || marker->kind == MIGUNG_NAME_KEY)
        return "";
    const char *kind = migung_name_at(dungeon, marker->kind);
    char key[160];
    char distance[16] = "0";
    snprintf(key, sizeof key, "spawn.%s.min_distance", kind);
    bool has_rule =
        migung_recipe_get(migung_dungeon_recipe(dungeon), key, distance, sizeof distance) > 0;
    return has_rule && *distance != '0' ? "" : kind;
}

static void assert_room_stands(const migung_dungeon *before, const migung_dungeon *after,
                               int32_t floor, int32_t index) {
    const migung_floor *old = migung_floor_at(before, floor);
    const migung_floor *new = migung_floor_at(after, floor);
    const migung_room *room = migung_room_at(old, index);
    for (int32_t i = 0; i < room->w * room->h; i++) {
        int32_t x = room->x + i % room->w;
        int32_t y = room->y + i / room->w;
        uint8_t tile = migung_tile_at(old, x, y);
        if (tile != MIGUNG_TILE_WATER && !migung_tile_traits_of(tile)->room_floor)
            continue;
        assert_int_equal(migung_tile_at(new, x, y), tile);
        const char *marker = kept_marker_at(before, old, x, y);
        if (*marker)
            assert_string_equal(kept_marker_at(after, new, x, y), marker);
        const migung_marker *there = migung_marker_at(old, migung_marker_on_tile(old, x, y));
        if (there != migung_floor_start(old) && there != migung_floor_exit(old))
            assert_int_equal(migung_floor_terrain_at(new, x, y),
                             migung_floor_terrain_at(old, x, y));
        if (room->role != MIGUNG_NAME_PLAIN)
            assert_string_equal(
                migung_name_at(after, migung_room_at(new, migung_room_on_tile(new, x, y))->role),
                migung_name_at(before, room->role));
    }
}

/* Rooms with numbers in a row are mostly neighbours. */
static void kept_neighbours_stand_in_every_preset(void **state) {
    (void)state;
    uint64_t random = 1;
    for (int32_t i = 0; i < 2 * migung_preset_count(); i++) {
        char code[64];
        snprintf(code, sizeof code, "preset=%s", migung_preset_at(i / 2)->name);
        migung_recipe *recipe = recipe_of(code);
        migung_dungeon *before = dungeon_of(code, (uint64_t)i);
        int32_t floor = roll(&random, 0, migung_floor_count(before) - 1);
        int32_t first = roll(&random, 0, migung_room_count(migung_floor_at(before, floor)) - 2);
        keep(recipe, before, floor, first);
        keep(recipe, before, floor, first + 1);
        migung_dungeon *after = sound_dungeon_from(recipe, 1000);
        assert_int_not_equal(migung_dungeon_hash(after), migung_dungeon_hash(before));
        assert_room_stands(before, after, floor, first);
        assert_room_stands(before, after, floor, first + 1);
        migung_dungeon_free(after);
        migung_dungeon_free(before);
        migung_recipe_free(recipe);
    }
}

static int32_t first_room_of_prefab(const migung_dungeon *dungeon, int32_t floor,
                                    const char *name) {
    const migung_floor *rooms = migung_floor_at(dungeon, floor);
    int32_t prefab = migung_name_find(dungeon, name);
    for (int32_t i = 0; prefab != MIGUNG_NONE && i < migung_room_count(rooms); i++) {
        if (migung_room_at(rooms, i)->prefab == prefab)
            return i;
    }
    return MIGUNG_NONE;
}

static void a_kept_prefab_counts_towards_min_and_max_on_its_floor_alone(void **state) {
    (void)state;
    const char *code = ONE_CELL "&prefab.cell.min=1&prefab.cell.max=1&prefab.cell.role=start"
                                "&prefab.cell.note=Damp.&floors.count=2&floors.first=4";
    migung_recipe *recipe = recipe_of(code);
    migung_dungeon *before = dungeon_of(code, 1);
    keep(recipe, before, 1, first_room_of_prefab(before, 1, "cell"));
    assert_recipe_value(recipe, "prefab.kept_1.floors", "5");
    assert_recipe_value(recipe, "prefab.kept_1.title", "cell");
    assert_recipe_value(recipe, "prefab.kept_1.note", "Damp.");
    migung_dungeon *after = sound_dungeon_from(recipe, 2);
    assert_int_not_equal(first_room_of_prefab(after, 0, "cell"), MIGUNG_NONE);
    assert_int_equal(first_room_of_prefab(after, 0, "kept_1"), MIGUNG_NONE);
    assert_int_equal(first_room_of_prefab(after, 1, "cell"), MIGUNG_NONE);
    assert_room_stands(before, after, 1, first_room_of_prefab(before, 1, "cell"));
    migung_dungeon_free(after);
    migung_dungeon_free(before);
    migung_recipe_free(recipe);
}

static void a_room_is_kept_once_under_a_free_name(void **state) {
    (void)state;
    const char *code =
        "prefab.kept_1.map=.%0A.%0A.&prefab.kept_1.walled=true&prefab.kept_1.weight=0";
    migung_recipe *recipe = recipe_of(code);
    migung_dungeon *before = dungeon_of(code, 1);
    keep(recipe, before, 0, 3);
    keep(recipe, before, 0, 3);
    migung_dungeon *after = sound_dungeon_from(recipe, 2);
    keep(recipe, after, 0, first_room_of_prefab(after, 0, "kept_2"));
    assert_recipe_value(recipe, "prefab.kept_1.map", ".\n.\n.");
    assert_int_equal(migung_recipe_get(recipe, "prefab.kept_3.map", NULL, 0), MIGUNG_NONE);
    migung_dungeon_free(after);
    migung_dungeon_free(before);
    migung_recipe_free(recipe);
}

/* Its corridor to the exit is dug before the hallways, which must not meet it. */
static void a_kept_boss_guards_the_exit_of_a_building(void **state) {
    (void)state;
    migung_recipe *recipe = recipe_of("preset=manor");
    migung_dungeon *before = dungeon_of("preset=manor", 52);
    const migung_floor *floor = migung_floor_at(before, 0);
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        if (migung_room_at(floor, i)->role == MIGUNG_NAME_BOSS)
            keep(recipe, before, 0, i);
    }
    for (uint64_t seed = 0; seed < 30; seed++)
        migung_dungeon_free(sound_dungeon_from(recipe, seed));
    migung_dungeon_free(before);
    migung_recipe_free(recipe);
}

static void assert_not_kept(const char *made_by, const char *code, int32_t room,
                            migung_status status, const char *message) {
    migung_dungeon *dungeon = dungeon_of(made_by, 1);
    migung_recipe *recipe = recipe_of(code);
    migung_error error;
    assert_int_equal(migung_recipe_keep_room(recipe, dungeon, 0, room, &error), status);
    assert_contains(error.message, message);
    assert_recipe_is(recipe, code);
    migung_recipe_free(recipe);
    migung_dungeon_free(dungeon);
}

static void a_refusal_names_the_room_and_changes_nothing(void **state) {
    (void)state;
    assert_not_kept("rooms.count=4", "", 4, MIGUNG_BAD_INPUT,
                    "room 5 of floor 1 cannot be kept: that floor's rooms are 1 to 4");
    assert_not_kept("map.width=400&split.min_width=400&split.min_height=50", "", 0, MIGUNG_NO_FIT,
                    "a prefab's side may be 256 at most");
    assert_not_kept("split.min_width=80&split.min_height=50", "map.width=30", 0, MIGUNG_NO_FIT,
                    "room 1 of floor 1 cannot be kept: prefab.kept_1.at");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kept_neighbours_stand_in_every_preset),
        cmocka_unit_test(a_kept_prefab_counts_towards_min_and_max_on_its_floor_alone),
        cmocka_unit_test(a_room_is_kept_once_under_a_free_name),
        cmocka_unit_test(a_kept_boss_guards_the_exit_of_a_building),
        cmocka_unit_test(a_refusal_names_the_room_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
