/* Copies out the part of a distance field that was reached, so that a short reach on a large map
 * costs JavaScript as little as it costs C. */
#include <migung.h>

#include <stdbool.h>
#include <string.h>

/* Right and bottom lie just outside it. */
typedef struct js_window {
    int32_t left, top, right, bottom;
} js_window;

static bool holds_a_reached_cell(const migung_field *field, js_window strip) {
    for (int32_t y = strip.top; y < strip.bottom; y++)
        for (int32_t x = strip.left; x < strip.right; x++)
            if (migung_field_at(field, x, y) != MIGUNG_UNREACHED)
                return true;
    return false;
}

/* Moves out each side that has a reached cell just beyond it or its corners. False if none has. */
static bool widen(const migung_field *field, js_window *window) {
    js_window in = *window;
    js_window out = {in.left - 1, in.top - 1, in.right + 1, in.bottom + 1};
    if (holds_a_reached_cell(field, (js_window){out.left, out.top, in.left, out.bottom}))
        window->left--;
    if (holds_a_reached_cell(field, (js_window){out.left, out.top, out.right, in.top}))
        window->top--;
    if (holds_a_reached_cell(field, (js_window){in.right, out.top, out.right, out.bottom}))
        window->right++;
    if (holds_a_reached_cell(field, (js_window){out.left, in.bottom, out.right, out.bottom}))
        window->bottom++;
    return memcmp(window, &in, sizeof in) != 0;
}

static void take_in(js_window *window, migung_cell cell) {
    if (cell.x < window->left)
        window->left = cell.x;
    if (cell.y < window->top)
        window->top = cell.y;
    if (cell.x >= window->right)
        window->right = cell.x + 1;
    if (cell.y >= window->bottom)
        window->bottom = cell.y + 1;
}

/* Bounds the goals and all that is reached. Steps join each reached cell to a goal, so none lies
 * beyond a ring of unreached ones. */
MIGUNG_API void js_field_window(const migung_field *field, const migung_cell *goals, int32_t count,
                                js_window *window) {
    *window = (js_window){0};
    if (count == 0)
        return;
    *window = (js_window){goals[0].x, goals[0].y, goals[0].x, goals[0].y};
    for (int32_t i = 0; i < count; i++)
        take_in(window, goals[i]);
    while (widen(field, window))
        continue;
}

/* 3 * (dy + 1) + (dx + 1), which field.ts takes apart. */
static uint8_t step_code(const migung_field *field, migung_cell from) {
    migung_cell to = from;
    migung_field_step(field, &to);
    return (uint8_t)(3 * (to.y - from.y + 1) + (to.x - from.x + 1));
}

/* Writes the window's costs, row after row, and after them a byte for each cell: its step, if it is
 * reached. `width` is the whole field's. */
MIGUNG_API void js_field_copy(const migung_field *field, int32_t width, const js_window *window,
                              uint32_t *costs) {
    js_window part = *window;
    const uint32_t *all = migung_field_costs(field);
    uint8_t *steps = (uint8_t *)(costs + (part.right - part.left) * (part.bottom - part.top));
    for (int32_t y = part.top; y < part.bottom; y++) {
        for (int32_t x = part.left; x < part.right; x++, costs++, steps++) {
            *costs = all[y * width + x];
            if (*costs != MIGUNG_UNREACHED)
                *steps = step_code(field, (migung_cell){x, y});
        }
    }
}
