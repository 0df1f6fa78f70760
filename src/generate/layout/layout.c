#include "generate/layout/layout.h"

#include "generate/common/mask.h"
#include "generate/layout/leaves.h"

enum {
    CROWDING_SHARE = 5 /* a prefab that takes over a fifth of the map is worth naming */
};

static migung_status lay_out_freely(mg_attempt *attempt, const mg_anchors *anchors,
                                    mg_layout *layout) {
    int32_t *holds = mg_take_indexes(attempt, attempt->floor->nodes.count);
    layout->reservations = mg_take(attempt, anchors->count, sizeof(mg_reservation));
    if (!holds || !layout->reservations)
        return MIGUNG_NO_MEMORY;
    migung_status status = mg_choose_leaves(attempt, anchors, holds, layout);
    if (status != MIGUNG_OK)
        return status;
    for (int32_t i = 0; i < anchors->count; i++) {
        const mg_anchor *anchor = &anchors->items[i];
        if (anchor->prefab)
            layout->reservations[layout->reservation_count++] =
                (mg_reservation){holds[anchor->node], anchor->prefab};
    }
    if (anchors->has_start)
        layout->start_plot = holds[anchors->items[0].node];
    if (anchors->exit != MIGUNG_NONE)
        layout->exit_plot = holds[anchors->items[anchors->exit].node];
    return mg_find_neighbours(attempt, holds, layout) ? MIGUNG_OK : MIGUNG_NO_MEMORY;
}

static migung_status add_plan(mg_attempt *attempt, mg_layout *layout) {
    mg_plan *plan = mg_take(attempt, 1, sizeof *plan);
    layout->plan = plan;
    return plan ? mg_make_plan(attempt, plan) : MIGUNG_NO_MEMORY;
}

/* Its corners may lie outside, as those of a room that the outline has shaped do. */
static bool is_fixed_inside_outline(const mg_attempt *attempt, const mg_layout *layout,
                                    const mg_prefab *prefab) {
    const mg_drawing *drawing = prefab->drawing;
    for (int32_t i = 0; layout->is_inside && i < drawing->w * drawing->h; i++) {
        mg_point at = {prefab->at.x + i % drawing->w, prefab->at.y + i / drawing->w};
        if (drawing->cells[i] != MIGUNG_TILE_ROCK && !mg_mask_has(attempt->settings, at.x, at.y))
            return false;
    }
    return true;
}

/* Also finds out whether the outline has left the ends and the fixed prefabs their places. */
static bool settle_places(const mg_attempt *attempt, mg_layout *layout) {
    bool all_fit = true;
    for (int32_t i = 0; i < layout->reservation_count; i++) {
        mg_reservation reserved = layout->reservations[i];
        if (!mg_is_set(reserved.prefab->at))
            continue;
        layout->plots[reserved.plot].space = mg_fixed_room(reserved.prefab);
        all_fit &= is_fixed_inside_outline(attempt, layout, reserved.prefab);
    }
    return all_fit &&
           (!mg_is_set(layout->start.at) ||
            mg_rect_has(layout->plots[layout->start_plot].space, layout->start.at)) &&
           (!mg_is_set(layout->exit.at) ||
            mg_rect_has(layout->plots[layout->exit_plot].space, layout->exit.at));
}

migung_status mg_refuse_outline(const mg_attempt *attempt, const char *what) {
    const mg_settings *settings = attempt->settings;
    return mg_fail(attempt->error, MIGUNG_NO_FIT, "map.mask",
                   "map.mask leaves no space for %s in a leaf of the %d x %d map, whose leaves are "
                   "%d x %d or more; widen the mask, enlarge the map, or lower rooms.min_size",
                   what, settings->map_width, settings->map_height, settings->split_min_width,
                   settings->split_min_height);
}

static void validate_layout(const mg_attempt *attempt, const mg_layout *layout) {
    for (int32_t i = 0; i < layout->plot_count; i++) {
        const mg_plot *plot = &layout->plots[i];
        const migung_node *leaf = &attempt->floor->nodes.items[plot->leaf];
        MG_ASSERT(leaf->first_child == MIGUNG_NONE);
        MG_ASSERT(mg_rect_holds(MG_RECT_OF(leaf), plot->space));
        MG_ASSERT(plot->space.w > 0 && plot->space.h > 0);
    }
    for (int32_t i = 0; i < layout->pair_count; i++)
        MG_ASSERT(layout->pairs[i].a != layout->pairs[i].b);
    MG_ASSERT(layout->pair_count >= layout->plot_count - 1);
    if (mg_is_set(layout->start.at))
        MG_ASSERT(mg_rect_has(layout->plots[layout->start_plot].space, layout->start.at));
}

migung_status mg_lay_out(mg_attempt *attempt, const mg_request *below, mg_layout *layout) {
    *layout = (mg_layout){.start_plot = MIGUNG_NONE, .exit_plot = MIGUNG_NONE};
    mg_anchors anchors;
    migung_status status = attempt->request->has_flow ? add_plan(attempt, layout) : MIGUNG_OK;
    if (status == MIGUNG_OK)
        status = mg_place_anchors(attempt, below, layout->plan, &anchors);
    if (status == MIGUNG_OK)
        status = mg_cut_partition(attempt, &anchors);
    if (status != MIGUNG_OK)
        return status;
    layout->start = (mg_stairs){attempt->request->entrance.at, false};
    layout->exit = (mg_stairs){anchors.exit_at, true};
    if (!mg_trace_outline(attempt, layout) || !mg_lay_hallways(attempt, &anchors, layout))
        return MIGUNG_NO_MEMORY;
    status = layout->plan ? mg_lay_out_plan(attempt, &anchors, layout)
                          : lay_out_freely(attempt, &anchors, layout);
    if (status != MIGUNG_OK)
        return status;
    if (!settle_places(attempt, layout))
        return mg_refuse_outline(attempt, "the stairs or a fixed prefab");
    if (MG_IS_VALIDATING)
        validate_layout(attempt, layout);
    return MIGUNG_OK;
}

mg_crowding mg_describe_crowding(const mg_request *request) {
    const mg_settings *settings = &request->settings;
    mg_crowding crowding = {""};
    int32_t largest = settings->map_width * settings->map_height / CROWDING_SHARE;
    for (int32_t i = 0; i < mg_prefab_count(request->recipe); i++) {
        const mg_prefab *prefab = mg_prefab_at(request->recipe, i);
        mg_rect room = {0, 0, prefab->drawing->w - 2, prefab->drawing->h - 2};
        mg_rect leaf = mg_with_margins(settings, room, 1);
        if (mg_required_count(request, prefab) == 0 || leaf.w * leaf.h <= largest)
            continue;
        largest = leaf.w * leaf.h;
        mg_text text = mg_text_over(crowding.text, sizeof crowding.text);
        mg_text_format(&text,
                       "; prefab.%s.min requires a room that takes %d x %d of the %d x %d map, "
                       "so draw that smaller or enlarge the map",
                       prefab->name, leaf.w, leaf.h, settings->map_width, settings->map_height);
    }
    return crowding;
}
