/* Cuts the map into leaves. The floor's array of nodes is also the first-in, first-out queue. */
#include "generate/layout/steer.h"

static bool width_can_be_cut(const mg_settings *settings, mg_rect node) {
    return node.w >= 2 * settings->split_min_width;
}

static bool height_can_be_cut(const mg_settings *settings, mg_rect node) {
    return node.h >= 2 * settings->split_min_height;
}

static bool is_small_enough(const mg_settings *settings, mg_rect node) {
    return settings->split_max_size > 0 && mg_is_within_max_size(settings, node);
}

/* With s the node's size in minimum leaves, the chance is stop_chance * clamp((4 - s) / 2, 0, 1).
 * A node that can be cut has s >= 2, so only the lower bound can bind. */
static bool stops_early(const mg_settings *settings, mg_rect node, mg_random *random) {
    if (settings->split_stop_chance == 0)
        return false;
    bool by_width = node.w * settings->split_min_height >= node.h * settings->split_min_width;
    int32_t side = by_width ? node.w : node.h;
    int32_t least = by_width ? settings->split_min_width : settings->split_min_height;
    int32_t draw = mg_random_between(random, 0, 2 * least * MG_ONE);
    return draw < settings->split_stop_chance * (4 * least - side);
}

static bool picks_width(const mg_settings *settings, mg_rect node, mg_random *random) {
    if (!width_can_be_cut(settings, node) || !height_can_be_cut(settings, node))
        return width_can_be_cut(settings, node);
    if (settings->split_balanced) {
        int64_t width = (int64_t)node.w * MG_ONE;
        if (width >= (int64_t)node.h * settings->split_wide_ratio)
            return true;
        if (width < (int64_t)node.h * settings->split_tall_ratio)
            return false;
    }
    return mg_random_toss(random);
}

static int32_t pick_position(const mg_settings *settings, int32_t side, int32_t least,
                             mg_random *random) {
    if (!settings->split_balanced)
        return mg_random_between(random, least, side - least);
    int32_t reach = (side - 2 * least) / 2 * settings->split_range / MG_ONE;
    int32_t at = mg_random_between(random, side / 2 - reach, side / 2 + reach);
    return at < least || side - at < least ? side / 2 : at;
}

/* The nearest place that leaves each part a whole number of least leaves, as far as the side does.
 */
static int32_t snap_to_leaves(int32_t at, int32_t side, int32_t least) {
    int32_t leaves = side / least;
    int32_t before = mg_clamp((at * leaves + side / 2) / side, 1, leaves - 1);
    return mg_clamp(at, before * least, side - (leaves - before) * least);
}

static mg_cut pick_cut(const mg_attempt *attempt, mg_rect node, mg_random *random) {
    const mg_settings *settings = attempt->settings;
    mg_cut cut = {.of_width = picks_width(settings, node, random)};
    int32_t side = cut.of_width ? node.w : node.h;
    int32_t least = cut.of_width ? settings->split_min_width : settings->split_min_height;
    cut.at = pick_position(settings, side, least, random);
    /* A flow that has been hard to seat gets as many leaves as the map can hold. */
    if (attempt->request->has_flow && !attempt->is_strict && cut.at >= least && side >= 2 * least)
        cut.at = snap_to_leaves(cut.at, side, least);
    return cut;
}

static bool stays_whole(const mg_settings *settings, int32_t index, mg_rect node,
                        mg_random *random) {
    if (settings->split_iterations > 0 && index >= settings->split_iterations)
        return true;
    if (!width_can_be_cut(settings, node) && !height_can_be_cut(settings, node))
        return true;
    return is_small_enough(settings, node) || stops_early(settings, node, random);
}

static migung_status add_children(mg_attempt *attempt, int32_t parent, mg_cut cut) {
    migung_floor *floor = attempt->floor;
    if (!MG_RESERVE(attempt->allocator, &floor->nodes, 2))
        return MIGUNG_NO_MEMORY;
    migung_node *whole = &floor->nodes.items[parent];
    migung_node first = {whole->x, whole->y, whole->w, whole->h, parent, MIGUNG_NONE};
    migung_node second = first;
    if (cut.of_width) {
        first.w = cut.at;
        second.x += cut.at;
        second.w -= cut.at;
    } else {
        first.h = cut.at;
        second.y += cut.at;
        second.h -= cut.at;
    }
    whole->first_child = floor->nodes.count;
    floor->nodes.items[floor->nodes.count++] = first;
    floor->nodes.items[floor->nodes.count++] = second;
    return MIGUNG_OK;
}

static migung_status cut_free_node(mg_attempt *attempt, int32_t index, mg_random *random) {
    mg_rect node = MG_RECT_OF(&attempt->floor->nodes.items[index]);
    if (stays_whole(attempt->settings, index, node, random))
        return MIGUNG_OK;
    return add_children(attempt, index, pick_cut(attempt, node, random));
}

static migung_status refuse_swollen_leaf(const mg_attempt *attempt, mg_rect leaf) {
    return mg_fail(attempt->error, MIGUNG_NO_FIT, "split.max_size",
                   "split.max_size is %d, but a required prefab or the stairs leave a leaf of "
                   "%d x %d that cannot be cut; raise split.max_size, or lower split.min_width "
                   "and split.min_height",
                   attempt->settings->split_max_size, leaf.w, leaf.h);
}

/* A node with two anchors is cut whatever the rules for stopping say. */
static migung_status cut_anchored_node(mg_attempt *attempt, mg_anchors *anchors, int32_t index,
                                       uint8_t *ratings, mg_random *random) {
    mg_rect node = MG_RECT_OF(&attempt->floor->nodes.items[index]);
    bool is_alone = mg_count_anchors_in(anchors, index) == 1;
    if (is_alone && stays_whole(attempt->settings, index, node, random))
        return MIGUNG_OK;
    mg_cut cut = pick_cut(attempt, node, random);
    if (!mg_steer_cut(attempt, anchors, index, ratings, &cut))
        return is_alone && mg_is_within_max_size(attempt->settings, node)
                   ? MIGUNG_OK
                   : refuse_swollen_leaf(attempt, node);
    migung_status status = add_children(attempt, index, cut);
    if (status == MIGUNG_OK)
        mg_pass_anchors_down(attempt->floor, anchors, index);
    return status;
}

/* A little over the usual number, which is three fifths of the most that fit, so one allocation
 * does. */
static int32_t likely_node_count(const mg_settings *settings) {
    int32_t half_most = settings->split_max_size / 2;
    int32_t across = settings->map_width / mg_max(settings->split_min_width, half_most);
    int32_t down = settings->map_height / mg_max(settings->split_min_height, half_most);
    int32_t nodes = across * down * 5 / 4 + 16;
    return settings->split_iterations > 0 ? 2 * mg_min(nodes / 2, settings->split_iterations) + 2
                                          : nodes;
}

migung_status mg_cut_partition(mg_attempt *attempt, mg_anchors *anchors) {
    migung_floor *floor = attempt->floor;
    mg_random random = mg_stream_of(attempt, MG_STREAM_PARTITION);
    uint8_t *ratings =
        mg_arena_take(&attempt->arena, (size_t)mg_max(floor->width, floor->height), 1);
    if (!ratings ||
        !MG_RESERVE(attempt->allocator, &floor->nodes, likely_node_count(attempt->settings)))
        return MIGUNG_NO_MEMORY;
    floor->nodes.items[floor->nodes.count++] =
        (migung_node){0, 0, floor->width, floor->height, MIGUNG_NONE, MIGUNG_NONE};

    migung_status status = MIGUNG_OK;
    int32_t anchored = mg_next_anchored_node(anchors, MIGUNG_NONE);
    for (int32_t index = 0; index < floor->nodes.count && status == MIGUNG_OK; index++) {
        if (index == anchored) {
            status = cut_anchored_node(attempt, anchors, index, ratings, &random);
            anchored = mg_next_anchored_node(anchors, index);
        } else {
            status = cut_free_node(attempt, index, &random);
        }
    }
    return status;
}
