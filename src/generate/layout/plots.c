#include "generate/layout/plots.h"

#include "generate/common/mask.h"

bool mg_trace_outline(mg_attempt *attempt, mg_layout *layout) {
    const mg_settings *settings = attempt->settings;
    if (!settings->map_mask)
        return true;
    uint8_t *is_inside = mg_take(attempt, settings->map_width * settings->map_height, 1);
    layout->is_inside = is_inside;
    for (int32_t y = 0; is_inside && y < settings->map_height; y++) {
        for (int32_t x = 0; x < settings->map_width; x++)
            *is_inside++ = mg_mask_allows(settings, x, y);
    }
    return layout->is_inside != NULL;
}

mg_rect mg_ground_of(const mg_attempt *attempt, const mg_layout *layout, int32_t node) {
    const migung_floor *floor = attempt->floor;
    const migung_node *nodes = floor->nodes.items;
    mg_point from = {nodes[node].x + 1, nodes[node].y + 1};
    mg_point to = {mg_min(nodes[node].x + nodes[node].w, floor->width - 1),
                   mg_min(nodes[node].y + nodes[node].h, floor->height - 1)};
    for (int32_t above = nodes[node].parent; layout->hallways && above != MIGUNG_NONE;
         above = nodes[above].parent) {
        mg_rect hallway = layout->hallways[above];
        bool is_upright = nodes[nodes[above].first_child + 1].x != nodes[above].x;
        if (hallway.w == 0 ||
            !mg_rects_meet(mg_rect_grown(hallway, 1),
                           (mg_rect){from.x, from.y, to.x - from.x, to.y - from.y}))
            continue;
        if (is_upright)
            from.x = hallway.x + hallway.w + 1;
        else
            from.y = hallway.y + hallway.h + 1;
    }
    return (mg_rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

bool mg_is_inside_outline(const mg_attempt *attempt, const mg_layout *layout, mg_rect rect) {
    for (mg_point at = {rect.x, rect.y}; at.y < rect.y + rect.h; at.y++) {
        for (at.x = rect.x; at.x < rect.x + rect.w; at.x++) {
            if (!mg_may_be_floor(layout, attempt->floor, at))
                return false;
        }
    }
    return true;
}

/* Grows a tile to each side in turn, for as long as it stays within `space` and the outline. */
static mg_rect grow_inside(const mg_attempt *attempt, const mg_layout *layout, mg_rect space,
                           mg_point seed) {
    mg_rect rect = {seed.x, seed.y, 1, 1};
    if (!mg_rect_holds(space, rect) || !mg_is_inside_outline(attempt, layout, rect))
        return (mg_rect){0};
    for (int32_t side = 0, stuck = 0; stuck < 4; side = (side + 1) % 4) {
        mg_rect edge =
            mg_rect_overlap(mg_rect_moved(rect, side, 1),
                            mg_rect_moved(rect, side, mg_is_east_or_west(side) ? rect.w : rect.h));
        bool can_grow = mg_rect_holds(space, edge) && mg_is_inside_outline(attempt, layout, edge);
        rect = can_grow ? mg_rect_union(rect, edge) : rect;
        stuck = can_grow ? 0 : stuck + 1;
    }
    return rect;
}

/* A large rectangle inside the outline: round the stairs, or else the best from nine places. */
static mg_rect space_inside(const mg_attempt *attempt, const mg_layout *layout, mg_rect space,
                            int32_t least) {
    if (mg_is_inside_outline(attempt, layout, space))
        return space;
    mg_rect best = {0};
    for (int32_t nth = 0; nth < 9; nth++) {
        mg_point seed = {space.x + (space.w - 1) * (nth % 3) / 2,
                         space.y + (space.h - 1) * (nth / 3) / 2};
        seed = mg_rect_has(space, layout->exit.at) ? layout->exit.at : seed;
        seed = mg_rect_has(space, layout->start.at) ? layout->start.at : seed;
        mg_rect rect = grow_inside(attempt, layout, space, seed);
        if (mg_min(rect.w, rect.h) >= least && rect.w * rect.h > best.w * best.h)
            best = rect;
    }
    return best;
}

mg_plot mg_plot_of_node(const mg_attempt *attempt, const mg_layout *layout, int32_t node) {
    const mg_settings *settings = attempt->settings;
    mg_rect space =
        mg_is_building(settings)
            ? mg_ground_of(attempt, layout, node)
            : mg_with_margins(settings, MG_RECT_OF(&attempt->floor->nodes.items[node]), -1);
    if (layout->is_inside)
        space = space_inside(attempt, layout, space,
                             mg_max(settings->rooms_min_size, settings->corridors_width));
    return (mg_plot){node, space};
}
