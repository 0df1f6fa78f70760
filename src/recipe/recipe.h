/* A recipe as the rest of the core reads it: every value parsed, and within its own range. */
#ifndef MG_RECIPE_RECIPE_H
#define MG_RECIPE_RECIPE_H

#include "base/rect.h"
#include "recipe/catalog.h"
#include "recipe/drawing/mask.h"
#include "recipe/shapes.h"

enum {
    MG_ONE = 1000,        /* fractions count thousandths */
    MG_MOST_FLOORS = 256, /* in one dungeon */
    MG_LAST_FLOOR_NUMBER = 1000000,
    MG_KEY_BYTES = sizeof((migung_error *)0)->key /* holds any real key */
};

enum {
    MG_PREFABS,
    MG_SPAWNS,
    MG_TIERS,
    MG_FLOWS,
    MG_PIECES,
    MG_TERRAINS,
    MG_FAMILY_COUNT
};

enum {
    MG_LAYOUT_ROOMS,
    MG_LAYOUT_BUILDING
};

/* rooms.count: one entry a floor, and at least one. */
typedef struct mg_count_list {
    int32_t length;
    const int32_t *entries;
} mg_count_list;

/* One field a key, named after it. A boolean is 0 or 1. */
typedef struct mg_settings {
    int32_t edition;
    const char *title; /* NULL for none */
    int32_t map_width;
    int32_t map_height;
    int32_t map_layout;
    const mg_mask *map_mask; /* NULL for none */
    int32_t split_min_width;
    int32_t split_min_height;
    int32_t split_max_size;
    int32_t split_iterations;
    int32_t split_balanced;
    int32_t split_wide_ratio;
    int32_t split_tall_ratio;
    int32_t split_range;
    int32_t split_stop_chance;
    int32_t rooms_margin_x;
    int32_t rooms_margin_y;
    int32_t rooms_start_weight;
    int32_t rooms_size_weight;
    int32_t rooms_min_size;
    mg_count_list rooms_count;
    int32_t rooms_count_per_floor;
    int32_t rooms_prefab_share;
    int32_t rooms_start_edge; /* 0 for any, or else a migung_direction + 1 */
    int32_t shape_weights[MG_SHAPE_COUNT];
    int32_t corridors_width;
    int32_t corridors_loops;
    int32_t corridors_max_length;
    int32_t corridors_winding;
    int32_t corridors_clearance;
    int32_t doors_arch_share;
    int32_t doors_secret_share;
    int32_t floors_count;
    int32_t floors_first;
    mg_point floors_entry; /* x is MIGUNG_NONE if unset */
    int32_t floors_continues;
    int32_t locks_count;
} mg_settings;

/* Where they may, a leaf holds only the north and the west wall of its room. */
static inline bool mg_rooms_may_share_walls(const mg_settings *settings) {
    return settings->map_layout == MG_LAYOUT_BUILDING || settings->shape_weights[MG_SHAPE_CAVE] > 0;
}

struct migung_recipe {
    migung_allocator allocator;
    mg_settings settings;
    void *settings_block; /* what `settings` points to; NULL while that is all defaults */
    mg_catalog catalogs[MG_FAMILY_COUNT];
    int32_t prefab_tiles; /* the sum of the drawings' areas */
    bool has_stand_ins;   /* whether any prefab has ever had a `counts_as` */
};

/* The keys that hold on one floor: the recipe's, and over them those of the floor's tiers. */
typedef struct mg_floor_keys {
    mg_settings settings;
    int32_t rooms; /* exactly this many, or 0 for one a leaf */
} mg_floor_keys;

/* `floor` is the floor's number less 1, with floors.first counted in. migung_recipe_validate
 * vouches for the dungeon's own floors alone: on any other, `rooms` may be negative or too many. */
mg_floor_keys mg_keys_of_floor(const migung_recipe *recipe, int32_t floor);

#endif
