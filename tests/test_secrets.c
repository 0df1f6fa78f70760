/* Secret doors in routes, in the players' copy and in each format. */
#include "support/sketch.h"
#include "support/support.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 24,
    HEIGHT = 12
};

/* The start's room, with a secret door at (8, 3) and a vault behind it. */
static const char vault_tiles[] = "                        "
                                  " ########     ######### "
                                  " #......#######.......# "
                                  " #......+,,,,,+.......# "
                                  " #......#######...~...# "
                                  " #......#     #.......# "
                                  " #......#     #.......# "
                                  " #......#     #.......# "
                                  " ########     ######### "
                                  "                        "
                                  "                        "
                                  "                        ";

typedef enum variant {
    WITH_VAULT,
    ROOM_ALONE /* as if there were no door and nothing behind it */
} variant;

#define ADD(part, ...)                                                                             \
    assert_int_equal(migung_builder_add_##part(builder, &(migung_##part){__VA_ARGS__},             \
                                               sizeof(migung_##part), NULL),                       \
                     MIGUNG_OK)

static void add_vault_floor(migung_builder *builder, variant which) {
    uint8_t tiles[WIDTH * HEIGHT];
    memcpy(tiles, vault_tiles, sizeof tiles);
    if (which == ROOM_ALONE) {
        for (size_t y = 0; y < HEIGHT; y++)
            memset(&tiles[y * WIDTH + 9], MIGUNG_TILE_ROCK, WIDTH - 9);
        tiles[3 * WIDTH + 8] = MIGUNG_TILE_WALL;
    }
    assert_int_equal(migung_builder_add_floor(builder, tiles, sizeof tiles, NULL), MIGUNG_OK);
    ADD(node, .w = WIDTH, .h = HEIGHT, .parent = MIGUNG_NONE);
    /* The vault comes first, so that the other room's number would betray it. */
    int32_t room = which == WITH_VAULT ? 1 : 0;
    if (which == WITH_VAULT)
        ADD(room, .x = 15, .y = 2, .w = 7, .h = 6, .prefab = MIGUNG_NONE);
    ADD(room, .x = 2, .y = 2, .w = 6, .h = 6, .prefab = MIGUNG_NONE);
    ADD(marker, 3, 3, MIGUNG_NAME_START, room, MIGUNG_NONE, MIGUNG_NONE);
    ADD(marker, 6, 6, MIGUNG_NAME_EXIT, room, MIGUNG_NONE, MIGUNG_NONE);
    if (which == ROOM_ALONE)
        return;
    ADD(door, 8, 3, 1, 1, 1, MIGUNG_DOOR_SECRET, MIGUNG_NONE, 0, 0, MIGUNG_NONE);
    ADD(door, 14, 3, 1, 1, 0, MIGUNG_DOOR_ARCH, MIGUNG_NONE, 0, 0, MIGUNG_NONE);
    ADD(marker, 20, 6, MIGUNG_NAME_TREASURE, 0, MIGUNG_NONE, MIGUNG_NONE);
}

static migung_dungeon *vault(variant which) {
    migung_recipe *recipe = recipe_of("map.width=24&map.height=12");
    migung_builder *builder = migung_builder_new(recipe, (uint64_t)which);
    add_vault_floor(builder, which);
    migung_dungeon *dungeon = NULL;
    assert_int_equal(migung_builder_finish(builder, &dungeon, NULL), MIGUNG_OK);
    migung_builder_free(builder);
    migung_recipe_free(recipe);
    return dungeon;
}

static migung_dungeon *players_copy_of(const migung_dungeon *dungeon) {
    migung_dungeon *copy = NULL;
    assert_int_equal(migung_players_copy(dungeon, &copy, NULL), MIGUNG_OK);
    return copy;
}

static json_t *json_of(const migung_dungeon *dungeon, const char *settings) {
    char *text = written(dungeon, settings, NULL);
    json_t *root = json_loads(text, 0, NULL);
    assert_non_null(root);
    free(text);
    return root;
}

static void routes_use_secret_doors_only_when_asked(void **state) {
    (void)state;
    migung_dungeon *dungeon = vault(WITH_VAULT);
    migung_traveller *traveller = migung_traveller_new(dungeon);
    migung_search *search = migung_search_new();
    for (int32_t round = 0; round < 4; round++) {
        const migung_route *route = NULL;
        if (round > 0)
            migung_traveller_set_secrets(traveller, round % 2);
        assert_int_equal(migung_find_route(traveller, search, &(migung_place){0, 3, 3},
                                           &(migung_place){0, 19, 3}, &route, NULL),
                         MIGUNG_OK);
        assert_int_equal(route->cost, round % 2 ? 160 : 0);
    }
    migung_grid *shut = NULL;
    migung_grid *open = NULL;
    assert_int_equal(migung_floor_grid(dungeon, 0, MIGUNG_ALL_KEYS, &shut, NULL), MIGUNG_OK);
    assert_int_equal(migung_floor_grid_with_secrets(dungeon, 0, 0, &open, NULL), MIGUNG_OK);
    assert_int_equal(migung_grid_at(shut, 8, 3), 0);
    assert_int_equal(migung_grid_at(open, 8, 3), 1);
    migung_grid_free(shut);
    migung_grid_free(open);
    migung_search_free(search);
    migung_traveller_free(traveller);
    migung_dungeon_free(dungeon);
}

static void a_players_copy_is_the_same_whatever_is_hidden(void **state) {
    (void)state;
    static const char *const settings[] = {
        "players=true", "players=true overlay=true route=true legend=always color=always",
        "players=true format=png", "players=true format=png overlay=true legend=always route=true",
        "players=true format=pdf secrets=always"};
    migung_dungeon *with = vault(WITH_VAULT);
    migung_dungeon *without = vault(ROOM_ALONE);
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        size_t sizes[2];
        char *first = written(with, settings[i], &sizes[0]);
        char *second = written(without, settings[i], &sizes[1]);
        assert_int_equal(sizes[0], sizes[1]);
        assert_memory_equal(first, second, sizes[0]);
        free(first);
        free(second);
    }
    size_t size = 0;
    char *never = written(with, "format=png secrets=never", &size);
    char *players = written(without, "format=png players=true", NULL);
    assert_memory_equal(never, players, size);
    free(never);
    free(players);
    migung_dungeon_free(with);
    migung_dungeon_free(without);
}

/* `field` holds the costs from the start, with every key. */
static void assert_shows_what_is_reached(const migung_dungeon *dungeon, const migung_floor *shown,
                                         const migung_field *field) {
    for (int32_t y = 0; y < migung_dungeon_height(dungeon); y++) {
        for (int32_t x = 0; x < migung_dungeon_width(dungeon); x++)
            assert_int_equal(migung_tile_is_walkable(migung_tile_at(shown, x, y)),
                             migung_field_at(field, x, y) != MIGUNG_UNREACHED);
    }
    assert_int_equal(migung_marker_count(shown), 2);
    for (int32_t i = 0; i < migung_door_count(shown); i++) {
        assert_in_range(migung_door_at(shown, i)->kind, MIGUNG_DOOR_SHUT, MIGUNG_DOOR_ARCH);
        assert_int_equal(migung_door_at(shown, i)->lock, MIGUNG_NONE);
    }
}

static void a_players_copy_holds_what_the_start_reaches(void **state) {
    (void)state;
    migung_search *search = migung_search_new();
    migung_field *field = migung_field_new();
    int32_t hidden_rooms = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        migung_dungeon *dungeon = dungeon_of("doors.secret_share=0.4&locks.count=2", seed);
        migung_dungeon *copy = players_copy_of(dungeon);
        const migung_marker *start = migung_floor_start(migung_floor_at(dungeon, 0));
        migung_grid *grid = NULL;
        assert_int_equal(migung_floor_grid(dungeon, 0, MIGUNG_ALL_KEYS, &grid, NULL), MIGUNG_OK);
        assert_int_equal(migung_field_fill(field, search, grid, &(migung_cell){start->x, start->y},
                                           1, MIGUNG_UNREACHED, NULL),
                         MIGUNG_OK);
        assert_shows_what_is_reached(dungeon, migung_floor_at(copy, 0), field);
        hidden_rooms += migung_room_count(migung_floor_at(dungeon, 0)) -
                        migung_room_count(migung_floor_at(copy, 0));
        migung_grid_free(grid);
        migung_dungeon_free(copy);
        migung_dungeon_free(dungeon);
    }
    assert_true(hidden_rooms > 0);
    migung_field_free(field);
    migung_search_free(search);
}

static int64_t walk_through_cost(migung_traveller *traveller, migung_search *search) {
    const migung_route *route = NULL;
    assert_int_equal(migung_walk_through(traveller, search, &route, NULL), MIGUNG_OK);
    assert_true(route->found);
    return route->cost;
}

static void secret_doors_are_short_cuts_for_the_walk_through(void **state) {
    (void)state;
    migung_search *search = migung_search_new();
    int32_t shortened = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        migung_dungeon *dungeon = dungeon_of("doors.secret_share=1", seed);
        migung_traveller *traveller = migung_traveller_new(dungeon);
        int64_t unaware = walk_through_cost(traveller, search);
        migung_traveller_set_secrets(traveller, 1);
        int64_t aware = walk_through_cost(traveller, search);
        assert_true(aware <= unaware);
        shortened += aware < unaware;
        migung_traveller_free(traveller);
        migung_dungeon_free(dungeon);
    }
    assert_true(shortened > 0);
    migung_search_free(search);
}

static void a_path_through_a_secret_door_is_not_shown_to_players(void **state) {
    (void)state;
    static const migung_place path[] = {{0, 7, 3}, {0, 8, 3}};
    static const char *const settings[] = {"players=true", "format=uvtt tile-size=2"};
    migung_dungeon *dungeon = vault(WITH_VAULT);
    FILE *stream = tmpfile();
    assert_non_null(stream);
    for (size_t i = 0; i < 2; i++) {
        migung_output *output = output_of(settings[i]);
        migung_error error;
        migung_output_show_path(output, path, 1);
        assert_int_equal(migung_write_stream(dungeon, output, stream, &error), MIGUNG_OK);
        migung_output_show_path(output, path, 2);
        assert_int_equal(migung_write_stream(dungeon, output, stream, &error), MIGUNG_BAD_INPUT);
        assert_contains(error.message, "at 8,3");
        migung_output_free(output);
    }
    assert_int_equal(fclose(stream), 0);
    migung_dungeon_free(dungeon);
}

static void text_marks_a_secret_door(void **state) {
    (void)state;
    migung_dungeon *dungeon = vault(WITH_VAULT);
    char *text = written(dungeon, "", NULL);
    assert_contains(text, " #.S....$,,,,,+.......# \n");
    assert_contains(text, "$  secret door\n");
    free(text);
    migung_dungeon_free(dungeon);
}

static void a_tabletop_has_wall_and_no_portal_there(void **state) {
    (void)state;
    migung_dungeon *dungeon = vault(WITH_VAULT);
    json_t *hidden = json_of(dungeon, "format=uvtt tile-size=2");
    json_t *shown = json_of(dungeon, "format=uvtt tile-size=2 secrets=always");
    assert_int_equal(json_array_size(json_object_get(hidden, "portals")), 0);
    assert_int_equal(json_array_size(json_object_get(shown, "portals")), 1);
    json_t *walls = json_object_get(hidden, "line_of_sight");
    assert_int_equal(json_array_size(walls), 3);
    for (int x = 8; x <= 9; x++) {
        json_t *face = json_pack("[{sisi}{sisi}]", "x", x, "y", 3, "x", x, "y", 4);
        assert_true(json_equal(json_array_get(walls, (size_t)x - 7), face));
        json_decref(face);
    }
    json_decref(hidden);
    json_decref(shown);
    migung_dungeon_free(dungeon);
}

static json_int_t gid_at(const json_t *map, size_t layer, size_t x, size_t y) {
    json_t *data = json_object_get(json_array_get(json_object_get(map, "layers"), layer), "data");
    return json_integer_value(json_array_get(data, y * WIDTH + x));
}

static void tiled_disguises_it_as_the_wall_round_it(void **state) {
    (void)state;
    enum {
        SHADOWS = 1,
        WALLS = 2,
        DOOR_TILES = 3
    };
    migung_dungeon *with = vault(WITH_VAULT);
    migung_dungeon *without = vault(ROOM_ALONE);
    json_t *map = json_of(with, "format=tmj");
    json_t *plain = json_of(without, "format=tmj");
    assert_int_equal(gid_at(map, WALLS, 8, 3), 0);
    assert_int_equal(gid_at(map, SHADOWS, 8, 3), 0);
    assert_int_equal(gid_at(map, DOOR_TILES, 8, 3),
                     1 + migung_blob_index(MIGUNG_NEIGHBOUR_N | MIGUNG_NEIGHBOUR_S));
    assert_int_equal(gid_at(map, WALLS, 8, 5), gid_at(plain, WALLS, 8, 5));
    assert_true(migung_blob_mask((int32_t)gid_at(map, WALLS, 8, 2) - 1) & MIGUNG_NEIGHBOUR_S);
    json_decref(map);
    json_decref(plain);
    migung_dungeon_free(with);
    migung_dungeon_free(without);
}

static void glb_fills_the_doorway_with_wall(void **state) {
    (void)state;
    enum {
        JSON_CHUNK = 20
    };
    migung_dungeon *dungeon = vault(WITH_VAULT);
    char *glb = written(dungeon, "format=glb", NULL);
    json_t *root = json_loads(glb + JSON_CHUNK, JSON_DISABLE_EOF_CHECK, NULL);
    json_t *nodes = json_object_get(root, "nodes");
    json_t *leaf = NULL;
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        json_t *node = json_array_get(nodes, i);
        if (strcmp(json_string_value(json_object_get(node, "name")), "leaf_0_0") == 0)
            leaf = node;
    }
    json_t *block = json_pack("[fff]", 2.0, 3.0, 2.0);
    assert_true(json_equal(json_object_get(leaf, "scale"), block));
    assert_null(strstr(glb + JSON_CHUNK, "planks"));
    json_decref(block);
    json_decref(root);
    free(glb);
    migung_dungeon_free(dungeon);
}

static void labels_count_from_the_first_floor(void **state) {
    (void)state;
    migung_dungeon *dungeon = dungeon_of("floors.count=2&floors.first=12", 1);
    char *text = written(dungeon, "", NULL);
    assert_contains(text, "Floor 12\n");
    assert_contains(text, "Floor 13\n");
    free(text);
    migung_dungeon_free(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_use_secret_doors_only_when_asked),
        cmocka_unit_test(a_players_copy_is_the_same_whatever_is_hidden),
        cmocka_unit_test(a_players_copy_holds_what_the_start_reaches),
        cmocka_unit_test(secret_doors_are_short_cuts_for_the_walk_through),
        cmocka_unit_test(a_path_through_a_secret_door_is_not_shown_to_players),
        cmocka_unit_test(text_marks_a_secret_door),
        cmocka_unit_test(a_tabletop_has_wall_and_no_portal_there),
        cmocka_unit_test(tiled_disguises_it_as_the_wall_round_it),
        cmocka_unit_test(glb_fills_the_doorway_with_wall),
        cmocka_unit_test(labels_count_from_the_first_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
