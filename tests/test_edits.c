/* An editable copy: what an edit changes, what it leaves, and what is on a tile. */
#include "support/edits.h"
#include "support/ground.h"
#include "support/plan.h"
#include "support/recipes.h"
#include "support/sketch.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static void set_tile(migung_dungeon *dungeon, migung_place at, uint8_t tile, int32_t terrain) {
    assert_int_equal(migung_dungeon_set_tile(dungeon, at.floor, at.x, at.y, tile, terrain, NULL),
                     MIGUNG_OK);
}

static void a_copy_is_the_same_and_outlives_its_original(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        migung_dungeon *dungeon = dungeon_to_edit(seed);
        char *before = written(dungeon, "format=json", NULL);
        dungeon = made_editable(made_editable(dungeon));
        char *after = written(dungeon, "format=json", NULL);
        assert_string_equal(before, after);
        assert_int_equal(migung_check(dungeon, NULL, NULL, NULL), MIGUNG_OK);
        free(before);
        free(after);
        migung_dungeon_free(dungeon);
    }
}

typedef struct layers {
    uint8_t tiles[2][GROUND_MAX_CELLS], terrain[2][GROUND_MAX_CELLS];
} layers;

static void read_layers(const migung_dungeon *dungeon, layers *read) {
    size_t area = (size_t)migung_dungeon_width(dungeon) * (size_t)migung_dungeon_height(dungeon);
    memset(read, 0, sizeof *read);
    for (int32_t i = 0; i < migung_floor_count(dungeon); i++) {
        const migung_floor *floor = migung_floor_at(dungeon, i);
        memcpy(read->tiles[i], migung_tiles(floor), area);
        if (migung_floor_terrain(floor))
            memcpy(read->terrain[i], migung_floor_terrain(floor), area);
    }
}

static void edits_set_one_tile_and_undoing_them_restores_the_hash(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        uint64_t random = seed;
        migung_dungeon *original = dungeon_to_edit(seed);
        uint64_t hash = migung_dungeon_hash(original);
        migung_dungeon *copy = NULL;
        assert_int_equal(migung_editable_copy(original, &copy, NULL), MIGUNG_OK);
        layers model;
        layers actual;
        read_layers(original, &model);
        migung_place places[100];
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            tile_edit edit = edit_at_random(copy, &random);
            places[i] = edit.place;
            int32_t index = edit.place.y * migung_dungeon_width(copy) + edit.place.x;
            model.tiles[edit.place.floor][index] = edit.tile;
            model.terrain[edit.place.floor][index] = edit.terrain;
            read_layers(copy, &actual);
            assert_int_equal(memcmp(&model, &actual, sizeof model), 0);
        }
        assert_int_equal(migung_dungeon_hash(original), hash);
        assert_int_not_equal(migung_dungeon_hash(copy), hash);
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            migung_place at = places[i];
            const migung_floor *floor = migung_floor_at(original, at.floor);
            set_tile(copy, at, migung_tile_at(floor, at.x, at.y),
                     migung_floor_terrain_at(floor, at.x, at.y));
        }
        assert_int_equal(migung_dungeon_hash(copy), hash);
        migung_dungeon_free(copy);
        migung_dungeon_free(original);
    }
}

static int32_t hear_every_fault(void *context, const migung_fault *fault) {
    (void)context;
    return fault->message[0] != '\0';
}

static void assert_readers_cope(const migung_dungeon *dungeon) {
    assert_int_equal(migung_check(dungeon, hear_every_fault, NULL, NULL), MIGUNG_UNSOUND);
    int32_t values[64];
    assert_int_equal(migung_measure(dungeon, values, migung_metric_count(), NULL), MIGUNG_OK);
    migung_dungeon *seen = NULL;
    assert_int_equal(migung_players_copy(dungeon, &seen, NULL), MIGUNG_OK);
    migung_dungeon_free(seen);
    const char *formats[] = {"format=text floor=1", "format=svg floor=1", "format=glb"};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        free(written(dungeon, formats[i], NULL));
}

static void assert_survives_saving(const migung_dungeon *dungeon) {
    size_t size = 0;
    char *json = written(dungeon, "format=json", &size);
    migung_dungeon *loaded = NULL;
    migung_error error;
    FILE *stream = tmpfile();
    assert_non_null(stream);
    assert_int_equal(fwrite(json, 1, size, stream), size);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    if (migung_dungeon_read_stream(stream, "saved.json", &loaded, &error) != MIGUNG_OK)
        fail_msg("%s", error.message);
    assert_int_equal(fclose(stream), 0);
    assert_int_equal(migung_dungeon_hash(loaded), migung_dungeon_hash(dungeon));
    migung_dungeon_free(loaded);
    free(json);
}

static void every_reader_takes_any_arrangement_of_tiles(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 9; seed++) {
        uint64_t random = seed;
        migung_dungeon *dungeon = made_editable(dungeon_to_edit(seed));
        for (int32_t i = 0; i < 30 << (seed / 3 * 3); i++)
            edit_at_random(dungeon, &random);
        assert_readers_cope(dungeon);
        assert_survives_saving(dungeon);
        migung_dungeon_free(dungeon);
    }
}

static void a_door_acts_only_where_it_is_a_doorway(void **state) {
    (void)state;
    dungeon_plan plan = sound_plan(1);
    plan.floors[0].doors[DOOR_A_TO_B].kind = MIGUNG_DOOR_SECRET;
    migung_place at = {0, plan.floors[0].doors[DOOR_A_TO_B].x, plan.floors[0].doors[DOOR_A_TO_B].y};
    migung_dungeon *dungeon = made_editable(dungeon_of_plan(&plan, NULL));
    for (const char *tile = ".+"; *tile; tile++) {
        bool is_broken = *tile == '.';
        set_tile(dungeon, at, (uint8_t)*tile, 0);
        migung_grid *sight = NULL;
        assert_int_equal(migung_floor_sight_grid(dungeon, 0, &sight, NULL), MIGUNG_OK);
        assert_int_equal(migung_grid_at(sight, at.x, at.y), is_broken);
        migung_grid_free(sight);
        migung_dungeon *seen = NULL;
        assert_int_equal(migung_players_copy(dungeon, &seen, NULL), MIGUNG_OK);
        assert_int_equal(migung_room_count(migung_floor_at(seen, 0)), is_broken ? 4 : 2);
        migung_dungeon_free(seen);
    }
    migung_dungeon_free(dungeon);
}

static void paint(int32_t *layer, int32_t width, migung_box area, int32_t value) {
    for (int32_t i = 0; i < area.w * area.h; i++)
        layer[(area.y + i / area.w) * width + area.x + i % area.w] = value;
}

static void assert_lookups_match_the_lists(const migung_floor *floor, int32_t width,
                                           int32_t height) {
    int32_t rooms[GROUND_MAX_CELLS];
    int32_t doors[GROUND_MAX_CELLS];
    int32_t markers[GROUND_MAX_CELLS];
    for (int32_t i = 0; i < GROUND_MAX_CELLS; i++)
        rooms[i] = doors[i] = markers[i] = MIGUNG_NONE;
    for (int32_t i = 0; i < migung_room_count(floor); i++) {
        const migung_room *room = migung_room_at(floor, i);
        paint(rooms, width, (migung_box){room->x, room->y, room->w, room->h}, i);
    }
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        paint(doors, width, (migung_box){door->x, door->y, door->w, door->h}, i);
    }
    for (int32_t i = migung_marker_count(floor) - 1; i >= 0; i--)
        markers[migung_marker_at(floor, i)->y * width + migung_marker_at(floor, i)->x] = i;

    for (int32_t i = 0; i < width * height; i++) {
        uint8_t tile = migung_tiles(floor)[i];
        int32_t door = tile == '+' ? doors[i] : MIGUNG_NONE;
        int32_t room = strchr(".<>~", tile) ? rooms[i] : MIGUNG_NONE;
        if (door != MIGUNG_NONE)
            room = migung_door_at(floor, door)->room;
        assert_int_equal(migung_door_on_tile(floor, i % width, i / width), door);
        assert_int_equal(migung_room_on_tile(floor, i % width, i / width), room);
        assert_int_equal(migung_marker_on_tile(floor, i % width, i / width), markers[i]);
    }
}

static void what_is_on_a_tile_follows_the_lists_and_the_edits(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        uint64_t random = seed;
        migung_dungeon *dungeon = made_editable(dungeon_to_edit(seed));
        const migung_floor *floor = migung_floor_at(dungeon, 0);
        for (int32_t i = 0; i < migung_marker_count(floor); i++) {
            const migung_marker *marker = migung_marker_at(floor, i);
            assert_int_equal(migung_room_on_tile(floor, marker->x, marker->y), marker->room);
        }
        for (int32_t i = 0; i < 300; i++) {
            if (i % 100 == 0)
                assert_lookups_match_the_lists(floor, migung_dungeon_width(dungeon),
                                               migung_dungeon_height(dungeon));
            edit_at_random(dungeon, &random);
        }
        assert_int_equal(migung_room_on_tile(floor, INT32_MAX, 3), MIGUNG_NONE);
        assert_int_equal(migung_door_on_tile(floor, 3, INT32_MIN), MIGUNG_NONE);
        assert_int_equal(migung_marker_on_tile(floor, -1, INT32_MAX), MIGUNG_NONE);
        migung_dungeon_free(dungeon);
    }
}

static void assert_refused(migung_dungeon *dungeon, migung_place at, uint8_t tile, int32_t terrain,
                           const char *cause) {
    uint64_t hash = migung_dungeon_hash(dungeon);
    migung_error error;
    assert_int_equal(migung_dungeon_set_tile(dungeon, at.floor, at.x, at.y, tile, terrain, &error),
                     MIGUNG_BAD_INPUT);
    assert_contains(error.message, cause);
    assert_int_equal(migung_dungeon_hash(dungeon), hash);
}

static void mistakes_are_refused_and_change_nothing(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_to_edit(0);
    migung_place corner = {0, 0, 0};
    assert_refused(dungeon, corner, '.', 0, "make an editable copy");
    dungeon = made_editable(dungeon);
    assert_refused(dungeon, (migung_place){2, 0, 0}, '.', 0, "no floor with index 2");
    assert_refused(dungeon, (migung_place){0, 62, 0}, '.', 0, "(62, 0) is off the map");
    assert_refused(dungeon, (migung_place){0, 0, -1}, '.', 0, "(0, -1) is off the map");
    assert_refused(dungeon, corner, 'x', 0, "'x' is no tile; use a space or one of # + ,");
    assert_refused(dungeon, corner, 0, 0, "byte 0 is no tile");
    assert_refused(dungeon, corner, '.', 3, "no terrain with index 3");
    assert_refused(dungeon, corner, '.', -1, "no terrain with index -1");
    assert_refused(dungeon, corner, '.', migung_terrain_find(dungeon, "lava"), "use water");
    assert_refused(dungeon, corner, '#', migung_terrain_find(dungeon, "mud"), "a walkable tile");
    migung_dungeon_free(dungeon);
}

static void only_the_first_terrain_allocates(void **state) {
    (void)state;
    memory_tally tally = {0};
    migung_allocator allocator = tallying_allocator(&tally);
    dungeon_plan plan = sound_plan(1);
    plan.code = "terrain.mud.cost=3";
    migung_dungeon *dungeon = made_editable(dungeon_of_plan(&plan, &allocator));
    uint64_t hash = migung_dungeon_hash(dungeon);
    tally.fail_at = tally.allocations + 1;
    assert_int_equal(migung_dungeon_set_tile(dungeon, 0, 0, 0, '.', 1, NULL), MIGUNG_NO_MEMORY);
    assert_int_equal(migung_dungeon_hash(dungeon), hash);
    for (int32_t i = 1; i <= 6; i++) {
        set_tile(dungeon, (migung_place){0, 0, 0}, '.', i % 2);
        assert_int_equal(migung_floor_terrain(migung_floor_at(dungeon, 0)) != NULL, i % 2);
        assert_int_equal(tally.allocations, tally.fail_at + 1);
    }
    migung_dungeon_free(dungeon);
    assert_int_equal(tally.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_is_the_same_and_outlives_its_original),
        cmocka_unit_test(edits_set_one_tile_and_undoing_them_restores_the_hash),
        cmocka_unit_test(every_reader_takes_any_arrangement_of_tiles),
        cmocka_unit_test(a_door_acts_only_where_it_is_a_doorway),
        cmocka_unit_test(what_is_on_a_tile_follows_the_lists_and_the_edits),
        cmocka_unit_test(mistakes_are_refused_and_change_nothing),
        cmocka_unit_test(only_the_first_terrain_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
