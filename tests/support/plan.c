#include "support/plan.h"

#include <string.h>

void plan_carve(plan_floor *floor, int32_t x, int32_t y, int32_t w, int32_t h, uint8_t tile) {
    for (int32_t row = y; row < y + h; row++)
        memset(&floor->tiles[row][x], tile, (size_t)w);
    for (int32_t row = y - 1; row <= y + h; row++) {
        for (int32_t column = x - 1; column <= x + w; column++) {
            if (floor->tiles[row][column] == MIGUNG_TILE_ROCK)
                floor->tiles[row][column] = MIGUNG_TILE_WALL;
        }
    }
}

void plan_add_door(plan_floor *floor, int32_t x, int32_t y, int32_t w, int32_t h, int32_t room) {
    plan_carve(floor, x, y, w, h, MIGUNG_TILE_DOORWAY);
    floor->doors[floor->door_count++] =
        (migung_door){.x = x, .y = y, .w = w, .h = h, .room = room, .lock = MIGUNG_NONE};
}

void plan_join_across(plan_floor *floor, int32_t west, int32_t east, int32_t y, int32_t width) {
    int32_t first = floor->rooms[west].x + floor->rooms[west].w;
    int32_t last = floor->rooms[east].x - 1;
    plan_carve(floor, first, y, last - first, width, MIGUNG_TILE_CORRIDOR);
    plan_add_door(floor, first, y, 1, width, west);
    plan_add_door(floor, last, y, 1, width, east);
}

void plan_join_down(plan_floor *floor, int32_t north, int32_t south, int32_t x, int32_t width) {
    int32_t first = floor->rooms[north].y + floor->rooms[north].h;
    int32_t last = floor->rooms[south].y - 1;
    plan_carve(floor, x, first, width, last - first, MIGUNG_TILE_CORRIDOR);
    plan_add_door(floor, x, first, width, 1, north);
    plan_add_door(floor, x, last, width, 1, south);
}

migung_marker plan_marker(const plan_floor *floor, int32_t kind, int32_t x, int32_t y) {
    migung_marker marker = {x, y, kind, MIGUNG_NONE, MIGUNG_NONE, MIGUNG_NONE};
    for (int32_t i = 0; i < floor->room_count; i++) {
        const migung_room *room = &floor->rooms[i];
        if (x >= room->x && x < room->x + room->w && y >= room->y && y < room->y + room->h)
            marker.room = i;
    }
    return marker;
}

void plan_lock(plan_floor *floor, int32_t door, int32_t lock) {
    floor->doors[door].kind = MIGUNG_DOOR_LOCKED;
    floor->doors[door].lock = lock;
}

void plan_add_key(plan_floor *floor, int32_t lock, int32_t x, int32_t y) {
    migung_marker key = plan_marker(floor, MIGUNG_NAME_KEY, x, y);
    key.lock = lock;
    floor->markers[floor->marker_count++] = key;
}

static void add_plain_room(plan_floor *floor, int32_t x, int32_t y, int32_t leaf) {
    plan_carve(floor, x, y, 7, 5, MIGUNG_TILE_FLOOR);
    floor->rooms[floor->room_count++] = (migung_room){
        .x = x, .y = y, .w = 7, .h = 5, .leaf = leaf, .prefab = MIGUNG_NONE, .depth = MIGUNG_NONE};
}

dungeon_plan sound_plan(int32_t width) {
    static const migung_node nodes[] = {
        {0, 0, 24, 20, MIGUNG_NONE, 0}, {0, 0, 24, 10, 0, 0},  {0, 10, 24, 10, 0, 0},
        {0, 0, 12, 10, 1, 0},           {12, 0, 12, 10, 1, 0}, {0, 10, 12, 10, 2, 0},
        {12, 10, 12, 10, 2, 0},
    };
    dungeon_plan plan = {.code = "", .floor_count = 1};
    plan_floor *floor = plan.floors;
    memset(floor->tiles, MIGUNG_TILE_ROCK, sizeof floor->tiles);
    memcpy(floor->nodes, nodes, sizeof nodes);
    floor->node_count = sizeof nodes / sizeof *nodes;
    add_plain_room(floor, 2, 2, 3);
    add_plain_room(floor, 15, 2, 4);
    add_plain_room(floor, 2, 13, 5);
    add_plain_room(floor, 15, 13, 6);
    plan_join_across(floor, ROOM_A, ROOM_B, 3, width);
    plan_join_down(floor, ROOM_A, ROOM_C, 4, width);
    plan_join_down(floor, ROOM_B, ROOM_D, 17, width);
    floor->markers[MARKER_START] = plan_marker(floor, MIGUNG_NAME_START, 3, 3);
    floor->markers[MARKER_EXIT] = plan_marker(floor, MIGUNG_NAME_EXIT, 20, 16);
    floor->marker_count = 2;
    return plan;
}

static void accepted(migung_status status, const migung_error *error) {
    if (status != MIGUNG_OK)
        fail_msg("%s", error->message);
}

static void build_floor(migung_builder *builder, const plan_floor *floor) {
    migung_error error;
    const uint8_t *tiles = (const uint8_t *)floor->tiles;
    accepted(migung_builder_add_floor(builder, tiles, sizeof floor->tiles, &error), &error);
    if (floor->flow)
        accepted(migung_builder_set_flow(builder, "plan", floor->flow, &error), &error);
    for (const migung_lock *it = floor->locks; it < floor->locks + floor->lock_count; it++)
        accepted(migung_builder_add_lock(builder, it, sizeof *it, &error), &error);
    for (const migung_node *it = floor->nodes; it < floor->nodes + floor->node_count; it++)
        accepted(migung_builder_add_node(builder, it, sizeof *it, &error), &error);
    for (const migung_room *it = floor->rooms; it < floor->rooms + floor->room_count; it++)
        accepted(migung_builder_add_room(builder, it, sizeof *it, &error), &error);
    for (const migung_door *it = floor->doors; it < floor->doors + floor->door_count; it++)
        accepted(migung_builder_add_door(builder, it, sizeof *it, &error), &error);
    for (const migung_marker *it = floor->markers; it < floor->markers + floor->marker_count; it++)
        accepted(migung_builder_add_marker(builder, it, sizeof *it, &error), &error);
}

migung_dungeon *dungeon_of_plan(const dungeon_plan *plan, const migung_allocator *allocator) {
    migung_error error;
    migung_recipe *recipe = migung_recipe_new_with(allocator);
    assert_non_null(recipe);
    const char *base = "map.width=24&map.height=20&corridors.loops=0";
    accepted(migung_recipe_set_code(recipe, base, &error), &error);
    accepted(migung_recipe_set_code(recipe, plan->code, &error), &error);
    migung_builder *builder = migung_builder_new(recipe, 0);
    assert_non_null(builder);
    for (int32_t i = 0; i < PLAN_MOST_NAMES && plan->names[i]; i++) {
        int32_t name = MIGUNG_NONE;
        accepted(migung_builder_name(builder, plan->names[i], &name, &error), &error);
        assert_int_equal(name, PLAN_FIRST_NAME + i);
    }
    for (int32_t i = 0; i < plan->floor_count; i++)
        build_floor(builder, &plan->floors[i]);
    migung_dungeon *dungeon = NULL;
    accepted(migung_builder_finish(builder, &dungeon, &error), &error);
    migung_builder_free(builder);
    migung_recipe_free(recipe);
    return dungeon;
}
