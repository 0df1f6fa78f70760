#include "generate/rooms/rooms.h"

#include "generate/common/canvas.h"

enum {
    COST_OF_BENDING = 6,
    COST_JITTER = 4
};

int32_t mg_guess_cost(const mg_rooms *rooms, int32_t a, int32_t b) {
    mg_rect shared = mg_rect_overlap(MG_RECT_OF(&rooms->items[a]), MG_RECT_OF(&rooms->items[b]));
    int32_t gap = -mg_min(shared.w, shared.h);
    int32_t shortfall = rooms->attempt->settings->corridors_width + 2 - mg_max(shared.w, shared.h);
    return gap + (shortfall > 0 ? COST_OF_BENDING + shortfall : 0);
}

static bool add_blank_rooms(mg_rooms *rooms) {
    migung_floor *floor = rooms->attempt->floor;
    const mg_layout *layout = rooms->layout;
    if (!MG_RESERVE(rooms->attempt->allocator, &floor->rooms, layout->plot_count))
        return false;
    rooms->items = floor->rooms.items;
    floor->rooms.count = layout->plot_count;
    for (int32_t i = 0; i < layout->plot_count; i++)
        rooms->items[i] = (migung_room){.leaf = layout->plots[i].leaf,
                                        .role = MIGUNG_NAME_PLAIN,
                                        .prefab = MIGUNG_NONE,
                                        .flow = MIGUNG_NONE};
    const mg_attempt *attempt = rooms->attempt;
    if (mg_prefab_count(attempt->request->recipe) == 0 &&
        !mg_has_generated_shapes(attempt->settings))
        return true;
    rooms->shapes = mg_take_zeroed(rooms->attempt, layout->plot_count, sizeof(mg_shape));
    return rooms->shapes != NULL;
}

/* Only an outline can have left one without the space that was claimed for it. */
static bool has_required_prefabs(const mg_rooms *rooms) {
    for (int32_t i = 0; i < rooms->layout->reservation_count; i++) {
        if (mg_prefab_of(rooms, rooms->layout->reservations[i].plot) !=
            rooms->layout->reservations[i].prefab)
            return false;
    }
    return true;
}

static void shape_other_rooms(mg_rooms *rooms) {
    mg_random random = mg_stream_of(rooms->attempt, MG_STREAM_ROOMS);
    for (int32_t i = 0; i < rooms->layout->plot_count; i++) {
        if (!mg_drawing_of(rooms, i))
            mg_shape_rectangle(rooms, i, &random);
    }
}

static bool price_pairs(mg_rooms *rooms) {
    const mg_layout *layout = rooms->layout;
    mg_random random = mg_stream_of(rooms->attempt, MG_STREAM_NEIGHBOURS);
    rooms->pair_costs = mg_take(rooms->attempt, layout->pair_count, sizeof(int32_t));
    for (int32_t i = 0; rooms->pair_costs && i < layout->pair_count; i++) {
        int32_t jitter = mg_random_between(&random, 0, COST_JITTER);
        rooms->pair_costs[i] =
            mg_guess_cost(rooms, layout->pairs[i].a, layout->pairs[i].b) + jitter;
    }
    return rooms->pair_costs != NULL;
}

static void validate_rooms(const mg_rooms *rooms) {
    const mg_layout *layout = rooms->layout;
    for (int32_t i = 0; i < layout->plot_count; i++) {
        const mg_stairs *stairs = mg_stairs_in(rooms, i);
        mg_rect ground = mg_ground_of(rooms->attempt, layout, layout->plots[i].leaf);
        MG_ASSERT(mg_rect_holds(ground, MG_RECT_OF(&rooms->items[i])));
        MG_ASSERT(!stairs ||
                  *mg_tile(rooms->attempt->floor, stairs->at.x, stairs->at.y) == MIGUNG_TILE_FLOOR);
    }
}

migung_status mg_make_rooms(mg_attempt *attempt, const mg_layout *layout, mg_rooms *rooms) {
    *rooms = (mg_rooms){.attempt = attempt,
                        .layout = layout,
                        .start_room = layout->start_plot,
                        .exit_room = layout->exit_plot,
                        .boss_room = MIGUNG_NONE};
    if (!add_blank_rooms(rooms) || !mg_deal_prefabs(rooms) || !mg_settle_choices(rooms))
        return MIGUNG_NO_MEMORY;
    if (!has_required_prefabs(rooms))
        return mg_refuse_outline(attempt, "a required prefab");
    shape_other_rooms(rooms);
    if (mg_has_generated_shapes(attempt->settings) && !mg_generate_shapes(rooms))
        return MIGUNG_NO_MEMORY;
    if (!price_pairs(rooms) || !mg_line_up_drawings(rooms))
        return MIGUNG_NO_MEMORY;
    if (layout->plan)
        mg_reach_for_links(rooms);
    mg_paint_rooms(rooms);
    if (MG_IS_VALIDATING)
        validate_rooms(rooms);
    return MIGUNG_OK;
}
