/* Fields of view on the presets' floors, beside libtcod's. */
#include "measure.h"

#include <libtcod/fov.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FLOORS = 4,
    EYES = 4096, /* too many for a processor to learn their branches */
    MOST_PRESETS = 64
};

typedef struct scene {
    migung_grid *grid;
    TCOD_Map *map;
    migung_cell eyes[EYES];
} scene;

typedef struct contest {
    scene scenes[FLOORS];
    migung_view *view;
    int32_t radius;
} contest;

/* Doors are open, as they are once a player has come by, so that views are at their largest. */
static void open_doors(migung_grid *grid, const migung_floor *floor) {
    for (int32_t i = 0; i < migung_door_count(floor); i++) {
        const migung_door *door = migung_door_at(floor, i);
        for (int32_t tile = 0; tile < door->w * door->h; tile++)
            migung_grid_set(grid, door->x + tile % door->w, door->y + tile / door->w, 1, NULL);
    }
}

static TCOD_Map *peer_map_of(const migung_grid *grid) {
    TCOD_Map *map =
        bench_require_memory(TCOD_map_new(migung_grid_width(grid), migung_grid_height(grid)));
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++)
            TCOD_map_set_properties(map, x, y, migung_grid_at(grid, x, y) != 0, false);
    }
    return map;
}

static void choose_eyes(scene *place, const migung_floor *floor) {
    uint64_t random = 1;
    for (int i = 0; i < EYES;) {
        random = random * 6364136223846793005U + 1442695040888963407U;
        int32_t tile = (int32_t)(random >> 33) % place->map->nbcells;
        migung_cell eye = {tile % place->map->width, tile / place->map->width};
        if (migung_tile_is_walkable(migung_tile_at(floor, eye.x, eye.y)))
            place->eyes[i++] = eye;
    }
}

static void set_scene(scene *place, const migung_recipe *recipe, uint64_t seed) {
    migung_error error;
    migung_dungeon *dungeon = NULL;
    bench_require(migung_generate(recipe, seed, &dungeon, &error), &error);
    bench_require(migung_floor_sight_grid(dungeon, 0, &place->grid, &error), &error);
    open_doors(place->grid, migung_floor_at(dungeon, 0));
    place->map = peer_map_of(place->grid);
    choose_eyes(place, migung_floor_at(dungeon, 0));
    migung_dungeon_free(dungeon);
}

static uint64_t look(void *context, uint64_t run) {
    const contest *race = context;
    const scene *place = &race->scenes[run / EYES % FLOORS];
    migung_cell eye = place->eyes[run % EYES];
    migung_error error;
    bench_require(migung_view_fill(race->view, place->grid, eye.x, eye.y, race->radius, &error),
                  &error);
    return 1;
}

static uint64_t look_with_peer(void *context, uint64_t run) {
    const contest *race = context;
    const scene *place = &race->scenes[run / EYES % FLOORS];
    migung_cell eye = place->eyes[run % EYES];
    if (TCOD_map_compute_fov(place->map, eye.x, eye.y, race->radius, true, FOV_SHADOW) < 0)
        abort();
    return 1;
}

/* The mean number of cells in migung's views, and in the peer's. */
static void print_cells_seen(contest *race) {
    const TCOD_Map *map = race->scenes[0].map;
    double ours = 0;
    double theirs = 0;
    for (uint64_t run = 0; run < EYES; run++) {
        look(race, run);
        look_with_peer(race, run);
        ours += migung_view_count(race->view);
        for (int i = 0; i < map->nbcells; i++)
            theirs += map->cells[i].fov;
    }
    printf(" %6.0f %7.0f", ours / EYES, theirs / EYES);
}

/* Returns how many times as fast migung is. */
static double race_at(contest *race, int32_t radius) {
    race->radius = radius;
    bench_entry entries[] = {{.work = look, .context = race},
                             {.work = look_with_peer, .context = race}};
    bench_race(entries, 2);
    double speed = entries[1].seconds_per_run / entries[0].seconds_per_run;
    print_cells_seen(race);
    printf(" %7.0f %7.0f %5.1f x", entries[0].seconds_per_run * 1e9,
           entries[1].seconds_per_run * 1e9, speed);
    return speed;
}

static void measure_preset(const char *name, double *near_speed, double *far_speed) {
    char code[64];
    snprintf(code, sizeof code, "preset=%s", name);
    migung_recipe *recipe = bench_recipe(code, NULL);
    contest *race = bench_require_memory(malloc(sizeof *race));
    race->view = bench_require_memory(migung_view_new());
    for (int i = 0; i < FLOORS; i++)
        set_scene(&race->scenes[i], recipe, (uint64_t)i + 1);

    printf("%-12s %3d x %-3d", name, race->scenes[0].map->width, race->scenes[0].map->height);
    *near_speed = race_at(race, 8);
    *far_speed = race_at(race, 0);
    putchar('\n');

    for (int i = 0; i < FLOORS; i++) {
        migung_grid_free(race->scenes[i].grid);
        TCOD_map_delete(race->scenes[i].map);
    }
    migung_view_free(race->view);
    free(race);
    migung_recipe_free(recipe);
}

int main(void) {
    static const char columns[] = "  cells  theirs      ns  theirs   speed";
    printf("\nA field of view beside libtcod's FOV_SHADOW, best of 5 rounds\n\n"
           "%24s%-39s%s\n%-22s%s%s\n",
           "", "radius 8", "no limit", "preset", columns, columns);
    double near_speeds[MOST_PRESETS];
    double far_speeds[MOST_PRESETS];
    int count = 0;
    for (; count < migung_preset_count() && count < MOST_PRESETS; count++)
        measure_preset(migung_preset_at(count)->name, &near_speeds[count], &far_speeds[count]);
    printf("geometric mean: %.1f x at radius 8, and %.1f x with no limit\n",
           bench_geometric_mean(near_speeds, count), bench_geometric_mean(far_speeds, count));
}
