/* What a level that changes costs each turn, beside making the floor's grid afresh. */
#include "measure.h"

#include <stdio.h>

enum {
    CALLS_A_RUN = 64
};

typedef struct level {
    migung_dungeon *dungeon;
    migung_traveller *traveller;
    int32_t box_count;
    int64_t sum; /* of answers, so that none is optimised away */
} level;

static uint64_t ask_about_tiles(void *context, uint64_t run) {
    level *map = context;
    const migung_floor *floor = migung_floor_at(map->dungeon, 0);
    for (uint64_t i = 0; i < CALLS_A_RUN; i++) {
        uint64_t index = (run * CALLS_A_RUN + i) % (uint64_t)migung_door_count(floor);
        const migung_door *door = migung_door_at(floor, (int32_t)index);
        const migung_room *room = migung_room_at(floor, door->room);
        map->sum += migung_room_on_tile(floor, room->x, room->y) +
                    migung_door_on_tile(floor, door->x, door->y) +
                    migung_marker_on_tile(floor, room->x, room->y);
    }
    return CALLS_A_RUN;
}

static uint64_t dig_and_catch_up(void *context, uint64_t run) {
    (void)run;
    const level *map = context;
    migung_error error;
    for (int32_t i = 0; i < CALLS_A_RUN; i++) {
        uint8_t tile = i % 2 ? MIGUNG_TILE_ROCK : MIGUNG_TILE_CORRIDOR;
        bench_require(migung_dungeon_set_tile(map->dungeon, 0, 1, 1, tile, 0, &error), &error);
        const migung_grid *grid = NULL;
        bench_require(migung_traveller_grid(map->traveller, 0, &grid, &error), &error);
    }
    return CALLS_A_RUN;
}

static uint64_t make_grid(void *context, uint64_t run) {
    (void)run;
    const level *map = context;
    migung_error error;
    migung_grid *grid = NULL;
    bench_require(migung_floor_grid(map->dungeon, 0, 0, &grid, &error), &error);
    migung_grid_free(grid);
    return 1;
}

static uint64_t cut_boxes(void *context, uint64_t run) {
    (void)run;
    level *map = context;
    migung_error error;
    migung_boxes *boxes = NULL;
    bench_require(migung_floor_boxes(map->dungeon, 0, MIGUNG_BLOCKS_WALKING, &boxes, &error),
                  &error);
    map->box_count = migung_box_count(boxes);
    migung_boxes_free(boxes);
    return 1;
}

static void measure_map(int width, int height) {
    char code[96];
    snprintf(code, sizeof code, "map.width=%d&map.height=%d&spawn.rat.per_room=1", width, height);
    migung_error error;
    migung_recipe *recipe = bench_recipe(code, NULL);
    migung_dungeon *original = NULL;
    bench_require(migung_generate(recipe, 1, &original, &error), &error);
    level map = {0};
    bench_require(migung_editable_copy(original, &map.dungeon, &error), &error);
    map.traveller = bench_require_memory(migung_traveller_new(map.dungeon));

    bench_entry entries[] = {{.work = ask_about_tiles, .context = &map},
                             {.work = dig_and_catch_up, .context = &map},
                             {.work = make_grid, .context = &map},
                             {.work = cut_boxes, .context = &map}};
    bench_race(entries, 4);
    printf("%4d x %-4d %6d", width, height, migung_room_count(migung_floor_at(original, 0)));
    for (int i = 0; i < 4; i++)
        printf(" %9.2f", entries[i].seconds_per_unit * 1e6);
    printf(" %10d\n", map.box_count);
    migung_traveller_free(map.traveller);
    migung_dungeon_free(map.dungeon);
    migung_dungeon_free(original);
    migung_recipe_free(recipe);
}

int main(void) {
    puts("\nA level that changes: microseconds, best of 5 rounds\n\n"
         "map          rooms on a tile       dig  new grid     boxes  box count");
    measure_map(80, 50);
    measure_map(250, 160);
    measure_map(800, 500);
}
