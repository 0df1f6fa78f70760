/* Autotile masks and wall outlines. */
#include "support/ground.h"
#include "support/plan.h"

#include <stdbool.h>
#include <string.h>

/* Any tile beside any other, and at the map's edge. */
static migung_dungeon *noisy_dungeon(uint64_t seed, const migung_allocator *allocator) {
    dungeon_plan plan = sound_plan(1);
    for (int32_t i = 0; i < 400; i++) {
        int32_t x = roll(&seed, 0, PLAN_WIDTH - 1);
        int32_t y = roll(&seed, 0, PLAN_HEIGHT - 1);
        plan.floors[0].tiles[y][x] = (uint8_t) " #.,+<>~"[roll(&seed, 0, 7)];
    }
    return dungeon_of_plan(&plan, allocator);
}

static void blob_indices_stand_for_the_masks_without_lone_corners(void **state) {
    (void)state;
    int32_t next = 0;
    for (int32_t mask = 0; mask < 256; mask++) {
        int32_t kept = mask;
        for (int32_t corner = 1; corner < 8; corner += 2) {
            int32_t sides = (1 << (corner - 1)) | (1 << ((corner + 1) % 8));
            if ((mask & sides) != sides)
                kept &= ~(1 << corner);
        }
        assert_int_equal(migung_blob_mask(migung_blob_index(mask)), kept);
        if (kept == mask)
            assert_int_equal(migung_blob_index(mask), next++);
    }
    assert_int_equal(next, MIGUNG_BLOB_COUNT);
    assert_int_equal(migung_blob_mask(MIGUNG_BLOB_COUNT), MIGUNG_NONE);
    assert_int_equal(migung_blob_index(256), MIGUNG_NONE);
}

static int32_t expected_autotile(const migung_floor *floor, migung_autotile scheme, int32_t x,
                                 int32_t y) {
    static const int32_t neighbours[3][3] = {{128, 1, 2}, {64, 0, 4}, {32, 16, 8}};
    static const int32_t sides[3][3] = {{0, 1, 0}, {8, 0, 2}, {0, 4, 0}};
    int32_t sum = 0;
    for (int32_t i = 0; i < 9; i++) {
        if (strchr("# ", migung_tile_at(floor, x + i % 3 - 1, y + i / 3 - 1)))
            sum += (scheme == MIGUNG_AUTOTILE_SIDES ? sides : neighbours)[i / 3][i % 3];
    }
    return scheme == MIGUNG_AUTOTILE_BLOB ? migung_blob_index(sum) : sum;
}

static void autotiles_count_like_neighbours(void **state) {
    (void)state;
    migung_dungeon *dungeon = noisy_dungeon(1, NULL);
    const migung_floor *floor = migung_floor_at(dungeon, 0);
    uint8_t values[PLAN_WIDTH * PLAN_HEIGHT];
    for (migung_autotile scheme = 0; scheme <= MIGUNG_AUTOTILE_BLOB; scheme++) {
        assert_int_equal(migung_autotile_fill(floor, scheme, "# ", values, sizeof values, NULL), 0);
        for (int32_t i = 0; i < PLAN_WIDTH * PLAN_HEIGHT; i++) {
            int32_t x = i % PLAN_WIDTH;
            int32_t y = i / PLAN_WIDTH;
            assert_int_equal(values[i], expected_autotile(floor, scheme, x, y));
            assert_int_equal(values[i], migung_autotile_at(floor, scheme, "# ", x, y));
        }
    }
    assert_int_equal(migung_autotile_at(floor, MIGUNG_AUTOTILE_SIDES, " ", INT32_MAX, INT32_MIN),
                     15);
    assert_int_equal(migung_autotile_at(floor, (migung_autotile)3, "#", 0, 0), MIGUNG_NONE);
    assert_int_equal(migung_autotile_fill(floor, MIGUNG_AUTOTILE_BLOB, "#", values, 1, NULL),
                     MIGUNG_BAD_INPUT);
    migung_dungeon_free(dungeon);
}

static void a_doorless_room_is_four_segments(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("rooms.count=1", 1);
    const migung_room *room = migung_room_at(migung_floor_at(dungeon, 0), 0);
    migung_cell corners[] = {{room->x, room->y},
                             {room->x + room->w, room->y},
                             {room->x + room->w, room->y + room->h},
                             {room->x, room->y + room->h}};
    migung_outlines *outlines = NULL;
    assert_int_equal(migung_floor_outlines(dungeon, 1, MIGUNG_BLOCKS_SIGHT, &outlines, NULL),
                     MIGUNG_BAD_INPUT);
    assert_int_equal(migung_floor_outlines(dungeon, 0, MIGUNG_BLOCKS_SIGHT, &outlines, NULL), 0);
    assert_int_equal(migung_outline_count(outlines), 1);
    assert_int_equal(migung_outline_at(outlines, 0)->point_count, 4);
    assert_memory_equal(migung_outline_at(outlines, 0)->points, corners, sizeof corners);
    assert_null(migung_outline_at(outlines, 1));
    migung_outlines_free(outlines);
    migung_dungeon_free(dungeon);
}

static migung_cell point_of(const migung_outline *loop, int32_t index) {
    return loop->points[index % loop->point_count];
}

static void assert_turns_at_every_point(const migung_outline *loop) {
    int32_t area = 0;
    for (int32_t i = 0; i < loop->point_count; i++) {
        migung_cell a = point_of(loop, i);
        migung_cell b = point_of(loop, i + 1);
        assert_true((a.x == b.x) != (a.y == b.y));
        assert_true((a.x == b.x) != (b.x == point_of(loop, i + 2).x));
        area += a.x * (b.y - a.y);
    }
    assert_int_equal(loop->is_island, area < 0);
}

/* How many times the outlines run clockwise round a tile. */
static int32_t winding_at(const migung_outlines *outlines, int32_t x, int32_t y) {
    int32_t winding = 0;
    for (int32_t i = 0; i < migung_outline_count(outlines); i++) {
        const migung_outline *loop = migung_outline_at(outlines, i);
        for (int32_t k = 0; k < loop->point_count; k++) {
            migung_cell a = point_of(loop, k);
            if (a.x > x)
                winding += (a.y <= y) - (point_of(loop, k + 1).y <= y);
        }
    }
    return winding;
}

static void assert_outlines_hold(const migung_dungeon *dungeon, migung_blocks blocks,
                                 const char *open) {
    migung_outlines *outlines = NULL;
    assert_int_equal(migung_floor_outlines(dungeon, 0, blocks, &outlines, NULL), MIGUNG_OK);
    for (int32_t i = 0; i < migung_outline_count(outlines); i++)
        assert_turns_at_every_point(migung_outline_at(outlines, i));
    for (int32_t y = 0; y < migung_dungeon_height(dungeon); y++) {
        for (int32_t x = 0; x < migung_dungeon_width(dungeon); x++) {
            uint8_t tile = migung_tile_at(migung_floor_at(dungeon, 0), x, y);
            assert_int_equal(winding_at(outlines, x, y), strchr(open, tile) != NULL);
        }
    }
    migung_outlines_free(outlines);
}

static void outlines_wind_once_round_each_open_tile(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        migung_dungeon *dungeon =
            seed <= 3 ? dungeon_of("preset=temple", seed) : noisy_dungeon(seed, NULL);
        assert_outlines_hold(dungeon, MIGUNG_BLOCKS_SIGHT, ".,+<>~");
        assert_outlines_hold(dungeon, MIGUNG_BLOCKS_WALKING, ".,+<>");
        migung_dungeon_free(dungeon);
    }
}

static void every_allocation_may_fail(void **state) {
    (void)state;
    memory_tally tally = {0};
    migung_allocator allocator = tallying_allocator(&tally);
    migung_dungeon *dungeon = noisy_dungeon(1, &allocator);
    size_t live = tally.live;
    migung_outlines *outlines = NULL;
    for (size_t nth = 1; !outlines; nth++) {
        assert_int_equal(tally.live, live);
        tally.fail_at = tally.allocations + nth;
        migung_status status =
            migung_floor_outlines(dungeon, 0, MIGUNG_BLOCKS_SIGHT, &outlines, NULL);
        assert_int_equal(status, tally.allocations < tally.fail_at ? MIGUNG_OK : MIGUNG_NO_MEMORY);
    }
    migung_dungeon_free(dungeon);
    migung_outlines_free(outlines);
    assert_int_equal(tally.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blob_indices_stand_for_the_masks_without_lone_corners),
        cmocka_unit_test(autotiles_count_like_neighbours),
        cmocka_unit_test(a_doorless_room_is_four_segments),
        cmocka_unit_test(outlines_wind_once_round_each_open_tile),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
