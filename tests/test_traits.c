/* The tables of tiles and doors. */
#include "support/support.h"

#include <string.h>

static int32_t is_among(const char *tiles, int32_t tile) {
    return strchr(tiles, tile) != NULL;
}

static void tiles_have_their_traits(void **state) {
    (void)state;
    const char tiles[] = " #+,.<>~";
    const char *names[] = {"rock",  "wall",      "doorway",     "corridor",
                           "floor", "stairs_up", "stairs_down", "water"};
    assert_int_equal(migung_tile_kind_count(), strlen(tiles));
    for (int32_t i = 0; tiles[i]; i++) {
        uint8_t tile = (uint8_t)tiles[i];
        const migung_tile_traits *traits = migung_tile_kind_at(i);
        assert_ptr_equal(traits, migung_tile_traits_of(tile));
        assert_int_equal(traits->tile, tile);
        assert_string_equal(traits->name, names[i]);
        assert_int_equal(traits->walkable, is_among("+,.<>", tile));
        assert_int_equal(traits->opaque, is_among(" #", tile));
        assert_int_equal(traits->built, tile != ' ');
        assert_int_equal(traits->room_floor, is_among(".<>", tile));
        assert_int_equal(traits->passage, is_among("+,", tile));
        assert_int_equal(traits->floor_step, (tile == '>') - (tile == '<'));
    }
    assert_null(migung_tile_kind_at(-1));
    assert_null(migung_tile_kind_at(migung_tile_kind_count()));
}

static void other_bytes_are_like_rock_and_the_builder_refuses_them(void **state) {
    (void)state;
    migung_recipe *recipe = recipe_of("map.width=20&map.height=20");
    int32_t unknown = 0;
    for (int32_t byte = 0; byte <= UINT8_MAX; byte++) {
        const migung_tile_traits *traits = migung_tile_traits_of((uint8_t)byte);
        assert_int_equal(traits->walkable, migung_tile_is_walkable((uint8_t)byte));
        uint8_t tiles[20 * 20];
        memset(tiles, byte, sizeof tiles);
        migung_builder *builder = migung_builder_new(recipe, 1);
        migung_error error;
        migung_status status = migung_builder_add_floor(builder, tiles, sizeof tiles, &error);
        migung_builder_free(builder);
        assert_int_equal(status, traits->tile == byte ? MIGUNG_OK : MIGUNG_BAD_INPUT);
        if (status == MIGUNG_OK)
            continue;
        unknown++;
        assert_contains(error.message, "use a space or one of # + , . < > ~");
        assert_string_equal(traits->name, "unknown");
        assert_true(traits->opaque && !traits->built && !traits->walkable);
    }
    assert_int_equal(unknown, 256 - migung_tile_kind_count());
    migung_recipe_free(recipe);
}

static void assert_door(int32_t kind, migung_door_traits expected) {
    const migung_door_traits *traits = migung_door_traits_of(kind);
    assert_string_equal(traits->name, expected.name);
    assert_int_equal(traits->has_leaf, expected.has_leaf);
    assert_int_equal(traits->locked, expected.locked);
    assert_int_equal(traits->hidden, expected.hidden);
    assert_int_equal(traits->one_way, expected.one_way);
}

static void doors_have_their_traits(void **state) {
    (void)state;
    assert_door(MIGUNG_DOOR_SHUT, (migung_door_traits){.name = "door", .has_leaf = 1});
    assert_door(MIGUNG_DOOR_ARCH, (migung_door_traits){.name = "arch"});
    assert_door(MIGUNG_DOOR_LOCKED,
                (migung_door_traits){.name = "locked", .has_leaf = 1, .locked = 1});
    assert_door(MIGUNG_DOOR_SECRET,
                (migung_door_traits){.name = "secret", .has_leaf = 1, .hidden = 1});
    assert_door(MIGUNG_DOOR_ONE_WAY,
                (migung_door_traits){.name = "one_way", .has_leaf = 1, .one_way = 1});
    migung_door_traits unknown = {.name = "unknown", .has_leaf = 1};
    assert_door(MIGUNG_NONE, unknown);
    assert_door(migung_door_kind_count(), unknown);
    for (int32_t kind = 0; kind < migung_door_kind_count(); kind++)
        assert_string_not_equal(migung_door_traits_of(kind)->name, "unknown");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_have_their_traits),
        cmocka_unit_test(other_bytes_are_like_rock_and_the_builder_refuses_them),
        cmocka_unit_test(doors_have_their_traits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
