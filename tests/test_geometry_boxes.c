/* The rectangles that cover what is solid. */
#include "support/edits.h"
#include "support/ground.h"

#include <string.h>

static void assert_boxes_cover(const migung_dungeon *dungeon, migung_blocks blocks,
                               const char *solid) {
    int32_t width = migung_dungeon_width(dungeon);
    int32_t height = migung_dungeon_height(dungeon);
    migung_boxes *boxes = NULL;
    assert_int_equal(migung_floor_boxes(dungeon, 0, blocks, &boxes, NULL), MIGUNG_OK);
    int32_t covers[GROUND_MAX_CELLS] = {0};
    int32_t last = -1;
    for (int32_t i = 0; i < migung_box_count(boxes); i++) {
        const migung_box *box = migung_box_at(boxes, i);
        assert_in_range(box->w, 1, width - box->x);
        assert_in_range(box->h, 1, height - box->y);
        assert_true(box->y * width + box->x > last);
        last = box->y * width + box->x;
        for (int32_t k = 0; k < box->w * box->h; k++)
            covers[last + k / box->w * width + k % box->w]++;
    }
    const uint8_t *tiles = migung_tiles(migung_floor_at(dungeon, 0));
    for (int32_t i = 0; i < width * height; i++)
        assert_int_equal(covers[i], strchr(solid, tiles[i]) != NULL);
    migung_boxes_free(boxes);
}

static void each_solid_tile_is_in_one_box_and_no_other_is(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 10; seed++) {
        uint64_t random = seed;
        migung_dungeon *dungeon = made_editable(dungeon_to_edit(seed));
        for (int32_t edits = 1; edits <= 4096; edits *= 8) {
            assert_boxes_cover(dungeon, MIGUNG_BLOCKS_SIGHT, " #");
            assert_boxes_cover(dungeon, MIGUNG_BLOCKS_WALKING, " #~");
            for (int32_t i = 0; i < edits; i++)
                edit_at_random(dungeon, &random);
        }
        migung_dungeon_free(dungeon);
    }
}

static void a_doorless_room_takes_four(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("rooms.count=1", 1);
    migung_boxes *boxes = NULL;
    assert_int_equal(migung_floor_boxes(dungeon, 0, MIGUNG_BLOCKS_SIGHT, &boxes, NULL), MIGUNG_OK);
    migung_dungeon_free(dungeon);
    assert_int_equal(migung_box_count(boxes), 4);
    assert_null(migung_box_at(boxes, 4));
    assert_null(migung_box_at(boxes, -1));
    migung_boxes_free(boxes);
}

static void mistakes_are_refused(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("", 1);
    migung_boxes *boxes = NULL;
    migung_error error;
    assert_int_equal(migung_floor_boxes(dungeon, 1, MIGUNG_BLOCKS_SIGHT, &boxes, &error),
                     MIGUNG_BAD_INPUT);
    assert_contains(error.message, "no floor with index 1");
    /* NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange) */
    assert_int_equal(migung_floor_boxes(dungeon, 0, (migung_blocks)2, &boxes, &error),
                     MIGUNG_BAD_INPUT);
    assert_contains(error.message, "migung_blocks");
    migung_dungeon_free(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solid_tile_is_in_one_box_and_no_other_is),
        cmocka_unit_test(a_doorless_room_takes_four),
        cmocka_unit_test(mistakes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
