#include "inspect/steps.h"

bool mg_count_steps(mg_steps *steps, const mg_layer *walkable, const mg_layer *no_entry,
                    mg_point origin, mg_arena *arena) {
    int32_t width = walkable->width;
    size_t area = (size_t)width * (size_t)walkable->height;
    steps->to_tile = mg_arena_take(arena, area, sizeof(int32_t));
    steps->order = mg_arena_take(arena, area, sizeof(int32_t));
    if (!steps->to_tile || !steps->order)
        return false;
    for (size_t tile = 0; tile < area; tile++)
        steps->to_tile[tile] = MIGUNG_NONE;
    steps->order[0] = origin.y * width + origin.x;
    steps->to_tile[steps->order[0]] = 0;
    steps->reached = 1;
    for (int32_t nth = 0; nth < steps->reached; nth++) {
        int32_t from = steps->order[nth];
        for (int32_t way = 0; way < 4; way++) {
            int32_t x = from % width + mg_step_x(way);
            int32_t y = from / width + mg_step_y(way);
            if (!mg_layer_has(walkable, x, y) || steps->to_tile[y * width + x] != MIGUNG_NONE)
                continue;
            if (no_entry && mg_layer_has(&no_entry[way], x, y))
                continue;
            steps->to_tile[y * width + x] = steps->to_tile[from] + 1;
            steps->order[steps->reached++] = y * width + x;
        }
    }
    return true;
}
