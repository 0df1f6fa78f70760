#include "generate/layout/layout.h"

#include "generate/layout/leaves.h"

enum {
    CROWDING_SHARE = 5 /* a prefab that takes over a fifth of the map is worth naming */
};

static bool list_reservations(mg_attempt *attempt, const mg_anchors *anchors, const int32_t *holds,
                              mg_layout *layout) {
    layout->reservations = mg_take(attempt, anchors->count, sizeof(mg_reservation));
    for (int32_t i = 0; layout->reservations && i < anchors->count; i++) {
        const mg_anchor *anchor = &anchors->items[i];
        if (anchor->prefab && mg_is_set(anchor->prefab->at))
            layout->plots[holds[anchor->node]].space = mg_fixed_room(anchor->prefab);
        if (anchor->prefab)
            layout->reservations[layout->reservation_count++] =
                (mg_reservation){holds[anchor->node], anchor->prefab};
    }
    layout->start_plot = anchors->has_start ? holds[anchors->items[0].node] : MIGUNG_NONE;
    layout->exit_plot =
        anchors->exit != MIGUNG_NONE ? holds[anchors->items[anchors->exit].node] : MIGUNG_NONE;
    layout->start = (mg_stairs){attempt->request->entrance.at, false};
    layout->exit = (mg_stairs){anchors->exit_at, true};
    return layout->reservations != NULL;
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
    *layout = (mg_layout){0};
    mg_anchors anchors;
    migung_status status = mg_place_anchors(attempt, below, &anchors);
    if (status == MIGUNG_OK)
        status = mg_cut_partition(attempt, &anchors);
    if (status != MIGUNG_OK)
        return status;

    int32_t *holds = mg_take_indexes(attempt, attempt->floor->nodes.count);
    status = holds ? mg_choose_leaves(attempt, &anchors, holds, layout) : MIGUNG_NO_MEMORY;
    if (status != MIGUNG_OK)
        return status;
    if (!list_reservations(attempt, &anchors, holds, layout) ||
        !mg_find_neighbours(attempt, holds, layout))
        return MIGUNG_NO_MEMORY;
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
