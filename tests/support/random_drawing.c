/* Starts from overlapping rectangles, and keeps each random edit that the setter accepts. So
 * whatever the setter wrongly accepts reaches the generator, and then the checker. */
#include "support/random_drawing.h"

#include "support/support.h"

#include <stdbool.h>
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

void set_random_drawing(migung_recipe *recipe, const char *key, int32_t side, uint64_t *state) {
    rough_drawing drawing = {.end = '\0'};
    memset(drawing.rows, '_', sizeof drawing.rows);
    for (int32_t y = 0; y < MOST_SIDE; y++)
        drawing.rows[y][MOST_SIDE] = '\n';
    for (int32_t count = roll(state, 1, 3); count > 0; count--)
        draw_walled_rectangle(&drawing, side, state);
    drawing.rows[side - 1][MOST_SIDE] = '\0';
    const char *text = (const char *)&drawing;
    assert_int_equal(migung_recipe_set(recipe, key, text, NULL), MIGUNG_OK);

    const char *inks = roll(state, 0, 3) == 0 ? "##~A_." : "#~A_.++++++++";
    for (int32_t count = roll(state, 0, 4 * side); count > 0; count--) {
        rough_drawing next = edited(drawing, side, inks, state);
        if (migung_recipe_set(recipe, key, (const char *)&next, NULL) == MIGUNG_OK)
            drawing = next;
    }
}
