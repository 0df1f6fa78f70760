#include "generate/layout/steer.h"

#include <string.h>

/* What a cut at some place does to the anchors, as bits, so that a lower rating is better. */
enum {
    CUT_IS_CLEAR = 0,
    CUT_LEAVES_STRIP = 1, /* beside an anchor, and too thin for a leaf: the anchor's leaf swells */
    CUT_CROSSES = 2
};

typedef struct cut_line {
    uint8_t *ratings;
    int32_t side;
    int32_t least;
} cut_line;

/* Rates the legal places strictly between two. */
static void rate_between(const cut_line *line, int32_t after, int32_t before, uint8_t rating) {
    uint8_t *ratings = line->ratings;
    int32_t end = mg_min(before, line->side - line->least + 1);
    for (int32_t at = mg_max(after + 1, line->least); at < end; at++)
        ratings[at] |= rating;
}

static void rate_round_anchor(const cut_line *line, int32_t from, int32_t to) {
    rate_between(line, from - line->least, from, CUT_LEAVES_STRIP);
    rate_between(line, from, to, CUT_CROSSES);
    rate_between(line, to, to + line->least, CUT_LEAVES_STRIP);
}

/* Moves `at` to the nearest place of the best rating, and returns that rating. */
static uint8_t move_to_best_place(const cut_line *line, int32_t *at) {
    int32_t wanted = *at;
    int32_t last = line->side - line->least;
    if (wanted >= line->least && wanted <= last && line->ratings[wanted] == CUT_IS_CLEAR)
        return CUT_IS_CLEAR;
    uint8_t best = CUT_CROSSES;
    for (int32_t place = line->least; place <= last; place++) {
        uint8_t rating = line->ratings[place];
        if (rating < best || (rating == best && mg_abs(place - wanted) < mg_abs(*at - wanted))) {
            best = rating;
            *at = place;
        }
    }
    return best;
}

static uint8_t steer_along_axis(const mg_attempt *attempt, const mg_anchors *anchors, int32_t node,
                                uint8_t *ratings, mg_cut *cut) {
    const migung_node *whole = &attempt->floor->nodes.items[node];
    cut_line line = {ratings, whole->h, attempt->settings->split_min_height};
    if (cut->of_width)
        line = (cut_line){ratings, whole->w, attempt->settings->split_min_width};
    memset(ratings, CUT_IS_CLEAR, (size_t)line.side);
    for (int32_t i = 0; i < anchors->count; i++) {
        if (anchors->items[i].node != node)
            continue;
        mg_rect rect = anchors->items[i].rect;
        int32_t from = cut->of_width ? rect.x - whole->x : rect.y - whole->y;
        rate_round_anchor(&line, from, from + (cut->of_width ? rect.w : rect.h));
    }
    return move_to_best_place(&line, &cut->at);
}

bool mg_steer_cut(const mg_attempt *attempt, const mg_anchors *anchors, int32_t node,
                  uint8_t *ratings, mg_cut *cut) {
    uint8_t rating = steer_along_axis(attempt, anchors, node, ratings, cut);
    if (rating == CUT_IS_CLEAR)
        return true;
    const migung_node *whole = &attempt->floor->nodes.items[node];
    mg_cut other = {!cut->of_width, (cut->of_width ? whole->h : whole->w) / 2};
    if (steer_along_axis(attempt, anchors, node, ratings, &other) >= rating)
        return rating < CUT_CROSSES;
    *cut = other;
    return true;
}

int32_t mg_count_anchors_in(const mg_anchors *anchors, int32_t node) {
    int32_t count = 0;
    for (int32_t i = 0; i < anchors->count; i++)
        count += anchors->items[i].node == node;
    return count;
}

void mg_pass_anchors_down(const migung_floor *floor, mg_anchors *anchors, int32_t node) {
    const migung_node *nodes = floor->nodes.items;
    int32_t first = nodes[node].first_child;
    for (int32_t i = 0; i < anchors->count; i++) {
        mg_anchor *anchor = &anchors->items[i];
        if (anchor->node == node)
            anchor->node = first + !mg_rect_holds(MG_RECT_OF(&nodes[first]), anchor->rect);
    }
}

int32_t mg_next_anchored_node(const mg_anchors *anchors, int32_t node) {
    int32_t next = MIGUNG_NONE;
    for (int32_t i = 0; i < anchors->count; i++) {
        int32_t other = anchors->items[i].node;
        if (other > node && (next == MIGUNG_NONE || other < next))
            next = other;
    }
    return next;
}
