/* Starts from overlapping rectangles, and keeps each random edit that validation accepts. So
 * whatever it wrongly accepts reaches the generator, and then the checker. */
#include "support/random_drawing.h"

#include "support/keys.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_SIDE = 24
};

typedef struct rough_drawing {
    char rows[MOST_SIDE][MOST_SIDE + 1];
    char end;
} rough_drawing;

static void draw_walled_rectangle(rough_drawing *drawing, int32_t side, uint64_t *state) {
    int32_t middle = side / 2; /* every rectangle covers it, so they are one piece */
    int32_t left = roll(state, 1, middle);
    int32_t top = roll(state, 1, middle);
    int32_t right = roll(state, middle, side - 2);
    int32_t bottom = roll(state, middle, side - 2);
    for (int32_t y = top - 1; y <= bottom + 1; y++) {
        for (int32_t x = left - 1; x <= right + 1; x++) {
            bool is_inside = x >= left && x <= right && y >= top && y <= bottom;
            drawing->rows[y][x] = is_inside || drawing->rows[y][x] == '.' ? '.' : '#';
        }
    }
}

static rough_drawing edited(rough_drawing drawing, int32_t side, const char *inks,
                            uint64_t *state) {
    char ink = inks[roll(state, 0, (int32_t)strlen(inks) - 1)];
    int32_t x = roll(state, 0, side - 1);
    int32_t y = roll(state, 0, side - 1);
    int32_t is_upright = roll(state, 0, 1);
    int32_t length = roll(state, 0, 1) ? 1 : roll(state, 2, 5);
    for (; length > 0 && x < side && y < side; length--) {
        drawing.rows[y][x] = ink;
        x += !is_upright;
        y += is_upright;
    }
    return drawing;
}

static rough_drawing draw_rectangles(int32_t side, uint64_t *state) {
    rough_drawing drawing = {.end = '\0'};
    memset(drawing.rows, '_', sizeof drawing.rows);
    for (int32_t y = 0; y < MOST_SIDE; y++)
        drawing.rows[y][MOST_SIDE] = '\n';
    for (int32_t count = roll(state, 1, 3); count > 0; count--)
        draw_walled_rectangle(&drawing, side, state);
    drawing.rows[side - 1][MOST_SIDE] = '\0';
    return drawing;
}

/* `judge` is a recipe whose prefab `a` lacks only its map. */
static bool judge_accepts(migung_recipe *judge, const char *map) {
    return migung_recipe_set(judge, "prefab.a.map", map, NULL) == MIGUNG_OK &&
           migung_recipe_validate(judge, NULL) == MIGUNG_OK;
}

static const char plain_judge[] = "prefab.a.markers.A=altar";

bool is_sound_drawing(const char *map) {
    migung_recipe *judge = recipe_of(plain_judge);
    bool is_sound = judge_accepts(judge, map);
    migung_recipe_free(judge);
    return is_sound;
}

static void make_random_edits(rough_drawing *drawing, migung_recipe *judge, int32_t side,
                              const char *inks, uint64_t *state) {
    for (int32_t count = roll(state, 0, 4 * side); count > 0; count--) {
        rough_drawing next = edited(*drawing, side, inks, state);
        if (judge_accepts(judge, (const char *)&next))
            *drawing = next;
    }
}

void set_random_drawing(migung_recipe *recipe, const char *key, int32_t side, uint64_t *state) {
    rough_drawing drawing = draw_rectangles(side, state);
    migung_recipe *judge = recipe_of(plain_judge);
    const char *inks = roll(state, 0, 3) == 0 ? "##~A_." : "#~A_.++++++++";
    make_random_edits(&drawing, judge, side, inks, state);
    migung_recipe_free(judge);
    assert_int_equal(migung_recipe_set(recipe, key, (const char *)&drawing, NULL), MIGUNG_OK);
}

/* ---- With a legend -------------------------------------------------------------------------- */

static void set_in_both(migung_recipe *recipe, migung_recipe *judge, const char *name,
                        const char *field, const char *value) {
    char key[64];
    snprintf(key, sizeof key, "prefab.%s.%s", name, field);
    set_key(recipe, key, value);
    snprintf(key, sizeof key, "prefab.a.%s", field);
    set_key(judge, key, value);
}

/* A wall right across the floor, with a letter D in it. */
static void divide_drawing(rough_drawing *drawing, int32_t side, uint64_t *state) {
    char *row = drawing->rows[roll(state, 1, side - 2)];
    for (int32_t x = 0; x < side; x++) {
        if (row[x] == '.')
            row[x] = '#';
    }
    row[side / 2] = 'D';
}

void set_random_legend_room(migung_recipe *recipe, const char *name, int32_t side,
                            uint64_t *state) {
    static const char terrain[] = "terrain.moss.cost=2&terrain.pit.cost=0";
    static const char *const grounds[] = {"floor moss",
                                          "water pit",
                                          "wall",
                                          "floor, wall",
                                          "3 floor moss, water pit, water",
                                          "floor with altar",
                                          "floor moss with torch, 2 floor",
                                          "floor with altar, wall"};
    static const char *const doors[] = {"secret",        "secret", "secret, door",
                                        "secret, floor", "door",   "secret, wall"};
    migung_recipe *judge = recipe_of(terrain);
    assert_int_equal(migung_recipe_set_code(recipe, terrain, NULL), MIGUNG_OK);
    set_in_both(recipe, judge, name, "legend.B", grounds[roll(state, 0, COUNT_OF(grounds) - 1)]);
    set_in_both(recipe, judge, name, "legend.C", grounds[roll(state, 0, COUNT_OF(grounds) - 1)]);
    set_in_both(recipe, judge, name, "legend.D", doors[roll(state, 0, COUNT_OF(doors) - 1)]);
    set_in_both(recipe, judge, name, "walled", roll(state, 0, 2) == 0 ? "true" : "false");
    rough_drawing drawing = draw_rectangles(side, state);
    rough_drawing divided = drawing;
    divide_drawing(&divided, side, state);
    if (judge_accepts(judge, (const char *)&divided))
        drawing = divided;
    make_random_edits(&drawing, judge, side, roll(state, 0, 2) ? "#BCD._" : "#BCD.++++", state);
    set_in_both(recipe, judge, name, "map", (const char *)&drawing);
    migung_recipe_free(judge);
}
