/* A building's hallways: one along the first cut, and others that branch from it along the next
 * few. Each takes a strip from the leaves on the far side of its cut. */
#include "generate/layout/plots.h"

enum {
    DEEPEST_CUT = 3,
    LEAST_LEAVES_SERVED = 16, /* the area of a node that deserves one, in least leaves */
    LEAST_WIDTH = 2
};

typedef struct hall_layer {
    const mg_attempt *attempt;
    const mg_anchors *anchors;
    mg_layout *layout;
    const migung_node *nodes;
} hall_layer;

/* Whether a leaf has a prefab or the stairs where a strip would be taken from it. */
static bool is_strip_needed(const hall_layer *self, int32_t leaf, mg_rect strip) {
    for (int32_t i = 0; i < self->anchors->count; i++) {
        const mg_anchor *anchor = &self->anchors->items[i];
        if (anchor->node != leaf || !anchor->prefab)
            continue;
        if (!mg_is_set(anchor->prefab->at) || mg_rects_meet(strip, mg_fixed_room(anchor->prefab)))
            return true;
    }
    return mg_rect_has(strip, self->layout->start.at) || mg_rect_has(strip, self->layout->exit.at);
}

/* Whether each leaf below a node has a room's worth left, once the hallways are taken out. */
static bool leaves_space(const hall_layer *self, int32_t node, mg_rect strip) {
    const mg_settings *settings = self->attempt->settings;
    int32_t child = self->nodes[node].first_child;
    if (!mg_rects_meet(MG_RECT_OF(&self->nodes[node]), strip))
        return true;
    if (child != MIGUNG_NONE)
        return leaves_space(self, child, strip) && leaves_space(self, child + 1, strip);
    mg_rect ground = mg_ground_of(self->attempt, self->layout, node);
    return mg_min(ground.w, ground.h) >=
               mg_max(settings->rooms_min_size, settings->corridors_width) &&
           !is_strip_needed(self, node, strip);
}

static bool is_all_inside(const hall_layer *self, mg_rect slice) {
    mg_point last = {slice.x + slice.w - 1, slice.y + slice.h - 1};
    return mg_may_be_floor(self->layout, self->attempt->floor, (mg_point){slice.x, slice.y}) &&
           mg_may_be_floor(self->layout, self->attempt->floor, last);
}

/* Draws a slice out towards `heading`, for as long as it stays within `whole` and the outline. */
static mg_rect run_out(const hall_layer *self, mg_rect slice, int32_t heading, mg_rect whole) {
    mg_rect run = {0};
    for (; mg_rect_holds(whole, slice) && is_all_inside(self, slice);
         slice = mg_rect_moved(slice, heading, 1))
        run = run.w == 0 ? slice : mg_rect_union(run, slice);
    return run;
}

/* The hallway above a node that a slice lies in, or NULL. */
static const mg_rect *hallway_at(const hall_layer *self, int32_t node, mg_rect slice) {
    for (int32_t above = self->nodes[node].parent; above != MIGUNG_NONE;
         above = self->nodes[above].parent) {
        if (mg_rect_holds(self->layout->hallways[above], slice))
            return &self->layout->hallways[above];
    }
    return NULL;
}

/* The first runs both ways from its middle. Any other runs from a hallway at one of its ends. */
static mg_rect plan_hallway(const hall_layer *self, int32_t node) {
    const migung_node *second = &self->nodes[self->nodes[node].first_child + 1];
    int32_t width = mg_max(LEAST_WIDTH, self->attempt->settings->corridors_width);
    bool is_upright = second->x != self->nodes[node].x;
    int32_t ahead = is_upright ? MIGUNG_SOUTH : MIGUNG_EAST;
    mg_rect ground = mg_ground_of(self->attempt, self->layout, node);
    mg_rect first = is_upright ? (mg_rect){second->x + 1, ground.y, width, 1}
                               : (mg_rect){ground.x, second->y + 1, 1, width};
    int32_t length = is_upright ? ground.h : ground.w;
    mg_rect last = mg_rect_moved(first, ahead, length - 1);
    if (node == 0) {
        mg_rect middle = mg_rect_moved(first, ahead, length / 2);
        mg_rect half = run_out(self, middle, ahead, ground);
        return half.w == 0 ? half
                           : mg_rect_union(half, run_out(self, middle, mg_opposite(ahead), ground));
    }
    if (hallway_at(self, node, mg_rect_moved(first, ahead, -2)))
        return run_out(self, mg_rect_moved(first, ahead, -1), ahead,
                       mg_rect_union(ground, mg_rect_moved(first, ahead, -1)));
    if (hallway_at(self, node, mg_rect_moved(last, ahead, 2)))
        return run_out(self, mg_rect_moved(last, ahead, 1), mg_opposite(ahead),
                       mg_rect_union(ground, mg_rect_moved(last, ahead, 1)));
    return (mg_rect){0};
}

static void lay_hallways_below(const hall_layer *self, int32_t node, int32_t depth) {
    const mg_settings *settings = self->attempt->settings;
    const migung_node *whole = &self->nodes[node];
    int32_t least_area =
        LEAST_LEAVES_SERVED * settings->split_min_width * settings->split_min_height;
    if (whole->first_child == MIGUNG_NONE || depth > DEEPEST_CUT ||
        whole->w * whole->h < least_area)
        return;
    mg_rect *hallway = &self->layout->hallways[node];
    *hallway = plan_hallway(self, node);
    bool is_long = mg_max(hallway->w, hallway->h) >=
                   mg_max(settings->split_min_width, settings->split_min_height);
    if (!is_long || !leaves_space(self, whole->first_child + 1, mg_rect_grown(*hallway, 1)))
        *hallway = (mg_rect){0};
    lay_hallways_below(self, whole->first_child, depth + 1);
    lay_hallways_below(self, whole->first_child + 1, depth + 1);
}

bool mg_lay_hallways(mg_attempt *attempt, const mg_anchors *anchors, mg_layout *layout) {
    int32_t leaves = (attempt->floor->nodes.count + 1) / 2;
    int32_t rooms = attempt->request->rooms;
    bool is_sparse = rooms > 0 && 3 * rooms < 2 * leaves;
    bool does_without = !attempt->is_strict && attempt->number % 2 == 1;
    if (!mg_is_building(attempt->settings) || layout->plan || is_sparse || does_without)
        return true;
    layout->hallways = mg_take_zeroed(attempt, attempt->floor->nodes.count, sizeof(mg_rect));
    if (!layout->hallways)
        return false;
    hall_layer self = {attempt, anchors, layout, attempt->floor->nodes.items};
    lay_hallways_below(&self, 0, 0);
    if (layout->hallways[0].w == 0)
        layout->hallways = NULL;
    return true;
}
